"""A picture kept as its strokes, which take a tenth of the RAM of its pixels.

A stroke is a block, a triangle or a smooth glyph, and covers those made before it. It is stored
as six 16-bit numbers, and a buffer if it is a glyph:

              top, bottom, left, right   ink                      detail
    block     its edges; the bottom      a colour                 0
    triangle  and the right are just     a colour                 its corner, plus one
    glyph     outside it                 an ink from colours.py   where it starts in its buffer

It becomes pixels a band, which is a few rows, at a time.

Viper functions become machine code. They cannot unpack tuples, and take no return annotation.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from micropython import ptr8, ptr16

    from keeper.render.tiles import Box

# The place of each number in a stroke.
_TOP = const(0)
_BOTTOM = const(1)
_LEFT = const(2)
_RIGHT = const(3)
_INK = const(4)
_DETAIL = const(5)
_FIELDS = const(6)
_STROKE_BYTES = const(2 * _FIELDS)

_ERASED = const(0)  # as a stroke's bottom
_GROWTH = const(32)  # strokes
_ALL_SOLID = const(0b11_11_11_11)  # a byte of a glyph
# Corners, as keeper.flow.view numbers them.
_TR = const(1)
_BR = const(2)


class Sketch:
    """A Canvas. A stroke that begins above or to the left of the picture is left out."""

    def __init__(self, room: int) -> None:
        """It grows if it needs more than `room` strokes."""
        self.count = 0
        self._strokes = bytearray(_STROKE_BYTES * room)
        self._glyphs: list[Any] = [None] * room  # each stroke's buffer
        self._inks = bytearray(2 * 4)  # RGB565 for each shade of the glyph being drawn

    # These two are viper only because a bytecode call with so many arguments allocates.
    @micropython.viper
    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int):  # type: ignore[no-untyped-def]
        self._add(x, y, width, height, colour, None, 0)

    @micropython.viper
    def glyph(self, x, y, width, rows, ink, data, start, bits: int):  # type: ignore[no-untyped-def]
        if bits != 2:
            raise ValueError("a sketch holds only smooth glyphs")
        self._add(x, y, width, rows, ink, data, start)

    def triangle(self, x: int, y: int, size: int, corner: int, colour: int) -> None:
        self._add(x, y, size, size, colour, None, corner + 1)

    @micropython.viper
    def _add(self, x: int, y: int, width: int, rows: int, ink: int, glyph: object, detail: int):  # type: ignore[no-untyped-def]
        if x < 0 or y < 0 or width <= 0 or rows <= 0:
            return
        count = int(self.count)
        if count == int(len(self._glyphs)):
            self._grow()
        strokes = ptr16(self._strokes)
        at = _FIELDS * count
        strokes[at + _TOP] = y
        strokes[at + _BOTTOM] = y + rows
        strokes[at + _LEFT] = x
        strokes[at + _RIGHT] = x + width
        strokes[at + _INK] = ink
        strokes[at + _DETAIL] = detail
        self._glyphs[count] = glyph
        self.count = count + 1

    def erase(self, boxes: "list[Box]") -> None:
        """Take out every stroke that touches one of these."""
        for x, y, width, height in boxes:
            self._mark_erased(y, y + height, x, x + width)
        self._drop_erased()  # type: ignore[no-untyped-call]

    @micropython.viper
    def draw(self, band: object, x: int, y: int, width: int, rows: int, palette: object):  # type: ignore[no-untyped-def]
        """Paint the part of the picture at x, y on an RGB565 frame of that width and rows."""
        strokes = ptr16(self._strokes)
        colours = ptr16(palette)
        glyphs = self._glyphs
        inks = self._inks
        shade_colours = ptr16(inks)
        under = y + rows
        for index in range(int(self.count)):
            at = _FIELDS * index
            if strokes[at + _TOP] >= under or strokes[at + _BOTTOM] <= y:
                continue
            # From here on, places are measured from the band's corner.
            left = strokes[at + _LEFT] - x
            right = strokes[at + _RIGHT] - x
            if left >= width or right <= 0:
                continue
            top = strokes[at + _TOP] - y
            bottom = strokes[at + _BOTTOM] - y
            first = top if top > 0 else 0  # the first of its rows that is in the band
            end = bottom if bottom < rows else rows
            ink = strokes[at + _INK]
            detail = strokes[at + _DETAIL]
            glyph = glyphs[index]
            if glyph:
                shade_colours[1] = colours[ink >> 4 & 15]
                shade_colours[2] = colours[ink >> 8 & 15]
                shade_colours[3] = colours[ink >> 12]
                row_bytes = (right - left + 3) >> 2  # four pixels to a byte, rounded up
                above = (first - top) * row_bytes  # the bytes of its rows that are above the band
                start = detail + above
                draw_glyph = _draw_glyph if left >= 0 and right <= width else _draw_cut_glyph
                draw_glyph(band, glyph, inks, start, width, left, right, first, end)
            elif detail:
                _draw_triangle(band, left, top, right - left, detail - 1, first, end, colours[ink])
            else:
                band.fill_rect(left, first, right - left, end - first, colours[ink])  # type: ignore[attr-defined]

    def _grow(self) -> None:
        self._strokes += bytes(_STROKE_BYTES * _GROWTH)
        self._glyphs += [None] * _GROWTH

    @micropython.viper
    def _mark_erased(self, top: int, bottom: int, left: int, right: int):  # type: ignore[no-untyped-def]
        strokes = ptr16(self._strokes)
        for at in range(0, _FIELDS * int(self.count), _FIELDS):
            if strokes[at + _TOP] >= bottom or strokes[at + _BOTTOM] <= top:
                continue
            if strokes[at + _LEFT] < right and strokes[at + _RIGHT] > left:
                strokes[at + _BOTTOM] = _ERASED

    @micropython.viper
    def _drop_erased(self):  # type: ignore[no-untyped-def]
        """Move the other strokes up, in order."""
        strokes = ptr16(self._strokes)
        glyphs = self._glyphs
        kept = 0
        for index in range(int(self.count)):
            glyph = glyphs[index]
            glyphs[index] = None
            if strokes[_FIELDS * index + _BOTTOM] == _ERASED:
                continue
            for field in range(_FIELDS):
                strokes[_FIELDS * kept + field] = strokes[_FIELDS * index + field]
            glyphs[kept] = glyph
            kept += 1
        self.count = kept


# The next three paint rows `first` up to `end` of a band. `start` is the glyph's byte for the first
# of them. MicroPython 1.26 and 1.27 miscompile `pointer[name]` where `name` is in a register, as
# the first three arguments are, so none of those is an index. `pointer[name + 0]` is safe too.


@micropython.viper
def _draw_glyph(  # type: ignore[no-untyped-def]
    band, glyph, inks, start: int, width: int, left: int, right: int, first: int, end: int
):
    """A byte, which is four pixels, at a time. Most of a press is spent here."""
    pixels = ptr16(band)
    source = ptr8(glyph)
    colours = ptr16(inks)
    solid = colours[3]
    row_bytes = (right - left + 3) >> 2
    for row in range(first, end):
        pixel = row * width + left
        row_end = start + row_bytes
        while row_end - start:  # Viper subtracts faster than it compares.
            shades = source[start]
            if shades == _ALL_SOLID:
                pixels[pixel] = solid
                pixels[pixel + 1] = solid
                pixels[pixel + 2] = solid
                pixels[pixel + 3] = solid
            elif shades:
                if shades & 0b11:
                    pixels[pixel] = colours[shades & 3]
                if shades & 0b11_00:
                    pixels[pixel + 1] = colours[shades >> 2 & 3]
                if shades & 0b11_00_00:
                    pixels[pixel + 2] = colours[shades >> 4 & 3]
                if shades & 0b11_00_00_00:
                    pixels[pixel + 3] = colours[shades >> 6]
            start += 1
            pixel += 4


@micropython.viper
def _draw_cut_glyph(  # type: ignore[no-untyped-def]
    band, glyph, inks, start: int, width: int, left: int, right: int, first: int, end: int
):
    """A pixel at a time, for a glyph that crosses a side of the band."""
    pixels = ptr16(band)
    source = ptr8(glyph)
    colours = ptr16(inks)
    first_column = -left if left < 0 else 0
    row_bytes = (right - left + 3) >> 2
    end_column = (right if right < width else width) - left
    for row in range(first, end):
        for column in range(first_column, end_column):
            shades = source[start + (column >> 2)]
            shade = (shades >> (2 * (column & 3))) & 3
            if shade:
                pixels[row * width + left + column] = colours[shade]
        start += row_bytes


@micropython.viper
def _draw_triangle(  # type: ignore[no-untyped-def]
    band, left: int, top: int, size: int, corner: int, first: int, end: int, colour: int
):
    on_the_right = corner == _TR or corner == _BR  # noqa: SIM109  # `in` would allocate
    for row in range(first, end):
        run = top + size - row if corner <= _TR else row - top + 1
        band.fill_rect(left + size - run if on_the_right else left, row, run, 1, colour)
