"""A hand-wired SH1106 module, as most 1.3" ones are. It is wired like the `oled` board."""

from keeper.hardware.board import Board
from keeper.hardware.keys import Keys
from keeper.hardware.oled import KEY_PINS, WIDTH, Oled
from keeper.render.small import SmallLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

    from keeper.hardware.clock import Clock


class Sh1106:
    def __init__(self, i2c: "I2C", address: int) -> None:
        self._i2c, self._address = i2c, address
        self.poweroff()

    def restore(self) -> None:
        # 64 rows and their wiring, no offset, start line 0, the DC-DC converter, a normal picture.
        self._commands(0xA8, 0x3F, 0xDA, 0x12, 0xD3, 0x00, 0x40, 0xAD, 0x8B, 0xA4, 0xA6)

    def write_pages(self, first: int, pixels: memoryview) -> None:
        """It takes a page at a time, and the glass shows columns 2 to 129 of its 132."""
        for start in range(0, len(pixels), WIDTH):
            self._commands(0xB0 | first + start // WIDTH, 0x02, 0x10)
            self._i2c.writevto(self._address, (b"\x40", pixels[start : start + WIDTH]))

    def rotate(self, upright: int) -> None:
        self._commands(0xA0 | upright, 0xC0 | upright << 3)

    def contrast(self, level: int) -> None:
        self._commands(0x81, level)

    def poweron(self) -> None:
        self._commands(0xAF)

    def poweroff(self) -> None:
        self._commands(0xAE)

    def _commands(self, *commands: int) -> None:
        self._i2c.writeto(self._address, bytes((0,) + commands))


def build(clock: "Clock") -> Board:
    return Board(
        clock, Keys(KEY_PINS, clock), Oled(Sh1106, clock), SmallLayout(), ("battery_saver",)
    )
