"""What is looked after between presses: the light, the display, the battery and the heap."""

import gc
import sys

from euchre import games
from keeper import loader
from keeper.app import FLOURISH_STEP_MS, FLOURISH_STEPS
from keeper.counting import Counting
from keeper.flow.view import KEY_NAMES
from keeper.hardware.power import Power
from keeper.preferences import LIGHT_PERCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from keeper.app import App
    from keeper.flow.session import Session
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
_IS_MICROPYTHON = sys.implementation.name == "micropython"
_ROOMY = 45_000  # With so many bytes free a press, whose garbage is up to 25,000, need not collect.
_GAP_BLOCKS = 800  # how many of the heap's 16-byte blocks `_fill_the_first_gaps` fills
_SHORT = 32_000  # With fewer, speed is given up for room. A colour Pico W seldom has more.
# What the next press is sure to need, so that unloading it would gain nothing.
_FOR_THE_TABLE = ("keeper.flow.table", "keeper.flow.rounds", "keeper.render.large_table")
_FOR_THE_MAIN_MENU = ("keeper.flow.menus.lists", "keeper.flow.menus.night", "keeper.flow.rounds")
_NO_DISPLAY_CODE = (True, False, True, False, False, False, False, False)  # the LED, blink by blink


class Upkeep:
    def __init__(self, board: "Board", now: int) -> None:
        from keeper.flow import ending, history  # noqa: F401  # Loaded now, they delay no press.

        self._board = board
        self._power = Power(board.clock, board.keys)
        self._pressed_at = now
        self._idle_minutes = 0
        self._check_at = now + CHECK_MS
        self._told: dict[str, int] = {}  # when each warning was last given
        self._counting = Counting()
        self._low_checks = 0
        self._led = False
        self._collect_at = now  # when `tidy` is next due
        self._was_settled = False
        self._may_sleep = False

    def before_step(self, app: "App", now: int) -> None:
        keys = self._board.keys
        if keys.presses:
            if self._light(app, now) == 0:
                keys.discard()  # The press that wakes a dark screen enters nothing.
            self._pressed_at, self._idle_minutes = now, 0
            self._check_at = now + CHECK_MS
            self._collect_at = now
            put_off_collecting()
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
            self._collect_at = now
            return 0
        if app.view.settled != self._was_settled:  # A whole picture came without a press.
            self._was_settled, self._collect_at = app.view.settled, now
        if wait and now >= self._collect_at:  # With no wait, the app has more to do first.
            self._collect_at = now + (_FLOURISH_MS if app.view.flourish else COLLECT_MS)
            if _IS_MICROPYTHON:
                tidy(app.session)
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


def tidy(session: "Session") -> None:
    """Unload and collect, and set how much may be allocated before MicroPython collects by itself.
    It takes about 50 ms, which would otherwise fall inside some press."""
    held = (session.game, session.previous or session.game)
    unload(len(session.pages), [game.rules["game"] for game in held])
    gc.collect()
    if gc.mem_free() < _SHORT:  # type: ignore[attr-defined]
        _make_room(len(session.pages))
        gc.collect()
    # Garbage must never fill the heap, or what is kept is strewn through it and leaves no large
    # gap. So a tight one, as on a Pico W with the colour screen, is collected during presses too.
    free = gc.mem_free()  # type: ignore[attr-defined]
    share = 4 if session.pages else 2  # A menu may need a gap for a whole module.
    gc.threshold(free if free >= _ROOMY else free // share)  # type: ignore[attr-defined]
    if free >= _ROOMY and not session.pages:
        _fill_the_first_gaps()


def _fill_the_first_gaps() -> None:
    """MicroPython searches for room from the heap's first gap, and most gaps are too small to use.
    Garbage that fills them moves that start on, and takes a quarter off the work of a press."""
    for block in range(_GAP_BLOCKS):
        _ = (block,)


def put_off_collecting() -> None:
    """Switch the threshold off until the next `tidy`, if the last one found the heap roomy.
    It counts even memory that was given back at once, so it would cost a press 26 ms needlessly."""
    if _IS_MICROPYTHON and gc.threshold() >= _ROOMY:  # type: ignore[attr-defined]
        gc.threshold(-1)  # type: ignore[attr-defined]


def unload(open_pages: int, in_use: "Sequence[str]" = games.GAMES) -> None:
    """Let go of the games that are not `in_use`, and of the modules that the screen can do without.
    No page is open at the table, one in the main menu, and more in a menu under that."""
    games.forget([name for name in games.GAMES if name not in in_use])
    if open_pages == 0:
        loader.unload()
    elif open_pages == 1:
        loader.unload(sparing=_FOR_THE_MAIN_MENU)
        loader.forget("keeper.render.large_settled")  # It loads again while nobody is waiting.
    else:  # An open menu needs its code and what it has read, but not storage's code that read it.
        loader.unload(sparing=loader.loaded_from("keeper.flow"))
        loader.forget("keeper.flow.menus.night")  # The main menu loads it for one of its rows.


def _make_room(open_pages: int) -> None:
    """Give up what is kept only for speed."""
    if open_pages == 0:
        loader.release(sparing=_FOR_THE_TABLE)
    else:
        loader.release(sparing=_FOR_THE_MAIN_MENU if open_pages == 1 else ())
