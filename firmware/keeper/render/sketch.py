"""A picture kept as its strokes, which take a tenth of the RAM of its pixels.

Each Pico compiles this file.
"""

import struct

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from micropython import ptr8, ptr16, ptr32

    from keeper.render.tiles import Box


class Sketch:
    """A stroke is a block, a triangle or a smooth glyph, and covers those made before it.

    It is six 16-bit numbers: top, bottom, left, right, a colour or ink from colours.py, and a
    detail. A glyph also has a buffer, and its detail is where it starts in that. A triangle's
    detail is its corner plus one, and a block's is 0. A stroke that begins above or to the left
    of the picture is left out.
    """

    def __init__(self, room: int) -> None:
        """It grows if it needs more than `room` strokes."""
        self.count = 0
        self._strokes = bytearray(12 * room)
        self._glyphs: list[Any] = [None] * room
        self._inks = bytearray(8)

    def erase(self, boxes: "list[Box]") -> None:
        """Take out every stroke that touches one of these."""
        for x, y, width, height in boxes:
            self._strike(y, y + height, x, x + width)
        self._close_up()  # type: ignore[no-untyped-call]

    def triangle(self, x: int, y: int, size: int, corner: int, colour: int) -> None:
        """Half a square. `corner` counts clockwise from the top left to its right angle."""
        self.add(x, y, size, size, colour, None, corner + 1)

    def stroke(self, index: int) -> "tuple[Any, ...]":
        """Its six numbers, and its buffer or None."""
        return struct.unpack_from("6H", self._strokes, 12 * index) + (self._glyphs[index],)

    def _grow(self) -> None:
        self._strokes += bytes(12 * 32)
        self._glyphs += [None] * 32

    @micropython.viper
    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int):  # type: ignore[no-untyped-def]
        self.add(x, y, width, height, colour, None, 0)

    @micropython.viper
    def add(self, x: int, y: int, width: int, rows: int, ink: int, glyph: object, detail: int):  # type: ignore[no-untyped-def]
        if x >= 0 and y >= 0 and width > 0 and rows > 0:
            count = int(self.count)
            if count == int(len(self._glyphs)):
                self._grow()
            strokes = ptr16(self._strokes)
            at = 6 * count
            strokes[at] = y
            strokes[at + 1] = y + rows
            strokes[at + 2] = x
            strokes[at + 3] = x + width
            strokes[at + 4] = ink
            strokes[at + 5] = detail
            self._glyphs[count] = glyph
            self.count = count + 1

    @micropython.viper
    def _strike(self, top: int, bottom: int, left: int, right: int):  # type: ignore[no-untyped-def]
        """A bottom of 0 marks a stroke for _close_up."""
        strokes = ptr16(self._strokes)
        for at in range(0, 6 * int(self.count), 6):
            if strokes[at] >= bottom or strokes[at + 1] <= top:
                continue
            if strokes[at + 2] < right and strokes[at + 3] > left:
                strokes[at + 1] = 0

    @micropython.viper
    def _close_up(self):  # type: ignore[no-untyped-def]
        words = ptr32(self._strokes)
        glyphs = self._glyphs
        kept = 0
        for index in range(int(self.count)):
            glyph = glyphs[index]
            glyphs[index] = None
            if words[3 * index] >> 16:
                for word in range(3):
                    words[3 * kept + word] = words[3 * index + word]
                glyphs[kept] = glyph
                kept += 1
        self.count = kept

    @micropython.viper
    def draw(self, band: object, x: int, y: int, width: int, rows: int, palette: object):  # type: ignore[no-untyped-def]
        """Paint the part at x, y on an RGB565 band of that size.

        It is one function because calls are slow, and it says `while a - b` because viper's
        comparisons are.
        """
        strokes = ptr16(self._strokes)
        colours = ptr16(palette)
        pixels = ptr16(band)
        inks = ptr16(self._inks)
        glyphs = self._glyphs
        fill_rect = band.fill_rect  # type: ignore[attr-defined]
        under = y + rows
        for index in range(int(self.count)):
            at = 6 * index
            if strokes[at] >= under or strokes[at + 1] <= y:
                continue
            top = strokes[at] - y
            bottom = strokes[at + 1] - y
            left = strokes[at + 2] - x
            right = strokes[at + 3] - x
            if left >= width or right <= 0:
                continue
            ink = strokes[at + 4]
            detail = strokes[at + 5]
            glyph = glyphs[index]
            row = top if top > 0 else 0
            below = bottom if bottom < rows else rows
            if glyph:
                source = ptr8(glyph)
                stride = right - left + 3 >> 2
                start = detail + (row - top) * stride
                cut = left < 0 or right > width
                inks[1] = colours[ink >> 4 & 15]
                inks[2] = colours[ink >> 8 & 15]
                solid = colours[ink >> 12]
                inks[3] = solid
                while below - row:
                    pixel = row * width + left
                    end = start + stride
                    while end - start:
                        shades = source[start]
                        if cut:  # Drop the pixels beyond the sides of the band.
                            column = pixel - row * width
                            if column < 0:
                                shades &= 0 if column < -3 else 255 << -2 * column
                            if column + 4 > width:
                                shades &= 0 if column >= width else 255 >> 2 * (column + 4 - width)
                        if shades:
                            if shades - 255:
                                if shades & 3:
                                    pixels[pixel] = inks[shades & 3]
                                if shades & 12:
                                    pixels[pixel + 1] = inks[shades >> 2 & 3]
                                if shades & 48:
                                    pixels[pixel + 2] = inks[shades >> 4 & 3]
                                if shades & 192:
                                    pixels[pixel + 3] = inks[shades >> 6]
                            else:
                                pixels[pixel] = solid
                                pixels[pixel + 1] = solid
                                pixels[pixel + 2] = solid
                                pixels[pixel + 3] = solid
                        start += 1
                        pixel += 4
                    row += 1
            elif detail:
                while below - row:
                    run = bottom - row if detail < 3 else row - top + 1
                    fill_rect(right - run if detail & 2 else left, row, run, 1, colours[ink])
                    row += 1
            else:
                fill_rect(left, row, right - left, below - row, colours[ink])
