"""A club's own settings, which are a line of its collection."""

from collections.abc import Iterable, Mapping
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
    pair_names: dict[str, str] = field(default_factory=dict)  # by `_pair_key`

    def __post_init__(self) -> None:
        for name in (self.name, *self.night_names.values(), *self.pair_names.values()):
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
        return replace(self, night_names=_named(self.night_names, key, name))

    def pair_name(self, players: Iterable[str]) -> str:
        """Blank if they have none."""
        return self.pair_names.get(_pair_key(players), "")

    def with_pair_named(self, players: Iterable[str], name: str) -> "Club":
        """A blank takes its name away."""
        return replace(self, pair_names=_named(self.pair_names, _pair_key(players), name))

    def with_player_renamed(self, old: str, new: str) -> "Club":
        names = {
            _pair_key(new if player == folded(old) else player for player in key.split("\t")): name
            for key, name in self.pair_names.items()
        }
        return replace(self, pair_names=names)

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


def _pair_key(players: Iterable[str]) -> str:
    return "\t".join(sorted(map(folded, players)))  # No folded name has a tab.


def _named(names: dict[str, str], key: str, name: str) -> dict[str, str]:
    return {key: name for key, name in (names | {key: name.strip()}).items() if name}


def _check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or name.splitlines() not in ([], [name]):
        raise UserError(f"A name is one line of at most {LONGEST_NAME} letters.")


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
