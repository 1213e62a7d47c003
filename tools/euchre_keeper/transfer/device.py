"""The storage of a Pico or of a simulator, behind one interface."""

import hashlib
import math
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from euchre_keeper import safe_file
from euchre_keeper.errors import UserError
from euchre_keeper.transfer.folder import sole_use

if TYPE_CHECKING:
    from euchre_keeper.install.pico import Pico

DATA = "data"
Tree = dict[str, bytes]  # contents by path, such as "data/game"

_INLINE_BYTES = 512  # littlefs keeps a file this small in its folder's own block.


class Device(Protocol):
    def id(self) -> str:
        """Tells this device from the others in a club."""

    def read(self, path: str = DATA) -> Tree:
        """The files at or under a path."""

    def write(self, path: str, contents: bytes) -> None:
        """All or nothing."""

    def move(self, source: str, target: str) -> None:
        """Renames a file or a folder, all or nothing."""

    def remove(self, paths: Iterable[str]) -> None:
        """Files and whole folders, in the order given. Those not there are skipped."""

    def has_room(self, new: Tree, old: Tree) -> bool:
        """False if `new` cannot fit, even with `old` removed."""


@contextmanager
def opened(port: str | None, flash: Path | None, *, writing: bool = False) -> Iterator[Device]:
    """The folder if one is given, or else a Pico, whose app starts again afterwards."""
    if flash is None:
        from euchre_keeper.install import pico  # `import` does without mpremote, which is slow.

        with pico.connect(port) as connected:
            yield PicoDevice(connected)
    elif port:
        raise UserError("Pass --port for a Pico or --flash for a simulator's folder, not both.")
    elif writing:
        with sole_use(flash):
            yield FolderDevice(flash)
    else:
        yield FolderDevice(flash)


class PicoDevice:
    def __init__(self, connected: "Pico") -> None:
        self._pico = connected

    def id(self) -> str:
        return _short_digest(self._pico.chip_id())

    def read(self, path: str = DATA) -> Tree:
        tree = {}
        for name, file in sorted(self._pico.scan([path]).items()):
            if file:
                tree[name] = self._pico.read(name)
                if hashlib.sha256(tree[name]).hexdigest() != file.digest:
                    raise UserError(f"{name} was garbled on its way from the Pico: try again.")
        return tree

    def write(self, path: str, contents: bytes) -> None:
        self._pico.write(path, contents)

    def move(self, source: str, target: str) -> None:
        self._pico.move(source, target)

    def remove(self, paths: Iterable[str]) -> None:
        self._pico.remove(paths)

    def has_room(self, new: Tree, old: Tree) -> bool:
        space = self._pico.space()

        def blocks(tree: Tree) -> int:
            sizes = [size for size in map(len, tree.values()) if size > _INLINE_BYTES]
            return sum(math.ceil(size / space.block_size) for size in sizes)

        # littlefs counts two blocks twice, so when it is full the difference wraps round.
        free = space.free_blocks if 0 <= space.free_blocks <= space.blocks else 0
        return blocks(new) <= blocks(old) + free


class FolderDevice:
    def __init__(self, root: Path) -> None:
        self._root = root

    def id(self) -> str:
        return _short_digest(bytes(self._root.resolve()))

    def read(self, path: str = DATA) -> Tree:
        # A running simulator may be moving a game to the archive, so read until two reads agree.
        last = None
        for _ in range(20):
            with suppress(FileNotFoundError):
                tree = self._read_once(self._root / path)
                if tree == last:
                    return tree
                last = tree
        raise UserError(f"{self._root} keeps changing: stop the simulator, then try again.")

    def write(self, path: str, contents: bytes) -> None:
        (self._root / path).parent.mkdir(parents=True, exist_ok=True)
        # The scratch folder is outside data/, so that a write that is cut off leaves nothing there.
        safe_file.write(self._root / path, contents, scratch=self._root)

    def move(self, source: str, target: str) -> None:
        (self._root / target).parent.mkdir(parents=True, exist_ok=True)
        (self._root / source).replace(self._root / target)

    def remove(self, paths: Iterable[str]) -> None:
        for path in map(self._root.joinpath, paths):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)

    def has_room(self, new: Tree, old: Tree) -> bool:
        return sum(map(len, new.values())) <= (
            sum(map(len, old.values())) + shutil.disk_usage(self._root).free
        )

    def _read_once(self, top: Path) -> Tree:
        files = [path for path in [top, *sorted(top.rglob("*"))] if path.is_file()]
        return {file.relative_to(self._root).as_posix(): file.read_bytes() for file in files}


def _short_digest(identity: bytes) -> str:
    return hashlib.sha256(identity).hexdigest()[:12]
