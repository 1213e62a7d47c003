"""A hand-wired SSD1306 or SSD1309 module, through micropython-lib's driver."""

from ssd1306 import SSD1306_I2C

from keeper.hardware.board import Board
from keeper.hardware.keys import Keys
from keeper.hardware.oled import HEIGHT, KEY_PINS, WIDTH, Oled
from keeper.render.small import SmallLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

    from keeper.hardware.clock import Clock


class Ssd1306(SSD1306_I2C):
    def __init__(self, i2c: "I2C", address: int) -> None:
        super().__init__(WIDTH, HEIGHT, i2c, address)

    def show(self) -> None:
        """The driver ends its set-up with this, to blank the glass. Switching off saves 23 ms."""
        self.poweroff()

    def write_pages(self, first: int, pixels: memoryview) -> None:
        for byte in (0x21, 0, WIDTH - 1, 0x22, first, first + len(pixels) // WIDTH - 1):
            self.write_cmd(byte)
        self.write_data(pixels)

    def restore(self) -> None:
        for byte in (0x20, 0x00, 0x8D, 0x14):  # horizontal addressing; the charge pump
            self.write_cmd(byte)


def build(clock: "Clock") -> Board:
    display = Oled(Ssd1306, clock)
    return Board(clock, Keys(KEY_PINS, clock), display, SmallLayout(), ("battery_saver",))
