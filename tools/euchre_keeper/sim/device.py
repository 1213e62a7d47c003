"""A whole Euchre Keeper: the firmware on a simulated chip, with keys and a power switch."""

import os
from hashlib import sha256

from euchre_keeper.sim import wiring
from euchre_keeper.sim.chip import Chip
from keeper.hardware import boards
from keeper.supervisor import Supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.app import App
    from keeper.storage.files import Files


class Device:
    """It starts switched off. With a `seed`, its game ids are the same on every run."""

    def __init__(
        self, board: str, files: "Files", seed: "bytes | None" = None, first_tick: int = 0
    ) -> None:
        self.board = board
        self.files = files
        self._random = seed or os.urandom(8)
        self.chip = Chip(self._random, first_tick)
        self.panel = wiring.attach_panel(board, self.chip)
        self.key_pins = wiring.key_pins(board)
        self.supervisor: Supervisor | None = None

    @property
    def app(self) -> "App":
        assert self.supervisor, "the device is off"
        return self.supervisor.app

    def power_on(self) -> None:
        Chip.current = self.chip
        self.chip.reset()
        self._hardware = boards.build(self.board, self.chip)
        self._hardware.random_bytes = self._random_bytes
        self.supervisor = Supervisor(self._hardware, self.files)
        self.run(100)

    def power_off(self) -> None:
        self.supervisor = None
        self.chip.reset()
        self.panel.reset()

    def set_key(self, name: str, down: bool) -> None:
        self.chip.ground(self.key_pins[name], down)

    def run(self, ms: int) -> None:
        chip = Chip.current = self.chip
        end = chip.us + 1000 * ms
        while self.supervisor and chip.us < end:
            wait = min(self.supervisor.step(), (end - chip.us + 999) // 1000)
            self._hardware.rest(wait)
        chip.advance(max(0, end - chip.us))

    def _random_bytes(self, count: int) -> bytes:
        self._random = sha256(self._random).digest()
        return self._random[:count]
