"""The games on this computer: one file of JSON lines, after a line that gives its version."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_data_path

from euchre import Game
from euchre.rules import unusual
from euchre_keeper.errors import UserError

HEADER = {"format": "euchre-keeper collection", "version": 1}


@dataclass
class Record:
    """A game whose `players` entries hold names, and what the host knows about it."""

    game: Game
    date: str = ""  # ISO 8601; for a pulled game, the day it was first pulled
    label: str = ""  # what a scoresheet's `game` column called it
    origin: dict[str, Any] = field(default_factory=dict)  # for `pull`, to follow renamed players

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
    def from_json(cls, data: dict[str, Any]) -> "Record":
        opening, entries = (tuple(map(tuple, data[part])) for part in ("opening", "entries"))
        game = Game(data["id"], data["rules"], opening, entries)
        return cls(game, data["date"], data["label"], data["origin"])


def default_path() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "collection.jsonl"


def read(path: Path) -> dict[str, Record]:
    """By id, in the order in which they came. A collection that does not exist yet is empty."""
    path = _file(path)
    if not path.exists() or not path.stat().st_size:
        return {}
    records = {}
    with path.open("rb") as file:
        _check_header(path, file.readline(1000))
        for number, line in enumerate(file, 2):
            try:
                record = Record.from_json(json.loads(line))
            except (ValueError, KeyError, TypeError, IndexError) as error:
                raise UserError(f"{path}, line {number}, is damaged: {error}") from error
            records[record.game.id] = record
    return records


@contextmanager
def changing(path: Path) -> Iterator[dict[str, Record]]:
    """Saves the changed records whole, or not at all if the block raises."""
    path = _file(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        records = read(path)
        yield records
        _write(path, records.values())


def _file(path: Path) -> Path:
    return path / "collection.jsonl" if path.is_dir() else path


def _check_header(path: Path, line: bytes) -> None:
    try:
        header = json.loads(line)
    except ValueError:
        header = None
    if not isinstance(header, dict) or header.get("format") != HEADER["format"]:
        raise UserError(f"{path} is not a collection. To read a scoresheet, use `import`.")
    if header != HEADER:
        raise UserError(f"{path} is from a newer Euchre Keeper: upgrade to open it.")


def _write(path: Path, records: Iterable[Record]) -> None:
    partial = path.with_name(path.name + ".new")
    with partial.open("w", encoding="utf-8", newline="\n") as file:
        print(json.dumps(HEADER), file=file)
        for record in records:
            print(
                json.dumps(record.to_json(), ensure_ascii=False, separators=(",", ":")), file=file
            )
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
