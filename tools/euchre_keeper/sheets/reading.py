"""A sheet of any shape, read into records."""

from collections.abc import Callable, Sequence
from typing import Any

from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets.hands import csv_games, rows
from euchre_keeper.sheets.layout import finding
from euchre_keeper.sheets.layout.columns import Shape
from euchre_keeper.sheets.results import card_rows, cards, game_rows
from euchre_keeper.sheets.results.checks import Checks
from euchre_keeper.sheets.results.result import content_ids


def read(
    text: str, rules: dict[str, Any], warn: Callable[[str], None], columns: Sequence[str], date: str
) -> list[Record]:
    sheet = finding.find(text, columns)
    if sheet.shape is not Shape.HANDS or columns:
        warn(sheet.explained())
    elif unread := rows.unread(sheet.table.header, sheet.names):
        warn(f"These columns are not read: {', '.join(unread)}.")
    if sheet.shape is Shape.HANDS:
        return csv_games.read(rows.of_table(sheet.table, sheet.names), rules, date)
    check = Checks(rules)
    if sheet.shape is Shape.GAMES:
        results = game_rows.read(sheet, date, check)
    else:
        read_cards = card_rows.by_row if sheet.shape is Shape.CARDS else card_rows.by_column
        results = cards.results(read_cards(sheet, date, check), check)
    check.finish(warn)
    if not results:
        raise UserError("has no scores below its header.")
    ids = content_ids(results)
    return [result.record(id, rules) for result, id in zip(results, ids, strict=True)]
