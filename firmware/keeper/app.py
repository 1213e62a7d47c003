"""One turn of the wheel: keys to flow, flow to screen, and then to storage."""

from keeper import memory
from keeper.flow import controls
from keeper.flow.session import Session
from keeper.flow.view import NO_KEY, TR, UNDO, View
from keeper.preferences import HINTS, HOLD_MS, LIGHT_PERCENT, SETTLES_AFTER_MS
from keeper.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.view import Action, Flourish
    from keeper.hardware.board import Board
    from keeper.hardware.keys import Press
    from keeper.render.screen import Screen
    from keeper.storage.files import Files

NOTICE_MS = 2000  # for each line
FLOURISH_STEPS, FLOURISH_STEP_MS = 12, 90
PAINT_AHEAD_MS = 8000
BUSY_MS = 25  # between steps while a key is down or bouncing
IDLE_MS = 1000
# It stands in while the menus give their room back, before the table is loaded again.
_NO_VIEW = View("ask", [NO_KEY] * 4)


class Outcome:
    """What a press leads to. Its notice, retired game and errand are for once only."""

    def __init__(
        self,
        result: Session,
        warning: str,
        flourish: "Flourish | None" = None,
        holds: "tuple[str, ...]" = (),
        leaves_the_menus: bool = False,
    ) -> None:
        self.notice = result.notice
        self.standing = result.notice if result.notice_stays else ()
        self.retired = result.retired
        self.errand = result.errand
        once = self.notice or self.retired or self.errand
        self.session = result.but(notice=(), retired=None, errand="") if once else result
        if leaves_the_menus:
            self.view = _NO_VIEW
            return
        view = controls.view_of(self.session)
        self.view = view.but(
            notice=self.notice[0] if self.notice else warning,
            drift=len(result.game.state.hands),
            flourish=flourish,
            holds=() if view.screen == "shortcuts" else holds,
        )
        if self.notice and view.screen == "menu":  # A list has room only between its bottom keys.
            self.view = self.view.but(prompt=(self.notice[0], self.notice[0].split(":")[0], ""))
        if _is_due_to_settle(self.session, self.view, 0):
            self.view = self.view.but(settled=True)


def _is_due_to_settle(session: Session, view: "View", idle_ms: int) -> bool:
    after = SETTLES_AFTER_MS.get(session.preferences["settled_view"])
    if after is None or idle_ms < after or view.screen not in ("deal", "play"):
        return False
    return not (view.settled or view.notice or view.flourish or view.correcting)


def _with_one_hint_fewer(session: Session, used: str) -> Session:
    for label, hints in HINTS:
        if label == used and session.preferences[hints]:
            return session.with_setting(hints, session.preferences[hints] - 1)
    return session


