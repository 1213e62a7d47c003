"""The shipped files on the emulated RP2040: keys go in at the pins, pictures come off the bus."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from euchre_keeper.emulator.pico import Pico
from euchre_keeper.install import tree
from euchre_keeper.sim import wiring
from euchre_keeper.sim.panels.oled import Ssd1306

TAP_DOWN_MS = 80
TAP_MS = 500
_compiled = cache(tree.compile_app)


def _library(driver: Path) -> dict[str, bytes]:
    """Compiled, as mip installs it."""
    return {"lib/ssd1306.mpy": tree._compile(driver.parent, driver.name)}


class Keeper:
    def __init__(
        self, image: Path, driver: Path, board: str, data: Mapping[str, bytes] | None = None
    ) -> None:
        files = tree.for_board(_compiled(), board) | _library(driver)
        self.pico = Pico(image, files | dict(data or {}))
        self.pins = wiring.key_pins(board)
        self.panel = Ssd1306()
        self.pico.i2c.attach(self.panel)

    def power_cycle(self) -> None:
        self.panel.reset()
        self.pico.power_cycle()

    def tap(self, key: str, down_ms: float = TAP_DOWN_MS, total_ms: float = TAP_MS) -> float:
        """Returns the milliseconds from the release to the last byte on the display."""
        pico = self.pico
        released_us = pico.now_us + 1000 * down_ms
        pico.set_pin(self.pins[key], 0)
        pico.schedule_pin(released_us, self.pins[key], 1)
        pico.run(total_ms)
        return (pico.last_byte_us - released_us) / 1000
