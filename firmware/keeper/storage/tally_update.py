"""Brings the file of tallies up to the end of the archive, on the device or on a computer.

Each change is one append or one rename that carries its own seal. So wherever the power goes, the
file says exactly which games it holds, and none is counted twice.
"""

from array import array

from euchre.stats import COUNTS
from keeper.storage import records, tallies
from keeper.storage.archive import TALLY_BLOCK, TALLY_FILE, game_in
from keeper.storage.store import NEARLY_FULL_BYTES
from keeper.storage.tallies import Seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from keeper.storage.archive import Archive
    from keeper.storage.files import Files

OLD_FOLDER = "data/tally"  # where version 1 kept its tallies
PART_FILE = TALLY_FILE + ".part"
# An append costs one erase, and a fold about two for each 3 KB. So it waits for these games.
_FOLD_GAMES = 60
_BATCH_GAMES = 10  # for one append
_MOST_KEY_BYTES = 2200  # in one fold: some 160 keys, whose sums take 3.5 KB
_LARGEST_SUM = 32_767  # A row that would take one past this is kept as it is.
_ROWS_A_STEP = 25


def steps(files: "Files", archive: "Archive") -> "Iterator[int]":
    """Each step is short, and yields the percentage done. It may be left after any of them.
    Raises OSError if the storage is full."""
    buffer = archive.buffer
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
        for position in _append(files, archive, seal, buffer, total):
            yield 100 * position // total
        is_due = seal.counted - seal.folded_games >= _FOLD_GAMES
        # The copy must not take the room that the games need. Unfolded rows are only slower.
        if is_due and files.free() > seal.at + NEARLY_FULL_BYTES:
            for _ in _fold(files, seal, buffer):
                yield 100 * (seal.counted - 1) // total
            seal = tallies.read_seal(files)


def _append(
    files: "Files", archive: "Archive", seal: Seal, buffer: bytearray, total: int
) -> "Iterator[int]":
    """Add the rows of the next few games, and yield the position of each."""
    end, size = min(total, seal.counted + _BATCH_GAMES), 0
    lines = dict(archive.read(seal.counted, end - seal.counted))
    for position in sorted(lines):
        yield position
        size = _put_game(buffer, size, lines[position])
    yield end - 1
    if seal.counted:
        seal.cover(seal.line())
    seal.cover(memoryview(buffer)[:size])
    seal.counted, seal.tie = end, tallies.tie_to(archive, end, lines.get(end - 1, b""))
    size = _put(buffer, size, seal.line())
    files.append(TALLY_FILE, memoryview(buffer)[:size])


def _put_game(buffer: bytearray, at: int, line: bytes) -> int:
    """It is a function so that the game is let go. A generator's frame would keep it, as litter."""
    for key, counts in tallies.rows_of(game_in(line) if tallies.has_players(line) else None):
        at = _put(buffer, at, _row(key, counts))
    return at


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
    columns = [array("h", bytearray(2 * keys.count(b"\n"))) for _ in COUNTS]
    keys.extend(b"\n")  # so that the last one ends like the others

    new = Seal()
    for end in tallies.blocks(files, old, buffer):
        size = 0  # of the rows that are kept, which move up to the start of the buffer
        for number, (key, start, stop) in enumerate(_rows_in(buffer, end)):
            at = keys.find(key)
            counts = buffer[start + len(key) - 1 : stop] if at >= 0 else None
            if key and not (counts and _added(columns, keys.count(b"\n", 0, at), counts)):
                size = _put(buffer, size, buffer[start:stop])
            if (number + 1) % _ROWS_A_STEP == 0:
                yield None
        yield None
        _copy(files, new, buffer, size)
        yield None

    size = stop = 0
    for place in range(len(columns[0])):
        start, stop = stop + 1, keys.find(b"\n", stop + 1)
        row = _row(bytes(keys[start : stop - 1]), [column[place] for column in columns])
        if size + len(row) > TALLY_BLOCK:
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


def _added(columns: "list[array[int]]", place: int, text: bytearray) -> bool:
    """False if there is no room for these counts."""
    sums = [column[place] + count for column, count in zip(columns, tallies.counts_in(bytes(text)))]
    if max(sums) > _LARGEST_SUM or min(sums) < -_LARGEST_SUM:
        return False
    for column, total in zip(columns, sums):
        column[place] = total
    return True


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
