"""Saves a collection and its nights as one step, and keeps the last steps for `undo`.

The folder NAME.history has an index, and a gzipped copy of each file as it was before a step, named
by its digest. To undo or redo a step is to change places with its copies.

A save writes the copies, the index with the save as `pending`, the collection, the other files, and
the index without `pending`. If that is cut off, the next holder of the lock finishes it if the
collection was written, and forgets it if not. So a reader of the collection alone needs no lock.
"""

import gzip
import hashlib
import json
import re
import time
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from euchre_keeper import safe_file
from euchre_keeper.books.location import ONE_STEP, history_folder
from euchre_keeper.errors import UserError

MOST_STEPS = 20
HEADER = {"format": "euchre-keeper history", "version": 1}

# A file goes by what its path adds to the collection's, so that they can all be moved together.
COLLECTION = ""
_FILE = re.compile(r"|\.undo|\.nights/[\w-]+\.json")
_DIGEST = re.compile(r"[0-9a-f]{32}")

Contents = Mapping[str, bytes | None]  # by file, with None for one that does not exist
Copies = dict[str, str | None]  # the same, as digests


class Step(NamedTuple):
    what: str  # such as "the import of week1.csv"
    when: float  # seconds since 1970
    files: Copies  # from before it, or from after it if it is undone


class History:
    """To be made and used only while the collection's lock is held."""

    def __init__(self, collection: Path) -> None:
        self._collection = collection
        self._folder = history_folder(collection)
        self._index = self._folder / "index.json"
        self.done: list[Step] = []  # the next to undo last
        self.undone: list[Step] = []  # the next to redo last
        if self._index.exists():
            self._load()
        if (old := self._path(ONE_STEP)).exists():
            files = {COLLECTION: self._keep(old.read_bytes())}
            step = Step("the last change before the upgrade", old.stat().st_mtime, files)
            self._save({ONE_STEP: None}, [*self.done, step], [])

    def name_of(self, path: Path) -> str:
        """For a file in the collection's folder of nights."""
        return f"{path.parent.name.removeprefix(self._collection.name)}/{path.name}"

    def every_file(self) -> dict[str, bytes]:
        nights = map(self.name_of, sorted(self._path(".nights").glob("*.json")))
        return {
            file: self._read(file) or b"" for file in (COLLECTION, *filter(_FILE.fullmatch, nights))
        }

    def ends_with(self, what: str) -> bool:
        """Whether that step is the very last thing that happened."""
        return bool(self.done) and not self.undone and self.done[-1].what == what

    def add(self, what: str, new: Contents) -> None:
        """Saves the files as a new step."""
        step = Step(what, time.time(), self._copies({COLLECTION, *new}))
        self._save(new, [*self.done, step][-MOST_STEPS:], [])

    def extend(self, new: Contents) -> None:
        """Saves the files as part of the last step."""
        done = self.done[:]
        if done:
            files = done[-1].files
            done[-1] = done[-1]._replace(files=files | self._copies(new.keys() - files.keys()))
        self._save(new, done, self.undone)

    def undo(self) -> None:
        *done, step = self.done
        self._save(self._contents(step), done, [*self.undone, self._turned(step)])

    def redo(self) -> None:
        *undone, step = self.undone
        self._save(self._contents(step), [*self.done, self._turned(step)], undone)

    def _contents(self, step: Step) -> Contents:
        return {file: self._kept(digest) for file, digest in step.files.items()}

    def _turned(self, step: Step) -> Step:
        return step._replace(files=self._copies(set(step.files)))

    def _save(self, new: Contents, done: list[Step], undone: list[Step]) -> None:
        others = {file: new[file] for file in new if file != COLLECTION}
        if not others and (done, undone) == (self.done, self.undone):
            self._write(new)  # One file needs no help to be whole, and this is each typed score.
            return
        games = {file: new[file] for file in new if file == COLLECTION}
        pending = _lists(done, undone) | {
            "awaits": {file: _digest(contents) for file, contents in games.items()},
            "files": {file: self._keep(contents) for file, contents in others.items()},
        }
        self._write_index(pending=pending)
        self._write(games)
        self._finish(others, done, undone)

    def _finish(self, others: Contents, done: list[Step], undone: list[Step]) -> None:
        self._write(others)
        self.done, self.undone = done, undone
        self._write_index()
        wanted = {digest for step in done + undone for digest in step.files.values()}
        for copy in self._folder.glob("*.gz"):
            if copy.stem not in wanted:
                copy.unlink()

    def _load(self) -> None:
        try:
            index = json.loads(self._index.read_bytes())
            if index["version"] != HEADER["version"]:
                raise UserError(f"{self._folder} is from a newer Euchre Keeper: upgrade to use it.")
            self.done, self.undone = _steps(index["done"]), _steps(index["undone"])
            if not (pending := index.get("pending")):
                return
            awaits, files = _checked(pending["awaits"]), _checked(pending["files"])
            done, undone = _steps(pending["done"]), _steps(pending["undone"])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise self._damage() from error
        if all(_digest(self._read(file)) == digest for file, digest in awaits.items()):
            self._finish({file: self._kept(files[file]) for file in files}, done, undone)
        else:
            self._finish({}, self.done, self.undone)

    def _write_index(self, **more: object) -> None:
        index = HEADER | _lists(self.done, self.undone) | more
        _put(self._index, f"{json.dumps(index)}\n".encode())

    def _copies(self, files: set[str]) -> Copies:
        return {file: self._keep(self._read(file)) for file in sorted(files)}

    def _keep(self, contents: bytes | None) -> str | None:
        digest = _digest(contents)
        if contents is not None and not (copy := self._folder / f"{digest}.gz").exists():
            _put(copy, gzip.compress(contents, compresslevel=1))
        return digest

    def _kept(self, digest: str | None) -> bytes | None:
        if digest is None:
            return None
        try:
            return gzip.decompress((self._folder / f"{digest}.gz").read_bytes())
        except (FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self._damage() from error

    def _read(self, file: str) -> bytes | None:
        """A collection that does not exist is an empty one, so `undo` never deletes that file."""
        if self._path(file).exists():
            return self._path(file).read_bytes()
        return b"" if file == COLLECTION else None

    def _write(self, new: Contents) -> None:
        for file, contents in new.items():
            if contents is None:
                self._path(file).unlink(missing_ok=True)
            else:
                _put(self._path(file), contents)

    def _path(self, file: str) -> Path:
        return Path(f"{self._collection}{file}")

    def _damage(self) -> UserError:
        return UserError(
            f"{self._folder} is damaged. Delete that folder: it holds only what `undo` needs."
        )


def _put(path: Path, contents: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    safe_file.write(path, contents)


def _digest(contents: bytes | None) -> str | None:
    return None if contents is None else hashlib.sha256(contents).hexdigest()[:32]


def _lists(done: list[Step], undone: list[Step]) -> dict[str, object]:
    return {"done": [s._asdict() for s in done], "undone": [s._asdict() for s in undone]}


def _steps(listed: Any) -> list[Step]:
    return [Step(str(s["what"]), float(s["when"]), _checked(s["files"])) for s in listed]


def _checked(copies: Any) -> Copies:
    """Both halves become paths, which must stay among the collection's own."""
    for file, digest in copies.items():
        if not (_FILE.fullmatch(file) and (digest is None or _DIGEST.fullmatch(digest))):
            raise ValueError(file)
    return dict(copies)
