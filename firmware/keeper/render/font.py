"""Bitmap fonts, as `make fonts` writes them. devtools.fonts.packing describes the file.

A font's data is an entry for each glyph, and then their pixels, with rows padded to whole bytes.
A plain font has one bit a pixel, from a byte's top bit. A smooth font has two, from the bottom
bits: they are a shade, from 0 for clear to 3 for solid.
"""

import struct

from micropython import const

from keeper import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from keeper.flow.view import Text
    from keeper.render.tiles import Canvas

_FOLDER = "/keeper/render/fonts/"
_HEADER = const(9)  # bytes
_FIRST_ASCII = const(32)  # A text font's entries begin with the space, in ASCII's order.
# The place of each byte in an entry. The last two say where the glyph's pixels start in the data.
_WIDTH = const(0)
_TOP = const(1)
_ROWS = const(2)
_START_LOW = const(3)
_START_HIGH = const(4)
_ENTRY = const(5)
_REMEMBERED = const(47)  # texts' widths, or three screens' worth. One more would grow the dict.
# A large glyph is read in slices of so many bytes. A heap in use has no gaps for whole suits.
_SLICE = const(560)
_loaded: "dict[str, Font]" = {}


def font(name: str) -> "Font":
    """Each font is read when it is first used."""
    if name not in _loaded:
        _loaded[name] = Font(name)
    return _loaded[name]


def keep_only(*names: str) -> None:
    """Any other font is read again when it is next used, and every width measured again."""
    for name in [name for name in _loaded if name not in names]:
        del _loaded[name]
    for kept in _loaded.values():
        kept._widths.clear()


class Font:
    """Only the first part of the data is kept in RAM. Large and rare glyphs come from flash."""

    def __init__(self, name: str) -> None:
        self._file = _FOLDER + name + ".font"
        header = struct.unpack("<BBBHHH", loader.read(self._file, 0, _HEADER))
        self.height, self._bits, self._gap, self._ascii_count, others_size, kept_size = header
        self._others = loader.read(self._file, _HEADER, others_size).decode()  # beyond ASCII
        self._data_start = _HEADER + others_size
        self._data = self._read(0, kept_size)
        self._widths: dict[str, int] = {}
        self._found: dict[int, int] = {}  # code: entry, for each of `_others` that has been used

    def has(self, text: str) -> bool:
        count = self._ascii_count
        return all([0 <= ord(each) - _FIRST_ASCII < count or each in self._others for each in text])

    def width(self, text: str) -> int:
        width = self._widths.get(text)
        return self._measure(text) if width is None else width

    def fit(self, text: "Text", room: int) -> str:
        """The first wording that fits. As a last resort the shortest is cut, and ends in "…"."""
        wording = ""
        for wording in (text,) if isinstance(text, str) else text:
            if self.width(wording) <= room:
                return wording
        while wording and self.width(wording + "…") > room:
            wording = wording[:-1]
        return wording + "…"

    def wrap(self, text: str, room: int) -> "list[str]":
        lines: list[str] = []
        for word in text.split():
            longer = f"{lines[-1]} {word}" if lines else ""
            if longer and self.width(longer) <= room:
                lines[-1] = longer
            else:
                lines.append(self.fit(word, room))
        return lines

    def draw(self, frame: "Canvas", text: str, x: int, y: int, ink: int) -> None:
        """Only the ink is drawn. It is 0 or 1, or for a smooth font one of colours.py's."""
        # This loop allocates nothing for an ASCII glyph: each allocation costs 0.15 ms.
        kept, bits = self._data, self._bits
        for code in _codes(text):
            at = self._entry(code)
            width, top, rows = kept[at + _WIDTH], kept[at + _TOP], kept[at + _ROWS]
            if rows:  # A space has none.
                start = kept[at + _START_LOW] | kept[at + _START_HIGH] << 8
                if start < len(kept):  # Its pixels are in RAM.
                    frame.glyph(x, y + top, width, rows, ink, kept, start, bits)
                else:
                    row_bytes = (width * bits + 7) // 8
                    for row in range(0, rows, _SLICE // row_bytes):
                        height = min(_SLICE // row_bytes, rows - row)
                        pixels = self._read(start + row * row_bytes, height * row_bytes)
                        frame.glyph(x, y + top + row, width, height, ink, pixels, 0, bits)
            x += width + self._gap

    def _measure(self, text: str) -> int:
        width = self._gap * (len(text) - 1) if text else 0
        for code in _codes(text):
            width += self._data[self._entry(code) + _WIDTH]
        if len(self._widths) == _REMEMBERED:
            self._widths.clear()
        self._widths[text] = width
        return width

    def _entry(self, code: int) -> int:
        """Where its entry is in the data. A character that the font lacks is drawn as "?"."""
        index = code - _FIRST_ASCII
        if 0 <= index < self._ascii_count:
            return _ENTRY * index
        if code not in self._found:
            index = self._others.find(chr(code))
            index = ord("?") - _FIRST_ASCII if index < 0 else self._ascii_count + index
            self._found[code] = _ENTRY * index
        return self._found[code]

    def _read(self, start: int, size: int) -> memoryview:
        return memoryview(loader.read(self._file, self._data_start + start, size))


def _codes(text: str) -> "Iterable[int]":
    """Each character's `ord`, from the text's bytes. A loop over the text itself is slow, because
    MicroPython makes a string of each character and searches all its interned strings for it."""
    if len(text) == 1:
        return (ord(text),)
    encoded = text.encode()
    if len(encoded) == len(text):
        return encoded
    codes: list[int] = []
    for byte in encoded:  # UTF-8: a byte of 10xxxxxx adds six bits to the code before it.
        if byte >> 6 == 0b10:
            codes[-1] = codes[-1] << 6 | byte & 0x3F
        else:
            codes.append(byte & (0x7F if byte < 0x80 else 0x1F if byte < 0xE0 else 0x0F))
    return codes
