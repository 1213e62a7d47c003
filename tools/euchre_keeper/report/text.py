"""Results as plain text for a group message, where columns would not line up."""

from collections.abc import Iterator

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


def _league(extract: Extract, league: League) -> Iterator[list[str]]:
    """Its paragraphs."""
    nights, choices = extract.nights_of(league), extract.choices
    if extract.is_one_night and nights:
        night = nights[0]
        yield [extract.verdict(night), *tables.knock_out(night)]
        table = tables.of_night(night)
        yield _lines(table, night.standings)
        yield [table.note]
        return
    ranked = [
        (season_tables.totals(each, choices), each.standings)
        for each in season.seasons(nights, choices)
    ] or [(tables.of_overall(each, choices), each) for each in season.overall(league, choices)]
    for table, standings in ranked:
        yield [table.title, *_lines(table, standings)]
        yield [table.note]
    for night in nights[-1:]:
        yield [f"The latest night, {extract.label(night)}", extract.verdict(night)]


def _lines(table: tables.Table, standings: Standings) -> list[str]:
    return [
        f"{place}. {row.name}: {tables.score_in_words(tally, standings.by)}"
        for row, (place, _, tally) in zip(table.rows, standings.places, strict=True)
        if tally.has_score
    ]
