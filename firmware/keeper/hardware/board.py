"""What a board module hands to the app."""

import os
from binascii import hexlify
from hashlib import sha256

import machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock
    from keeper.hardware.keys import Keys
    from keeper.render.screen import Display, Layout


class Board:
    def __init__(self, clock: "Clock", keys: "Keys", display: "Display", layout: "Layout") -> None:
        self.clock = clock
        self.keys = keys
        self.display = display
        self.layout = layout
        self.random_bytes = os.urandom

    def new_id(self, last_id: str) -> str:
        """An id for a game. The chip's own id and the last game's keep it unique even if the
        random source is poor."""
        digest = sha256(machine.unique_id() + last_id.encode() + self.random_bytes(8)).digest()
        return hexlify(digest[:8]).decode()

    def rest(self, ms: int) -> None:
        """Wait this long, or until a key moves."""
        clock, edges = self.clock, self.keys.edges
        nap = 2 if self.keys.presses else 10  # A release is urgent; a press is not.
        began = clock.ticks_ms()
        while not len(edges):
            left = ms - clock.ticks_diff(clock.ticks_ms(), began)
            if left <= 0:
                return
            clock.sleep_ms(min(nap, left))
