"""The Canvas that is a frame of pixels, of any size and depth."""

from framebuf import GS2_HMSB, GS8, MONO_HLSB, FrameBuffer

from keeper.flow.view import BL, TL, TR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.render.tiles import Box

# `blit` looks each of a glyph's pixels up in a palette, and skips those that come out as its key.
_CLEAR = 255
_PLAIN_PALETTES = [FrameBuffer(bytearray((_CLEAR, ink)), 2, 1, GS8) for ink in (0, 1)]


class _Shapes:
    """What a Canvas has and a FrameBuffer lacks, made from what it has."""

    blit: "Callable[..., None]"
    fill_rect: "Callable[..., None]"

    def erase(self, boxes: "list[Box]") -> None:
        for x, y, width, height in boxes:
            self.fill_rect(x, y, width, height, 0)

    def glyph(
        self,
        x: int,
        y: int,
        width: int,
        rows: int,
        ink: int,
        data: memoryview,
        start: int,
        bits: int,
    ) -> None:
        if bits == 1:
            packing, palette = MONO_HLSB, _PLAIN_PALETTES[ink]
        else:
            colours = bytearray((_CLEAR, ink >> 4 & 15, ink >> 8 & 15, ink >> 12))
            packing, palette = GS2_HMSB, FrameBuffer(colours, 4, 1, GS8)
        self.blit(FrameBuffer(data[start:], width, rows, packing), x, y, _CLEAR, palette)

    def triangle(self, x: int, y: int, size: int, corner: int, colour: int) -> None:
        for row in range(size):
            run = size - row if corner <= TR else row + 1  # TL and TR, the top two, come first.
            self.fill_rect(x if corner in (TL, BL) else x + size - run, y + row, run, 1, colour)


class Frame(FrameBuffer, _Shapes):
    """It is made as a FrameBuffer is, and has all of its methods too."""


class Borrowed(_Shapes):
    """A Frame made of a FrameBuffer that already exists, such as a display's driver."""

    def __init__(self, frame: FrameBuffer) -> None:
        self._frame = frame

    def __getattr__(self, name: str) -> object:
        return getattr(self._frame, name)
