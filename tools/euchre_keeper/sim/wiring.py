"""What is soldered to each board. The board modules must agree with this, or nothing works."""

from euchre_keeper.sim.panels.oled import Ssd1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from euchre_keeper.sim.chip import Chip

    class Panel(Protocol):
        size: tuple[int, int]

        @property
        def brightness(self) -> float: ...
        def reset(self) -> None: ...
        def rgb(self) -> bytes: ...


DEFAULT_BOARD = "oled"


def key_pins(board: str) -> "dict[str, int]":
    return {"TL": 12, "BL": 13, "TR": 14, "BR": 15, "UNDO": 10, "MENU": 11}


def attach_panel(board: str, chip: "Chip") -> "Panel":
    panel = chip.i2c = Ssd1306()
    return panel
