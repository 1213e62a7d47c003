"""What a night is, apart from its scores, which are games in the collection."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from euchre.rules import SHARED, make_rules
from euchre_keeper.books.player_names import folded
from euchre_keeper.draw import Round
from euchre_keeper.errors import UserError

MOST_POINTS = 99  # for a side in a round: 24 loners make 96
_MOST_HANDS = int(SHARED["hands"][1][-1])
_MOST_MINUTES = 180


@dataclass(frozen=True)
class Settings:
    date: str  # of every game, however long after midnight it ends
    hands: int = 8
    bye: str = "average"  # or "fixed", or "nothing"
    bye_points: int = 0  # if it is fixed
    minutes: int = 0  # on the clock for each round, if rounds are timed

    def __post_init__(self) -> None:
        try:
            if date.fromisoformat(self.date).isoformat() != self.date:
                raise ValueError(self.date)
        except ValueError as error:
            raise UserError("Give the night a date, such as 2026-03-14.") from error
        if self.bye not in ("average", "fixed", "nothing"):
            raise UserError("A bye scores the average, a fixed number or nothing.")
        whole(self.hands, "The hands in a round", 1, _MOST_HANDS)
        whole(self.bye_points, "A bye's points", 0, MOST_POINTS)
        whole(self.minutes, "The minutes in a round", 0, _MOST_MINUTES)

    @property
    def rules(self) -> dict[str, Any]:
        return make_rules({"hands": self.hands})

    @property
    def bye_rule(self) -> str:
        return {
            "average": "A bye scores the player's own average, to the nearest point.",
            "fixed": f"A bye scores {self.bye_points}.",
            "nothing": "A bye scores nothing.",
        }[self.bye]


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

    @property
    def players(self) -> list[str]:
        """Everyone who is here for any round."""
        return list(dict.fromkeys(name for each in self.rounds for name in each.players))

    def spelling_of(self, name: str) -> str | None:
        return next((each for each in self.players if folded(each) == folded(name)), None)

    def round(self, number: int) -> Round:
        return self.rounds[whole(number, "The round", 1, len(self.rounds)) - 1]

    def seats(self, round: int, table: int) -> tuple[str, ...]:
        tables = self.round(round).tables
        return tables[whole(table, "The table", 1, len(tables)) - 1]

    def seatings(self, table: int) -> list[list[str]]:
        """For each round, with none when there are too few players for that table."""
        return [list(r.tables[table - 1]) if table <= len(r.tables) else [] for r in self.rounds]

    def respell(self, old: str, new: str) -> None:
        self.rounds = [with_names(each, {old: new}) for each in self.rounds]
        self.pairs = [[new if name == old else name for name in pair] for pair in self.pairs]
        earlier = {was: new if now == old else now for was, now in self.respelt.items()}
        self.respelt = {was: now for was, now in (earlier | {old: new}).items() if was != now}


def with_names(round: Round, names: Mapping[str, str]) -> Round:
    *tables, byes = (
        tuple(names.get(name, name) for name in group) for group in (*round.tables, round.byes)
    )
    return Round(round.number, tuple(tables), byes)


def whole(number: object, what: str, least: int, most: int) -> int:
    if type(number) is not int or not least <= number <= most:
        raise UserError(f"{what} must be a whole number from {least} to {most}.")
    return number
