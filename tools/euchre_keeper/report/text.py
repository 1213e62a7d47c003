"""Results as plain text for a group message, where columns would not line up."""

from euchre_keeper.books import season
from euchre_keeper.books.league import League
from euchre_keeper.books.player_names import printable
from euchre_keeper.books.ranking import Standings
from euchre_keeper.report import season_tables, tables
from euchre_keeper.report.extract import Extract


def render(extract: Extract) -> str:
    parts = [[extract.title or "Results", str(extract.period).capitalize()]]
    for league in extract.leagues:
        if len(extract.leagues) > 1:
            parts.append([league.title])
        parts += _league(extract, league)
    if not extract.leagues:
        parts.append(["No games yet."])
    return "\n\n".join("\n".join(map(printable, filter(None, part))) for part in parts) + "\n"


def _league(extract: Extract, league: League) -> list[list[str]]:
    nights, choices = extract.nights_of(league), extract.choices
    if extract.is_one_night and nights:
        return [
            [tables.verdict(nights[0])],
            _lines(nights[0].standings),
            [nights[0].standings.rule],
        ]
    parts = []
    seasons = season.seasons(nights, choices)
    for each in seasons:
        table = season_tables.totals(each, choices)
        parts += [[table.title, *_lines(each.standings)], [table.note]]
    if not seasons:
        overall = season.overall(league, choices)
        for standings in overall:
            table = tables.of_overall(standings, choices)
            parts += [[table.title, *_lines(standings)], [table.note]]
    return parts + [[f"{extract.label(night)}: {tables.verdict(night)}"] for night in nights[-1:]]


def _lines(standings: Standings) -> list[str]:
    return [
        f"{place}. {standings.name_of(who)}: {tables.score_in_words(tally, standings.by)}"
        for place, who, tally in standings.places
        if tally.has_score
    ]