class App:
    view: "View"

    def __init__(self, board: "Board", screen: "Screen", files: "Files", now: int) -> None:
        self._board = board
        self._keys = board.keys
        self._screen = screen
        self._pacing = controls.Pacing()
        self._ahead: tuple[int, Outcome] | None = None  # a key, and what its tap would give
        self._due: Callable[[], Outcome] | None = None  # a press that has still to take effect
        self._now = self._touched_at = now
        self._unsaved = True
        self._warning = ""  # the store's, as last announced
        self._standing: tuple[str, ...] = ()  # a notice that stays until the next press
        self._half_held = ""  # a hold that was let go too soon: its hint is back until it is used
        self.wants_self_test = False
        self.store = Store(files)
        game, previous, preferences = self.store.load(board.new_id(""))
        session = Session(game, preferences, board.new_id, self.store)
        self.session = session.but(
            previous=previous, roster=self.store.roster, extras=board.extras, rows=board.rows
        ).freeing_seats()
        by_hold = self._undo_is_a_hold(self.session)
        self.session = controls.waking(self.session)
        self._standing = self.session.notice if self.session.notice_stays else ()
        lines = self.session.notice + controls.greeting(self.session, by_hold)
        self.say(self.store.take_news() + lines)
        self._set_up_display()

    @property
    def idle(self) -> bool:
        return not (self._unsaved or self._due or self._keys.presses) and self._keys.settled

    def check_display(self) -> None:
        if not self._screen.is_ahead:  # It may send the frame again.
            self._board.display.check()

    def step(self, now: int) -> int:
        """Do whatever is due. Returns how many milliseconds may pass if no key moves."""
        keys = self._keys
        self._now = now
        if self.view is _NO_VIEW:
            memory.unload_all()
            self.say(self.notice)
            self.show()
        if keys.presses:
            self._touched_at = now
        tap = None if self._due else keys.next_tap(now)
        if tap:
            self._tap(tap)
        if self._due:
            self._commit(self._due())
            return 0
        if tap:
            return 0
        if keys.presses:
            self._key_is_down(keys.presses[-1])
            if self._due:
                return 0
        else:
            if self.notice and now >= self._shown_at + NOTICE_MS:
                self.say(self.notice[1:])
            self._animate()
            if _is_due_to_settle(self.session, self.view, now - self._touched_at):
                self.view = self.view.but(settled=True)
            self.show()
        # Saving can stop interrupts for a while, which is best kept clear of a bouncing key.
        if self._unsaved and keys.settled:
            self._save()
            return 0
        if not self.idle:
            return BUSY_MS
        # The play screen is the most work to paint, and is much the same for any suit.
        suit_is_due = self.view.screen == "trump" and now - self._shown_at < PAINT_AHEAD_MS
        likely = self._work_out(0).view if suit_is_due else self.view
        self._screen.prepare(likely)
        if self.view.flourish:
            return FLOURISH_STEP_MS - (now - self._shown_at) % FLOURISH_STEP_MS
        return min(IDLE_MS, self._shown_at + NOTICE_MS - now) if self.notice else IDLE_MS

    def show(self) -> None:
        self._screen.show(self.view)

    def change_settings(self, changes: "dict[str, str | int]") -> None:
        """As the menu would. If one is refused, none is made."""
        session = self.session
        for name, value in changes.items():
            session = session.with_setting(name, value)
        self._commit(self._outcome(session))

    def say(self, lines: "tuple[str, ...]") -> None:
        self._adopt(self._outcome(self.session.saying(*lines or self._standing)))

    def let_go(self) -> None:
        """Of all that can be made again, so that a step which ran out of room can be retaken."""
        self._ahead = None
        self._screen.wipe()

    def abandon_step(self) -> None:
        """After a fault: the game stays as it was before that press, and the menus close."""
        self._ahead, self._due, self._unsaved, self.view = None, None, False, _NO_VIEW
        self.session = self.session.close()

    def drift(self) -> None:
        """Shift the picture by a pixel, on a display that burns in."""
        self.view = self.view.but(drift=self.view.drift + 1)

    def corner(self, key: int) -> int:
        """Where a key is as the players see the screen."""
        turned = self.session.preferences["half_turn"] == "on"
        return (key + 2) % 4 if turned and key < UNDO else key

    def _animate(self) -> None:
        if self.view.flourish:
            kind, side, shown = self.view.flourish
            step = max(0, self._now - self._shown_at) // FLOURISH_STEP_MS
            if step != shown:
                flourish = (kind, side, step) if step < FLOURISH_STEPS else None
                self.view = self.view.but(flourish=flourish)

    def _tap(self, press: "Press") -> None:
        """A key has come up. If it has a hold, it was a tap only if the bar had not begun."""
        at, corner = press.released_at or 0, self.corner(press.key)
        held, hold_ms = at - press.began_at, self._hold_ms
        hold = self._hold_of(press) if held >= hold_ms // 2 else None
        if hold:
            label, action = hold
            if held >= hold_ms:
                self._complete_hold(label, action)
            else:
                self._half_held = label
                self.say(controls.advice(self.view.keys[corner].label, label))
        elif self._pacing.allows(press.key, at, self.view.screen, self.view.typing):
            if self.view.screen == "shortcuts" and corner == TR:
                self._pacing = controls.Pacing()  # However soon it comes, the next tap is meant.
            self._due = lambda: self._work_out(press.key)

    def _key_is_down(self, press: "Press") -> None:
        held, hold_ms = self._now - press.began_at, self._hold_ms
        half = hold_ms // 2
        if held < half or press.released_at is not None:
            ahead = self._work_out(self._keys.presses[0].key).view
            if ahead is not _NO_VIEW:
                self._screen.prepare(ahead)
            return
        hold = self._hold_of(press)
        if hold is None:
            return
        label, action = hold
        if held < hold_ms:
            tenths = 10 * (held - half) // half
            self._screen.show_hold(label, 10 * (tenths + 1))
        else:
            self._keys.presses.remove(press)
            self._complete_hold(label, action)

    @property
    def _hold_ms(self) -> int:
        return HOLD_MS[self.session.preferences["hold"]]

    def _hold_of(self, press: "Press") -> "tuple[str, Action] | None":
        by_hold = self._undo_is_a_hold(self.session)
        return controls.hold(self.session, self.view, self.corner(press.key), by_hold)

    def _complete_hold(self, label: str, action: "Action") -> None:
        self._pacing = controls.Pacing()  # What follows a hold is no echo of a press before it.
        if label == self._half_held:
            self._half_held = ""
        self._due = lambda: self._outcome(_with_one_hint_fewer(action(), label))

    def _work_out(self, key: int) -> Outcome:
        if self._ahead is None or self._ahead[0] != key:
            action = controls.action_of(self.session, self.view, self.corner(key))
            self._ahead = key, self._outcome(action())
        return self._ahead[1]

    def _outcome(self, result: Session) -> Outcome:
        if self.session.pages and not result.pages:
            return Outcome(result, "", leaves_the_menus=True)
        flourish = None
        if self._board.layout.animates and not result.pages:
            from keeper.flow import table

            flourish = table.flourish(self.session, result)
        holds = [
            label if result.preferences[hints] or label == self._half_held else ""
            for label, hints in HINTS
        ]
        is_hinted = any(holds) and self._undo_is_a_hold(result)
        return Outcome(result, self.store.warning, flourish, tuple(holds) if is_hinted else ())

    def _commit(self, outcome: Outcome) -> None:
        if outcome.view is not _NO_VIEW:
            self._screen.show(outcome.view)
        # Never more than one press is at risk. Any news of that save comes after this press's.
        if self._unsaved:
            self._write()
        before, after = self.session.game, outcome.session.game
        if after.state.over and not before.state.over and not outcome.notice:
            self._pacing.note_win(self._now)
        if outcome.retired:
            self.store.retire(outcome.retired)
        if outcome.errand == "erase" and not self.store.erase_archive():
            outcome = self._outcome(outcome.session.saying("Could not erase them all"))
        if outcome.errand == "end_night":
            self.store.forget_draw()
        self.wants_self_test = outcome.errand == "self_test"
        self._unsaved, self._due = True, None
        self._standing = outcome.standing
        self._adopt(outcome)
        self._set_up_display()

    def _adopt(self, outcome: Outcome) -> None:
        self.session = outcome.session
        self.view = outcome.view
        self.notice: tuple[str, ...] = outcome.notice  # the lines still to be shown
        self._shown_at = self._keys.uptime.now()
        self._ahead = None

    def _set_up_display(self) -> None:
        preferences = self.session.preferences
        self._board.display.set_turned(preferences["half_turn"] == "on")
        self._board.display.set_light(LIGHT_PERCENT[preferences["brightness"]])

    def _write(self) -> None:
        session = self.session
        self.store.save(
            session.game, session.previous, session.preferences, session.roster, session.here
        )
        self._unsaved = False

    def _save(self) -> None:
        store, warning = self.store, self._warning
        self._write()
        news, self._warning = store.take_news(), store.warning
        if store.warning and not warning:
            self.say(news)
        elif news or store.warning != warning:
            self.say(news + self.notice)

    def _undo_is_a_hold(self, session: Session) -> bool:
        return session.preferences["hold"] != "off" or len(self._keys.pins) <= UNDO
