"""Bitmap fonts, as `make fonts` writes them. euchre_keeper.fonts.packing describes the file."""

import struct

from framebuf import MONO_HLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from keeper.flow.view import Text
    from keeper.render.tiles import Canvas

_FOLDER = __file__[: __file__.rindex("font.")] + "fonts/"
_HEADER = 9
_ENTRY = 5
_REMEMBERED = 47  # widths: about three screens' worth, and one of the sizes that dicts come in
_PALETTES = [FrameBuffer(bytearray(bits), 2, 1, MONO_HLSB) for bits in (b"\x80", b"\x40")]
_loaded: "dict[str, Font]" = {}
_open: "dict[str, BufferedReader]" = {}


def font(name: str) -> "Font":
    """Each font is read when it is first used."""
    if name not in _loaded:
        _loaded[name] = Font(name)
    return _loaded[name]


def close_file() -> None:
    """An open file takes more than 1 KB."""
    for file in _open.values():
        file.close()
    _open.clear()


def forget_widths() -> None:
    for face in _loaded.values():
        face._widths.clear()


class Font:
    """Only the first part of the data is kept in RAM. Large and rare glyphs come from flash."""

    def __init__(self, name: str) -> None:
        self._path = _FOLDER + name + ".font"
        with open(self._path, "rb") as file:
            header = struct.unpack("<BBBHHH", file.read(_HEADER))
            self.height, bits, self._gap, self._ascii, text_size, kept = header
            self._others = file.read(text_size).decode()
            self._data = memoryview(bytearray(kept))
            file.readinto(self._data)
        self._data_start = _HEADER + text_size
        self._pixels_a_byte = 8 // bits
        self._widths: dict[str, int] = {}

    def has(self, character: str) -> bool:
        return 0 <= ord(character) - 32 < self._ascii or character in self._others

    def width(self, text: str) -> int:
        width = self._widths.get(text)
        if width is None:
            width = self._gap * (len(text) - 1) if text else 0
            for character in text:
                width += self._data[self._entry(character)]
            if len(self._widths) == _REMEMBERED:
                self._widths.clear()
            self._widths[text] = width
        return width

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
            if lines and self.width(lines[-1] + " " + word) <= room:
                lines[-1] += " " + word
            else:
                lines.append(self.fit(word, room))
        return lines

    def draw(self, frame: "Canvas", text: str, x: int, y: int, ink: int) -> None:
        """Only the ink is drawn. It is 0 or 1, or for a smooth font one of colours.py's."""
        # This loop allocates nothing for a smooth ASCII glyph: each allocation costs 0.15 ms.
        index, each, gap, ascii = self._data, self._pixels_a_byte, self._gap, self._ascii
        if each == 4 and isinstance(frame, FrameBuffer):
            from keeper.render.stamp import stamp  # A sketched display need never load it.
        for character in text:
            at = ord(character) - 32
            at = _ENTRY * at if 0 <= at < ascii else self._entry(character)
            width, top, rows = index[at], y + index[at + 1], index[at + 2]
            data, start = index, index[at + 3] | index[at + 4] << 8
            if rows and start >= len(index):
                data, start = self._read(start, (width + each - 1) // each * rows), 0
            if not isinstance(frame, FrameBuffer):
                frame.add(x, top, width, rows, ink, data, start)
            elif each == 4:
                stamp(frame, top * 320 + x, data, start, (width + 3) // 4, rows, ink)
            elif rows:
                glyph = FrameBuffer(data[start:], width, rows, MONO_HLSB)
                frame.blit(glyph, x, top, 1 - ink, _PALETTES[ink])
            x += width + gap

    def _entry(self, character: str) -> int:
        index = ord(character) - 32
        if 0 <= index < self._ascii:
            return _ENTRY * index
        index = self._others.find(character)
        return _ENTRY * (ord("?") - 32 if index < 0 else int(self._ascii) + index)

    def _read(self, start: int, size: int) -> memoryview:
        # Opening a file takes 5 ms, so the last one stays open.
        if self._path not in _open:
            close_file()
            _open[self._path] = open(self._path, "rb")  # noqa: SIM115
        pixels = memoryview(bytearray(size))
        _open[self._path].seek(self._data_start + start)
        _open[self._path].readinto(pixels)
        return pixels
