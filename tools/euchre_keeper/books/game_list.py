"""Games one to a line, with ids that are short enough to type."""

from collections.abc import Iterable, Mapping
from os.path import commonprefix

from euchre.state import State
from euchre.table import seat_name
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import printable
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError

_SHORT = 6
_FEWEST_TYPED = 4  # so that a game's number is not taken for the start of another's id
_HEADINGS = ("Id", "Date", "Game", "Round", "Table", "Result")


def short_ids(games: Collection) -> dict[str, str]:
    """By id, as much of its start as sets it apart, from removed games too."""
    ids = ["", *sorted(games | games.removed), ""]
    short = {}
    for before, id, after in zip(ids, ids[1:], ids[2:], strict=False):
        shared = max(len(commonprefix([id, other])) for other in (before, after))
        short[id] = id[: max(_SHORT, shared + 1)]
    return short


def full_id(typed: str, games: Collection) -> str:
    every = games | games.removed
    if typed in every:
        return typed
    ids = [id for id in every if id.lower().startswith(typed.lower())]
    if not ids or len(typed) < _FEWEST_TYPED:
        raise UserError(f"No game has the id '{typed}'. `games` lists the ids in its first column.")
    if len(ids) > 1:
        raise UserError(f"{len(ids)} games have ids that start '{typed}'. Type more of the id.")
    return ids[0]


def table(records: Iterable[Record], ids: Mapping[str, str]) -> str:
    """Oldest first. A column that is blank in every row is left out."""
    from tabulate import tabulate  # Slow to import, and most commands print no table.

    rows = [_row(record, ids) for record in sorted(records, key=lambda record: record.date)]
    columns = zip(_HEADINGS, zip(*rows, strict=True), strict=True)
    used = {heading: cells for heading, cells in columns if any(cells)}
    return tabulate(used, headers="keys", disable_numparse=True)


def _row(record: Record, ids: Mapping[str, str]) -> list[str]:
    cells = ids[record.game.id], record.date, record.label, record.round, record.table
    return [printable(cell) for cell in (*cells, result(record.game.state))]


def result(state: State) -> str:
    names = dict(zip(state.chairs, state.players, strict=True))
    is_lone_card = state.winner == "none"
    scores = []
    for side, points in zip(state.sides, state.score, strict=True):
        players = [str(names[seat]) for seat in side if names[seat]]
        if players or not is_lone_card:
            players = players or [seat_name(seat, len(names)) for seat in side]
            scores.append(f"{' & '.join(players)} {points}")
    return ", ".join(scores) + ("" if state.winner else " (unfinished)")
