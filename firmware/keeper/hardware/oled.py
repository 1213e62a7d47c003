"""A 128x64 OLED on I2C, through micropython-lib's ssd1306."""

from framebuf import MONO_VLSB, FrameBuffer
from machine import I2C, Pin
from ssd1306 import SSD1306_I2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock
    from keeper.render.tiles import Box

WIDTH, HEIGHT = 128, 64
_STRIP_PAGES = (3, 4)


class Oled:
    strip_box = (0, 8 * _STRIP_PAGES[0], WIDTH, 8 * len(_STRIP_PAGES))

    def __init__(self, i2c: I2C, reset: Pin, clock: "Clock") -> None:
        reset.value(0)
        clock.sleep_ms(10)
        reset.value(1)
        self._chip = SSD1306_I2C(WIDTH, HEIGHT, i2c)
        self._pixels = memoryview(bytearray(WIDTH * HEIGHT // 8))
        self._strip_pixels = memoryview(bytearray(WIDTH * len(_STRIP_PAGES)))
        self.frame = FrameBuffer(self._pixels, WIDTH, HEIGHT, MONO_VLSB)
        self.strip = FrameBuffer(self._strip_pixels, WIDTH, self.strip_box[3], MONO_VLSB)

    def send(self, boxes: "list[Box]") -> None:
        first = min([box[1] for box in boxes]) // 8
        last = max([box[1] + box[3] - 1 for box in boxes]) // 8
        self._write(first, self._pixels[first * WIDTH : (last + 1) * WIDTH])

    def send_strip(self) -> None:
        self._write(_STRIP_PAGES[0], self._strip_pixels)

    def _write(self, page: int, pixels: memoryview) -> None:
        for byte in (0x21, 0, WIDTH - 1, 0x22, page, page + len(pixels) // WIDTH - 1):
            self._chip.write_cmd(byte)
        self._chip.write_data(pixels)
