"""One turn of the wheel: keys to flow, flow to screen, and then to storage."""

from keeper.flow import controls
from keeper.flow.pacing import Pacing
from keeper.flow.session import Session
from keeper.flow.view import UNDO
from keeper.preferences import HOLD_MS
from keeper.render.screen import Screen
from keeper.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import View
    from keeper.hardware.board import Board
    from keeper.hardware.keys import Press
    from keeper.storage.files import Files

NOTICE_MS = 2000  # for each line
HOLD_SHOWS_MS = 400  # longer than a tap
BUSY_MS = 10  # between steps while a key is down or bouncing
IDLE_MS = 1000


class Outcome:
    """What a press leads to. Its notice and its retired game are for once, and do not carry on."""

    def __init__(self, result: Session, warning: str) -> None:
        self.notice = result.notice
        self.retired = result.retired
        self.session = result.but(notice=(), retired=None)
        self.view = controls.view_of(self.session)
        self.view.notice = self.notice[0] if self.notice else warning


class App:
    def __init__(self, board: "Board", files: "Files") -> None:
        self._board = board
        self._keys = board.keys
        self._screen = Screen(board.display, board.layout)
        self._store = Store(files)
        self._pacing = Pacing()
        self._ahead: tuple[int, Outcome] | None = None  # a key, and what its tap would give
        self._unsaved = True
        self._now = self._keys.poll()
        game, previous, preferences = self._store.load(board.new_id(""))
        self.session = Session(game, preferences, board.new_id).but(previous=previous)
        self._say(controls.greeting(self.session, self._undo_is_a_hold()))
        self._say_news()

    def step(self) -> int:
        """Do whatever is due. Returns how many milliseconds may pass if no key moves."""
        keys = self._keys
        now = self._now = keys.poll()
        tap = keys.next_tap(now)
        if tap:
            self._tap(tap)
        elif keys.presses:
            self._key_is_down(keys.presses[-1])
        else:
            self._tick()
        # Saving can stop interrupts for a while, which is best kept clear of a bouncing key.
        if self._unsaved and keys.settled:
            self._save()
        if tap:
            return 0
        if keys.presses or not keys.settled:
            return BUSY_MS
        return min(IDLE_MS, max(0, self._notice_until - now)) if self.notice else IDLE_MS

    def change_settings(self, changes: "dict[str, str | int]") -> None:
        """As the menu would. If one is refused, none is made."""
        session = self.session
        for name, value in changes.items():
            session = session.with_setting(name, value)
        self._commit(self._outcome(session))

    def _tap(self, press: "Press") -> None:
        at = press.released_at or 0
        if not self._pacing.allows(press.key, at, self.view.screen, press.key < UNDO):
            self._screen.show(self.view)
            return
        was_over = self.session.game.state.over
        self._commit(self._work_out(press.key))
        if self.session.game.state.over and not was_over:
            self._pacing.note_win(at)

    def _key_is_down(self, press: "Press") -> None:
        held = self._now - press.began_at
        if held < HOLD_SHOWS_MS or press.released_at is not None:
            self._screen.prepare(self._work_out(self._keys.presses[0].key).view)
            return
        hold = controls.hold(self.session, self.view, press.key, self._undo_is_a_hold())
        if hold is None:
            return
        hold_ms = HOLD_MS[self.session.preferences["hold"]]
        if held < hold_ms:
            tenths = 10 * (held - HOLD_SHOWS_MS) // (hold_ms - HOLD_SHOWS_MS)
            self._screen.show_hold(hold[0], 10 * (tenths + 1))
        else:
            press.spent = True
            self._commit(self._outcome(hold[1]()))

    def _work_out(self, key: int) -> Outcome:
        if self._ahead is None or self._ahead[0] != key:
            self._ahead = key, self._outcome(controls.tap(self.session, self.view, key))
        return self._ahead[1]

    def _outcome(self, result: Session) -> Outcome:
        return Outcome(result, self._store.warning)

    def _commit(self, outcome: Outcome) -> None:
        self._screen.show(outcome.view)
        if self._unsaved:  # Never more than one press is at risk.
            self._save()
        if outcome.retired:
            self._store.retire(outcome.retired)
        self._unsaved = True
        self._adopt(outcome)

    def _adopt(self, outcome: Outcome) -> None:
        self.session = outcome.session
        self.view: View = outcome.view
        self.notice: tuple[str, ...] = outcome.notice  # the lines still to be shown
        self._notice_until = self._now + NOTICE_MS
        self._ahead = None

    def _tick(self) -> None:
        if self.notice and self._now >= self._notice_until:
            self._say(self.notice[1:])
        self._screen.show(self.view)

    def _say(self, lines: "tuple[str, ...]") -> None:
        self._adopt(self._outcome(self.session.saying(*lines)))

    def _say_news(self) -> None:
        if self._store.news:
            self._say(tuple(self._store.news) + self.notice)
            self._store.news.clear()

    def _save(self) -> None:
        session, warning = self.session, self._store.warning
        self._unsaved = False
        self._store.save(session.game, session.previous, session.preferences)
        self._say_news()
        if self._store.warning != warning:
            self._say(() if self._store.warning else self.notice)

    def _undo_is_a_hold(self) -> bool:
        return self.session.preferences["hold"] != "off" or len(self._keys.pins) <= UNDO
