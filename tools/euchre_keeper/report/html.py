"""Fills in the page. Its styles, scripts and data are all inside it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import permutations
from math import ceil
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from euchre_keeper.books import season
from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import Totals, decided, losses, total
from euchre_keeper.books.player_names import folded
from euchre_keeper.invocation import COMMAND
from euchre_keeper.report import season_tables, tables
from euchre_keeper.report.extract import Extract
from euchre_keeper.report.story import story

_Line = tuple[str, int, int, int, int]  # a name, and the games played, won, lost and tied


def render(extract: Extract) -> bytes:
    environment = Environment(
        loader=PackageLoader("euchre_keeper.report", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "check_circular": False}
    environment.globals.update(
        tables=tables,
        season=season,
        season_tables=season_tables,
        stories=_stories,
        players=_players,
        widths=_widths,
        cells=_cells,
        HEAD_TO_HEAD="",
    )
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    parts = environment.get_template("report.html").generate(
        command=COMMAND,
        leagues=extract.leagues,
        choices=extract.choices,
        period=str(extract.period),
        plotly=plotly.read_text(encoding="utf-8"),
    )
    page = BytesIO()  # As one text, it would take up to four bytes a letter.
    page.writelines(map(str.encode, parts))
    return page.getvalue()


def _cells(figures: Iterable[str], classes: Iterable[str]) -> Markup:
    """A large club's tables have half a million cells, but only a few thousand different ones."""
    return Markup("".join(map(_cell, figures, classes)))


@cache
def _cell(figure: str, class_: str) -> str:
    return Markup('<td class="{1}">{0}</td>' if class_ else "<td>{0}</td>").format(figure, class_)


def _widths(table: tables.Table) -> list[int]:
    """How many digits each column needs, with a gap, for sharing out a phone's width."""
    widths = []
    for index, heading in enumerate(table.columns):
        longest = max((row.figures[index] for row in table.rows), key=len, default="")
        small_type = ceil(0.8 * max(map(len, heading.split())))
        widths.append(max(len(longest) + ("%" in longest), small_type, 3) + 1)
    return widths


def _stories(league: League, deals: dict[tuple[str, ...], int]) -> Iterator[dict[str, Any]]:
    """One at a time, to save memory. There are few `deals`, so a hand gives only its number."""
    for record in league.records:
        told = story(record, league)
        told["deals"] = [deals.setdefault(deal, len(deals)) for deal in told["deals"]]
        yield told


def _players(league: League) -> list[dict[str, Any]]:
    """Names are never keys, because a script's objects give some keys a meaning."""
    together: dict[tuple[str, ...], Totals] = {}
    for side, tally in league.partnerships.items():
        for pair in permutations(side, 2):  # Two may have been on several sides of three.
            together[pair] = total((together[pair], tally)) if pair in together else tally
    partners: dict[str, list[_Line]] = defaultdict(list)
    for (one, other), tally in together.items():
        if tally.games:
            partners[one].append((other, tally.games, tally.wins, losses(tally), tally.ties))
    return [
        {
            "name": name,
            "record": _record(league.players[name,], league),
            "partners": _most_played_first(partners[name]),
            "opponents": _most_played_first(
                (opponent, met.games, met.wins, met.losses, met.ties)
                for opponent, met in league.meetings.get(name, {}).items()
            ),
        }
        for name in sorted((name for (name,) in league.players), key=folded)
    ]


def _record(tally: Totals, league: League) -> list[tuple[str, str]]:
    results = ["Won", "Lost", "Tied", "Win rate"] if decided(tally) else []
    calls = ["Calls", "Made", "Marches", "Euchred", "Net a call"] if tally.calls else []
    loners = ["Loners", "Swept"] if league.has_loners or tally.loners else []
    columns = ["Played", *results, "Points", "Average", *calls, *loners]
    return list(zip(columns, tables.figures(tally, columns), strict=True))


def _most_played_first(lines: Iterable[_Line]) -> list[_Line]:
    return sorted(lines, key=lambda line: (-line[1], folded(line[0])))
