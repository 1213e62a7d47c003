"""The shipped files on the emulated RP2040: keys go in at the pins, pictures come off the bus."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from devtools.emulator.pico import Pico
from euchre_keeper.install import tree
from euchre_keeper.sim import wiring
from euchre_keeper.sim.panels.st7789 import St7789
from keeper.loader import LIBRARY_FOLDER

TAP_DOWN_MS = 80
TAP_MS = 500
# A silent bus for longer than the longest transfer ends a picture. A flourish may follow later.
_QUIET_MS = 26
_compiled = cache(tree.compile_app)


def _library(driver: Path) -> dict[str, bytes]:
    """Compiled, as mip installs it."""
    return {f"{LIBRARY_FOLDER}/ssd1306.mpy": tree.compile_module(driver.parent, driver.name)}


class Keeper:
    def __init__(
        self, image: Path, driver: Path, board: str, data: Mapping[str, bytes] | None = None
    ) -> None:
        files = tree.for_board(_compiled(), board, "rp2040") | _library(driver)
        self.pico = Pico(image, files | dict(data or {}))
        self.pins = wiring.key_pins(board)
        self.panel = self._attach_panel(board)

    def _attach_panel(self, board: str) -> "wiring.Panel":
        pico = self.pico
        if board in wiring.OLEDS:
            oled = wiring.OLEDS[board]()
            pico.i2c.attach(oled)
            return oled
        panel = St7789(lambda: pico.now_us, lambda: pico.duty(wiring.BACKLIGHT))
        pico.spi.attach(lambda run: panel.write(run.data, run.dc, run.cs, round(run.baud)))
        return panel

    def power_cycle(self) -> None:
        self.panel.reset()
        self.pico.power_cycle()

    def tap(self, key: str, down_ms: float = TAP_DOWN_MS, total_ms: float = TAP_MS) -> float:
        """Returns the milliseconds from the release to the last byte of the picture it brings."""
        began_us = self.pico.now_us
        ms = self.press(self.pins[key], down_ms, down_ms)
        self.pico.run(max(0, total_ms - (self.pico.now_us - began_us) / 1000))
        return ms - down_ms

    def press(self, pin: int, down_ms: float, acts_at_ms: float) -> float:
        """Returns the milliseconds from its going down to the last byte of the picture that
        follows its acting. A tap acts as it comes up, and a hold sooner."""
        pico = self.pico
        began_us = pico.now_us
        pico.set_pin(pin, 0)
        pico.schedule_pin(began_us + 1000 * down_ms, pin, 1)
        pico.run(acts_at_ms)
        pico.run_until(lambda: pico.last_byte_us > began_us + 1000 * acts_at_ms, 5000)
        while pico.now_us - pico.last_byte_us < 1000 * _QUIET_MS:
            pico.run(1)
        ms = (pico.last_byte_us - began_us) / 1000
        pico.run(max(0, down_ms - (pico.now_us - began_us) / 1000))
        return ms
