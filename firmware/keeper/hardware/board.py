"""What a board module hands to the app."""

import os
from binascii import hexlify
from hashlib import sha256

import machine

from keeper.flow.view import NO_KEY, ROWS, View
from keeper.render.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from keeper.hardware.clock import Clock
    from keeper.hardware.keys import Keys
    from keeper.render.screen import Layout
    from keeper.render.tiles import Box, Canvas

    class Display(Protocol):
        """No method raises for a display that is absent. A bare FrameBuffer will do for a Canvas.

        `send_strip` has a small canvas painted and shows it in `strip_box`. That is how a hold is
        seen to fill while `frame` is taken up with the picture that would follow a tap.
        """

        burns_in: bool

        @property
        def frame(self) -> Canvas: ...
        @property
        def size(self) -> tuple[int, int]: ...
        @property
        def strip_box(self) -> Box: ...
        @property
        def working(self) -> bool: ...
        def send(self, boxes: list[Box]) -> None: ...
        def send_strip(self, paint: Callable[[Canvas], None]) -> None: ...
        def set_light(self, percent: int) -> None: ...
        def set_turned(self, turned: bool) -> None: ...
        def check(self) -> None:
            """Called about once a second between presses, to bring back a picture that is lost."""

        def diagnose(self) -> tuple[str, ...]:
            """What is wrong with the wiring, in short lines, as far as can be told."""


class Board:
    """`extras` names the settings that only some boards have."""

    def __init__(
        self,
        clock: "Clock",
        keys: "Keys",
        display: "Display",
        layout: "Layout",
        extras: "tuple[str, ...]" = (),
    ) -> None:
        self.clock = clock
        self.keys = keys
        self.display = display
        self.layout = layout
        self.extras = extras
        self.random_bytes = os.urandom

    @property
    def rows(self) -> int:
        """How many rows of a list the layout shows at once."""
        return getattr(self.layout, "rows", ROWS)

    def wake(self) -> None:
        """Called between loading the app and loading the game, to start anything slow."""

    def new_screen(self) -> Screen:
        return Screen(self.display, self.layout)

    def halt(self, *lines: str) -> None:
        """Leave a message and a steady LED, for when the app falls through to the REPL."""
        print(*lines)
        self.set_status_led(True)
        screen = self.new_screen()
        screen.wipe()
        screen.show(View("ask", [NO_KEY] * 4, lines=lines))
        self.display.check()

    def new_id(self, last_id: str) -> str:
        """An id for a game. The chip's id and the last game's back up a poor random source."""
        digest = sha256(machine.unique_id() + last_id.encode() + self.random_bytes(8)).digest()
        return hexlify(digest[:6]).decode()

    def show_side(self, side: "int | None") -> None:
        """Light a side's colour, on a board that has an LED for it."""

    def set_status_led(self, lit: bool) -> None:
        """The Pico's own LED. A W's hangs on its radio, and stays dark under the plain image."""
        machine.Pin("LED", machine.Pin.OUT, value=int(lit))
