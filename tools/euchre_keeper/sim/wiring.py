"""What is soldered to each board. The board modules must agree with this, or nothing works."""

from euchre_keeper.sim.panels.oled import Sh1106, Ssd1306
from euchre_keeper.sim.panels.st7789 import St7789

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from euchre_keeper.sim.chip import Chip
    from euchre_keeper.sim.panels.oled import OledPanel

    Panel: TypeAlias = OledPanel | St7789

DEFAULT_BOARD = "display-2.8"
OLEDS = {"oled": Ssd1306, "oled-sh1106": Sh1106}
LED_PINS = {"display-2.0": (6, 7, 8), "display-2.8": (26, 27, 28)}
DC, CS, BACKLIGHT = 16, 17, 20


def key_pins(board: str) -> "dict[str, int]":
    pins = {"TL": 12, "BL": 13, "TR": 14, "BR": 15}
    if board in OLEDS:
        pins.update({"UNDO": 10, "MENU": 11})
    return pins


def attach_panel(board: str, chip: "Chip") -> "Panel":
    if board in OLEDS:
        oled = chip.i2c = OLEDS[board]()
        return oled
    panel = St7789(lambda: chip.us, lambda: chip.duties.get(BACKLIGHT, 0))
    chip.spi = lambda data, hz: panel.write(data, chip.outputs[DC], chip.outputs[CS], hz)
    return panel


def led(board: str, chip: "Chip") -> "list[float] | None":
    """Red, green and blue, from 0 to 1, on a board with such an LED."""
    return [1 - chip.duties.get(pin, 1) for pin in LED_PINS[board]] if board in LED_PINS else None
