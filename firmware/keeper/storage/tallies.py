"""Reads the totals of each player and partnership, which spare a screen replaying the archive.

A Pico takes 0.1 s to replay one game. So one file holds rows of counts, and a record is the sum of
the rows with its key. The file's last line, the seal, vouches for all the rest. `tally_update`
writes it, and makes it again from the archive if it is missing or damaged.
"""

from binascii import crc32

from euchre.stats import COUNTS, Tally, tallies
from keeper.storage import notation, records
from keeper.storage.archive import TALLY_BLOCK, TALLY_FILE, fingerprint, game_in
from keeper.storage.records import BadTextError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import IO

    from euchre.game import Game
    from keeper.storage.archive import Archive
    from keeper.storage.files import Files

# Raise this whenever the totals come to be counted or keyed in another way. Devices then recount.
_EDITION = 5
_MAY_LAG = 3  # archived games, which a screen replays itself rather than wait for the file
_LONGEST_SEAL = 100  # bytes
_SEATINGS = [notation.KINDS[kind].encode() for kind in ("players", "substitute")]


class Seal:
    """What the file says of itself. A file that does not exist has counted nothing."""

    def __init__(self) -> None:
        self.counted = 0  # games of the archive
        self.tie = ""  # to that archive: see `tie_to`
        self.folded_games = 0  # `counted` when the file last had one row for each key
        self.folded_bytes = 0  # and its length then
        self.checksum = 0  # of all that comes before the seal
        self.at = 0  # the length of that

    def cover(self, data: "bytes | memoryview") -> None:
        self.at, self.checksum = self.at + len(data), crc32(data, self.checksum)

    def line(self) -> bytes:
        numbers = (self.counted, self.folded_games, self.folded_bytes, self.checksum, _EDITION)
        return records.pack("T", [self.tie] + list(map(str, numbers)))


def read_seal(files: "Files") -> Seal:
    seal, size = Seal(), files.size(TALLY_FILE)
    if size is None:
        return seal
    end = bytearray(min(size, _LONGEST_SEAL))
    _read(files, size - len(end), memoryview(end))
    line = bytes(end[end.rfind(b"\n", 0, len(end) - 1) + 1 :])
    kind, fields = records.unpack(line)
    if kind != "T" or fields[5:] != [str(_EDITION)] or not line.endswith(b"\n"):
        raise BadTextError("the tallies were counted in another way")
    seal.tie, seal.at = fields[0], size - len(line)
    numbers = map(records.number, fields[1:5])
    seal.counted, seal.folded_games, seal.folded_bytes, seal.checksum = numbers
    return seal


def blocks(
    files: "Files", seal: Seal, buffer: bytearray, start: int = 0, file: "IO[bytes] | None" = None
) -> "Iterator[int]":
    """Fills the buffer again and again, and yields the end of its last whole line each time.
    A pass over the whole file ends in BadTextError if the seal does not vouch for it.
    Unless `file` is given, it is opened for each block."""
    position, checksum = start, 0
    while position < seal.at:
        size = min(TALLY_BLOCK, seal.at - position)
        if file:
            file.seek(position)
            file.readinto(memoryview(buffer)[:size])  # type: ignore[attr-defined]
        else:
            _read(files, position, memoryview(buffer)[:size])
        end = buffer.rfind(b"\n", 0, size) + 1
        if not end:
            raise BadTextError("a tally has no end")
        position, checksum = position + end, crc32(memoryview(buffer)[:end], checksum)
        yield end
    if not start and checksum != seal.checksum:
        raise BadTextError("the tallies are damaged")


def uncounted(archive: "Archive", seal: Seal, most: int) -> "list[tuple[int, bytes]]":
    """Position and line, for that many positions from where the file has got to."""
    if seal.counted == archive.count():  # The archive has its last line in hand.
        lines = [(seal.counted - 1, archive.line_at(seal.counted - 1))]
    else:
        lines = archive.read(seal.counted - 1, most + 1)
    last = lines.pop(0)[1] if lines and lines[0][0] < seal.counted else b""
    if seal.counted and seal.tie != tie_to(archive, seal.counted, last):
        raise BadTextError("the tallies are of another archive")
    return lines


def tie_to(archive: "Archive", counted: int, last_line: bytes) -> str:
    """It differs for another archive, and for this one once it has lost a file."""
    return f"{fingerprint(last_line)}/{len([at for at in archive.starts() if at < counted])}"


def has_players(line: bytes) -> bool:
    """Other games are not worth replaying."""
    return any([letter in line for letter in _SEATINGS])


