"""A sheet of any shape, read into records."""

from collections.abc import Callable, Sequence
from typing import Any

from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import sides
from euchre_keeper.sheets.hands import csv_games, rows, typed_rows
from euchre_keeper.sheets.layout import finding
from euchre_keeper.sheets.layout.columns import Shape
from euchre_keeper.sheets.layout.finding import Layout
from euchre_keeper.sheets.results import card_rows, cards, game_rows
from euchre_keeper.sheets.results.checks import Checks
from euchre_keeper.sheets.results.result import content_ids

_CARD_READERS = {
    Shape.CARDS: card_rows.by_row,
    Shape.ROUNDS: card_rows.by_round_column,
    Shape.PLAYERS: card_rows.by_player_column,
}


def read(
    text: str, rules: dict[str, Any], warn: Callable[[str], None], columns: Sequence[str], date: str
) -> list[Record]:
    sheet = finding.find(text, columns, rules.get("side_size", 2))
    if sheet.shape is Shape.HANDS:
        return csv_games.read(_hands(sheet, warn), rules, date)
    warn(sheet.explained())
    check = Checks(rules, warn)
    if sheet.shape is Shape.GAMES:
        results = game_rows.read(sheet, date, check)
    else:
        results = cards.results(_CARD_READERS[sheet.shape](sheet, date, check), check)
    check.finish()
    if not results:
        raise UserError("has no scores below its header.")
    ids = content_ids(results)
    return [
        result.record(id, check.rules_for(len(result.players)))
        for result, id in zip(results, ids, strict=True)
    ]


def _hands(sheet: Layout, warn: Callable[[str], None]) -> list[rows.Row]:
    if sheet.is_given or sheet.names != rows.columns_of(sheet.table.header):
        warn(sheet.explained())
    elif unread := rows.unread(sheet.table.header, sheet.names):
        warn(f"These columns are not read: {', '.join(unread)}.")
    hands = rows.of_table(sheet.table, [sides.FIRST_SEATS.get(name, name) for name in sheet.names])
    if "sheet_version" in sheet.names:
        return hands
    shared = [sides.FIRST_SEATS.get(name, name) for name in sheet.shared_columns()]
    sheet.ask_if_teams((row.line, getattr(row, seat)) for seat in shared for row in hands)
    return typed_rows.tidied(hands, shared, sheet.side_size, warn)
