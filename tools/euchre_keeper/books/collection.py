"""The games on this computer: one file of JSON lines, after a line that gives its version.

Version 1 has a line for each game. Version 2 adds what counting once needs: each game's `source`,
the games that were `removed`, a line for each `alias` of a player, and one for each `device`.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock
from platformdirs import user_data_path

from euchre import EuchreError, Game
from euchre.rules import unusual
from euchre_keeper import safe_file
from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.seatings import players_in, reseated
from euchre_keeper.errors import UserError
from euchre_keeper.invocation import command_line

HEADER = {"format": "euchre-keeper collection", "version": 2}
_VERSIONS = (1, 2)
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
    def is_apart(self) -> bool:
        """Whether `import --new` said that it is no round of a night that has the same date."""
        return bool(self.origin.get("apart"))

    @property
    def is_round(self) -> bool:
        """Rounds rank by points, and other games by wins."""
        state = self.game.state
        return bool(state.rules["hands"] or self.round or state.winner == "none")

    def renamed(self, names: Mapping[str, str]) -> "Record":
        """With each player called as the mapping says. EuchreError if one would have two seats."""
        origin = self.origin
        if isinstance(numbers := origin.get("players"), dict):
            origin = origin | {"players": {names.get(n, n): numbers[n] for n in numbers}}
        return replace(self, game=reseated(self.game, names), origin=origin)

    def to_json(self) -> dict[str, Any]:
        game = self.game
        return {
            "id": game.id,
            "date": self.date,
            "label": self.label,
            "origin": self.origin,
            "rules": dict(unusual(game.rules)),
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


def _entries(entries: list[Any]) -> tuple[tuple[Any, ...], ...]:
    for entry in entries:
        if not (isinstance(entry, (list, tuple)) and entry and isinstance(entry[0], str)):
            raise ShapeError(f"an entry is a list that starts with its kind, not {entry!r:.40}")
    if {list, dict, float} & set(map(type, chain.from_iterable(entries))):
        raise ShapeError("the details of an entry are words and whole numbers")
    return tuple(map(tuple, entries))


@dataclass
class Source:
    """Where a game came from. A game from a version 1 collection has none."""

    sheet: str = ""  # the same for all the games of one sheet
    file: str = ""  # that sheet's file name, when it was last imported
    former_ids: list[str] = field(default_factory=list)  # which an older export may still use
    versions: list[str] = field(default_factory=list)  # a digest of each that was pulled
    pulled: dict[str, str] = field(default_factory=dict)  # by device, the one that it last held
    archived: list[str] = field(default_factory=list)  # by these devices, which cannot correct it
    mended: bool = False  # here, through an export


class Collection(dict[str, Record]):
    """Records by id, with what keeps a mend from being undone by the next `pull` or `import`."""

    def __init__(self) -> None:
        super().__init__()
        self.removed: dict[str, Record] = {}
        self.sources: dict[str, Source] = {}  # by id, of removed games too
        self.aliases: dict[str, str] = {}  # a folded name, and who that player is now
        self.rosters: dict[str, dict[str, str]] = {}  # by device and number, "roster id:name"
        self.saved: dict[str, float] = {}  # by device, the time of the backup that last told of it

    def aliases_in_force(self) -> dict[str, str]:
        """Less any old name that another player has since been given."""
        if not self.aliases:
            return {}
        taken = {folded(name) for record in self.values() for name in players_in(record.game)}
        return {
            old: new for old, new in self.aliases.items() if old not in taken or old == folded(new)
        }

    def remove(self, id: str) -> Record:
        """Unlike `del`, this keeps the game from coming back."""
        self.removed[id] = self.pop(id)
        return self.removed[id]

    def bring_back(self, id: str) -> Record:
        self[id] = self.removed.pop(id)
        return self[id]

    def rename(self, old: str, new: str) -> int:
        """Gives every spelling of both names as `new`, and returns how many games that changed.

        If `new` already plays, the two are merged. Raises UserError if they were in one game.
        """
        both = {folded(old), folded(new)}
        changed = {}
        for id, record in (self.removed | self).items():
            names = {n: new for n in players_in(record.game) if n != new and folded(n) in both}
            try:
                if names:
                    changed[id] = record.renamed(names)
            except EuchreError as error:
                if id in self:
                    raise UserError(
                        f"{old} and {new} both play in game {record.label or id}, "
                        "so they cannot be one player. Nothing was changed."
                    ) from error
        for id, record in changed.items():
            (self if id in self else self.removed)[id] = record
        aliases = {key: new if folded(now) in both else now for key, now in self.aliases.items()}
        self.aliases = aliases | {folded(old): new}
        return len(changed.keys() & self.keys())


class Change(NamedTuple):
    """How many games `undo` brought back, took out and altered."""

    added: int
    removed: int
    altered: int


def default_path() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "collection.jsonl"


def command_for(path: Path, name: str, *words: str) -> str:
    """For a message to suggest. Without --collection, it would change the usual collection."""
    option = [] if path == default_path() else ["--collection", str(path)]
    return command_line(name, *option, *words)


def read(path: Path) -> Collection:
    """By id, in the order in which they came. A collection that does not exist yet is empty."""
    path = _file(path)
    games, known = Collection(), KnownHands()
    if not path.exists() or not path.stat().st_size:
        return games
    with path.open("rb") as file:
        _check_header(path, file.readline(1000))
        for number, line in enumerate(file, 2):
            try:
                if line.strip():
                    _take_line(games, _parsed(line), known)
            except (ShapeError, EuchreError) as error:
                raise UserError(
                    f"{path}, line {number}, is damaged: {error}.\n{_remedy(path)}"
                ) from error
    return games


@contextmanager
def changing(path: Path) -> Iterator[Collection]:
    """Saves the changed records whole, or not at all if the block raises.

    The collection as it was is kept for `undo`, unless the block left its games as they were.
    """
    with Kept(path).changing() as games:
        yield games


class Kept:
    """A collection for a program that stays open: it is read again only if the file has changed."""

    def __init__(self, path: Path) -> None:
        self.path = _file(path)
        self._last: tuple[bytes, Collection] | None = None

    def read(self) -> Collection:
        """Not to be changed, except inside `changing`."""
        stored = _bytes_of(self.path)
        if self._last is None or self._last[0] != stored:
            self._last = stored, read(self.path)
        return self._last[1]

    @contextmanager
    def changing(self, *, for_undo: bool = True) -> Iterator[Collection]:
        """As the module's `changing`. Without `for_undo`, the change joins the one before it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock"):
            games = self.read()
            before = _contents(games)
            self._last = None  # If the block raises, `games` may be half changed.
            yield games
            old, new = _bytes_of(self.path), _encoded(games)
            if new != old:
                safe_file.write(self.path, new)
            if for_undo and _contents(games) != before:
                safe_file.write(_undo_file(self.path), old)
            self._last = new, games