def league(game: str, side_size: int) -> str:
    """Names the games whose records are kept together."""
    return game if side_size == 2 else f"{game}/{side_size}"


def rows_of(game: "Game | None") -> "list[tuple[bytes, list[int]]]":
    """The key and the counts of each player and partnership in it."""
    if not (game and all([isinstance(player, int) for player in game.state.players if player])):
        return []  # Only a computer writes names into a game.
    its_league = league(game.rules["game"], game.rules.get("side_size", 2))
    return [(_key(its_league, who), tally.counts()) for who, tally in tallies(game).items()]


def counts_in(text: bytes) -> "list[int]":
    counts = list(map(records.number, text.split()))
    if len(counts) != len(COUNTS):
        raise BadTextError("a tally is the wrong length")
    return counts


class Standings:
    """The records in one league. None means that `tally_update.steps` has to run first."""

    def __init__(
        self,
        files: "Files",
        buffer: bytearray,
        league: str,
        seal: "Seal | None",
        recent: "list[tuple[bytes, list[int]]]",
    ) -> None:
        self._files = files
        self._buffer = buffer
        self._league = league
        self._seal = seal
        self._recent = recent  # of the games that the file lacks

    def record(self, *players: int) -> "Tally | None":
        """Of one player, or of a whole side."""
        wanted = _key(self._league, players)
        total = [0] * len(COUNTS)

        def add(key: bytes, counts: bytes) -> None:
            if key == wanted:
                total[:] = _sum(total, counts_in(counts))

        try:
            self._for_rows_with(wanted + b":", add)
        except records.DAMAGE:
            return None
        for key, counts in self._recent:
            if key == wanted:
                total = _sum(total, counts)
        return Tally(total)

    def partners(self, player: int) -> "list[tuple[int, ...]] | None":
        """The rest of each side that this player has been on."""
        mark, ending = f",{player},".encode(), f", {self._league}".encode()
        keys = {key for key, _ in self._recent}
        try:
            self._for_rows_with(mark, lambda key, _: keys.add(key))
            others = [
                key.replace(mark, b",")[1 : -len(ending)]
                for key in keys
                if key.endswith(ending) and mark in key
            ]
            return sorted([tuple(map(records.number, n.split(b","))) for n in others if n])
        except records.DAMAGE:
            return None

    def _for_rows_with(self, text: bytes, visit: "Callable[[bytes, bytes], None]") -> None:
        """Visit each one's key and counts. `find` passes over the other rows, at 2 ms a block."""
        seal, block = self._seal, self._buffer
        if seal is None:
            raise BadTextError("the tallies are not ready")
        if not seal.at:
            return
        try:
            with self._files.reading(TALLY_FILE) as file:
                for end in blocks(self._files, seal, block, 0, file):
                    at = block.find(text, 0, end)
                    while at >= 0:
                        start, stop = block.rfind(b"\n", 0, at) + 1, block.find(b"\n", at)
                        key, _, counts = bytes(block[start:stop]).rpartition(b":")
                        visit(key, counts)
                        at = block.find(text, stop, end)
        except OSError:
            raise BadTextError("the tallies are unreadable")


def standings(
    files: "Files", archive: "Archive", league: str, unarchived: "Iterable[Game | bytes]"
) -> Standings:
    """Each of `unarchived` is a game, or the record of one that waits for the archive."""
    recent: list[tuple[bytes, list[int]]] = []
    try:
        seal = read_seal(files)
        lines = uncounted(archive, seal, _MAY_LAG + 1)
        if max([0] + archive.starts() + [at for at, _ in lines]) >= seal.counted + _MAY_LAG:
            raise BadTextError("the tallies are behind")
    except records.DAMAGE:
        return Standings(files, archive.buffer, league, None, recent)
    # The games are replayed from here, and not in a helper, to spare a Pico's stack.
    for game in [line for _, line in lines if has_players(line)] + list(unarchived):
        recent += rows_of(game_in(game) if isinstance(game, bytes) else game)
    return Standings(files, archive.buffer, league, seal, recent)


def _sum(one: "list[int]", other: "list[int]") -> "list[int]":
    return [mine + theirs for mine, theirs in zip(one, other)]


def _key(league: str, players: "tuple[int, ...]") -> bytes:
    """Such as ",3,17, euchre"."""
    return f",{','.join(map(str, sorted(players)))}, {league}".encode()


def _read(files: "Files", position: int, buffer: memoryview) -> None:
    try:
        files.read_into(TALLY_FILE, position, buffer)
    except OSError:
        raise BadTextError("the tallies are unreadable")
