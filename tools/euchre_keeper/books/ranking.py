"""Who is ahead of whom. The standings, a night and a season are all ranked here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from euchre.stats import Tally
from euchre_keeper.books.outcomes import (
    GameOutcome,
    Names,
    Tallies,
    Who,
    decided,
    losses,
    players_in,
)
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record


class Order(NamedTuple):
    merit: Callable[[Tally], tuple[float, ...]]  # the greater is the better
    in_words: str


def _each(count: int, games: int) -> float:
    return count / games if games else float("-inf")


ORDERS = {
    "wins": Order(
        lambda tally: (tally.wins, -losses(tally), tally.points),
        "Most wins comes first. Ties go to fewest losses, then most points",
    ),
    "points": Order(
        lambda tally: (tally.points, tally.wins),
        "Most points comes first. Ties go to most wins",
    ),
    "win-rate": Order(
        lambda tally: (_each(tally.wins, decided(tally)), tally.wins, tally.points),
        "The best win rate comes first. Ties go to most wins, then most points",
    ),
    "average": Order(
        lambda tally: (_each(tally.points, tally.games), tally.games, tally.wins),
        "Most points a game comes first. Ties go to most games played, then most wins",
    ),
}
HEAD_TO_HEAD = (
    "Head to head is wins less losses against the other tied players. "
    "Those who are still level share a place."
)


@dataclass(frozen=True)
class Choices:
    """How a club wants its players ranked."""

    by: str | None = None  # one of ORDERS; by default, points for rounds and wins for other games
    min_games: int = 0
    best: int | None = None  # how many of a player's nights count; by default, season.py decides


USUAL = Choices()


@dataclass
class Standings:
    by: str
    places: list[tuple[int, Who, Tally]]  # best first
    too_few: Tallies  # those who played too few games to be ranked

    @property
    def winners(self) -> list[str]:
        """More than one if no rule parts them, and none until a game is finished."""
        return [name for place, (name,), tally in self.places if place == 1 and tally.games]

    @property
    def rule(self) -> str:
        """How the order was reached, for showing beside it."""
        return f"{ORDERS[self.by].in_words}, then head to head."


def standings_of(records: Iterable[Record], by: str | None) -> Standings:
    """One table for all of these games. Given a night's, it is that night's table in the report."""
    names = Names()
    return rank([GameOutcome(record, names) for record in records], by)


def rank(outcomes: Sequence[GameOutcome], by: str | None = None, min_games: int = 0) -> Standings:
    by = by or usual_order(outcomes)
    players = players_in(outcomes)
    enough = {who: tally for who, tally in players.items() if tally.games >= min_games}
    too_few = {who: tally for who, tally in players.items() if who not in enough}
    return Standings(by, ranked(enough, by, outcomes), too_few)


def usual_order(outcomes: Iterable[GameOutcome]) -> str:
    return "points" if any(outcome.record.is_round for outcome in outcomes) else "wins"


def ranked(
    entrants: Tallies, by: str, outcomes: Iterable[GameOutcome] = ()
) -> list[tuple[int, Who, Tally]]:
    """With each one's place, best first. Head to head needs the `outcomes` of their games."""
    merit = {who: (tally.games > 0, *ORDERS[by].merit(tally)) for who, tally in entrants.items()}
    beaten = _beaten(outcomes)
    places: list[tuple[int, Who, Tally]] = []
    for tied in _groups(sorted(entrants, key=lambda who: list(map(folded, who))), merit.get):
        for level in _head_to_head(tied, beaten):
            place = len(places) + 1
            places += [(place, who, entrants[who]) for who in level]
    return places


def _groups(entrants: list[Who], merit: Callable[[Who], Any]) -> list[list[Who]]:
    """Those of equal merit together, the best first."""
    return [list(group) for _, group in groupby(sorted(entrants, key=merit, reverse=True), merit)]


def _head_to_head(tied: list[Who], beaten: dict[Who, list[str]]) -> Iterator[list[Who]]:
    """Any who stay level are compared again, without the games of those who were parted."""
    lead = dict.fromkeys(tied, 0)
    for winner in tied:
        for loser in beaten.get(winner, ()):
            if (loser,) in lead:
                lead[winner] += 1
                lead[loser,] -= 1
    groups = _groups(tied, lead.get)
    if len(groups) == 1:
        yield tied
    else:
        for group in groups:
            yield from _head_to_head(group, beaten)


def _beaten(outcomes: Iterable[GameOutcome]) -> dict[Who, list[str]]:
    """The opponents in each of a player's wins."""
    beaten: dict[Who, list[str]] = defaultdict(list)
    for outcome in outcomes:
        winners = outcome.sides.get(outcome.record.game.state.winner, [])
        losers = [name for side in outcome.sides.values() if side is not winners for name in side]
        for winner in winners:
            beaten[winner,] += losers
    return beaten
