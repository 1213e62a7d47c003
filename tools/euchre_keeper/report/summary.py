"""What `stats` prints."""

import re
from typing import Any

from tabulate import tabulate

from euchre.stats import COUNTS, Tally
from euchre_keeper.report import tables
from euchre_keeper.report.league import League, losses, ranked


def as_text(league: League) -> str:
    parts = [f"{league.title}: {tables.extent(league)}"]
    for table in tables.standings(league):
        grid = tabulate(
            [[row.place, _printable(row.name), *row.figures] for row in table.rows],
            headers=["", table.subject, *table.columns],
            colalign=["right", "left"] + ["right"] * len(table.columns),
            disable_numparse=True,
        )
        parts.append(f"{table.title}\n{grid}")
    return "\n\n".join(parts)


def as_json(league: League) -> dict[str, Any]:
    return {
        "game": league.game,
        "title": league.title,
        "games": len(league.records),
        "unfinished": league.unfinished,
        "standings": {
            by: [
                {"place": place, "name": name, **_counts(tally)}
                for place, (name,), tally in ranked(entrants, by)
            ]
            for by, entrants in league.standings.items()
        },
        "players": [{"name": name, **_counts(tally)} for (name,), tally in league.players.items()],
        "partnerships": [
            {"names": who, **_counts(tally)} for who, tally in league.partnerships.items()
        ],
    }


def _counts(tally: Tally) -> dict[str, int]:
    return dict(zip(COUNTS, tally.counts(), strict=True), losses=losses(tally))


def _printable(name: str) -> str:
    """A terminal would obey the control characters in a name."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", name)
