"""What the page's script is given, which is most of a large report. unfold.js reads it.

A name, a date or a kind of hand is listed once, and goes by its number after that.
"""

from typing import Any

import msgspec
from markupsafe import Markup

from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import Totals, decided
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.season import Season
from euchre_keeper.report import season_tables, tables
from euchre_keeper.report.story import Numbering, Stories


class ScriptData:
    """For one league. Add its tables and seasons, and then take its `json`."""

    def __init__(self, league: League) -> None:
        self._league = league
        self._names: Numbering[str] = Numbering()
        self._tables: list[object] = []
        self._seasons: list[object] = []

    def add_table(self, table: tables.Table) -> int:
        """Returns the number by which the page asks for its rows."""
        number = self._names.__getitem__
        rows = [(row.place, " ".join(row.figures), *map(number, row.who)) for row in table.rows]
        self._tables.append(rows)
        return len(self._tables) - 1

    def add_season(self, season: Season) -> int:
        dates = [night.date for night in season.nights]
        self._seasons.append({"dates": dates, "rows": season_tables.by_night(season)})
        return len(self._seasons) - 1

    def json(self) -> Markup:
        league, stories = self._league, Stories(self._league, self._names)
        layouts: Numbering[tuple[str, ...]] = Numbering()
        players = []
        for who in sorted(league.players, key=lambda who: folded(who[0])):
            columns = _record_columns(league.players[who], league)
            figures = " ".join(tables.figures(league.players[who], columns))
            players.append((self._names[who[0]], layouts[columns], figures))
        data: dict[str, Any] = {
            "games": list(map(stories.of, league.records)),
            "players": players,
            "layouts": list(layouts),
            "tables": self._tables,
            "seasons": self._seasons,
        }
        data |= stories.legend() | {"names": list(self._names)}
        # Only a "<" can end the script element that holds it.
        return Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c"))


def _record_columns(tally: Totals, league: League) -> tuple[str, ...]:
    results = ["Won", "Lost", "Tied", "Win rate"] if decided(tally) else []
    calls = ["Calls", "Made", "Marches", "Euchred", "Net a call"] if tally.calls else []
    loners = ["Loners", "Swept"] if league.has_loners or tally.loners else []
    return "Played", *results, "Points", "Average", *calls, *loners
