"""What `stats` prints."""

from textwrap import fill
from typing import Any

from tabulate import tabulate

from euchre.stats import Tally
from euchre_keeper.books import season
from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import EVERY_COUNT, losses
from euchre_keeper.books.player_names import printable
from euchre_keeper.books.ranking import Standings
from euchre_keeper.report import season_tables, tables
from euchre_keeper.report.extract import Extract

_NIGHTS_LISTED = 10  # More would push the standings off the screen.


def as_text(extract: Extract) -> str:
    title = [printable(extract.title)] if extract.title else []
    return "\n\n".join(title + [_league(extract, league) for league in extract.leagues])


def _league(extract: Extract, league: League) -> str:
    choices = extract.choices
    parts = [f"{league.title}: {tables.extent(league)}"]
    parts += map(_grid, tables.standings(league, choices))
    nights = extract.nights_of(league)
    for each in season.seasons(nights, choices):
        parts.append(_grid(season_tables.totals(each, choices)))
    if len(nights) > 1 or (nights and len(league.kinds) > 1):
        parts.append(_winners(extract, nights))
    return "\n\n".join(parts)


def _grid(table: tables.Table) -> str:
    grid = tabulate(
        [[row.place or "", printable(row.name), *row.figures] for row in table.rows],
        headers=["", table.subject, *table.columns],
        colalign=["right", "left"] + ["right"] * len(table.columns) if table.rows else None,
        disable_numparse=True,
    )
    return f"{table.title}\n{fill(printable(table.note), 80)}\n{grid}"


def _winners(extract: Extract, nights: list[season.Night]) -> str:
    listed = nights[-_NIGHTS_LISTED:]
    some = f" (the last {len(listed)} of {len(nights)})" if len(listed) < len(nights) else ""
    lines = [
        printable(
            f"{extract.label(night)}  {', '.join(extract.winners(night)) or '(not finished)'}"
        )
        for night in listed
    ]
    return "\n".join([f"Each night's winner{some}", *lines])


def as_json(extract: Extract, league: League) -> dict[str, Any]:
    nights, choices = extract.nights_of(league), extract.choices
    return {
        "game": league.game,
        "side_size": league.side_size,
        "title": league.title,
        "games": len(league.records),
        "unfinished": league.unfinished,
        "standings": {each.by: _places(each) for each in season.overall(league, choices)},
        "players": [{"name": name, **_counts(tally)} for (name,), tally in league.players.items()],
        "partnerships": [
            {"names": who, **_counts(tally)} for who, tally in league.partnerships.items()
        ],
        "nights": [
            {
                "date": night.outcomes[0].night,
                "name": extract.club.night_names.get(night.key, ""),
                "by": night.standings.by,
                "winners": [" & ".join(who) for who in night.winners],
                "standings": _places(night.standings),
            }
            for night in nights
        ],
        "seasons": [
            {
                "by": each.standings.by,
                "nights": len(each.nights),
                "best": each.best,
                "standings": _places(each.standings),
            }
            for each in season.seasons(nights, choices)
        ],
    }


def _places(standings: Standings) -> list[dict[str, Any]]:
    return [
        {"place": place, "name": " & ".join(who), **_counts(tally)}
        for place, who, tally in standings.places
    ]


def _counts(tally: Tally) -> dict[str, int]:
    return {name: getattr(tally, name) for name in EVERY_COUNT} | {"losses": losses(tally)}
