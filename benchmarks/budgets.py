"""The figures that the product must keep to. `make bench` fails when one is missed."""

from collections.abc import Collection
from typing import NamedTuple

Rows = dict[str, dict[str, str]]  # by figure, and then by column: "oled", or "oled, 1.29"
LEAST_FREE_KIB = 20


class Budget(NamedTuple):
    benchmark: str
    figure: str  # how the names of the figures that it covers begin
    limit: float
    board: str = ""  # all of them, if none is named
    is_floor: bool = False

    def misses(self, rows: Rows) -> list[str]:
        covered = [
            (figure, column, value)
            for figure, row in rows.items()
            for column, value in row.items()
            if figure.startswith(self.figure) and self.board in ("", column.partition(",")[0])
        ]
        if not covered:
            return [f"{self.benchmark} measured no {self.figure} {self.board}".strip()]
        return [
            f"{figure} on {column} is {value}, against a budget of {self.limit:g}"
            for figure, column, value in covered
            if not self._allows(value)
        ]

    def _allows(self, value: str) -> bool:
        """A figure's value begins with its number. One that does not has failed outright."""
        try:
            number = float(value.split()[0])
        except ValueError:
            return False
        return number >= self.limit if self.is_floor else number <= self.limit


BUDGETS = (
    Budget("latency", "release to last byte, worst press", 40, "oled"),
    Budget("latency", "release to last byte, worst press", 60, "display-2.8"),
    Budget("power_on", "power on to the resumed game", 1000, "oled"),
    Budget("power_on", "power on to the resumed game", 1100, "display-2.8"),
    Budget("tours", "slowest screen", 500, "oled"),
    Budget("tours", "slowest screen", 800, "display-2.8"),
    Budget("tours", "least free heap, any screen", LEAST_FREE_KIB, is_floor=True),
    Budget("tours", "MemoryErrors in three tours", 0),
    Budget("tours", "error in the unix build's heap", 4),
    Budget("long_game", "least free heap, the longest game", LEAST_FREE_KIB, is_floor=True),
    Budget("soak", "flash erases a hand, without names", 0.6),
    Budget("wear", "flash erases a hand, with names", 0.6),
    Budget("room", "free flash with 2,000 games", 0, is_floor=True),
    Budget("league_nights", "processor time for 1,000 games", 0.5),
    Budget("league_nights", "processor time for 10,000 games", 3),
    Budget("league_nights", "memory for 10,000 games", 200),
    Budget("club_page", "median with 250 past nights", 100),
    Budget("league_nights", "size of the report of 1,000 games", 500),
    Budget("league_nights", "size of the report of 10,000 games", 4000),
    Budget("phone", "size of the phone page", 1.0),
    Budget("phone", "touch to picture on the phone page, median", 25),
    Budget("phone", "touch to picture on the phone page, 95th percentile", 50),
    Budget("phone", "cached start to the resumed game on the phone page", 600),
)


def missed(rows: Rows, benchmarks: Collection[str]) -> list[str]:
    """Those that were run must each give every figure that has a budget."""
    return [miss for each in BUDGETS if each.benchmark in benchmarks for miss in each.misses(rows)]