def undo(path: Path) -> Change:
    """Puts the collection back as it was before its last change. A second call does it again.

    A damaged collection is kept beside it, with `.damaged` added to its name.
    """
    path = _file(path)
    if not _undo_file(path).exists():
        raise UserError(f"{path} has no change to undo.")
    with FileLock(f"{path}.lock"):
        earlier = _contents(read(_undo_file(path)))
        try:
            now, kept_as = _contents(read(path)), _undo_file(path)
        except UserError:
            now, kept_as = {}, path.with_name(f"{path.name}.damaged")
        undone = _bytes_of(path)
        safe_file.write(path, _bytes_of(_undo_file(path)))
        safe_file.write(kept_as, undone)
    altered = sum(earlier[id] != now[id] for id in earlier.keys() & now.keys())
    return Change(len(earlier.keys() - now.keys()), len(now.keys() - earlier.keys()), altered)


def _file(path: Path) -> Path:
    return path / "collection.jsonl" if path.is_dir() else path


def _undo_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.undo")


def _bytes_of(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _contents(games: Collection) -> dict[str, object]:
    """What a keeper would call a change, as against the collection's own bookkeeping."""
    return {
        id: (r.date, r.label, r.round, r.table, r.game.rules, r.game.opening, r.game.entries)
        for id, r in games.items()
    }


def _remedy(path: Path) -> str:
    remedy = (
        "Delete that line in a text editor. That loses one game at most, "
        "which comes back when you `pull` or `import` it again."
    )
    if _undo_file(path).exists():
        undo = command_for(path, "undo")
        remedy += f" Or run `{undo}`, to go back to before the collection's last change."
    return remedy


def _parsed(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ShapeError(error) from error


def _check_header(path: Path, line: bytes) -> None:
    try:
        header = _parsed(line)
    except ShapeError:
        header = None
    if not isinstance(header, dict) or header.get("format") != HEADER["format"]:
        raise UserError(
            f"{path} is not a collection. To read a scoresheet, use `import`.\n"
            f"If it is a collection with a damaged first line, make that line {json.dumps(HEADER)}"
        )
    if header.get("version") not in _VERSIONS:
        raise UserError(f"{path} is from a newer Euchre Keeper: upgrade to open it.")


def _take_line(games: Collection, data: Any, known: KnownHands) -> None:
    if isinstance(data, dict) and "alias" in data:
        games.aliases[_like("", data["alias"])] = _like("", data.get("player"))
    elif isinstance(data, dict) and "device" in data:
        games.rosters[_like("", data["device"])] = _like({}, data.get("roster"))
        if "saved" in data:
            games.saved[data["device"]] = _like(0.0, data["saved"])
    else:
        record = Record.from_json(data, known)
        if not all(isinstance(name, str) for name in players_in(record.game)):
            raise ShapeError("its names must be text")
        (games.removed if data.get("removed") else games)[record.game.id] = record
        if "source" in data:
            games.sources[record.game.id] = _source(data["source"])


def _source(data: Any) -> Source:
    blank = vars(Source())
    if not isinstance(data, dict) or data.keys() - blank.keys():
        raise ShapeError(f"'source' cannot be {data!r:.40}")
    return Source(**{part: _like(blank[part], value) for part, value in data.items()})


def _like(example: Any, value: Any) -> Any:
    """The value, if it has the example's type, and holds only text if it is a list or a dict."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if type(value) is not type(example) or not all(isinstance(part, str) for part in parts):
        raise ShapeError(f"{value!r:.40} is out of place")
    return value


def _encoded(games: Collection) -> bytes:
    compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
    lines = [json.dumps(HEADER), *map(compact.encode, _lines(games))]
    return "".join(f"{line}\n" for line in lines).encode()


def _lines(games: Collection) -> Iterator[dict[str, Any]]:
    removed = {id: record for id, record in games.removed.items() if id not in games}
    for id, record in (games | removed).items():
        line = record.to_json()
        if id in games.sources:
            line["source"] = {k: v for k, v in vars(games.sources[id]).items() if v}
        yield line if id in games else line | {"removed": True}
    for alias, player in games.aliases.items():
        yield {"alias": alias, "player": player}
    for device, roster in games.rosters.items():
        saved = {"saved": float(games.saved[device])} if device in games.saved else {}
        yield {"device": device, "roster": roster} | saved
