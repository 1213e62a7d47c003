"""The phone as one more board. The page calls in with each touch and tick, so nothing here waits.

Its keys are pins of the simulated chip, and the chip's clock follows the page's.
"""

import json
import os

from euchre_keeper.phone.board.display import Display
from euchre_keeper.phone.board.flash import Flash
from euchre_keeper.phone.board.keyboard import Keyboard
from euchre_keeper.sim.chip import Chip
from euchre_keeper.sim.spoken import spoken
from keeper.flow.view import KEY_NAMES, TR, UNDO
from keeper.hardware.board import Board
from keeper.hardware.keys import SETTLE_MS, Keys
from keeper.preferences import HOLD_MS
from keeper.render import colours
from keeper.render.large import LargeLayout
from keeper.supervisor import Supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.app import App

_PINS = tuple(range(len(KEY_NAMES)))
# A tick that is later than this comes from a page that stalled or was hidden. That time is dropped,
# or a tap would turn into a hold, and a phone would come out of a pocket with its screen dark.
_LATEST_TICK_MS = 200
_PAUSE_MS = 500  # before a press that the page makes, so that it is not half of a double tap


class Phone:
    """`now` is always milliseconds on the page's clock."""

    def __init__(self, folder: str, frame_file: str) -> None:
        self.chip = Chip.current = Chip(os.urandom(8))
        self.flash = Flash(folder)
        self._frame_file = frame_file
        self._keyboard = Keyboard()

    def power_on(self, now: float) -> None:
        self.chip.reset()
        self.chip.grounded.clear()
        self.flash.changed.clear()
        self.display = Display(self._frame_file)
        self.board = Board(self.chip, Keys(_PINS, self.chip), self.display, LargeLayout())
        self.supervisor = Supervisor(self.board, self.flash)
        self._page_ms, self._due_us = now, self.chip.us
        self._step()

    def tick(self, now: float) -> None:
        self._catch_up(now, self._wait + _LATEST_TICK_MS)
        self._step()

    def key(self, name: str, down: bool, now: float) -> None:
        self._catch_up(now, now)
        self._set_key(KEY_NAMES.index(name), down)

    def cancel(self, name: str) -> None:
        """The touch was the start of one of the phone's own gestures, and enters nothing."""
        self.board.keys.discard()
        self._set_key(KEY_NAMES.index(name), False)

    def hold(self, name: str) -> None:
        """The whole of a hold, at once."""
        app = self._app
        if app:
            self._press(KEY_NAMES.index(name), HOLD_MS[app.session.preferences["hold"]])

    def enter_name(self, name: str) -> None:
        """An empty one leaves the screen and changes nothing."""
        app = self._app
        if app and app.view.typing:
            if not self.display.light:
                self._press(TR, SETTLE_MS)  # The press that wakes a dark screen enters nothing.
            self._keyboard.fill_in(app, name)
            self._press(app.corner(TR), SETTLE_MS)

    def report(self) -> str:
        """As JSON, for device.js. Each change of a file or of the picture is reported once."""
        display, app = self.display, self._app
        report = spoken(self.supervisor)
        report.update(
            {
                "wait": self._wait,
                "size": display.size,
                "brightness": display.light / 100,
                "palette": colours.palette() if display.changed else None,
                "turned": display.turned,
                "changed": list(self.flash.changed),
                "holds": _holds(app) if app else {},
                "name": self._keyboard.name if app and app.view.typing else None,
                "notices": app.notice if app else (),
            }
        )
        display.changed = False
        self.flash.changed.clear()
        return json.dumps(report)

    @property
    def _app(self) -> "App | None":
        running = self.supervisor
        return None if running.stopped or running.self_test else running.app

    def _catch_up(self, now: float, most_ms: float) -> None:
        if now > self._page_ms:
            self._skip(min(now - self._page_ms, most_ms))
            self._page_ms = now

    def _skip(self, ms: float) -> None:
        self._due_us += int(1000 * ms)
        self.chip.advance(max(0, self._due_us - self.chip.us))

    def _press(self, key: int, down_ms: int) -> None:
        self._skip(_PAUSE_MS)
        self._set_key(key, True)
        self._skip(down_ms)
        self._set_key(key, False)

    def _set_key(self, key: int, down: bool) -> None:
        """Glass does not bounce. So the chip runs a little ahead of the page, to the end of the
        firmware's wait for that, and the press is saved before this returns."""
        self.chip.ground(key, down)
        self._step()
        while not (self.board.keys.settled or self.supervisor.stopped):
            self.chip.sleep_ms(SETTLE_MS)
            self._step()

    def _step(self) -> None:
        self._wait = 0 if self.supervisor.stopped else max(0, self.supervisor.step())


def _holds(app: "App") -> "dict[str, str]":
    """What holding each corner does, apart from Undo and Menu."""
    holds = {KEY_NAMES[key]: app.view.keys[app.corner(key)].hold for key in range(UNDO)}
    return {name: hold[0] for name, hold in holds.items() if hold}
