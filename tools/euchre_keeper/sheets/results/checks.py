"""What the rows of results are read and checked with, whatever the sheet's shape."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from euchre import games
from euchre.rules import with_rule
from euchre.state import MAX_ADJUSTMENT
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, dates, list_marks
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.layout.finding import Layout
from euchre_keeper.sheets.spreadsheet import RowError

Cells = dict[str, str]  # a row, by our names for its columns

_BEST_HAND = 4  # points, in the games that have no bids
_USUAL_ROUND, _LONGEST_ROUND = 8, 24  # hands
_MOST_TOLD = 20  # faults, and warnings


class Checks:
    """Gathers every faulty row, so that a long sheet is not mended one run at a time."""

    def __init__(self, rules: dict[str, Any], tell: Callable[[str], None]) -> None:
        self.tell = tell
        self.rules = rules
        self.variant = games.load(rules["game"])
        self.chairs = self.variant.chairs(rules)
        self._rules = {len(self.chairs): rules}
        self._faults: dict[int, object] = {}
        self._warnings: set[tuple[int, str]] = set()
        self._spellings: dict[str, str] = {}

    def rules_for(self, chairs: int) -> dict[str, Any]:
        """A sheet may have games of six among its games of four."""
        if chairs not in self._rules:
            if "side_size" not in self.rules:
                raise CellError(f"{self.variant.title} cannot be played by {chairs}")
            self._rules[chairs] = with_rule(self.rules, "side_size", chairs // 2)
        return self._rules[chairs]

    @contextmanager
    def row(self, line: int) -> Iterator[None]:
        try:
            yield
        except CellError as error:
            self._faults.setdefault(line, error)
            if len(self._faults) > _MOST_TOLD:
                raise self._refusal() from error

    def warn(self, line: int, message: str) -> None:
        """For what is odd, but can be counted as it is written."""
        self._warnings.add((line, message))

    def finish(self) -> None:
        """Raises RowError if any row was faulty."""
        for line, message in sorted(self._warnings)[:_MOST_TOLD]:
            self.tell(f"On line {line}, {message}.")
        if len(self._warnings) > _MOST_TOLD:
            self.tell(
                f"There are {len(self._warnings) - _MOST_TOLD} more warnings about later lines."
            )
        if self._faults:
            raise self._refusal()

    def _refusal(self) -> UserError:
        (line, first), *others = sorted(self._faults.items())[:_MOST_TOLD]
        more = ["There are more."] if len(self._faults) > _MOST_TOLD else []
        return RowError(
            line, "\n".join([str(first), *(f"line {n}: {e}" for n, e in others), *more])
        )

    def player(self, cell: str) -> str:
        """As first spelt in the sheet. A guest's seat has no name."""
        cell = list_marks.name_alone(cell) or cell  # A place, as in 1. Ann, changes each week.
        if cell and is_guest(cell):
            return ""
        if not any(map(str.isalpha, cell)) and re.search(r"\d\D\d", cell):
            raise CellError(f"'{cell}' is not a player's name")
        return self._spellings.setdefault(folded(cell), " ".join(cell.split()))

    def points(self, line: int, cell: str, column: str, of: str) -> int:
        """`of` is "game", "round", or "night" for the sum of any number of rounds."""
        points = cells.number(cell, column)
        if points is None:
            raise CellError(f"{column} is missing")
        hands = self.rules["hands"]
        lowest = -MAX_ADJUSTMENT if self.variant.lowest_score < 0 else 0
        most = likely = MAX_ADJUSTMENT
        if of != "night" and not self.variant.step("bid"):
            won = 0 if hands else self.rules["target"] + _BEST_HAND
            most = max(won, _BEST_HAND * (hands or _LONGEST_ROUND))
            likely = max(won, _BEST_HAND * (hands or _USUAL_ROUND))
        if not lowest <= points <= most:
            length = f" of {hands} hands" if hands and of != "night" else ""
            raise CellError(f"{column} is {points}, which no {of}{length} could give")
        if points > likely:
            self.warn(line, f"{column} is {points}, more than {_USUAL_ROUND} hands could give")
        return points

    def table_total(self, points: tuple[int, ...]) -> None:
        hands = self.rules["hands"]
        if (
            hands
            and len(points) == 2
            and not self.variant.step("bid")
            and sum(points) > _BEST_HAND * hands
        ):
            raise CellError(f"no round of {hands} hands could give {points[0]}-{points[1]}")


def placed(layout: Layout, date: str, check: Checks) -> list[tuple[int, Cells]]:
    """Each row with a date, round and table in our spelling. A blank date or round is as above."""
    rows = []
    for line, row in layout.body(check.tell):
        filled = [cell for cell in row.values() if cell]
        if filled == [row.get("date")] and not any(map(str.isdecimal, filled[0])):
            check.warn(line, "there is only a note, so the row is left out")
            continue
        with check.row(line):
            cells.check_formulas(filled)
            rows.append((line, row))
    days = dates.read_column((line, row.get("date", "")) for line, row in rows)
    round = ""
    for _, row in rows:
        day = days[row.get("date", "")] or date
        round = numbered(row.get("round", "")) or (round if day == date else "")
        date = day
        row.update(date=date, round=round, table=numbered(row.get("table", "")))
    return rows


@lru_cache(1024)
def numbered(cell: str) -> str:
    """Round 3, R3 and 03 are all 3."""
    number = cells.whole(re.sub(r"(?i)^(round|rnd|rd|r|game|table|tbl|t)?[ .#]*", "", cell))
    return str(number) if number is not None else "" if cells.is_blank(cell) else cell


def loners(cell: str, column: str = "loners") -> int:
    """A number, or a mark for each one."""
    if re.fullmatch(r"(?i)[x✓✔|*]{1,9}|yes|y", cell):
        return 1 if cell[0] in "yY" else len(cell)
    count = 0 if cell.lower() in ("no", "n") else cells.number(cell, column) or 0
    if not 0 <= count <= MAX_ADJUSTMENT:
        raise CellError(f"{column} cannot be {count}")
    return count


def twice_in_a_round(name: str, date: str, round: str, other_line: int) -> CellError:
    cure = "" if date else ". If these are two nights, give each its date"
    return CellError(
        f"{name} is at two tables in round {round}: here and on line {other_line}{cure}"
    )
