"""The games on this computer: one file of JSON lines, after a line that gives its version.

Version 1 has a line for each game. Version 2 adds each game's `source`, the games that were
`removed`, a line for each `alias` of a player, and one for each `device`. Version 3 moves a game's
sheet from its `source` to a line for each `sheet`, and adds one for each `answer` to a question
and one for the `club`'s settings.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from euchre import EuchreError
from euchre_keeper.books.club import Club
from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.location import command_for, file_of, has_history
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record, ShapeError, by_date
from euchre_keeper.books.seatings import players_in
from euchre_keeper.errors import UserError

HEADER = {"format": "euchre-keeper collection", "version": 3}
FIRST_LINE = f"{json.dumps(HEADER)}\n".encode()
_VERSIONS = (1, 2, 3)


@dataclass
class Source:
    """What is known of a game's past, apart from the sheets that have it."""

    former_ids: list[str] = field(default_factory=list)  # which an export or a sheet may use
    versions: list[str] = field(default_factory=list)  # a digest of each that was pulled
    pulled: dict[str, str] = field(default_factory=dict)  # by device, the one that it last held
    archived: list[str] = field(default_factory=list)  # by these devices, which cannot correct it
    first_pull: str = ""  # the same for all the games that one pull added
    mended: bool = False  # here, through an export or a sheet
    exported: bool = False  # from another collection


_BLANK_SOURCE = vars(Source())


class Line(NamedTuple):
    """A game as a sheet gave it."""

    digest: str  # of the row as it was written, or blank from version 2
    date: str  # likewise
    id: str  # of the game that it counts as, which other sources may have given too


@dataclass(eq=False)
class Sheet:
    """The version of a sheet that was last imported."""

    key: str
    name: str  # its file's, with its tab
    lines: list[Line]

    @cached_property
    def days(self) -> dict[str, list[Line]]:
        return by_date(self.lines)


class Collection(dict[str, Record]):
    """Records by id, with what keeps a mend from being undone by the next `pull` or `import`."""

    def __init__(self) -> None:
        super().__init__()
        self.club = Club()
        self.removed: dict[str, Record] = {}
        self.sources: dict[str, Source] = {}  # by id, of removed games too
        self.sheets: list[Sheet] = []  # the latest last
        self.answers: dict[str, bool] = {}  # by the keys of two sittings, whether they are one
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

    def under_present_names(
        self, records: list[Record], own: Sequence[Record] = ()
    ) -> list[Record]:
        """`own` are games that these may be: an old name means what it did when those were read."""
        if not (records and self.aliases):
            return records
        were = {folded(name) for record in own for name in players_in(record.game)}
        are = {folded(name) for record in records for name in players_in(record.game)}
        if are.isdisjoint(self.aliases):
            return records
        aliases = self.aliases_in_force() | {
            old: new
            for old, new in self.aliases.items()
            if old not in were and folded(new) in were - are
        }
        return [_under(aliases, record) for record in records]

    def any(self, id: str) -> Record:
        return self.get(id) or self.removed[id]

    def present_ids(self) -> dict[str, str]:
        """For every id that a game has or had."""
        ids = {id: id for id in self | self.removed}
        return {
            old: id for id in ids if id in self.sources for old in self.sources[id].former_ids
        } | ids

    def follow_former_ids(self) -> None:
        """A sheet forgets any game that was deleted outright, and so can give it again."""
        ids = self.present_ids()
        self.sheets = [
            replace(
                sheet,
                lines=[Line(*line[:2], ids[line.id]) for line in sheet.lines if line.id in ids],
            )
            for sheet in self.sheets
        ]

    def add(self, record: Record) -> str:
        """Returns its id, which changes if another sheet has had the very same row."""
        id = record.game.id
        while id in self or id in self.removed:
            id = sha256(id.encode()).hexdigest()[:16]  # One like the first would be taken for it.
        self[id] = record if id == record.game.id else replace(record, game=record.game.with_id(id))
        return id

    def mend(self, id: str, new: Record) -> Record:
        """The game keeps its id, its device and its table, and stays out if it was removed."""
        old = self.any(id)
        kept = (
            {} if old.is_on_paper else {k: v for k, v in old.origin.items() if k != "dealer_known"}
        )
        record = replace(new, game=new.game.with_id(id), origin=kept | new.origin)
        (self if id in self else self.removed)[id] = record
        if record.is_from_a_device:
            self.sources.setdefault(id, Source()).mended = True
        return record

    def supersede(self, old: str, new: str) -> None:
        """Whatever gave the one game now stands for the other. A device's waits as removed."""
        if old in self and self[old].is_from_a_device:
            self.remove(old)
            return
        del (self if old in self else self.removed)[old]
        former_ids = self.sources.pop(old, Source()).former_ids
        self.sources.setdefault(new, Source()).former_ids += [*former_ids, old]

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


