"""The Pico's store, with the two files that a phone adds to it: days, and whole names."""

from euchre_keeper.phone.board import whole_names
from euchre_keeper.transfer import game_dates
from euchre_keeper.transfer.game_dates import DATES_FILE
from keeper.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game
    from keeper.flow.session import Session
    from keeper.storage.files import Files


class DatedStore(Store):
    def __init__(self, files: "Files") -> None:
        super().__init__(files)
        self._dates: bytes | None = None  # the file, once asked
        self._unsaved_days: dict[str, str] = {}

    def day_of(self, game: "Game") -> str:
        """Empty for a game that was played on a Pico, or before phones kept days."""
        if self._dates is None:
            self._dates = self.files.read(DATES_FILE) or b""
        return self._unsaved_days.get(game.id) or game_dates.day_of(self._dates, game.id)

    def carry_out(self, before: "Session", after: "Session", today: str) -> bool:
        """What a press asks of storage. True if that could change the screen which it brings."""
        if after.retired:
            self.retire(after.retired)
        if after.errand == "end_night":
            self.forget_draw()
        if after.errand == "erase":
            self.erase_archive()
            day, self._dates = self.day_of(after.game), b""
            self.files.write(DATES_FILE, b"")
            self._unsaved_days = {after.game.id: day} if day else {}
        is_dated = self._note_day(before, after.game, today)  # A result is shared with its day.
        return bool(after.retired or after.errand or (is_dated and after.game.state.over))

    def keep(self, session: "Session") -> None:
        whole_names.write(self.files, self.roster, session.roster)
        self.save(session.game, session.previous, session.preferences, session.roster, session.here)
        if self._unsaved_days:
            kept = self.files.read(DATES_FILE) or b""
            days = self._unsaved_days.items()
            new = game_dates.encode({id: d for id, d in days if game_dates.day_of(kept, id) != d})
            if new:
                self.files.append(DATES_FILE, new)
            self._dates, self._unsaved_days = kept + new, {}

    def _note_day(self, before: "Session", game: "Game", today: str) -> bool:
        """A game's day is that of its first hand. True if this press changes it."""
        was = before.game
        if len(game.entries) <= len(was.entries) or was.state.over or game is before.previous:
            return False
        if was.state.hands:
            is_due = len(game.state.hands) > len(was.state.hands) and not self.day_of(game)
        else:
            is_due = self.day_of(game) != today
        if is_due:
            self._unsaved_days[game.id] = today
        return is_due
