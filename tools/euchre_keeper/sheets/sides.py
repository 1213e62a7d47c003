"""The names in a cell that holds a whole side. Nothing else splits a cell into names."""

import re
import shlex
from collections.abc import Iterable, Sequence
from functools import lru_cache

from euchre_keeper.books.player_names import is_guest
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.spreadsheet import RowError

# A comma parts names only if nothing else does, as in Smith, Jo. The slash of N/A parts none.
_BETWEEN_NAMES = (r"(?i)[&+;\n]|(?<!\bn)/|/(?!a\b)|\s(?:and|with|[-–])\s", ",")
_OF_A_TEAM = re.compile(
    r"(?i)\b(the|bar|grill|inn|pub|tavern|arms|hotel|lounge|saloon|caf[eé]|club|legion|lodge"
    r"|team|sons|co|inc|ltd)\b|\b\w[&+]\w |\s\w[&+]\w\b"
)
_OF_A_FIXTURE = re.compile(r"(?i)(home|away|visit[a-z]+)[ _]?(team|side)?")
FIRST_SEATS = {"ns": "north", "ew": "east"}


@lru_cache(4096)
def names_in(cell: str) -> tuple[str, ...]:
    if not is_guest(cell):
        for mark in _BETWEEN_NAMES:
            if len(names := re.split(mark, cell)) > 1:
                return tuple(filter(None, map(str.strip, names)))
    return (cell,) if cell else ()


def partners(cell: str) -> tuple[str, str]:
    """Who fills a side's two seats. A seat that the cell does not fill has no name."""
    names = (cell, cell) if is_guest(cell) else names_in(cell)
    if len(names) > 2:
        raise CellError(f"'{cell}' is more than two players")
    first, second, *_ = *names, "", ""
    return first, second


def may_be_a_team(cell: str) -> bool:
    return len(names_in(cell)) > 1 and bool(_OF_A_TEAM.search(cell))


def ask_if_teams(
    cells: Iterable[tuple[int, str]], columns: Sequence[str], header: Sequence[str]
) -> None:
    """Raises RowError if the sides' `cells`, by line, could be teams as well as partners."""
    lines: dict[str, int] = {}
    for line, cell in cells:
        if cell and not is_guest(cell):
            lines.setdefault(cell, line)
    split = [cell for cell in lines if len(names_in(cell)) > 1]
    whole = [cell for cell in lines if len(names_in(cell)) == 1]
    if not split:
        return
    cell = next(filter(may_be_a_team, split), split[0])
    if may_be_a_team(cell) or any(map(_OF_A_FIXTURE.fullmatch, header)):
        reason = ""
    elif whole:
        reason = f", as '{whole[0]}' is on line {lines[whole[0]]}"
    else:
        return
    as_teams = [
        "-" if name in ("south", "west") and not heading else FIRST_SEATS.get(name, name)
        for name, heading in zip(columns, header, strict=True)
    ]
    raise RowError(
        lines[cell],
        f"'{cell}' could be partners, or one name{reason}. Say which the sheet has:\n\n"
        f"    partners in a cell:  --columns {shlex.quote(','.join(columns))}\n"
        f"    one name in a cell:  --columns {shlex.quote(','.join(as_teams))}",
    )
