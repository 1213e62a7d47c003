"""A frame for the ST7789, of four bits a pixel, for a layout that needs the whole of framebuf."""

from framebuf import GS4_HMSB, FrameBuffer

from keeper.hardware.expand import expand
from keeper.render.large_parts import triangle
from keeper.render.stamp import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.render.sketch import Sketch

_WIDTH = 320
_pairs: "dict[bytes, bytes]" = {}  # for a palette, the four bytes of each two pixels


class Pixels:
    def __init__(self, height: int, palette: bytes) -> None:
        """`palette` is sixteen colours as they go on the wire."""
        self._buffer = bytearray(_WIDTH * height // 2)
        self.frame = FrameBuffer(self._buffer, _WIDTH, height, GS4_HMSB)
        if palette not in _pairs:
            colours = [palette[at : at + 2] for at in range(0, len(palette), 2)]
            _pairs[palette] = b"".join([first + second for first in colours for second in colours])
        self._pairs = _pairs[palette]

    def trace(self, sketch: "Sketch") -> None:
        for index in range(sketch.count):
            top, bottom, left, right, ink, detail, glyph = sketch.stroke(index)
            width, rows = right - left, bottom - top
            if glyph:
                stamp(self.frame, top * _WIDTH + left, glyph, detail, (width + 3) // 4, rows, ink)
            elif detail:
                triangle(self.frame, left, top, rows, detail - 1, ink)
            else:
                self.frame.fill_rect(left, top, width, rows, ink)

    def draw(self, out: memoryview, x: int, y: int, width: int, rows: int) -> None:
        """`x` and `width` are multiples of eight."""
        expand(self._buffer, (y * _WIDTH + x) // 8, width // 8, rows, self._pairs, out)
