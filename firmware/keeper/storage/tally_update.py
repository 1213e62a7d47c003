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
    from collections.abc import Iterator

    from keeper.storage.archive import Archive
    from keeper.storage.files import Files

OLD_FOLDER = "data/tally"  # where version 1 kept its tallies
PART_FILE = TALLY_FILE + ".part"
# An append costs one erase, and a fold two for each 4 KB of the file. So it waits for these games.
_FOLD_GAMES = 40
_BATCH_GAMES = 10  # for one append
_MOST_KEY_BYTES = 2200  # in one fold: some 160 keys, whose sums take 7 KB
_ROWS_A_STEP = 25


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
        end, size = min(total, seal.counted + _BATCH_GAMES), 0
        lines = dict(archive.read(seal.counted, end - seal.counted))
        for position in sorted(lines):
            yield 100 * position // total
            if tallies.has_players(lines[position]):
                for key, counts in tallies.rows_of(game_in(lines[position])):
                    size = _put(buffer, size, _row(key, counts))
        yield 100 * end // total
        if seal.counted:
            seal.cover(seal.line())
        seal.counted, seal.tie = end, tallies.tie_to(archive, end, lines.get(end - 1, b""))
        seal.cover(memoryview(buffer)[:size])
        size = _put(buffer, size, seal.line())
        files.append(TALLY_FILE, memoryview(buffer)[:size])
        del lines
        # The copy must not take the room that the games need. Unfolded rows are only slower.
        if end - seal.folded_games >= _FOLD_GAMES and files.free() > seal.at + NEARLY_FULL_BYTES:
            for _ in _fold(files, seal, buffer):
                yield 100 * end // total
            seal = tallies.read_seal(files)


def _fold(files: "Files", old: Seal, buffer: bytearray) -> "Iterator[None]":
    """Copy the file, with one row for each key that has gained any since the last fold.
    That keeps a screen from having to add up more rows with every game that is played."""
    # The keys are one text, each between a newline and a colon, and their sums are in columns.
    # A dict of lists would strew the heap with 600 small objects, and leave it no gap of 1 KB.
    keys = bytearray()
    for end in tallies.blocks(files, old, buffer, old.folded_bytes):
        for number, (key, _, _) in enumerate(_rows_in(buffer, end)):
            if key and len(keys) < _MOST_KEY_BYTES and keys.find(key) < 0:
                keys.extend(key)
            if number % _ROWS_A_STEP == 0:
                yield None
    columns = [[0] * keys.count(b"\n") for _ in COUNTS]
    keys.extend(b"\n")  # so that the last one ends like the others

    new = Seal()
    for end in tallies.blocks(files, old, buffer):
        size = 0  # of the rows that are kept, which move up to the start of the buffer
        for number, (key, start, stop) in enumerate(_rows_in(buffer, end)):
            at = keys.find(key)
            if at < 0:
                size = _put(buffer, size, buffer[start:stop])
            elif key:
                counts = tallies.counts_in(bytes(buffer[start + len(key) - 1 : stop]))
                place = keys.count(b"\n", 0, at)
                for column, count in zip(columns, counts):
                    column[place] += count
            if (number + 1) % _ROWS_A_STEP == 0:
                yield None
        yield None
        _copy(files, new, buffer, size)
        yield None

    size = stop = 0
    for place in range(len(columns[0])):
        start, stop = stop + 1, keys.find(b"\n", stop + 1)
        row = _row(bytes(keys[start : stop - 1]), [column[place] for column in columns])
        if size + len(row) > tallies.BLOCK:
            _copy(files, new, buffer, size)
            size = 0
        size = _put(buffer, size, row)
        if place % _ROWS_A_STEP == 0:
            yield None
    _copy(files, new, buffer, size)
    new.counted, new.tie = old.counted, old.tie
    new.folded_games, new.folded_bytes = old.counted, new.at
    files.append(PART_FILE, new.line())
    files.rename(PART_FILE, TALLY_FILE)


def _rows_in(buffer: bytearray, end: int) -> "Iterator[tuple[bytes, int, int]]":
    """For each line: its key as a fold holds it, or nothing for a seal, and where the line is."""
    start = 0
    while start < end:
        stop = buffer.find(b"\n", start) + 1
        colon = buffer.rfind(b":", start, stop)
        yield b"\n" + buffer[start : colon + 1] if colon >= 0 else b"", start, stop
        start = stop


def _row(key: bytes, counts: "list[int]") -> bytes:
    return key + f":{' '.join(map(str, counts))}\n".encode()


def _put(buffer: bytearray, at: int, text: "bytes | bytearray") -> int:
    """Returns where the text ends."""
    buffer[at : at + len(text)] = text
    return at + len(text)


def _copy(files: "Files", seal: Seal, buffer: bytearray, size: int) -> None:
    seal.cover(memoryview(buffer)[:size])
    files.append(PART_FILE, memoryview(buffer)[:size])
