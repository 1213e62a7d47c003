"""Reads a game as one table's result."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from euchre import Game
from euchre.stats import Tally, tallies
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record

Place = tuple[str, str]  # a round and a table, as a record gives them
_MOST_GAMES = 1000  # in a night, all of which are read again after each score


class Score(NamedTuple):
    points: tuple[int, ...]  # by side, North's first
    loners: tuple[int, ...]  # that took all five tricks, by seat

    def __str__(self) -> str:
        return " to ".join(map(str, self.points))


def is_pulled(record: Record) -> bool:
    return record.is_from_a_device or not record.game.state.is_final_only


def is_card(record: Record) -> bool:
    """A bye's, or a player's for the whole night."""
    return record.game.state.winner == "none"


def by_player(record: Record) -> dict[str, Tally]:
    """By folded name, for those who finished the game."""
    return _by_player(record.game)


@lru_cache(_MOST_GAMES)
def _by_player(game: Game) -> dict[str, Tally]:
    found = tallies(game).items()
    return {folded(who[0]): tally for who, tally in found if len(who) == 1 and tally.games}


def sides_of(seats: int) -> list[range]:
    """The seats of each side. Partners sit apart, and at a table of three each plays alone."""
    sides = seats if seats % 2 else 2
    return [range(first, seats, sides) for first in range(sides)]


def partners(seats: Sequence[str]) -> set[frozenset[str]]:
    """The same for the same sides, in whichever chairs."""
    return {frozenset(folded(seats[seat]) for seat in side) for side in sides_of(len(seats))}


def seats_of(record: Record) -> tuple[str, ...]:
    state = record.game.state
    taken = state.variant.seats(state.rules)
    seated = zip(state.chairs, state.players, strict=True)
    return tuple(name for chair, name in seated if chair in taken)


def seats_in(record: Record, drawn: Sequence[str]) -> Sequence[str]:
    """The drawn seats if the same partners played, in whichever chairs, or else the game's own."""
    own = seats_of(record)
    return drawn if partners(own) == partners(drawn) else own


def score_of(record: Record, seats: Sequence[str]) -> Score:
    players = by_player(record)
    each = [players.get(folded(name), Tally()) for name in seats]
    points = (max((each[seat].points for seat in side), key=abs) for side in sides_of(len(seats)))
    return Score(tuple(points), tuple(tally.swept for tally in each))


def agree(typed: Record, pulled: Record) -> bool:
    """Loners that were not typed are no disagreement."""
    seats = seats_of(typed)
    if partners(seats) != partners(seats_of(pulled)):
        return False
    ours, theirs = score_of(typed, seats), score_of(pulled, seats)
    return ours == theirs or (ours.points == theirs.points and not any(ours.loners))
