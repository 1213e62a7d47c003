"""Brings the file of tallies up to the end of the archive, on the device or on a computer.

Each change is one append or one rename that carries its own seal. So wherever the power goes, the
file says exactly which games it holds, and none is counted twice.
"""

from keeper.storage import records, tallies
from keeper.storage.archive import TALLY_FILE, game_in
from keeper.storage.store import NEARLY_FULL_BYTES
from keeper.storage.tallies import Seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from keeper.storage.archive import Archive
    from keeper.storage.files import Files
    from keeper.storage.tallies import Sums

OLD_FOLDER = "data/tally"  # where version 1 kept its tallies
PART_FILE = TALLY_FILE + ".part"
# An append costs one erase, and a fold two for each 4 KB of the file. So it waits for these games.
_FOLD_GAMES = 40
_BATCH_GAMES = 10  # for one append
_MOST_KEYS = 150  # that a fold holds in the heap, at about 100 bytes each
_ROWS_A_WRITE = 80  # which is about 3 KB


def steps(files: "Files", archive: "Archive") -> "Iterator[int]":
    """Each step is short, and yields the percentage done. It may be left after any of them.
    Raises OSError if the storage is full."""
    try:
        seal = tallies.read_seal(files)
        tallies.uncounted(archive, seal, 0)
        for _ in tallies.blocks(files, seal):
            yield 0
        yield from _catch_up(files, archive, seal)
    except records.DAMAGE:
        files.remove(TALLY_FILE)
        yield from _catch_up(files, archive, Seal())


def _catch_up(files: "Files", archive: "Archive", seal: Seal) -> "Iterator[int]":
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
        rows = _text_of(sums, sorted(sums))
        seal.cover(rows)
        seal.counted, seal.tie = end, tallies.tie_to(archive, end, lines.get(end - 1, b""))
        files.append(TALLY_FILE, rows + seal.line())
        del lines, rows
        # The copy must not take the room that the games need. Unfolded rows are only slower.
        if end - seal.folded_games >= _FOLD_GAMES and files.free() > seal.at + NEARLY_FULL_BYTES:
            for _ in _fold(files, seal):
                yield 100 * end // total
            seal = tallies.read_seal(files)


def _fold(files: "Files", old: Seal) -> "Iterator[None]":
    """Copy the file, with one row for each key that has gained any since the last fold.
    That keeps a screen from having to add up more rows with every game that is played."""
    sums: Sums = {}
    for block, end in tallies.blocks(files, old, old.folded_bytes):
        yield None
        for key, _ in _rows(block, end):
            if len(sums) < _MOST_KEYS:
                sums[key] = ()
    new = Seal()
    new.counted, new.tie, new.folded_games = old.counted, old.tie, old.counted
    for block, end in tallies.blocks(files, old):
        kept = bytearray()
        for key, row in _rows(block, end):
            if key in sums:
                tallies.add(sums, key, tallies.counts_in(row[len(key) + 1 :]))
            else:
                kept += row
        yield None
        _copy(files, new, kept)
        del block, kept  # Their gaps serve for the next ones.
        yield None
    keys = sorted(sums)
    for first in range(0, len(keys), _ROWS_A_WRITE):
        _copy(files, new, _text_of(sums, keys[first : first + _ROWS_A_WRITE]))
        yield None
    new.folded_bytes = new.at
    files.append(PART_FILE, new.line())
    files.rename(PART_FILE, TALLY_FILE)


def _copy(files: "Files", seal: Seal, rows: "bytes | bytearray") -> None:
    seal.cover(rows)
    files.append(PART_FILE, rows)


def _rows(block: bytes, end: int) -> "Iterator[tuple[bytes, bytes]]":
    """The key and the whole line, for each that is not an earlier seal."""
    start = 0
    while start < end:
        row = block[start : block.find(b"\n", start) + 1]
        start += len(row)
        if row.startswith(b","):
            yield row[: row.rfind(b":")], row


def _text_of(sums: "Sums", keys: "list[bytes]") -> bytes:
    """Their rows, which are taken out of `sums`."""
    return b"".join([key + f":{' '.join(map(str, sums.pop(key)))}\n".encode() for key in keys])
