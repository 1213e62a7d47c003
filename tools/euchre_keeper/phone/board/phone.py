"""The phone in the place of the Pico's App: touches to the flow, its view to the page, and then to
storage. The page calls in with each touch and tick, so nothing here waits."""

import json
import os

from euchre.errors import EuchreError
from euchre_keeper.phone.board import whole_names
from euchre_keeper.phone.board.dated_store import DatedStore
from euchre_keeper.phone.board.describing import Description
from euchre_keeper.phone.board.flash import Flash
from keeper.counting import Counting
from keeper.flow import controls, keys
from keeper.flow.session import Session
from keeper.storage.store import RETRY_FOLDER, set_aside_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Action

_IDLE_MS = 1000  # between ticks, while there is nothing to count


def _new_id(last_id: str) -> str:
    return os.urandom(6).hex()


class Phone:
    """A touch carries the stamp of the view that was touched, and counts only on that view."""

    session: Session

    def __init__(self, folder: str) -> None:
        self.flash = Flash(folder)
        self._stamp = self._reported = 0
        self._today = ""
        self._unsaved = False

    def call(self, request: str) -> str:
        """JSON both ways, for device.js. A new view, or a change to a file, is reported once."""
        method, details, self._today = json.loads(request)
        self._is_counting = False
        getattr(self, method)(*details)
        is_new, self._reported = self._reported != self._stamp, self._stamp
        changed, self.flash.changed = list(self.flash.changed), set()
        wait = 0 if self._is_counting or (is_new and self.view.waits_for_tallies) else _IDLE_MS
        view = self._shown.fields if is_new else None
        return json.dumps({"view": view, "changed": changed, "wait": wait})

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
        if stamp == self._stamp:
            self._do(self._shown.actions[id])

    def submit(self, id: int, values: "list[str]", stamp: int) -> None:
        form = self._shown.form
        if form and stamp == self._stamp:
            self._do(lambda: form.save(values), values)

    def back(self) -> None:
        self._do(self.session.back)

    def menu(self) -> None:
        from euchre_keeper.phone.board import pages  # The first picture does not need them.

        self._do(lambda: self.session.close().open(pages.MENU))

    def undo(self) -> None:
        self._do(lambda: keys.undo(self.session))

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.store.keep(self.session)
            news = self.store.take_news()
            if news:
                self.say(news)

    def tick(self, idle_ms: int) -> None:
        self._is_counting = self._counting.step(self, idle_ms)

    def say(self, lines: "tuple[str, ...]") -> None:
        self._show(self.session.saying(*lines))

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
        self._is_first_visit = is_blank and not store.archive.starts()
        if self._is_first_visit:
            from euchre_keeper.phone.board import seats

            session = session.open(seats.page)
        self._show(session)

    def _new_evening(self, session: Session) -> "tuple[str, ...]":
        """A reminder, if Tonight still holds the games of another day."""
        state, last = session.game.state, session.game if session.game.entries else session.previous
        is_between_games = state.over or not session.game.entries
        if not (last and is_between_games and any(state.players)) or session.draw:
            return ()
        is_stale = "" < self.store.day_of(last) < self._today and state.series_so_far()[0]
        return ("New evening? See Menu",) if is_stale else ()

    def _do(self, action: "Action", typed: "list[str] | None" = None) -> None:
        """After a fault the game stays as it was, and the menus close."""
        self.save()
        before = self.session
        try:
            result = action()
            self._is_first_visit = self._is_first_visit and bool(result.pages)
            self.store.carry_out(before, result, self._today)
            self._show(result)
        except Exception as error:
            if typed and isinstance(error, EuchreError):
                self._show(before)
                self._shown.refuse(typed, str(error))
                return
            self._log(error)
            self._show(before.close().saying("Something went wrong", "Game resumed"))
        self._unsaved = True

    def _show(self, result: Session) -> None:
        session = result.but(notice=(), notice_stays=False, retired=None, errand="")
        if session.pages:
            from euchre_keeper.phone.board import pages

            session = pages.with_own(session)
        self.view = controls.view_of(session)
        self._shown = Description(session, self.view, result.notice)
        self.session = session
        self._stamp += 1
        self._shown.fields.update(
            stamp=self._stamp, notices_stay=result.notice_stays, is_first_visit=self._is_first_visit
        )

    def _log(self, error: Exception) -> None:
        from keeper.storage import crash_log

        crash_log.record(self.flash, error)
