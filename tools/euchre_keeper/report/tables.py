"""A league's tables, as the words and figures that the terminal and the page both show."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain

from euchre_keeper.books import season
from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import Totals, Who, decided, losses
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.ranking import HEAD_TO_HEAD, USUAL, Choices, Rule, Standings, rank
from euchre_keeper.plurals import counted

DASH = "–"


def _rounded(part: int, whole: int) -> int:
    """A half goes away from zero, as on the device. Python's own rounding makes 12.5 into 12."""
    size = (2 * abs(part) + whole) // (2 * whole)
    return -size if part < 0 else size


@cache
def percent(part: int, whole: int) -> str:
    return f"{_rounded(100 * part, whole)}%" if whole else DASH


@cache
def average(part: int, whole: int, sign: str = "") -> str:
    return f"{_rounded(100 * part, whole) / 100:{sign}.2f}" if whole else DASH


COLUMNS: dict[str, Callable[[Totals], object]] = {
    "Played": lambda tally: tally.games,
    "Won": lambda tally: tally.wins,
    "Lost": losses,
    "Tied": lambda tally: tally.ties,
    "Win rate": lambda tally: percent(tally.wins, decided(tally)),
    "Points": lambda tally: tally.points,
    "Average": lambda tally: average(tally.points - tally.bye_points, tally.games),
    "Byes": lambda tally: tally.byes,
    "Share": lambda tally: percent(tally.scored, tally.contested),
    "Calls": lambda tally: tally.calls,
    "Made": lambda tally: percent(tally.made, tally.calls),
    "Marches": lambda tally: tally.marches,
    "Net a call": lambda tally: average(tally.net, tally.calls, "+"),
    "Loners": lambda tally: tally.loners,
    "Swept": lambda tally: tally.swept,
    "Sweep rate": lambda tally: percent(
        tally.swept - tally.written_loners, tally.loners - tally.written_loners
    ),
    "Euchred": lambda tally: tally.euchred,
    "Euchre rate": lambda tally: percent(tally.euchred, tally.calls),
}
KEY_COLUMNS = {"wins": "Won", "points": "Points", "win-rate": "Win rate", "average": "Average"}


@dataclass
class Row:
    place: int  # 0 in a table that is not a ranking, and for those with no finished game
    who: Who
    figures: list[str]
    called: str = ""  # for a pair that may have a name

    @property
    def name(self) -> str:
        return self.called or " & ".join(self.who)


@dataclass
class Table:
    title: str
    subject: str  # the heading over the names
    columns: list[str]
    rows: list[Row]
    sorted_by: str = ""  # one of the columns
    note: str = ""  # how it is ranked, and who is left out


def standings(league: League, choices: Choices = USUAL) -> list[Table]:
    """Two tables, where a league has both games to a target and tournament rounds."""
    return [
        of_overall(each, choices)
        for each in season.overall(league, choices)
        if each.places or each.too_few
    ]


def of_overall(ranking: Standings, choices: Choices) -> Table:
    played = "Tournament rounds" if ranking.by == "points" and not choices.by else "Games"
    return of_standings(f"{played}, by {ranking.by.replace('-', ' ')}", ranking, choices.min_games)


def of_night(night: season.Night) -> Table:
    table = of_standings(night.date, night.standings)
    for row in table.rows:
        row.called = night.name_of(row.who) if row.who[1:] else ""
    if night.knock_out:
        table.note += " The table leaves out the knock-out, whose winner wins the night."
    return table


def knock_out(night: season.Night) -> list[str]:
    """Such as "Final: Ann & Bo 10, Cy & Di 8", with the winners first."""
    lines = []
    for game in night.knock_out:
        scores = zip(game.record.game.state.score, game.sides.values(), strict=True)
        sides = (
            f"{night.name_of(tuple(sorted(names, key=folded))) or 'Guests'} {points}"
            for points, names in sorted(scores, reverse=True)
        )
        lines.append(f"{stage_name(game.record.stage)}: {', '.join(sides)}")
    return lines


def stage_name(pairs_left: int) -> str:
    return {2: "Final", 4: "Semi-final", 8: "Quarter-final"}.get(pairs_left, "Knock-out")


def of_standings(title: str, ranking: Standings, min_games: int = 0) -> Table:
    everyone = [tally for _, _, tally in ranking.places]
    key = KEY_COLUMNS[ranking.by]
    only_cards = any(tally.cards for tally in everyone) and not any(map(decided, everyone))
    if only_cards and key in ("Points", "Average"):
        columns = ["Played", "Points", "Average"]
    else:
        tied = ["Tied"] if key == "Points" or any(tally.ties for tally in everyone) else []
        columns = ["Played", "Won", "Lost", *tied, "Win rate", "Points"]
        columns += ["Average"] if key == "Average" else []
    columns += ["Share"] * ("points-share" in ranking.order.steps)
    columns += ["Byes"] * any(tally.byes for tally in everyone)
    note = ranking.rule + not_ranked(ranking, min_games)
    subject = "Pair" if ranking.is_of_pairs else "Player"
    return Table(title, subject, columns, _ranked_rows(ranking, columns), key, note)


