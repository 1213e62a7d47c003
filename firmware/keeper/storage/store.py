"""The one owner of the device's saved data."""

from binascii import crc32

from euchre.game import Game
from keeper.storage import current, notation, records, roster, settings
from keeper.storage.archive import Archive, game_in
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE
from keeper.storage.settings import SETTINGS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from euchre.rules import Rules
    from keeper.preferences import Preferences
    from keeper.storage.draw import Draw
    from keeper.storage.files import Files
    from keeper.storage.tallies import Standings
    from keeper.storage.tonight import Ledger, Tonight

NEARLY_FULL_BYTES = 32 * 1024  # room for about 150 more games, and for littlefs to work in
HERE_FILE = "data/here"
DRAW_FILE = "data/draw"
ROUNDS_FILE = "data/rounds"
TONIGHT_FILE = "data/tonight"
RETRY_FOLDER = "data/retry"  # an empty namesake of each game file that crashed the app


class Store:
    """Never raises for a damaged file or full storage: it keeps what it can and says so.

    The flow sees only the methods that keeper.flow.session.Stored lists.
    """

    def __init__(self, files: "Files") -> None:
        self.files = files
        self.archive = Archive(files)
        self.roster = roster.Roster()  # as last saved
        self.percent_counted = 0  # while the tallies are being made again
        self.warning = ""  # true for as long as it is set
        self._here: tuple[int, ...] | None = None  # once asked
        self._draw: Draw | None = None
        self._has_looked_for_draw = False
        self._news: list[str] = []
        self._free: int | None = None  # bytes, once asked
        self._rules: Rules | None = None  # as last saved
        self._waiting: list[bytes] = []
        self._damaged: list[str] = []  # not to be written until they have been set aside
        self._written: dict[str, tuple[int, int]] = {}  # each file's size and CRC-32

    def load(self, fresh_id: str) -> "tuple[Game, Game | None, Preferences]":
        """The game, the one before it if undo still reaches that, and the preferences."""
        preferences, rules, damaged = settings.decode(self._lines(SETTINGS_FILE))
        if not (damaged and self._note_damage(SETTINGS_FILE, "Settings file damaged")):
            self._written[SETTINGS_FILE] = _digest([settings.encode(preferences, rules)])
        self.roster, damaged = roster.decode(self._lines(ROSTER_FILE))
        if damaged:
            self._note_damage(ROSTER_FILE, "Players file damaged")
        blank = Game(fresh_id, rules)
        found = current.decode(self._lines(CURRENT_FILE), blank)
        game = found.game or blank
        self._rules = game.house_rules
        self._waiting = found.waiting
        if found.waiting:  # A power cut can leave games both in the archive and waiting for it.
            self._waiting = self._not_archived(found.waiting)
        if found.damaged and self._note_damage(CURRENT_FILE, "Saved game damaged"):
            self._news.append("Check the score" if game.entries else "Starting afresh")
        elif game is blank:  # There is nothing to save yet.
            self._written[CURRENT_FILE] = _digest(current.pieces(game, None, []))
        return game, found.previous, preferences

    def take_news(self) -> "tuple[str, ...]":
        """Lines to show once."""
        news, self._news = tuple(self._news), []
        return news

    def is_nearly_full(self) -> bool:
        if self._free is None:
            self._free = self.files.free()
        return self._free < NEARLY_FULL_BYTES

    def erase_archive(self) -> bool:
        """With the games that wait for it. False if the storage would not let it finish."""
        self._free, self._waiting = None, []
        try:
            self.archive.erase()
        except OSError:
            return False
        return True

    def retire(self, game: Game) -> None:
        """The next save puts this game in the archive."""
        if any(game.state.players) and self.files.size(TONIGHT_FILE) is None:
            self.ledger(game).save()  # It notes where in the archive the evening begins.
        if game.state.winner:
            self._note_in_draw(game)
        self._waiting.append(records.pack("G", notation.game_fields(game)))

    def save(
        self,
        game: Game,
        previous: "Game | None",
        preferences: "Preferences",
        players: "roster.Roster | None" = None,
        here: "tuple[int, ...] | None" = None,
    ) -> None:
        rules = game.house_rules
        if self._rules and self._rules["game"] != rules["game"]:
            self._put_by(self._rules)
        self._rules = rules
        # A retired game is first saved with the press that retired it, then archived, then left
        # out. Wherever the power goes, the next save carries on from there.
        saved = self._write(CURRENT_FILE, *current.pieces(game, previous, self._waiting))
        if self._waiting:
            self._archive()
            saved = self._write(CURRENT_FILE, *current.pieces(game, previous, self._waiting))
        saved = self._write(SETTINGS_FILE, settings.encode(preferences, rules)) and saved
        players = players or self.roster
        if players is not self.roster or ROSTER_FILE in self._damaged:
            if self._write(ROSTER_FILE, roster.encode(players)):
                from keeper.storage import roster_ids  # The players seldom change.

                roster_ids.note(self.files, self.roster, players, game.id)
                self.roster = players
            else:
                saved = False
        if here is not None:
            saved = self._write(HERE_FILE, records.pack("A", list(map(str, here)))) and saved
        self.warning = "" if saved else "Not being saved!"

    def count_archived(self) -> int:
        """With those that wait for room there, which come last."""
        return self.archive.count() + len(self._waiting)

    def archived_game(self, position: int) -> "Game | None":
        place = position - self.archive.count() if self._waiting else -1
        if 0 <= place < len(self._waiting):
            return game_in(self._waiting[place])
        return self.archive.game_at(position)

    def standings(self, game: str, unarchived: "list[Game]", side_size: int = 2) -> "Standings":
        from keeper.storage import tallies  # Only the menus need them.

        league = tallies.league(game, side_size)
        return tallies.standings(self.files, self.archive, league, self._waiting + unarchived)

    def count(self, oldest_unarchived: "Game | None" = None) -> "Iterator[int]":
        """Brings the tallies up to the end of the archive, and Tonight's file too if a game is
        given. Each short step yields the percentage done. Raises OSError if storage is full."""
        from keeper.storage.tally_update import steps  # No hand needs it.

        yield from steps(self.files, self.archive)
        del steps  # Tonight needs the room of its code.
        if oldest_unarchived:
            yield 100
            ledger = self.ledger(oldest_unarchived)
            while ledger.advance():
                yield 100

    def here(self) -> "tuple[int, ...]":
        """The players who were ticked at power-on."""
        if self._here is None:
            try:
                _, fields = records.unpack(b"".join(self._lines(HERE_FILE)))
                self._here = tuple(map(records.number, fields))
            except records.DAMAGE:
                self._here = ()
                self._note_damage(HERE_FILE, "Who is here: damaged")
        return self._here

    def draw(self) -> "Draw | None":
        """A draw comes only while the app is stopped, so it is read once."""
        if not self._has_looked_for_draw and self.files.size(DRAW_FILE) is not None:
            from keeper.storage import draw  # Most tables never have one.

            try:
                self._draw = draw.decode(self._lines(DRAW_FILE))
            except records.DAMAGE:
                self._news += ["The draw is damaged", "Send it again"]
                self._put_draw_aside()
            else:
                draw.read_progress(self._draw, self._lines(ROUNDS_FILE))
        self._has_looked_for_draw = True
        return self._draw

    def forget_draw(self) -> None:
        """How far the table got is kept, in case the same night is sent again."""
        self._draw = None
        try:
            self.files.remove(DRAW_FILE)
        except OSError:
            pass  # It comes back at power-on, and can be ended again.

    def _put_draw_aside(self) -> None:
        try:
            self.files.rename(DRAW_FILE, _aside_name(self.files, DRAW_FILE))
        except OSError:
            pass  # The next power-on tries again.

    def _note_in_draw(self, finished: Game) -> None:
        held = self.draw()
        if held:
            from keeper.storage import draw

            held.note(finished)
            self._write(ROUNDS_FILE, draw.encode_progress(held))
            if held.is_spent:
                self.forget_draw()

    def tonight(self, unarchived: "list[Game]", scored: bool = True) -> "Tonight":
        return self.ledger(unarchived[0]).tonight(self._waiting, unarchived, scored)

    def ledger(self, oldest_unarchived: Game) -> "Ledger":
        from keeper.storage.tonight import Ledger  # No hand needs it.

        return Ledger(self.files, self.archive, oldest_unarchived)

    def numbers_lost(self) -> int:
        return roster.numbers_lost(self.files.list("data"))

    def rules_last_used(self, game: str) -> "Rules":
        """For a game of the family other than the present one."""
        from keeper.storage import other_rules  # Changing game is rare.

        return other_rules.decode(self._lines(other_rules.OTHER_RULES_FILE))[0].get(game, {})

    def _put_by(self, rules: "Rules") -> None:
        from keeper.storage import other_rules

        by_game, damaged = other_rules.decode(self._lines(other_rules.OTHER_RULES_FILE))
        if damaged:
            self._note_damage(other_rules.OTHER_RULES_FILE, "Rules file damaged")
        by_game[rules["game"]] = rules
        self._write(other_rules.OTHER_RULES_FILE, other_rules.encode(by_game))

    def _not_archived(self, lines: "list[bytes]") -> "list[bytes]":
        try:
            last = self.archive.line_at(self.archive.count() - 1) + b"\n"
        except OSError:
            return lines
        return lines[lines.index(last) + 1 :] if last in lines else lines

    def _archive(self) -> None:
        self._free = None
        try:
            self.archive.add(self._waiting)
        except OSError:
            pass  # They go on waiting, in the game's own file.
        if self.archive.met_damage:
            self.archive.met_damage = False
            self._news += ["Archive file damaged", "It is kept aside"]

    def _lines(self, name: str) -> "Iterable[bytes]":
        try:
            yield from self.files.lines(name)
        except OSError:
            yield b""  # Unreadable, which the decoders take for damage.

    def _note_damage(self, name: str, message: str) -> bool:
        """A file that was never written is not damaged."""
        if self.files.size(name) is None:
            return False
        self._damaged.append(name)
        self._news += [message, "It is kept aside"]
        return True

    def _write(self, name: str, *pieces: bytes) -> bool:
        """Unless the file holds just this already. False if the storage would not take it."""
        size, _ = digest = _digest(pieces)
        try:
            if name in self._damaged:
                self.files.rename(name, _aside_name(self.files, name))
                self._damaged.remove(name)
                self._written.pop(name, None)
            if name not in self._written and self.files.size(name) == size:
                self._written[name] = _digest(self.files.blocks(name))
            if self._written.get(name) != digest:
                if len(pieces) == 1:
                    self.files.write(name, pieces[0])
                else:
                    self.files.replace(name, pieces)
                self._written[name] = digest
        except OSError:
            return False
        return True


def _digest(pieces: "Iterable[bytes]") -> "tuple[int, int]":
    size = checksum = 0
    for piece in pieces:
        size, checksum = size + len(piece), crc32(piece, checksum)
    return size, checksum


def set_aside_game(files: "Files") -> None:
    """For a saved game that is intact and still cannot be run. keeper.storage.retry returns it."""
    if files.size(CURRENT_FILE) is None:
        return  # The fault lies elsewhere.
    aside = _aside_name(files, CURRENT_FILE)
    try:
        files.write(RETRY_FOLDER + "/" + aside.rpartition("/")[2], b"")
        files.rename(CURRENT_FILE, aside)
    except OSError:
        pass  # With no room for the note that brings it back, it is safer where it is.


def _aside_name(files: "Files", name: str) -> str:
    number = 1
    while files.size(f"{name}.damaged{number}") is not None:
        number += 1
    return f"{name}.damaged{number}"
