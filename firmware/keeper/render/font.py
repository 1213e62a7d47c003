"""Bitmap fonts, as `make fonts` writes them. euchre_keeper.fonts.packing describes the file."""

import struct

from framebuf import GS2_HMSB, MONO_HLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Text

_FOLDER = __file__[: __file__.rindex("font.")] + "fonts/"
_REMEMBERED_WIDTHS = 64
_loaded: "dict[str, Font]" = {}


def font(name: str) -> "Font":
    """Each font is read when it is first drawn with."""
    if name not in _loaded:
        _loaded[name] = Font(name)
    return _loaded[name]


class Font:
    def __init__(self, name: str) -> None:
        with open(_FOLDER + name + ".font", "rb") as file:
            self.height, bits, self._gap, text_size, size = struct.unpack("<BBBHH", file.read(7))
            self._characters = file.read(text_size).decode()
            self._data = memoryview(bytearray(size))
            file.readinto(self._data)
        self._format = MONO_HLSB if bits == 1 else GS2_HMSB
        self._glyphs: dict[str, tuple[FrameBuffer, int]] = {}
        self._widths: dict[str, int] = {}

    def width(self, text: str) -> int:
        width = self._widths.get(text)
        if width is None:
            width = -self._gap if text else 0
            glyphs = self._glyphs
            for character in text:
                width += (glyphs.get(character) or self._glyph(character))[1]
            if len(self._widths) == _REMEMBERED_WIDTHS:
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

    def draw(
        self, frame: FrameBuffer, text: str, x: int, y: int, ink: FrameBuffer, clear: int = -1
    ) -> None:
        """`ink` gives a colour to each shade of a glyph; the colour `clear` is not drawn."""
        glyphs = self._glyphs
        for character in text:
            glyph, advance = glyphs.get(character) or self._glyph(character)
            frame.blit(glyph, x, y, clear, ink)
            x += advance

    def _glyph(self, character: str) -> "tuple[FrameBuffer, int]":
        index = self._characters.find(character)
        if index < 0:
            index = self._characters.index("?")
        width, start = struct.unpack_from("<BH", self._data, 3 * index)
        glyph = FrameBuffer(self._data[start:], width, self.height, self._format)
        self._glyphs[character] = glyph, width + self._gap
        return self._glyphs[character]
