"""A season as a table: each player's totals, and then a column for each night."""

from euchre_keeper.books.outcomes import Who, total
from euchre_keeper.books.ranking import Choices
from euchre_keeper.books.season import Season
from euchre_keeper.plurals import counted
from euchre_keeper.report.tables import (
    COLUMNS,
    KEY_COLUMNS,
    Row,
    Table,
    average,
    not_ranked,
)

_SCORES = {"wins": "wins", "points": "points", "win-rate": "win rate", "average": "points a game"}


def totals(season: Season, choices: Choices) -> Table:
    by = season.standings.by
    score = COLUMNS[KEY_COLUMNS[by]]
    adds_up = by in ("wins", "points")
    rows = []
    for place, who, on_best_nights in season.standings.places:
        nights, whole = len(season.scores[who]), total(season.scores[who].values())
        figures = [score(on_best_nights), nights, score(whole)]
        if adds_up:
            figures.append(average(whole.wins if by == "wins" else whole.points, nights))
        rows.append(Row(place, who, list(map(str, figures))))
    best = f"Best {season.best}"
    note = (
        f"Ranked on each player's best {season.best} of {counted(len(season.nights), 'night')}. "
        + season.standings.rule
        + (" Average is the total divided by the nights played." if adds_up else "")
        + not_ranked(season.standings, choices.min_games)
    )
    columns = [best, "Nights", *(["Total", "Average"] if adds_up else ["Overall"])]
    return Table(f"Season, by {_SCORES[by]}", "Player", columns, rows, best, note)


def by_night(season: Season) -> list[list[tuple[int, str]]]:
    """For each row of the totals, each night that they played and their score, as "★9" if won."""
    score = COLUMNS[KEY_COLUMNS[season.standings.by]]
    rows: dict[Who, list[tuple[int, str]]] = {who: [] for _, who, _ in season.standings.places}
    for index, night in enumerate(season.nights):
        winners = {(name,) for who in night.winners for name in who}
        for who, tally in night.players.items():
            if who in rows and tally.has_score:
                rows[who].append((index, f"{'★' * (who in winners)}{score(tally)}"))
    return list(rows.values())