def _ranked_rows(ranking: Standings, columns: list[str]) -> list[Row]:
    return [
        Row(place if tally.has_score else 0, who, figures(tally, columns))
        for place, who, tally in ranking.places
    ]


def score_in_words(tally: Totals, by: str) -> str:
    """What ranks them, and then what usually parts a tie."""
    wins, points = counted(tally.wins, "win"), counted(tally.points, "point")
    figure = COLUMNS[KEY_COLUMNS[by]](tally)
    return {
        "wins": f"{wins}, {losses(tally):,} lost, {points}",
        "points": f"{points}, {wins}" if decided(tally) else points,
        "win-rate": f"{figure} won, {wins}",
        "average": f"{figure} a game, {points}",
    }[by]


def not_ranked(ranking: Standings, min_games: int) -> str:
    """A sentence to follow another, so that nobody is left out without a sign."""
    order = sorted(ranking.too_few, key=lambda who: folded(who[0]))
    listed = ", ".join(f"{name} ({ranking.too_few[name,].games})" for (name,) in order)
    return listed and f" Not ranked, with fewer than {counted(min_games, 'game')}: {listed}."


def has_calls(league: League) -> bool:
    return any(tally.calls for tally in league.players.values())


def players(league: League) -> Table:
    order = sorted(league.players, key=lambda who: folded(who[0]))
    return _table(
        "Players",
        "Player",
        ["Points", "Calls", "Made", "Marches", "Net a call"],
        [(0, who, league.players[who]) for who in order],
    )


def partnerships(league: League, choices: Choices = USUAL) -> Table:
    by = choices.by or ("wins" if "wins" in league.kinds else "points")
    key = KEY_COLUMNS[by]
    rate = [] if key in ("Won", "Points") else [key]
    pairs = league.partnerships.values()
    calls = ["Calls", "Made", "Net a call"] if any(pair.calls for pair in pairs) else []
    loners = ["Loners"] if _has_side_loners(league) else []
    columns = ["Played", "Won", "Points", *rate, *calls, *loners]
    # Few partnerships have ever met, so head to head would say little.
    steps = tuple(step for step in Rule(by, choices.ties).steps if step != HEAD_TO_HEAD)
    ranking = rank(league.partnerships, Rule(by, steps), ())
    rows = _ranked_rows(ranking, columns)
    return Table("Partnerships", "Partners", columns, rows, key, ranking.rule)


def _has_side_loners(league: League) -> bool:
    hands = set(chain.from_iterable(record.game.state.hands for record in league.records))
    written = any(pair.written_loners for pair in league.partnerships.values())
    return written or any(hand.is_side_loner or (hand.alone and hand.caller[1:]) for hand in hands)


def loners_and_euchres(league: League) -> Table:
    if not has_calls(league) and any(tally.loners for tally in league.players.values()):
        most = sorted(
            league.players.items(), key=lambda item: (-item[1].loners, folded(item[0][0]))
        )
        return _table("Loners", "Player", ["Loners"], [(0, *item) for item in most], "Loners")
    order = sorted(league.players, key=lambda who: (-league.players[who].euchred, folded(who[0])))
    loners = ["Loners", "Swept", "Sweep rate"] if league.has_loners else []
    return _table(
        "Loners and euchres" if loners else "Euchres",
        "Player",
        [*loners, "Euchred", "Euchre rate"],
        [(0, who, league.players[who]) for who in order],
        "Euchred",
    )


def _table(
    title: str,
    subject: str,
    columns: list[str],
    entrants: list[tuple[int, Who, Totals]],
    sorted_by: str = "",
) -> Table:
    rows = [
        Row(place if tally.games else 0, who, figures(tally, columns))
        for place, who, tally in entrants
    ]
    return Table(title, subject, columns, rows, sorted_by)


def figures(tally: Totals, columns: Iterable[str]) -> list[str]:
    return [str(COLUMNS[column](tally)) for column in columns]


def extent(league: League) -> str:
    """Such as "12 games (1 unfinished), 8 players"."""
    unfinished = f" ({league.unfinished:,} unfinished)" if league.unfinished else ""
    cards = sum(record.game.state.winner == "none" for record in league.records)
    kinds = {"game": len(league.records) - cards, "tally card": cards}
    played = " and ".join(counted(count, kind) for kind, count in kinds.items() if count)
    return f"{played or '0 games'}{unfinished}, {counted(len(league.players), 'player')}"
