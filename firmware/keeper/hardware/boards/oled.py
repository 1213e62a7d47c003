"""A hand-wired SSD1306 or SSD1309 module, with four keys and two optional ones."""

from machine import I2C, Pin

from keeper.hardware.board import Board
from keeper.hardware.keys import Keys
from keeper.hardware.oled import Oled
from keeper.render.small import SmallLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock

SDA, SCL, RES = 4, 5, 6
KEY_PINS = (12, 14, 15, 13, 10, 11)  # TL, TR, BR, BL, UNDO, MENU


def build(clock: "Clock") -> Board:
    i2c = I2C(0, sda=Pin(SDA), scl=Pin(SCL), freq=400_000, timeout=50_000)
    display = Oled(i2c, Pin(RES, Pin.OUT), clock)
    return Board(clock, Keys(KEY_PINS, clock), display, SmallLayout())
