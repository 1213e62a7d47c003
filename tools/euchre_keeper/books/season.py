"""A league's standings as its club chooses to rank them: in all, by night, and by best nights."""

from collections import defaultdict
from dataclasses import dataclass

from euchre.stats import Tally
from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import GameOutcome, Who, total
from euchre_keeper.books.ranking import ORDERS, Choices, Standings, rank, ranked


@dataclass
class Night:
    date: str
    outcomes: list[GameOutcome]
    standings: Standings


@dataclass
class Season:
    nights: list[Night]  # the earliest first
    best: int  # how many of them count
    standings: Standings  # on each player's best nights
    scores: dict[Who, dict[str, Tally]]  # for each player, the nights that they played, by date


def overall(league: League, choices: Choices) -> list[Standings]:
    """Games and rounds are ranked apart, unless one order was chosen for them all."""
    kinds = {choices.by: league.outcomes} if choices.by else league.kinds
    return [rank(outcomes, by, choices.min_games) for by, outcomes in kinds.items()]


def nights(league: League, choices: Choices) -> list[Night]:
    """Those that somebody won, the earliest first. `min_games` is not for a single night."""
    found = (Night(date, games, rank(games, choices.by)) for date, games in league.nights.items())
    return [night for night in found if night.standings.winners]


def seasons(played: list[Night], choices: Choices) -> list[Season]:
    """Wins cannot be added to points, so nights of games and nights of rounds have one each."""
    kinds = defaultdict(list)
    for night in played:
        kinds[night.standings.by].append(night)
    return [_season(alike, by, choices) for by, alike in kinds.items() if len(played) > 1]


def _season(played: list[Night], by: str, choices: Choices) -> Season:
    # By default a player can miss one night in four at no cost.
    best = min(choices.best or len(played) - len(played) // 4, len(played))
    scores: dict[Who, dict[str, Tally]] = defaultdict(dict)
    for night in played:
        for _, who, tally in night.standings.places:
            if tally.games:
                scores[who][night.date] = tally
    counting, too_few = {}, {}
    for who, own in scores.items():
        whole = total(own.values())
        if whole.games < choices.min_games:
            too_few[who] = whole
        else:
            counting[who] = total(sorted(own.values(), key=ORDERS[by].merit)[-best:])
    outcomes = (outcome for night in played for outcome in night.outcomes)
    return Season(played, best, Standings(by, ranked(counting, by, outcomes), too_few), scores)
