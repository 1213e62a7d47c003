"""Brings the file of tallies up to the end of the archive, on the device or on a computer.

Each change is one append or one rename that carries its own seal. So wherever the power goes, the
file says exactly which games it holds, and none is counted twice.
"""

from euchre.stats import COUNTS
from keeper.storage import records, tallies
from keeper.storage.archive import TALLY_FILE, game_in
from keeper.storage.store import NEARLY_FULL_BYTES
from keeper.storage.tallies import Seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from keeper.storage.archive import Archive
    from keeper.storage.files import Files
    from keeper.storage.tallies import Sums

OLD_FOLDER = "data/tally"  # where version 1 kept its tallies
PART_FILE = TALLY_FILE + ".part"
# An append costs one erase, and a fold two for each 4 KB of the file. So it waits for these games.
_FOLD_GAMES = 40
_BATCH_GAMES = 10  # for one append
_MOST_KEY_BYTES = 2200  # in one fold: some 160 keys, whose sums take 17 KB of the heap
_ROWS_A_WRITE = 80  # which is about 3 KB


def steps(files: "Files", archive: "Archive") -> "Iterator[int]":
    """Each step is short, and yields the percentage done. It may be left after any of them.
    Raises OSError if the storage is full."""
    # All the reading and writing goes through this. A replay or a fold can leave no gap as large.
    buffer = bytearray(tallies.BLOCK)
    try:
        seal = tallies.read_seal(files)
        tallies.uncounted(archive, seal, 0)
        for _ in tallies.blocks(files, seal, buffer):
            yield 0
        yield from _catch_up(files, archive, seal, buffer)
    except records.DAMAGE:
        files.remove(TALLY_FILE)
        yield from _catch_up(files, archive, Seal(), buffer)


def _catch_up(files: "Files", archive: "Archive", seal: Seal, buffer: bytearray) -> "Iterator[int]":
    for name in [PART_FILE] + [f"{OLD_FOLDER}/{name}" for name in files.list(OLD_FOLDER)]:
        if files.size(name) is not None:
            files.remove(name)
    total = archive.count()
    while seal.counted < total:
        sums: Sums = {}
        end = min(total, seal.counted + _BATCH_GAMES)
        lines = dict(archive.read(seal.counted, end - seal.counted))
        for position in sorted(lines):
            yield 100 * position // total
            if tallies.has_players(lines[position]):
                tallies.add_game(sums, game_in(lines[position]))
        yield 100 * end // total
        if seal.counted:
            seal.cover(seal.line())
        seal.counted, seal.tie = end, tallies.tie_to(archive, end, lines.get(end - 1, b""))
        files.append(TALLY_FILE, _gathered(buffer, _sealed(_rows_of(sums, sorted(sums)), seal)))
        del lines
        # The copy must not take the room that the games need. Unfolded rows are only slower.
        if end - seal.folded_games >= _FOLD_GAMES and files.free() > seal.at + NEARLY_FULL_BYTES:
            for _ in _fold(files, seal, buffer):
                yield 100 * end // total
            seal = tallies.read_seal(files)


def _fold(files: "Files", old: Seal, buffer: bytearray) -> "Iterator[None]":
    """Copy the file, with one row for each key that has gained any since the last fold.
    That keeps a screen from having to add up more rows with every game that is played."""
    text = bytearray(b"\n")
    for end in tallies.blocks(files, old, buffer, old.folded_bytes):
        yield None
        for key, _ in _rows_in(buffer, end):
            if len(text) < _MOST_KEY_BYTES and text.find(b"\n" + key + b"\n") < 0:
                text.extend(key + b"\n")
    # Made in one go. Made among the garbage above, they would leave the heap no gap of 1 KB.
    keys = bytes(text).split(b"\n")[1:-1]
    sums: Sums = {key: [0] * len(COUNTS) for key in keys}
    del text
    new = Seal()
    new.counted, new.tie, new.folded_games = old.counted, old.tie, old.counted
    for end in tallies.blocks(files, old, buffer):
        kept = _gathered(buffer, _other_rows(buffer, end, sums))
        yield None
        _copy(files, new, kept)
        del kept
        yield None
    for first in range(0, len(keys), _ROWS_A_WRITE):
        _copy(files, new, _gathered(buffer, _rows_of(sums, keys[first : first + _ROWS_A_WRITE])))
        yield None
    new.folded_bytes = new.at
    files.append(PART_FILE, new.line())
    files.rename(PART_FILE, TALLY_FILE)


def _copy(files: "Files", seal: Seal, rows: memoryview) -> None:
    seal.cover(rows)
    files.append(PART_FILE, rows)


def _rows_in(buffer: bytearray, end: int) -> "Iterator[tuple[bytes, bytes]]":
    """The key and the whole line, for each that is not an earlier seal."""
    start = 0
    while start < end:
        row = bytes(memoryview(buffer)[start : buffer.find(b"\n", start) + 1])
        start += len(row)
        if row.startswith(b","):
            yield row[: row.rfind(b":")], row


def _other_rows(buffer: bytearray, end: int, sums: "Sums") -> "Iterator[bytes]":
    """Those whose keys are in `sums` are added to it instead."""
    for key, row in _rows_in(buffer, end):
        if key in sums:
            tallies.add(sums, key, tallies.counts_in(row[len(key) + 1 :]))
        else:
            yield row


def _rows_of(sums: "Sums", keys: "list[bytes]") -> "Iterator[bytes]":
    for key in keys:
        yield key + f":{' '.join(map(str, sums.pop(key)))}\n".encode()


def _sealed(rows: "Iterable[bytes]", seal: Seal) -> "Iterator[bytes]":
    for row in rows:
        seal.cover(row)
        yield row
    yield seal.line()


def _gathered(buffer: bytearray, rows: "Iterable[bytes]") -> memoryview:
    """The rows, end to end at the start of the buffer, which may also be where they come from."""
    end = 0
    for row in rows:
        buffer[end : end + len(row)] = row
        end += len(row)
    return memoryview(buffer)[:end]