def _under(aliases: dict[str, str], record: Record) -> Record:
    names = {n: aliases[folded(n)] for n in players_in(record.game) if folded(n) in aliases}
    with suppress(EuchreError):  # Two merged players at one table are two people after all.
        return record.renamed(names) if names else record
    return record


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
    elif isinstance(data, dict) and "answer" in data:
        games.answers[_like("", data["answer"])] = _like(True, data.get("same"))
    elif isinstance(data, dict) and "club" in data:
        games.club = _club(data["club"])
    elif isinstance(data, dict) and "sheet" in data:
        games.sheets.append(_sheet(data))
    else:
        record = Record.from_json(data, known)
        if not all(isinstance(name, str) for name in players_in(record.game)):
            raise ShapeError("its names must be text")
        (games.removed if data.get("removed") else games)[record.game.id] = record
        if "source" in data:
            _take_version_2_sheet(games, record, data["source"])
            games.sources[record.game.id] = _source(data["source"])


def _take_version_2_sheet(games: Collection, record: Record, source: Any) -> None:
    if isinstance(source, dict) and ("sheet" in source or "file" in source):
        key, name = (_like("", source.pop(part, "")) for part in ("sheet", "file"))
        sheet = next((sheet for sheet in reversed(games.sheets) if sheet.key == key), None)
        if key and not sheet:
            games.sheets.append(sheet := Sheet(key, name, []))
        if sheet:
            sheet.lines.append(Line("", record.date, record.game.id))


def _club(data: Any) -> Club:
    try:
        return Club.from_json(data)
    except UserError as error:
        raise ShapeError(str(error).rstrip(".")) from error


def _sheet(data: dict[str, Any]) -> Sheet:
    lines = [line.split("|", 2) for line in _like([], data.get("lines"))]
    if any(len(line) != len(Line._fields) for line in lines):
        raise ShapeError("a sheet's line is a digest, a date and an id")
    return Sheet(_like("", data["sheet"]), _like("", data.get("name")), [*map(Line._make, lines)])


def _source(data: Any) -> Source:
    if not isinstance(data, dict) or data.keys() - _BLANK_SOURCE.keys():
        raise ShapeError(f"'source' cannot be {data!r:.40}")
    return Source(**{part: _like(_BLANK_SOURCE[part], value) for part, value in data.items()})


def _like(example: Any, value: Any) -> Any:
    """The value, if it has the example's type, and holds only text if it is a list or a dict."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if type(value) is not type(example) or not all(isinstance(part, str) for part in parts):
        raise ShapeError(f"{value!r:.40} is out of place")
    return value


def encoded(games: Collection) -> bytes:
    lines = chain((game_line(games, id) for id in games | games.removed), other_lines(games))
    return FIRST_LINE + msgspec.json.Encoder().encode_lines(lines)


def game_line(games: Collection, id: str) -> dict[str, Any]:
    line = games.any(id).to_json()
    if id in games.sources and (source := {k: v for k, v in vars(games.sources[id]).items() if v}):
        line["source"] = source
    return line if id in games else line | {"removed": True}


def other_lines(games: Collection) -> Iterator[dict[str, Any]]:
    if games.club != Club():
        yield {"club": games.club.to_json()}
    for sheet in games.sheets:
        yield {"sheet": sheet.key, "name": sheet.name, "lines": [*map("|".join, sheet.lines)]}
    for pair, is_same in games.answers.items():
        yield {"answer": pair, "same": is_same}
    for alias, player in games.aliases.items():
        yield {"alias": alias, "player": player}
    for device, roster in games.rosters.items():
        saved = {"saved": float(games.saved[device])} if device in games.saved else {}
        yield {"device": device, "roster": roster} | saved
