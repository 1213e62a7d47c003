"""The games on this computer: one file of JSON lines, after a line that gives its version.

Version 1 has a line for each game. Version 2 adds what counting once needs: each game's `source`,
the games that were `removed`, a line for each `alias` of a player, and one for each `device`.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from euchre import EuchreError
from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.location import command_for, file_of, has_history
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record, ShapeError
from euchre_keeper.books.seatings import players_in
from euchre_keeper.errors import UserError

HEADER = {"format": "euchre-keeper collection", "version": 2}
_VERSIONS = (1, 2)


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


def read(path: Path) -> Collection:
    """By id, in the order in which they came. A collection that does not exist yet is empty."""
    path = file_of(path)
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


def _remedy(path: Path) -> str:
    remedy = (
        "Delete that line in a text editor. That loses one game at most, "
        "which comes back when you `pull` or `import` it again."
    )
    if has_history(path):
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


def encoded(games: Collection) -> bytes:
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
