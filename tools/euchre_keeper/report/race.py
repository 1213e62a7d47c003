"""The race for a season: who held the leading places after each night."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush, nlargest
from typing import NamedTuple

from euchre_keeper.books.outcomes import Totals, Who, less, total
from euchre_keeper.books.season import Season

MOST_PLACES = 8  # More lines than this cannot be followed on a phone.


class Runner(NamedTuple):
    who: Who
    place: int  # in the season's table
    rows: list[int]  # after each night, from 0, and `Race.depth` when below the chart


@dataclass
class Race:
    dates: list[str]
    depth: int  # how many places are drawn
    leaders: list[Runner]  # who hold them now, in order
    others: list[Runner]  # who once led

    def down(self, row: int) -> str:
        return f"{100 * (row + 0.5) / self.depth:.3g}%"

    def points(self, runner: Runner) -> str:
        """Its corners, in nights and rows."""
        rows = runner.rows
        return " ".join(
            f"{night},{row}"
            for night, row in enumerate(rows)
            if not night or rows[night - 1 : night + 2] != [row] * 3
        )


def of(season: Season) -> Race | None:
    """None until there are two nights and two players."""
    table = season.standings.places
    if len(season.nights) < 2 or len(table) < 2:
        return None
    depth = min(MOST_PLACES, len(table))
    final = [who for _, who, _ in table[:depth]]
    rows: dict[Who, list[int]] = defaultdict(lambda: [depth] * len(season.nights))
    for night, leading in enumerate([*_leading(season, depth), final]):
        for row, who in enumerate(leading):
            rows[who][night] = row
    runners = [Runner(who, place, rows[who]) for place, who, _ in table if who in rows]
    others = [runner for runner in runners[depth:] if 0 in runner.rows]
    return Race([night.date for night in season.nights], depth, runners[:depth], others)


def _leading(season: Season, depth: int) -> Iterator[list[Who]]:
    """After each night but the last, on the best nights so far. Ties keep the table's order."""
    rule = season.standings.order
    ends_up = {who: -index for index, (_, who, _) in enumerate(season.standings.places)}
    best_nights: dict[Who, list[tuple[list[float], str]]] = defaultdict(list)
    sums: dict[Who, Totals] = defaultdict(Totals)
    merits: dict[Who, list[float]] = {}
    for night in season.nights[:-1]:
        for who, tally in night.players.items():
            if who in ends_up and tally.has_score:
                heappush(best_nights[who], (rule.merit(tally), night.date))
                sums[who] = total((sums[who], tally))
                if len(best_nights[who]) > season.best:
                    _, worst = heappop(best_nights[who])
                    sums[who] = less(sums[who], season.scores[who][worst])
                merits[who] = [*rule.merit(sums[who]), ends_up[who]]
        yield nlargest(depth, merits, key=merits.__getitem__)
