"""Who is ahead of whom. The standings, a night and a season are all ranked here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from euchre_keeper.books.outcomes import (
    GameOutcome,
    Tallies,
    Totals,
    Who,
    decided,
    losses,
)
from euchre_keeper.books.player_names import folded
from euchre_keeper.errors import UserError


class Measure(NamedTuple):
    merit: Callable[[Totals], float]  # the greater is the better
    in_words: str


def _each(count: int, whole: int) -> float:
    return count / whole if whole else float("-inf")


HEAD_TO_HEAD = "head-to-head"
MEASURES = {
    "wins": Measure(lambda tally: tally.wins, "most wins"),
    "losses": Measure(lambda tally: -losses(tally), "fewest losses"),
    "points": Measure(lambda tally: tally.points, "most points"),
    "points-share": Measure(
        lambda tally: _each(tally.scored, tally.contested), "the greatest share of the points"
    ),
    "win-rate": Measure(lambda tally: _each(tally.wins, decided(tally)), "the best win rate"),
    "average": Measure(
        lambda tally: _each(tally.points - tally.bye_points, tally.games), "most points a game"
    ),
    "games": Measure(lambda tally: tally.games, "most games played"),
}
# What can come first, each with what parts its ties unless the club chooses.
ORDERS = {
    "wins": ("losses", "points", HEAD_TO_HEAD),
    "points": ("wins", HEAD_TO_HEAD),
    "win-rate": ("wins", "points", HEAD_TO_HEAD),
    "average": ("games", "wins", HEAD_TO_HEAD),
}
TIES = ("wins", "losses", "points", "points-share", HEAD_TO_HEAD)  # that a club can choose


def in_words(measure: str) -> str:
    """For any of ORDERS or TIES."""
    return "head to head" if measure == HEAD_TO_HEAD else MEASURES[measure].in_words


def checked_ties(ties: Sequence[str]) -> tuple[str, ...]:
    for tie in ties:
        if tie not in TIES:
            raise UserError(f"'{tie}' cannot part a tie. Choose from {', '.join(TIES)}.")
        if ties.count(tie) > 1:
            raise UserError(f"'{tie}' is in the list of tie-breaks twice.")
    return tuple(ties)


class Rule(NamedTuple):
    by: str  # one of ORDERS
    ties: tuple[str, ...] = ()  # none for its usual ones

    @property
    def steps(self) -> list[str]:
        return [self.by, *(tie for tie in self.ties or ORDERS[self.by] if tie != self.by)]

    def merit(self, tally: Totals) -> list[float]:
        """By the steps that need no opponent."""
        return [MEASURES[step].merit(tally) for step in self.steps if step != HEAD_TO_HEAD]

    def __str__(self) -> str:
        first, *ties = map(in_words, self.steps)
        then = f"Ties go to {', then '.join(ties)}." if ties else "Ties share a place."
        return f"{first.capitalize()} comes first. {then}"


@dataclass(frozen=True)
class Choices:
    """How a club wants its players ranked."""

    by: str | None = None  # one of ORDERS; by default, points for rounds and wins for other games
    min_games: int = 0
    best: int | None = None  # how many of a player's nights count; by default, season.py decides
    ties: tuple[str, ...] = ()  # of TIES, in order; by default, as in ORDERS


USUAL = Choices()
Places = list[tuple[int, Who, Totals]]  # best first


@dataclass
class Standings:
    order: Rule
    places: Places
    too_few: Tallies = field(default_factory=dict)  # who played too few games to be ranked

    @property
    def by(self) -> str:
        return self.order.by

    @cached_property
    def leaders(self) -> list[Who]:
        """More than one if no rule parts them, and none until a game is finished."""
        return [who for place, who, tally in self.places if place == 1 and tally.has_score]

    @property
    def is_of_pairs(self) -> bool:
        return any(len(who) > 1 for _, who, _ in self.places)

    @property
    def rule(self) -> str:
        """How the order was reached, for showing beside it."""
        return str(self.order)


def usual_order(outcomes: Iterable[GameOutcome]) -> str:
    return "points" if any(outcome.record.is_round for outcome in outcomes) else "wins"


def rank(
    entrants: Tallies, rule: Rule, outcomes: Sequence[GameOutcome], min_games: int = 0
) -> Standings:
    """Head to head goes by the `outcomes`."""
    too_few = {who: tally for who, tally in entrants.items() if tally.games < min_games}
    enough = sorted(entrants.keys() - too_few.keys(), key=lambda who: "\0".join(map(folded, who)))

    @cache
    def games_of() -> dict[Who, list[GameOutcome]]:
        found = defaultdict(list)
        for outcome in outcomes:
            for who, _ in outcome.players + outcome.partnerships:
                found[who].append(outcome)
        return found

    def parted(tied: list[Who], steps: list[str]) -> list[list[Who]]:
        if len(tied) == 1 or not steps:
            return [tied]
        if steps[0] == HEAD_TO_HEAD:
            present = Counter(game for who in tied for game in games_of()[who])
            groups = _head_to_head(tied, [game for game, count in present.items() if count > 1])
        else:
            merit = MEASURES[steps[0]].merit
            groups = _groups({who: merit(entrants[who]) for who in tied})
        return [level for group in groups for level in parted(group, steps[1:])]

    places: Places = []
    for group in _groups({who: entrants[who].has_score for who in enough}):
        for level in parted(group, rule.steps):
            place = len(places) + 1
            places += [(place, who, entrants[who]) for who in level]
    return Standings(rule, places, too_few)


def _groups(merits: Mapping[Who, float]) -> list[list[Who]]:
    """Those of equal merit together, the best first."""
    groups = defaultdict(list)
    for who, merit in merits.items():
        groups[merit].append(who)
    return [groups[merit] for merit in sorted(groups, reverse=True)]


def _head_to_head(tied: list[Who], met: list[GameOutcome]) -> list[list[Who]]:
    """Any who stay level are compared again, without the games of those who were parted."""
    lead = dict.fromkeys(tied, 0)
    for outcome in met:
        for winner in lead.keys() & outcome.won:
            for loser in lead.keys() & outcome.lost:
                lead[winner] += 1
                lead[loser] -= 1
    groups = _groups(lead)
    if len(groups) == 1:
        return groups
    return [level for group in groups for level in _head_to_head(group, met)]
