"""Running totals of the archive for each player and partnership, so that no screen reads it all.

They can always be made again from the archive, which is the remedy for any damage.
"""

from binascii import crc32

from euchre.games import GAMES
from euchre.stats import COUNTS, Tally, tallies
from keeper.storage import notation, records
from keeper.storage.archive import TALLY_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable
    from typing import TypeAlias

    from euchre.game import Game
    from keeper.storage.archive import Archive
    from keeper.storage.files import Files

    # "game player partner", with partner 0 for a player alone: a tally, and a bit for each partner
    Totals: TypeAlias = dict[str, tuple[Tally, int]]

# Updating costs several erases, so this many games may wait. They are added up as they are read.
MAY_WAIT = 2
_BATCH = 24
_FILES = 16
_MARK = TALLY_FOLDER + "/counted"
_NOTHING = (Tally(), 0)


def key_of(game: str, player: int, partner: int = 0) -> str:
    first, second = (partner, player) if 0 < partner < player else (player, partner)
    return f"{GAMES.index(game)} {first} {second}"


class Tallies:
    """Whatever reads raises ValueError if the totals are damaged or far behind: run `update`."""

    def __init__(self, files: "Files", archive: "Archive") -> None:
        self._files = files
        self._archive = archive
        self._recent: Totals = {}

    def include_recent(self, unarchived: "Iterable[Game]") -> None:
        counted, _ = self._mark()
        lines = self._archive.read(counted, MAY_WAIT + 1)
        if len(lines) > MAY_WAIT:
            raise ValueError("the tallies are behind")
        for _, line in lines:
            _add_line(self._recent, line)
        for game in unarchived:
            _add_game(self._recent, game)

    def get(self, key: str) -> "tuple[Tally, int]":
        start, found = f"{key} ".encode(), _NOTHING
        for line in self._lines(_file_of(key)):
            if line.startswith(start):
                found = _read(line)
        return _sum(found, self._recent.get(key, _NOTHING))

    def update(self, thorough: bool) -> "Generator[int, None, None]":
        """Catch up in short steps, each yielding the percentage done.

        `thorough` first checks every file. The mark names a batch before any file has it, and
        each file says how far it has got, so a power cut never counts a game twice.
        """
        total = self._archive.count()
        try:
            for number in range(_FILES if thorough else 0):
                for _ in self._lines(number):
                    pass
                yield 0
            yield from self._catch_up(total)
        except ValueError:
            self._archive.forget_tallies()
            yield from self._catch_up(total)

    def _catch_up(self, total: int) -> "Generator[int, None, None]":
        counted, end = self._mark()
        if end > total:
            raise ValueError("the tallies are of another archive")
        while end > counted or total - counted > MAY_WAIT:
            end = end if end > counted else min(total, counted + _BATCH)
            totals: Totals = {}
            for position, line in self._archive.read(counted, end - counted):
                _add_line(totals, line)
                yield 100 * position // total
            if totals:
                self._files.write(_MARK, records.pack("M", [str(counted), str(end)]))
            for number in sorted({_file_of(key) for key in totals}):
                self._merge(number, totals, end)
                yield 100 * end // total
            counted = end
            self._files.write(_MARK, records.pack("M", [str(end), str(end)]))

    def _mark(self) -> "tuple[int, int]":
        """How many games every file has, and the end of the batch that some may have too."""
        data = self._files.read(_MARK)
        counted, end = ("0", "0") if data is None else records.unpack(data)[1]
        return int(counted), int(end)

    def _merge(self, number: int, totals: "Totals", end: int) -> None:
        lines = list(self._lines(number))
        if lines and int(records.unpack(lines.pop())[1][0]) >= end:
            return
        for key in sorted(totals):
            if _file_of(key) == number:
                start, total = f"{key} ".encode(), totals[key]
                for line in [line for line in lines if line.startswith(start)]:
                    lines.remove(line)
                    total = _sum(total, _read(line))
                partners = [f"{total[1]:x}"] if total[1] else []
                lines.append(
                    start + " ".join(list(map(str, total[0].counts())) + partners).encode()
                )
        checksum = 0
        for line in lines:
            checksum = crc32(line, checksum)
        lines.append(records.pack("T", [str(end), f"{checksum:08x}"]))
        self._files.write(f"{TALLY_FOLDER}/{number}", b"\n".join(lines))

    def _lines(self, number: int) -> "Generator[bytes, None, None]":
        """The last line vouches for all the others: a checksum on each would not fit a Pico W."""
        name, checksum, line = f"{TALLY_FOLDER}/{number}", 0, b""
        if self._files.size(name) is None:
            return
        for following in self._files.lines(name):
            checksum, line = crc32(line, checksum), following
            yield line
        kind, fields = records.unpack(line)
        if kind != "T" or fields[1:] != [f"{checksum:08x}"]:
            raise ValueError("the tallies are damaged")


def _file_of(key: str) -> int:
    _, player, partner = key.split(" ")
    return (int(player) + int(partner)) % _FILES


def _read(line: bytes) -> "tuple[Tally, int]":
    fields = line.decode().split(" ")[3:] + ["0"]
    if len(fields) <= len(COUNTS):
        raise ValueError("a tally is short")
    return Tally(map(int, fields[: len(COUNTS)])), int(fields[len(COUNTS)], 16)


def _sum(one: "tuple[Tally, int]", other: "tuple[Tally, int]") -> "tuple[Tally, int]":
    return one[0] + other[0], one[1] | other[1]


def _add_line(totals: "Totals", line: bytes) -> None:
    if b" P" in line:  # A game without players is not worth replaying.
        try:
            game = notation.read_game(records.unpack(line)[1])
        except ValueError:
            return  # A damaged game is in no one's record.
        _add_game(totals, game)


def _add_game(totals: "Totals", game: "Game") -> None:
    if not all([isinstance(player, int) for player in game.state.players if player]):
        return
    found = tallies(game)
    for players, tally in found.items():
        partners = 0
        for pair in found:
            if len(pair) == 2 and len(players) == 1 and players[0] in pair:
                partners = 1 << sum(pair) - players[0]
        key = key_of(game.rules["game"], *players)
        totals[key] = _sum(totals[key], (tally, partners)) if key in totals else (tally, partners)
