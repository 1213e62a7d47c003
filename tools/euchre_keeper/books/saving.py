"""Changing a collection, and undoing the change."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from euchre_keeper import safe_file
from euchre_keeper.books.collection import Collection, encoded, read
from euchre_keeper.books.location import file_of, undo_file
from euchre_keeper.errors import UserError


class Change(NamedTuple):
    """How many games `undo` brought back, took out and altered."""

    added: int
    removed: int
    altered: int


@contextmanager
def changing(path: Path) -> Iterator[Collection]:
    """Saves the changed records whole, or not at all if the block raises.

    The collection as it was is kept for `undo`, unless the block left its games as they were.
    """
    with OpenCollection(path).changing() as games:
        yield games


class OpenCollection:
    """A collection for a program that stays open: it is read again only if the file has changed."""

    def __init__(self, path: Path) -> None:
        self.path = file_of(path)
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
            old, new = _bytes_of(self.path), encoded(games)
            if new != old:
                safe_file.write(self.path, new)
            if for_undo and _contents(games) != before:
                safe_file.write(undo_file(self.path), old)
            self._last = new, games


def undo(path: Path) -> Change:
    """Puts the collection back as it was before its last change. A second call does it again.

    A damaged collection is kept beside it, with `.damaged` added to its name.
    """
    path = file_of(path)
    if not undo_file(path).exists():
        raise UserError(f"{path} has no change to undo.")
    with FileLock(f"{path}.lock"):
        earlier = _contents(read(undo_file(path)))
        try:
            now, kept_as = _contents(read(path)), undo_file(path)
        except UserError:
            now, kept_as = {}, path.with_name(f"{path.name}.damaged")
        undone = _bytes_of(path)
        safe_file.write(path, _bytes_of(undo_file(path)))
        safe_file.write(kept_as, undone)
    altered = sum(earlier[id] != now[id] for id in earlier.keys() & now.keys())
    return Change(len(earlier.keys() - now.keys()), len(now.keys() - earlier.keys()), altered)


def _bytes_of(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _contents(games: Collection) -> dict[str, object]:
    """What a keeper would call a change, as against the collection's own bookkeeping."""
    return {
        id: (r.date, r.label, r.round, r.table, r.game.rules, r.game.opening, r.game.entries)
        for id, r in games.items()
    }
