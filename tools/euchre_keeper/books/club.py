"""A club's own settings, which are a line of its collection."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import msgspec

from euchre_keeper.books.player_names import folded
from euchre_keeper.books.ranking import ORDERS, Choices, checked_ties
from euchre_keeper.errors import UserError

LONGEST_NAME = 80


@dataclass(frozen=True)
class Season:
    """Both days are in it. They are in ISO 8601, and a season with no last day runs on."""

    name: str
    first: str
    last: str = ""

    def __post_init__(self) -> None:
        if not folded(self.name):
            raise UserError("A season needs a name.")
        _check_name(self.name)
        if not _is_a_day(self.first) or (self.last and not _is_a_day(self.last)):
            raise UserError(f"Give the days of {self.name} in the form 2026-03-05.")
        if self.last and self.first > self.last:
            raise UserError(f"{self.name} cannot end before it begins.")


@dataclass(frozen=True)
class Club:
    """To change it, give `games.club` a new one. Making one raises UserError if it is unsound."""

    name: str = ""
    seasons: tuple[Season, ...] = ()
    rank: str | None = None  # This and the next three are as in Choices.
    ties: tuple[str, ...] = ()
    min_games: int = 0
    best: int | None = None
    night_names: dict[str, str] = field(default_factory=dict)  # by `outcomes.night_key`

    def __post_init__(self) -> None:
        for name in (self.name, *self.night_names.values()):
            _check_name(name)
        if len({folded(season.name) for season in self.seasons}) < len(self.seasons):
            raise UserError("Two seasons cannot have the same name.")
        if self.rank is not None and self.rank not in ORDERS:
            raise UserError(f"Rank by one of these: {', '.join(ORDERS)}.")
        checked_ties(self.ties)
        if self.min_games < 0:
            raise UserError("The fewest games to be ranked cannot be below 0.")
        if self.best is not None and self.best < 1:
            raise UserError("At least one night must count in a season.")

    def choices(self) -> Choices:
        return Choices(self.rank, self.min_games, self.best, self.ties)

    def season(self, name: str) -> Season:
        for season in self.seasons:
            if folded(season.name) == folded(name):
                return season
        known = ", ".join(season.name for season in self.seasons)
        hint = f"The club has {known}." if known else "Name the seasons on the club's page."
        raise UserError(f"No season is called {name}. {hint}")

    def with_night_named(self, key: str, name: str) -> "Club":
        """A blank takes its name away."""
        names = self.night_names | {key: name.strip()}
        return replace(self, night_names={key: name for key, name in names.items() if name})

    def changed(self, parts: Mapping[str, Any]) -> "Club":
        """With these parts of its JSON in place of its own."""
        return Club.from_json(self.to_json() | dict(parts))

    def to_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    @classmethod
    def from_json(cls, data: Any) -> "Club":
        try:
            return msgspec.convert(data, cls)
        except msgspec.ValidationError as error:
            raise UserError(f"The club's settings cannot be read: {error}.") from error


def _check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or name.splitlines() not in ([], [name]):
        raise UserError(f"A name is one line of at most {LONGEST_NAME} letters.")


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
