"""A folder of files, written so that a power cut or a Ctrl-C leaves the old or the new content."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import IO

LONGEST_LINE = 40_000  # euchre.game.MAX_ENTRIES of the longest entry, a change of rule, are less.
_BLOCK = 600  # bytes. Opening the file for each takes 3 ms, but larger gaps are few.
_ENOENT = 2


class Files:
    """Names are relative to `root`, which is "" on the Pico."""

    def __init__(self, root: str) -> None:
        self._root = root + "/"

    def size(self, name: str) -> "int | None":
        """None if there is no such file."""
        try:
            return os.stat(self._root + name)[6]
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise

    def read(self, name: str) -> "bytes | None":
        if self.size(name) is None:
            return None
        with self._open(name, "rb") as file:
            return file.read()

    def reading(self, name: str) -> "IO[bytes]":
        """For a `with` that no generator yields from. See `blocks`."""
        return self._open(name, "rb")

    def read_into(self, name: str, position: int, buffer: memoryview) -> None:
        with self.reading(name) as file:
            file.seek(position)
            file.readinto(buffer)  # type: ignore[attr-defined]

    def blocks(self, name: str) -> "Iterator[bytes]":
        """The file is closed between blocks. MicroPython never finishes a generator that is left
        early, and littlefs can crash on a file that was collected while it was open."""
        for position in range(0, os.stat(self._root + name)[6], _BLOCK):
            yield self._block(name, position)

    def lines(self, name: str) -> "Iterator[bytes]":
        """In pieces of bounded size, so that no garbled file can exhaust the heap."""
        rest = b""
        for block in self.blocks(name):
            lines = block.split(b"\n")
            del block  # Its gap may be the only one for the next.
            lines[0] = rest + lines[0]  # Joining it to the whole block would need a larger gap.
            rest = lines.pop()
            yield from lines
            if len(rest) > LONGEST_LINE:
                yield rest
                rest = b""
        if rest:
            yield rest

    def list(self, folder: str) -> "tuple[str, ...]":
        return () if self.size(folder) is None else tuple(sorted(os.listdir(self._root + folder)))

    def write(self, name: str, data: "bytes | memoryview") -> None:
        # Opening with "wb" is not safe on littlefs: a cut in a first save leaves an empty file,
        # and an exception before the write commits one. So a file that grows is written over in
        # place, which costs one commit, and any other is replaced whole, which costs three.
        size = self.size(name)
        if size is not None and size <= len(data):
            self._put(name, "r+b", [data])
        else:
            self.replace(name, [data])

    def replace(self, name: str, pieces: "Iterable[bytes | memoryview]") -> None:
        """Long contents come in pieces, for which a crowded heap finds room more easily."""
        self._make_folders(name)
        self._put(name + ".new", "wb", pieces)
        self.rename(name + ".new", name)

    def append(self, name: str, data: "bytes | memoryview") -> None:
        self._put(name, "ab", [data])

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._root + name, self._root + new_name)

    def remove(self, name: str) -> None:
        os.remove(self._root + name)

    def free(self) -> int:
        """Bytes left. littlefs walks every file to count them, so ask seldom."""
        status = os.statvfs(self._root)
        # littlefs counts two blocks twice, so when it is full the difference wraps round.
        return status[1] * status[3] if 0 <= status[3] <= status[2] else 0

    def _block(self, name: str, position: int) -> bytes:
        with self._open(name, "rb") as file:
            file.seek(position)
            return file.read(_BLOCK)

    def _open(self, name: str, mode: str) -> "IO[bytes]":
        return open(self._root + name, mode)

    def _put(self, name: str, mode: str, pieces: "Iterable[bytes | memoryview]") -> None:
        with self._open(name, mode) as file:
            for piece in pieces:
                file.write(piece)

    def _make_folders(self, name: str) -> None:
        folder = name.rpartition("/")[0]
        if folder and self.size(folder) is None:
            self._make_folders(folder)
            os.mkdir(self._root + folder)
