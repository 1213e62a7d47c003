"""Pixels for the ST7789, four bits each, for a layout that needs the whole of framebuf."""

from framebuf import GS4_HMSB, FrameBuffer

from keeper.hardware.expand import expand

_WIDTH = 320


class Backdrop:
    def __init__(self, height: int, palette: bytes) -> None:
        """`palette` is sixteen colours as they go on the wire."""
        self._pixels = bytearray(_WIDTH * height // 2)
        self.frame = FrameBuffer(self._pixels, _WIDTH, height, GS4_HMSB)
        colours = [palette[at : at + 2] for at in range(0, len(palette), 2)]
        self._pairs = b"".join([first + second for first in colours for second in colours])

    def draw(self, out: memoryview, x: int, y: int, width: int, rows: int) -> None:
        """`x` and `width` are multiples of eight."""
        expand(self._pixels, (y * _WIDTH + x) // 8, width // 8, rows, self._pairs, out)
