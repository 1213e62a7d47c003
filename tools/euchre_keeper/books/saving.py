"""Changing a collection, and undoing and redoing the change."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from euchre_keeper import safe_file
from euchre_keeper.books.collection import FIRST_LINE, Collection, read
from euchre_keeper.books.history import COLLECTION, History, Step
from euchre_keeper.books.location import file_of, has_history
from euchre_keeper.books.snapshot import Snapshot, contents_of
from euchre_keeper.errors import UserError


@dataclass
class Change:
    """All that is to be saved together."""

    games: Collection
    what: str  # for `undo` to say. Without it, this is no step but part of the one before.
    runs_on: bool = False  # whether it joins the step before, if that has the same `what`
    beside: dict[Path, bytes | None] = field(default_factory=dict)  # nights' files; None deletes


class Reversal(NamedTuple):
    """The step that was undone or redone, and how many games that put back, took out or altered."""

    step: Step
    added: int
    removed: int
    altered: int


@contextmanager
def changing(path: Path, what: str = "a change") -> Iterator[Collection]:
    """Saves the changed records whole, or not at all if the block raises.

    It is a step for `undo`, unless the block left the games as they were.
    """
    with OpenCollection(path).changing(what) as change:
        yield change.games


class OpenCollection:
    """A collection for a program that stays open: it is read again only if the file has changed."""

    def __init__(self, path: Path) -> None:
        self.path = file_of(path)
        self._lock = _lock(self.path)
        self._last: tuple[bytes, Collection] | None = None
        self._snapshot: Snapshot | None = None  # of the games in `_last`

    @contextmanager
    def reading(self) -> Iterator[Collection]:
        """Within the block, the nights' files agree with the games, which must not be changed."""
        with self._history() if has_history(self.path) else nullcontext():
            yield self._read()[1]

    @contextmanager
    def changing(self, what: str) -> Iterator[Change]:
        """As the module's `changing`."""
        with self.locked(), self._history() as history:
            old, games = self._read()
            before, change = self._snapshot or Snapshot(games), Change(games, what)
            # An older version's file is left as it is until something in it changes.
            as_it_was = old if old.startswith(FIRST_LINE) or not old else before.encoded()
            self._last = self._snapshot = None  # If the block raises, `games` may be half changed.
            try:
                yield change
            except UserError:
                after = Snapshot(games, before)
                if after.encoded() == (as_it_was or FIRST_LINE):  # A refusal costs no new reading.
                    self._last, self._snapshot = (old, games), after
                raise
            after = Snapshot(games, before)
            files = {history.name_of(path): contents for path, contents in change.beside.items()}
            runs_on = change.runs_on and history.ends_with(change.what)
            is_a_step = change.what and not runs_on and (files or after.differs_from(before))
            if (new := after.encoded()) != as_it_was:
                files[COLLECTION] = new
            if is_a_step:
                history.add(change.what, files)
            else:
                history.extend(files)
            self._last, self._snapshot = (files.get(COLLECTION) or old, games), after

    def locked(self) -> FileLock:
        """Round a change, it keeps other programs out for longer."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._lock

    @contextmanager
    def _history(self) -> Iterator[History]:
        with self._lock:
            yield History(self.path)

    def _read(self) -> tuple[bytes, Collection]:
        stored = self.path.read_bytes() if self.path.exists() else b""
        if self._last is None or self._last[0] != stored:
            self._last, self._snapshot = (stored, read(self.path)), None
        return self._last


def steps(path: Path) -> list[Step]:
    """Those that `undo` can take back, the latest first."""
    with _history_for(file_of(path), "undo") as history:
        return history.done[::-1]


def next_steps(path: Path) -> tuple[Step | None, Step | None]:
    """Those that `undo` and `redo` would reverse."""
    if not has_history(path):
        return None, None
    with _history_for(path, "undo") as history:
        return next(reversed(history.done), None), next(reversed(history.undone), None)


def every_file(path: Path) -> dict[str, bytes]:
    """The collection and its nights at one moment, by the names that `history` gives them."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _lock(path):
        return History(path).every_file()


def replace_every_file(path: Path, what: str, files: Mapping[str, bytes]) -> None:
    """As one step, which needs nothing that it replaces to be readable."""
    with _lock(path):
        history = History(path)
        history.add(what, dict.fromkeys(history.every_file()) | dict(files))


def undo(path: Path) -> Reversal:
    """A damaged collection is kept beside it, with `.damaged` added to its name."""
    path = file_of(path)
    with _history_for(path, "undo") as history:
        if not history.done:
            raise _nothing_to("undo", path)
        return _reverse(path, history.done[-1], history.undo, history.redo)


def redo(path: Path) -> Reversal:
    path = file_of(path)
    with _history_for(path, "redo") as history:
        if not history.undone:
            raise _nothing_to("redo", path)
        return _reverse(path, history.undone[-1], history.redo, history.undo)


def _reverse(path: Path, step: Step, go: Callable[[], None], back: Callable[[], None]) -> Reversal:
    old = _contents_if_sound(path)
    if old is None:
        safe_file.write(path.with_name(f"{path.name}.damaged"), path.read_bytes())
    go()
    new = _contents_if_sound(path)
    if new is None and old is not None:
        back()
        raise UserError(f"That would bring back a damaged copy of {path}, so nothing was changed.")
    old, new = old or {}, new or {}
    altered = sum(old[id] != new[id] for id in old.keys() & new.keys())
    return Reversal(step, len(new.keys() - old.keys()), len(old.keys() - new.keys()), altered)


@contextmanager
def _history_for(path: Path, verb: str) -> Iterator[History]:
    if not has_history(path):  # A mistyped path must not leave a lock behind.
        raise _nothing_to(verb, path)
    with _lock(path):
        yield History(path)


def _nothing_to(verb: str, path: Path) -> UserError:
    return UserError(f"{path} has no change to {verb}.")


def _lock(path: Path) -> FileLock:
    return FileLock(f"{path}.lock")


def _contents_if_sound(path: Path) -> dict[str, object] | None:
    try:
        return {id: contents_of(record) for id, record in read(path).items()}
    except UserError:
        return None
