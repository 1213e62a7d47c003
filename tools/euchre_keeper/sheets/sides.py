"""The names in a cell that holds a whole side. Nothing else splits a cell into names."""

import re
import shlex
from collections.abc import Iterable, Sequence
from functools import lru_cache

from euchre.table import ALL_SEATS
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


@lru_cache(4096)
def _listed(cell: str) -> tuple[str, ...]:
    """With its commas parting names too, as in Ann, Cy & Ed."""
    parts = (part.strip() for name in names_in(cell) for part in name.split(","))
    return tuple(filter(None, parts))


def seated(written: Sequence[str], shared: Iterable[int], size: int) -> list[str]:
    """Who has each chair. `written` is the cells of all six seats, and a side of three in them
    makes a table of six. The cells at the places `shared` each hold a whole side.
    """
    names = list(written)
    whole = {first: names[first] for first in shared if size > 1}
    for first, cell in whole.items():
        side = _listed(cell) if size == 3 and len(_listed(cell)) == 3 else names_in(cell)
        if len(side) > 3:
            raise CellError(f"'{cell}' is more than three players")
        names[first::2] = (*side, "", "", "")[:3]
    if size == 2 and (names[4] or names[5]):
        size = 3
    for first, cell in whole.items():
        if is_guest(cell):
            names[first : 2 * size : 2] = [cell] * size
    if extra := next(filter(None, names[2 * size :]), ""):
        raise CellError(f"'{extra}' has no seat: with side_size=1, name only north and east")
    return names[: 2 * size]


def check_equal(names: Sequence[str]) -> None:
    """At a table of six, a side is named in full or not at all."""
    if len(names) < len(ALL_SEATS):
        return
    sides = [list(filter(None, names[first::2])) for first in (0, 1)]
    for side, other in (sides, sides[::-1]):
        if 0 < len(side) < 3:
            three = f"'{' & '.join(other)}' is three" if len(other) == 3 else "a side here is three"
            raise CellError(
                f"the sides must be the same size: {three}, but '{' & '.join(side)}' is "
                f"{('one', 'two')[len(side) - 1]}. Write Guest for a player with no name"
            )


def may_be_a_team(cell: str) -> bool:
    return len(names_in(cell)) > 1 and bool(_OF_A_TEAM.search(cell))


def ask_if_teams(
    cells: Iterable[tuple[int, str]], columns: Sequence[str], header: Sequence[str], size: int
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
    lists = [cell for cell in split if len(names_in(cell)) == 2 < len(_listed(cell))]
    doubt, other, other_size = "partners, or one name", "one name in a cell:", 1
    may_be_teams = may_be_a_team(cell) or any(map(_OF_A_FIXTURE.fullmatch, header))
    if may_be_teams or whole:
        doubt += "" if may_be_teams else f", as '{whole[0]}' is on line {lines[whole[0]]}"
    elif size == 2 and len(lists) > 1 and all(len(_listed(each)) == 3 for each in lists):
        cell, doubt, other, other_size = lists[0], "two players, or three", "three in a cell:", 3
    else:
        return
    raise RowError(
        lines[cell],
        f"'{cell}' could be {doubt}. Say which the sheet has:\n\n"
        f"    partners in a cell:  --columns {shlex.quote(','.join(columns))}\n"
        f"    {other:21}--set side_size={other_size}",
    )
