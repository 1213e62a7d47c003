"""The phone in the place of the Pico's App: touches to the flow, its view to the page, and then to
storage. The page calls in with each touch and tick, so nothing here waits."""

import json
import os

from euchre.errors import EuchreError
from euchre_keeper.phone.board import whole_names
from euchre_keeper.phone.board.dated_store import DatedStore
from euchre_keeper.phone.board.flash import Flash
from euchre_keeper.phone.board.screen import Screen
from keeper.counting import Counting
from keeper.flow import controls
from keeper.flow.session import Session
from keeper.storage.store import RETRY_FOLDER, set_aside_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_IDLE_MS = 1000  # between ticks, while there is nothing to do
_DRAWING_MS = 60  # from a touch to the next tick, so that the browser draws first


def _new_id(last_id: str) -> str:
    return os.urandom(6).hex()


class Phone:
    """A touch carries the stamp of the view that was touched, and counts only on that view."""

    session: Session

    def __init__(self, folder: str) -> None:
        self.flash = Flash(folder)
        self._reported = 0
        self._today = ""
        self._unsaved = False

    def call(self, request: str) -> str:
        """JSON both ways, for device.js. The report has a new `view`, one that was worked out
        `ahead`, the files that have `changed`, and how long to `wait` before the next tick."""
        method, details, self._today = json.loads(request)
        self._wait = _DRAWING_MS
        self._ahead: Screen | None = None
        getattr(self, method)(*details)
        is_new, self._reported = self._reported != self._screen.stamp, self._screen.stamp
        view = self._screen.as_json() if is_new else "null"
        ahead = self._ahead.as_json() if self._ahead else "null"
        changed, self.flash.changed = json.dumps(list(self.flash.changed)), set()
        return f'{{"view":{view},"ahead":{ahead},"changed":{changed},"wait":{self._wait}}}'

    def power_on(self) -> None:
        self.flash.changed.clear()
        if self.flash.list(RETRY_FOLDER):
            from keeper.storage import retry

            retry.bring_back(self.flash)
        try:
            self._load()
        except Exception as error:
            self._log(error)
            set_aside_game(self.flash)
            self._load("Saved game would not run", "It is kept aside")

    def press(self, id: int, stamp: int) -> None:
        if stamp == self._screen.stamp:
            self._do(lambda: self._screen.after(id))

    def submit(self, id: int, values: "list[str]", stamp: int) -> None:
        form = self._screen.description.form
        if form and stamp == self._screen.stamp:
            self._do(lambda: self._screen.followed_by(form.save(values)), values)

    def back(self) -> None:
        self._do(lambda: self._screen.after("back"))

    def menu(self) -> None:
        self._do(lambda: self._screen.after("menu"))

    def undo(self) -> None:
        self._do(lambda: self._screen.after("undo"))

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.store.keep(self.session)
            news = self.store.take_news()
            if news:
                self.say(news)

    def tick(self, idle_ms: int) -> None:
        self.save()
        is_counting = self._counting.step(self, idle_ms)
        self._ahead = None if is_counting else self._screen.work_ahead()
        self._wait = 0 if is_counting or self._ahead else _IDLE_MS

    def say(self, lines: "tuple[str, ...]") -> None:
        self._show_afresh(self.session.saying(*lines))

    def _load(self, *news: str) -> None:
        self.store = store = DatedStore(self.flash)
        self._counting, self._unsaved = Counting(), True
        game, previous, preferences = store.load(_new_id(""))
        store.roster = whole_names.read(self.flash, store.roster)
        session = Session(game, preferences, _new_id, store)
        session = session.but(previous=previous, roster=store.roster, rows=0).freeing_seats()
        session = controls.waking(session)
        notice = news + store.take_news() + session.notice
        session = session.but(notice=notice or self._new_evening(session))
        is_blank = not (game.entries or game.state.dealer or previous or store.roster.text)
        is_first_visit = is_blank and not store.archive.starts()
        if is_first_visit:
            from euchre_keeper.phone.board import seats

            session = session.open(seats.page)
        self._show(Screen(session, is_first_visit))

    def _new_evening(self, session: Session) -> "tuple[str, ...]":
        """A reminder, if Tonight still holds the games of another day."""
        state, last = session.game.state, session.game if session.game.entries else session.previous
        is_between_games = state.over or not session.game.entries
        if not (last and is_between_games and any(state.players)) or session.draw:
            return ()
        is_stale = "" < self.store.day_of(last) < self._today and state.series_so_far()[0]
        return ("New evening? See Menu",) if is_stale else ()

    def _do(self, touch: "Callable[[], Screen]", typed: "list[str] | None" = None) -> None:
        """After a fault the game stays as it was, and the menus close."""
        self.save()
        before = self.session
        try:
            screen = touch()
            if self.store.carry_out(before, screen.result, self._today):
                self._show_afresh(screen.result)
            else:
                self._show(screen)
        except Exception as error:
            if typed and isinstance(error, EuchreError):
                self._show_afresh(before)
                self._screen.description.refuse(typed, str(error))
                return
            self._log(error)
            self._show_afresh(before.close().saying("Something went wrong", "Game resumed"))
        self._unsaved = True

    def _show(self, screen: Screen) -> None:
        self._screen, self.session, self.view = screen, screen.session, screen.view

    def _show_afresh(self, result: Session) -> None:
        self._show(self._screen.followed_by(result))

    def _log(self, error: Exception) -> None:
        from keeper.storage import crash_log

        crash_log.record(self.flash, error)
