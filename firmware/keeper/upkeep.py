"""What is looked after between presses: the light, the display, the battery and the heap."""

from keeper import memory
from keeper.app import FLOURISH_STEP_MS, FLOURISH_STEPS
from keeper.counting import Counting
from keeper.flow.view import KEY_NAMES
from keeper.hardware.power import Power
from keeper.preferences import LIGHT_PERCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.app import App
    from keeper.hardware.board import Board

MINUTE_MS = 60_000
DIM_MS = 5 * MINUTE_MS  # longer than any hand
DARK_MS = 20 * MINUTE_MS
REMIND_MS = 10 * MINUTE_MS
CHECK_MS = 1000
COLLECT_MS = 10_000  # Even an idle step makes a little garbage.
AWAKE_MS = 5000  # after power-on, for a computer to find the board before it first sleeps
LOW_MILLIVOLTS = 3200  # VSYS: three cells at 1.17 V behind a diode, or a nearly flat lithium cell
_LOW_CHECKS = 3  # in a row, since a burst of current can pull one reading down
_FLOURISH_MS = FLOURISH_STEPS * FLOURISH_STEP_MS  # Each of its pictures makes garbage.
_BLINK_MS = 200
_TAP_MS = 400  # A key that is down for longer may be a hold, whose bar makes much garbage.
_NO_DISPLAY_CODE = (True, False, True, False, False, False, False, False)  # the LED, blink by blink


class Upkeep:
    def __init__(self, board: "Board", now: int) -> None:
        self._board = board
        self._power = Power(board.clock, board.keys)
        self._pressed_at = now
        self._idle_minutes = 0
        self._check_at = now + CHECK_MS
        self._told: dict[str, int] = {}  # when each warning was last given
        self._counting = Counting()
        self._low_checks = 0
        self._led = False
        self._collect_at = now  # when the heap's tidying is next due
        self._was_pressed = True  # since then. Switching on counts.
        self._was_settled = False
        self._may_sleep = False

    def before_step(self, app: "App", now: int) -> None:
        keys = self._board.keys
        is_a_tap = bool(keys.presses) and now - keys.presses[-1].began_at < _TAP_MS
        memory.hurry(is_a_tap and not app.session.pages)
        if keys.presses:
            if self._light(app, now) == 0:
                keys.discard()  # The press that wakes a dark screen enters nothing.
            self._pressed_at, self._idle_minutes = now, 0
            self._check_at = now + CHECK_MS
            self._collect_at, self._was_pressed = now, True
        self._board.display.set_light(self._light(app, now))

    def after_step(self, app: "App", now: int, wait: int) -> int:
        """Returns how long to rest. That is at most `wait`, the time that the app can spare."""
        self._may_sleep = False
        if not app.idle:
            return wait
        lit = app.session.preferences["led"] == "on" and self._light(app, now)
        self._board.show_side(app.view.side if lit else None)
        idle_ms = now - self._pressed_at
        if self._counting.step(app, idle_ms):
            self._tidy(app)
            return 0
        if app.view.settled != self._was_settled:  # A whole picture came without a press.
            self._was_settled, self._collect_at = app.view.settled, now
        if wait and now >= self._collect_at:  # With no wait, the app has more to do first.
            self._collect_at = now + (_FLOURISH_MS if app.view.flourish else COLLECT_MS)
            self._tidy(app)
        if now >= self._check_at:
            self._check_at = now + CHECK_MS
            self._check(app, now)
            return 0
        saver = "battery_saver" in self._board.extras and app.session.preferences["battery_saver"]
        self._may_sleep = saver == "on" and now > AWAKE_MS
        return min(wait, self._check_at - now, max(0, self._collect_at - now), self._blink(now))

    def rest(self, ms: int) -> None:
        if ms:
            self._power.rest(ms, self._may_sleep)

    def _tidy(self, app: "App") -> None:
        memory.tidy(app.session, self._was_pressed)
        self._was_pressed = False

    def _light(self, app: "App", now: int) -> int:
        """How bright the display should be, in percent."""
        preferences, idle = app.session.preferences, now - self._pressed_at
        percent = LIGHT_PERCENT[preferences["brightness"]]
        if preferences["dim"] == "never" or idle < DIM_MS:
            return percent
        return max(1, percent // 8) if idle < DARK_MS else 0

    def _check(self, app: "App", now: int) -> None:
        keys = self._board.keys
        app.check_display()
        minutes = (now - self._pressed_at) // MINUTE_MS
        if minutes != self._idle_minutes:
            self._idle_minutes = minutes
            app.drift()
        for key in keys.stuck(now):
            self._warn(app, now, f"{KEY_NAMES[key]} key stuck: GP{keys.pins[key]}")
        is_low = self._power.millivolts() < LOW_MILLIVOLTS
        self._low_checks = self._low_checks + 1 if is_low else 0
        if self._low_checks >= _LOW_CHECKS:
            self._warn(app, now, "Battery low")
        if not app.notice and app.store.is_nearly_full():
            self._warn(app, now, "Storage nearly full", "Pull, then erase, old games")

    def _warn(self, app: "App", now: int, *lines: str) -> None:
        if now - self._told.get(lines[0], -REMIND_MS) >= REMIND_MS:
            self._told[lines[0]] = now
            app.say(lines + app.notice)

    def _blink(self, now: int) -> int:
        """Two blinks and a pause mean that no display answers. Returns when to come back."""
        working = self._board.display.working
        lit = not working and _NO_DISPLAY_CODE[now // _BLINK_MS % len(_NO_DISPLAY_CODE)]
        if lit != self._led:
            self._led = lit
            self._board.set_status_led(lit)
        return CHECK_MS if working else _BLINK_MS - now % _BLINK_MS
