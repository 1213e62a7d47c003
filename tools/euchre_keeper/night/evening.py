"""What a night is, apart from its scores, which are games in the collection.

Every kind of night is a list of rounds, each of which has everyone who is here, at a table or not.
A draw fills the tables beforehand. Without one, a table is empty until its score is typed. A night
of tally cards is one round with no tables.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from euchre_keeper.books.player_names import folded
from euchre_keeper.draw import Round
from euchre_keeper.night.settings import Settings, whole


@dataclass(frozen=True)
class Clock:
    """It keeps the time of day at which it started, so it runs on while the program is stopped."""

    started: float | None = None  # seconds since 1970, or None while it is paused
    used: float = 0  # seconds, before that

    def elapsed(self, now: float) -> float:
        return self.used + (0 if self.started is None else now - self.started)


class Loan(NamedTuple):
    """A device that keeps one table's score, and the draw that it was given."""

    device: str  # its id
    folder: str  # a simulator's, or "" for USB
    hands: int
    seatings: list[list[str]]


@dataclass
class Evening:
    id: str
    begun: float  # seconds since 1970, which puts the nights in order
    seed: int
    settings: Settings
    rounds: list[Round]  # These also say who is here for each round.
    pairs: list[list[str]] = field(default_factory=list)  # if partners are fixed
    respelt: dict[str, str] = field(default_factory=dict)  # A device may still have the old name.
    loans: dict[int, Loan] = field(default_factory=dict)  # by table
    clock: Clock = Clock()
    fixed: bool = False  # whether partners stay together, and are ranked as pairs
    listed: bool = True  # whether it began with a list of players, and so knows when it is over
    ended: bool = False  # by the organiser, whatever is missing
    away: dict[int, list[str]] = field(default_factory=dict)  # by round, whose seats guests have
    left: dict[str, list[Round]] = field(default_factory=dict)  # by leaver, the draw before that
    finalists: list[list[str]] = field(default_factory=list)  # in the knock-out, the best first
    pair_names: dict[int, str] = field(default_factory=dict)  # by place in `pairs`

    @property
    def players(self) -> list[str]:
        """Everyone who is here for any round."""
        return list(dict.fromkeys(chain.from_iterable(each.players for each in self.rounds)))

    def pair_name(self, players: Sequence[str]) -> str:
        wanted = set(map(folded, players))
        named = self.pair_names.items()
        return next((name for at, name in named if set(map(folded, self.pairs[at])) == wanted), "")

    def entrants_among(self, names: Sequence[str]) -> list[tuple[str, ...]]:
        """Those who are ranked: each player, or each fixed pair of which both are there."""
        if not self.fixed:
            return [(name,) for name in names]
        free, found = set(names), []
        for pair in self.pairs:
            if free.issuperset(pair):
                free -= set(pair)
                found.append(tuple(pair))
        return found

    def spelling_of(self, name: str) -> str | None:
        return next((each for each in self.players if folded(each) == folded(name)), None)

    def round(self, number: int) -> Round:
        return self.rounds[whole(number, "The round", 1, len(self.rounds)) - 1]

    def seatings(self, table: int) -> list[list[str]]:
        """For each round, with none when there are too few players for that table."""
        return [list(r.tables[table - 1]) if table <= len(r.tables) else [] for r in self.rounds]

    def respell(self, old: str, new: str) -> None:
        self.rounds = [with_names(each, {old: new}) for each in self.rounds]
        self.left = {
            new if name == old else name: [with_names(each, {old: new}) for each in rounds]
            for name, rounds in self.left.items()
        }
        for names in (*self.pairs, *self.finalists, *self.away.values()):
            names[:] = [new if name == old else name for name in names]
        earlier = {was: new if now == old else now for was, now in self.respelt.items()}
        self.respelt = {was: now for was, now in (earlier | {old: new}).items() if was != now}


def with_names(round: Round, names: Mapping[str, str]) -> Round:
    *tables, byes = (
        tuple(names.get(name, name) for name in group) for group in (*round.tables, round.byes)
    )
    return Round(round.number, tuple(tables), byes)
