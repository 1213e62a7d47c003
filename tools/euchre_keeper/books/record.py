"""One game as the host keeps it, and its JSON."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Protocol, TypeVar

import msgspec

from euchre import Game
from euchre_keeper.books.known_hands import KnownHands, unusual_rules
from euchre_keeper.books.seatings import reseated

WHOLE_NIGHT = "n-"  # starts the id of a night that `night` ran, all of whose games have that id

_PARTS: dict[str, type | tuple[type, ...]] = {
    "id": str,
    "date": str,
    "label": str,
    "origin": dict,
    "rules": dict,
    "opening": (list, tuple),
    "entries": (list, tuple),
}


class ShapeError(ValueError):
    """JSON that is not laid out as a game."""


@dataclass
class Record:
    """A game whose `players` entries hold names, and what the host knows about it."""

    game: Game
    date: str = ""  # ISO 8601; for a pulled game, the day it was first pulled
    label: str = ""  # what a scoresheet's `game` column called it
    origin: dict[str, Any] = field(default_factory=dict)  # for `pull`, to follow renamed players
    has_own_id: bool = field(default=False, compare=False)  # just read from a file that gave one
    digest: str = field(default="", compare=False)  # of the sheet's row that it was just read from

    @property
    def round(self) -> str:
        """Which round of its night, such as "3", if that is known. It is kept in `origin`."""
        return str(self.origin.get("round", ""))

    @property
    def table(self) -> str:
        """At which table, such as "2", if that is known. It is kept in `origin`."""
        return str(self.origin.get("table", ""))

    @property
    def night(self) -> str:
        """The id of the night whose draw seated it, if one did. It is kept in `origin`."""
        return str(self.origin.get("night", ""))

    @property
    def is_in_whole_night(self) -> bool:
        return self.night.startswith(WHOLE_NIGHT)

    @property
    def is_from_a_device(self) -> bool:
        return "device" in self.origin

    @property
    def is_on_paper(self) -> bool:
        """Whether it is neither a device's game nor a drawn table's."""
        return not (self.night or self.is_from_a_device)

    @property
    def is_round(self) -> bool:
        """Rounds rank by points, and other games by wins."""
        state = self.game.state
        if "to_score" in self.origin:
            return False
        return bool(state.rules["hands"] or self.round or state.winner == "none")

    @property
    def is_bye(self) -> bool:
        """A night's card for a round that was sat out. A card for the whole night has no round."""
        return self.game.state.winner == "none" and self.is_in_whole_night and bool(self.round)

    @property
    def is_night_open(self) -> bool:
        """Whether its night still waits for scores, and so has no winner yet."""
        return "open" in self.origin

    @property
    def has_fixed_partners(self) -> bool:
        """Whether its night ranks pairs."""
        return "pairs" in self.origin

    @property
    def pair_names(self) -> list[str]:
        """What each side's fixed pair is called, or "" if it has no name."""
        names, sides = self.origin.get("pair_names"), len(self.game.state.sides)
        fits = isinstance(names, list) and len(names) == sides
        return [str(name) for name in names or ()] if fits else [""] * sides

    @property
    def stage(self) -> int:
        """How many pairs were left in the knock-out that it was part of, or 0."""
        stage = self.origin.get("stage")
        return stage if isinstance(stage, int) else 0

    def renamed(self, names: Mapping[str, str]) -> "Record":
        """With each player called as the mapping says. EuchreError if one would have two seats."""
        origin = self.origin
        if isinstance(numbers := origin.get("players"), dict):
            origin = origin | {"players": {names.get(n, n): numbers[n] for n in numbers}}
        return replace(self, game=reseated(self.game, names), origin=origin)

    def with_digest(self) -> "Record":
        """Notes how it is written now, which outlasts any mending."""
        game = self.game
        told = [self.date, self.label, self.origin, game.opening, game.entries, game.state.score]
        text = msgspec.json.encode([told, unusual_rules(game.rules)])
        self.digest = hashlib.sha256(text).hexdigest()[:12]
        return self

    def to_json(self) -> dict[str, Any]:
        game = self.game
        return {
            "id": game.id,
            "date": self.date,
            "label": self.label,
            "origin": self.origin,
            "rules": unusual_rules(game.rules),
            "opening": game.opening,
            "entries": game.entries,
        }

    @classmethod
    def from_json(cls, data: Any, known: KnownHands | None = None) -> "Record":
        """Raises ShapeError, or EuchreError for a game that cannot have been played."""
        if not isinstance(data, dict):
            raise ShapeError("a game must be an object")
        for part, shape in _PARTS.items():
            if part not in data:
                raise ShapeError(f"'{part}' is missing")
            if not isinstance(data[part], shape):
                raise ShapeError(f"'{part}' cannot be {data[part]!r:.40}")
        opening, entries = _entries(data["opening"]), _entries(data["entries"])
        game = (known or KnownHands()).game(data["id"], data["rules"], opening, entries)
        return cls(game, data["date"], data["label"], data["origin"])


class _Dated(Protocol):
    @property
    def date(self) -> str: ...


Dated = TypeVar("Dated", bound=_Dated)


def by_date(items: Iterable[Dated]) -> dict[str, list[Dated]]:
    found = defaultdict(list)
    for item in items:
        found[item.date].append(item)
    return dict(found)


def _entries(entries: list[Any]) -> tuple[tuple[Any, ...], ...]:
    for entry in entries:
        if not (isinstance(entry, (list, tuple)) and entry and isinstance(entry[0], str)):
            raise ShapeError(f"an entry is a list that starts with its kind, not {entry!r:.40}")
    if {list, dict, float} & set(map(type, chain.from_iterable(entries))):
        raise ShapeError("the details of an entry are words and whole numbers")
    return tuple(map(tuple, entries))
