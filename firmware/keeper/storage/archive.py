"""Finished and abandoned games: one line each, in files that are only ever added to."""

from binascii import crc32

from keeper.storage import notation, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game
    from keeper.storage.files import Files

ARCHIVE_FOLDER = "data/archive"
TALLY_FILE = "data/tallies"
TALLY_BLOCK = 3000  # bytes. Each read opens the file again, and each append costs an erase.
_FILE_BYTES = 8188  # Two littlefs blocks, less the pointer from the second to the first.


class Archive:
    """Each file is named by the position of its first game, so nothing is read to count them."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        # The tallies and Tonight are put together in this. A heap in use may have no gap as large.
        self.buffer = bytearray(TALLY_BLOCK)
        self.met_damage = False
        self.changed = True  # since the counting last looked
        self._starts: list[int] | None = None
        self._count: int | None = None
        self._last = b""  # line, as of that count

    def starts(self) -> "list[int]":
        if self._starts is None:
            names = self._files.list(ARCHIVE_FOLDER)
            self._starts = [int(name) for name in names if len(name) == 6 and name.isdigit()]
        return self._starts

    def count(self) -> int:
        if self._count is None:
            starts = self.starts()
            count, line = sum(starts[-1:]), b""
            for line in self._files.lines(_name(count)) if starts else ():  # noqa: B007
                count += 1
            self._count, self._last = count, line
        return self._count

    def read(self, first: int, count: int) -> "list[tuple[int, bytes]]":
        """Position and line, for that many positions from the first. Damaged lines come too."""
        starts, found = self.starts(), []
        for start, after in zip(starts, starts[1:] + [first + count]):
            if start < first + count and after > first:
                for position, line in enumerate(self._files.lines(_name(start)), start):
                    if position >= min(after, first + count):
                        break
                    if position >= first:
                        found.append((position, line))
        return found

    def line_at(self, position: int) -> bytes:
        """Empty if there is none."""
        if position + 1 == self._count:
            return self._last
        found = self.read(position, 1)
        return found[0][1] if found else b""

    def game_at(self, position: int) -> "Game | None":
        """None if its record is damaged or missing."""
        return game_in(self.line_at(position))

    def add(self, lines: "list[bytes]") -> None:
        """Move these records from the list to the archive. Those left after an OSError still wait.

        A power cut can leave a record both here and in the list; it is not added again.
        """
        start, count, size, last = self._end()
        self._note_change()
        if last in lines:
            del lines[: lines.index(last) + 1]
        while lines:
            line = lines[0]
            if size and size + len(line) <= _FILE_BYTES:
                self._files.append(_name(start), line)
            else:
                start, count, size = start + count, 0, 0
                self._files.write(_name(start), line)
            count, size = count + 1, size + len(line)
            del lines[0]

    def erase(self) -> None:
        starts = self.starts()
        self._note_change()
        if self._files.size(TALLY_FILE) is not None:
            self._files.remove(TALLY_FILE)
        for start in starts:
            self._files.remove(_name(start))

    def _note_change(self) -> None:
        self._starts, self._count, self.changed = None, None, True

    def _end(self) -> "tuple[int, int, int, bytes]":
        """The last file's position, lines, size and last line. A damaged file counts as full."""
        self._starts = None
        starts = self.starts()
        if not starts:
            return 0, 0, 0, b""
        start, count, size, last = starts[-1], 0, 0, b""
        for last in self._files.lines(_name(start)):
            count, size = count + 1, size + len(last) + 1
        try:
            records.unpack(last)
            whole = size == self._files.size(_name(start))
        except records.DAMAGE:
            whole = False
        if not whole:
            self.met_damage = True
            return start, max(count, 1), _FILE_BYTES, last + b"\n"
        return start, count, size, last + b"\n"


def game_in(line: bytes) -> "Game | None":
    """None if the record is damaged."""
    try:
        return notation.read_game(records.unpack(line)[1])
    except records.DAMAGE:
        return None


def fingerprint(line: bytes) -> str:
    """What tells one game's line from another's."""
    return f"{crc32(line.rstrip()[:-9]):08x}"


def _name(start: int) -> str:
    return f"{ARCHIVE_FOLDER}/{start:06}"
