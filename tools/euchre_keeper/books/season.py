"""A league's standings as its club chooses to rank them: in all, by night, and by best nights."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import (
    GameOutcome,
    Names,
    Tallies,
    Totals,
    Who,
    partnerships_in,
    players_in,
    total,
)
from euchre_keeper.books.ranking import USUAL, Choices, Rule, Standings, rank, usual_order
from euchre_keeper.books.record import Record


@dataclass
class Night:
    date: str  # with "(2)" after it for the date's second night
    outcomes: list[GameOutcome]
    choices: Choices

    @property
    def key(self) -> str:
        return self.outcomes[0].night_key

    @cached_property
    def is_open(self) -> bool:
        return False

    @cached_property
    def players(self) -> Tallies:
        return players_in(self.outcomes)

    @cached_property
    def standings(self) -> Standings:
        """`min_games` is not for a single night."""
        rule = Rule(self.choices.by or usual_order(self.outcomes), self.choices.ties)
        return rank(self.players, rule, self.outcomes)

    @property
    def winners(self) -> list[str]:
        """Of players or of pairs. Nobody has won a night that is still being played."""
        return [] if self.is_open else self.standings.winners

    @cached_property
    def winning_players(self) -> set[str]:
        return set() if self.is_open else {name for who in self.standings.leaders for name in who}


@dataclass
class Season:
    nights: list[Night]  # the earliest first
    best: int  # how many of them count
    standings: Standings  # on each player's best nights
    scores: dict[Who, dict[str, Totals]]  # for each player, the nights that they played, by date


def night_of(records: Iterable[Record], choices: Choices = USUAL) -> Night:
    """These games as one night, ranked as the report ranks it."""
    names = Names()
    return Night("", [GameOutcome(record, names) for record in records], choices)


def overall(league: League, choices: Choices) -> list[Standings]:
    """Games and rounds are ranked apart, unless one order was chosen for them all."""
    kinds = {choices.by: league.outcomes} if choices.by else league.kinds
    return [
        rank(
            league.players if len(kinds) == 1 else players_in(outcomes),
            Rule(by, choices.ties),
            outcomes,
            choices.min_games,
        )
        for by, outcomes in kinds.items()
    ]


def nights(league: League, choices: Choices) -> list[Night]:
    """Those in which somebody has a score, the earliest first."""
    found = (Night(date, games, choices) for date, games in league.nights.items())
    return [night for night in found if night.standings.leaders]


def seasons(played: list[Night], choices: Choices) -> list[Season]:
    """Wins cannot be added to points, so nights of games and nights of rounds have one each."""
    kinds = defaultdict(list)
    for night in played:
        kinds[night.standings.order].append(night)
    return [_season(alike, rule, choices) for rule, alike in kinds.items() if len(played) > 1]


def _season(played: list[Night], rule: Rule, choices: Choices) -> Season:
    # By default a player can miss one night in four at no cost.
    best = min(choices.best or len(played) - len(played) // 4, len(played))
    scores: dict[Who, dict[str, Totals]] = defaultdict(dict)
    for night in played:
        for who, tally in night.players.items():
            if tally.has_score:
                scores[who][night.date] = tally
    counting, too_few = {}, {}
    for who, own in scores.items():
        if sum(tally.games for tally in own.values()) < choices.min_games:
            too_few[who] = total(own.values())
        else:
            counting[who] = total(sorted(own.values(), key=rule.merit)[-best:])
    standings = rank(counting, rule, [outcome for night in played for outcome in night.outcomes])
    standings.too_few = too_few
    return Season(played, best, standings, scores)
