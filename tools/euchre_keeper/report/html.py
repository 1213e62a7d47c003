"""Fills in the page. Its styles, scripts and data are all inside it."""

from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from euchre_keeper.report import tables
from euchre_keeper.report.league import League, folded
from euchre_keeper.report.story import story


def render(leagues: list[League]) -> str:
    environment = Environment(
        loader=PackageLoader("euchre_keeper.report", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    return environment.get_template("report.html").render(
        leagues=leagues, tables=tables, data=_data, plotly=plotly.read_text(encoding="utf-8")
    )


def _data(league: League) -> dict[str, Any]:
    """Names are never keys, because a script's objects give some keys a meaning."""
    return {
        "games": [story(record, league) for record in league.records],
        "rivals": [
            {"name": player, "opponents": _opponents(league, player)}
            for player in sorted(league.meetings, key=folded)
        ],
    }


def _opponents(league: League, player: str) -> list[tuple[str, int, int, int]]:
    rows = [
        (name, met.games, met.wins, met.losses) for name, met in league.meetings[player].items()
    ]
    return sorted(rows, key=lambda row: (-row[1], folded(row[0])))
