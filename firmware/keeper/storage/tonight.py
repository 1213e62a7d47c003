"""Tonight: what the finished games add up to, since the table last began an evening.

The games themselves say where an evening begins (`State.evening_begins`), so undo and a power cut
treat that like any other press. The file only saves replaying the archive, whose games never
change. Whatever is not in the archive yet is added each time that Tonight is read.
"""

import json

from keeper.storage import records
from keeper.storage.archive import fingerprint, game_in
from keeper.storage.records import BadTextError
from keeper.storage.store import TONIGHT_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from euchre.game import Game
    from keeper.storage.archive import Archive
    from keeper.storage.files import Files

_SEATINGS_KEPT = 21  # Seven players can form 21 partnerships, two in a game.
_ROUNDED_TO = 128  # bytes
_PLAYERS_A_LINE = 16  # A heap in use may have no gap for a line of 64.


class Tonight:
    def __init__(self) -> None:
        self.games = 0
        self.totals: dict[int, tuple[int, ...]] = {}  # by player: games, wins, points and loners
        self.seatings: list[tuple[int, ...]] = []  # of the latest games, clockwise; 0 for nobody

    def add(self, game: "Game", scored: bool = True) -> None:
        """Unless it is `scored`, it adds only to the players' games, which saves a Pico 60 ms."""
        state = game.state
        if state.evening_begins:
            self.games, self.totals, self.seatings = 0, {}, []
        if not state.winner or state.evening_begins == "after":
            return
        if not all([isinstance(player, int) for player in state.players if player]):
            return  # Only a computer writes names into a game.
        seating = [player or 0 for player in state.playing(state.players)]
        if not any(seating):
            return
        self.games += 1
        self.seatings = self.seatings[1 - _SEATINGS_KEPT :] + [tuple(seating)]
        gains = _gains(game) if scored else {player: (1, 0, 0, 0) for player in seating if player}
        for player, gain in gains.items():
            self.totals[player] = tuple(map(sum, zip(self.totals.get(player, (0, 0, 0, 0)), gain)))


def _gains(game: "Game") -> "dict[int, tuple[int, int, int, int]]":
    from euchre.stats import tallies

    return {
        players[0]: (tally.games, tally.wins, tally.points, tally.loners)
        for players, tally in tallies(game).items()
        if len(players) == 1
    }


class Ledger:
    """Tonight as far as the archive goes. `oldest` is the first game that is not in it."""

    def __init__(self, files: "Files", archive: "Archive", oldest: "Game") -> None:
        self._files = files
        self._archive = archive
        self._end = archive.count()
        self._tonight = Tonight()
        self._first = self._counted = 0  # the positions of the games in `_tonight`
        self._seal = ""  # the checksum of the game before `_counted`
        self._saved: int | None = None  # what `_counted` is in the file, if that is of any use
        try:
            self._decode(files.lines(TONIGHT_FILE))
        except records.DAMAGE + (OSError,):
            self._start_at(self._start_of_series(oldest))
        else:
            self._check_for_erasing()

    def tonight(self, waiting: "list[bytes]", unarchived: "list[Game]", scored: bool) -> Tonight:
        """With the games that wait for room in the archive, and those after them."""
        while self._counted < self._end:
            self._count_next()
        for line in waiting:
            self._add(game_in(line))
        for game in unarchived:
            self._tonight.add(game, scored)
        return self._tonight

    def advance(self) -> bool:
        """Count one more game for the file. False when there is no more to do, or no room."""
        if self._counted < self._end:
            self._count_next()
        return self.save() and self._counted < self._end

    def save(self) -> bool:
        try:
            if self._saved != self._counted:
                self._write()
        except OSError:
            return False
        self._saved = self._counted
        return True

    def _count_next(self) -> None:
        line = self._archive.line_at(self._counted)
        self._add(game_in(line))
        self._counted, self._seal = self._counted + 1, fingerprint(line)

    def _add(self, game: "Game | None") -> None:
        if game:
            self._tonight.add(game)

    def _start_at(self, position: int) -> None:
        self._tonight, self._saved = Tonight(), None
        self._first = self._counted = position
        self._seal = fingerprint(self._archive.line_at(position - 1))

    def _start_of_series(self, oldest: "Game") -> int:
        """With no file to go by, the evening is the series that the game is carrying on."""
        position, games = self._end, oldest.state.series[0]
        while games > 0 and position > 0:
            position -= 1
            game = self._archive.game_at(position)
            games -= not game or bool(game.state.winner)
        return position

    def _check_for_erasing(self) -> None:
        """Games are erased oldest first, so whatever is left of the archive is tonight's."""
        starts, line = self._archive.starts(), self._archive.line_at(self._counted - 1)
        earliest = starts[0] if starts else 0
        is_another = fingerprint(line) != self._seal and game_in(line)  # and not merely damaged
        if earliest > self._first or self._counted > self._end or is_another:
            self._start_at(earliest)

    def _write(self) -> None:
        buffer, size = self._archive.buffer, 0
        for line in self._lines():
            buffer[size : size + len(line)] = line
            size += len(line)
        # A file that shrinks costs three commits and not one, so spaces round it up.
        padding = b" " * (-size % _ROUNDED_TO) + b"\n"
        buffer[size - 1 : size - 1 + len(padding)] = padding
        size += len(padding) - 1
        self._files.write(TONIGHT_FILE, memoryview(buffer)[:size])

    def _lines(self) -> "Iterator[bytes]":
        tonight, players = self._tonight, sorted(self._tonight.totals)
        while len(players) > _PLAYERS_A_LINE:
            yield records.pack("Y", self._totals_of(players[:_PLAYERS_A_LINE]))
            del players[:_PLAYERS_A_LINE]
        head = [str(self._first), str(self._counted), self._seal, str(tonight.games)]
        yield records.pack("V", head + self._totals_of(players) + ["/"] + _fields(tonight.seatings))

    def _totals_of(self, players: "list[int]") -> "list[str]":
        return _fields([(player,) + self._tonight.totals[player] for player in players])

    def _decode(self, lines: "Iterable[bytes]") -> None:
        kind, tonight = "", self._tonight
        for line in lines:
            kind, totals = records.unpack_whole(line)
            if kind == "V":
                text, _, seatings = totals.partition(" /")
                first, counted, self._seal, games, totals = (text.split(" ", 4) + [""] * 4)[:5]
                self._first, self._counted = records.number(first), records.number(counted)
                tonight.games = records.number(games)
                tonight.seatings = [tuple(row) for row in _rows(seatings.strip(), (2, 4, 6))]
            for row in _rows(totals, (5,)):
                tonight.totals[row[0]] = tuple(row[1:])
        if kind != "V":
            raise BadTextError("the file is not an evening")
        self._saved = self._counted


def _fields(rows: "list[tuple[int, ...]]") -> "list[str]":
    return [",".join(map(str, row)) for row in rows]


def _rows(text: str, lengths: "tuple[int, ...]") -> "list[list[int]]":
    """The JSON parser reads them in a tenth of the time."""
    try:
        rows: list[list[int]] = json.loads("[[" + text.replace(" ", "],[") + "]]") if text else []
    except ValueError:
        raise BadTextError("a row is garbled")
    if text.strip("0123456789-, ") or any([len(row) not in lengths for row in rows]):
        raise BadTextError("a row is not as it should be")
    return rows
