"""Accented letters for the small font, composed from its plain ones."""

import unicodedata

from PIL import Image, ImageChops

from devtools.fonts.packing import Glyphs
from euchre_keeper.transfer.players import LATIN

# combining mark: its top row, and its pixels
_MARKS = {
    "\u0300": (0, "#.. .#."),
    "\u0301": (0, "..# .#."),
    "\u0302": (0, ".#. #.#"),
    "\u0303": (0, ".#.# #.#."),
    "\u0304": (0, "###"),
    "\u0306": (0, "#..# .##."),
    "\u0307": (0, "#"),
    "\u0308": (0, "#..#"),
    "\u030a": (0, "### #.#"),
    "\u030b": (0, ".#.# .#.#"),
    "\u030c": (0, "#.# .#."),
    "\u0326": (8, "##"),
    "\u0327": (7, ".# ##"),
    "\u0328": (7, ".#. .##"),
}
# Letters that Unicode does not take apart.
_STROKED = dict(zip("ØøŁłĐđÐðĦħŦŧ", "OoLlDdDoHhTt", strict=True))
_JOINED = {"Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Ĳ": "IJ", "ĳ": "ij", "ß": "ss"}
_JOINED |= {"Þ": "Th", "þ": "th", "Ŋ": "Ng", "ŋ": "ng", "ĸ": "k", "ſ": "s", "ŉ": "'n"}
_JOINED |= {"Ŀ": "L'", "ŀ": "l'", "ď": "d'", "ť": "t'", "ľ": "l'", "Ľ": "L'"}


def accented(plain: Glyphs) -> Glyphs:
    return {letter: _compose(letter, plain) for letter in LATIN}


def _compose(letter: str, plain: Glyphs) -> Image.Image:
    if letter in _JOINED:
        return _joined([plain[part] for part in _JOINED[letter]], overlap=letter in "ÆæŒœ")
    if letter in _STROKED:
        art = "....# ...#. ..#.. .#... #...." if letter in "Øøð" else "..# .#. #.."
        return _overlaid(plain[_STROKED[letter]], _art(2, art))
    if letter == "ı":
        return _squashed(plain["i"], "i")
    base, mark = list(unicodedata.normalize("NFD", letter))
    top, art = _MARKS[mark]
    return _overlaid(plain[base] if top else _squashed(plain[base], base), _art(top, art))


def _squashed(glyph: Image.Image, base: str) -> Image.Image:
    """With the top two rows clear. A tall letter gives up its second and sixth."""
    rows = (0, 2, 3, 4, 6, 7, 8) if base.isupper() or base in "hl" else range(2, 9)
    squashed = Image.new("L", glyph.size)
    for y, row in enumerate(rows, 2):
        squashed.paste(glyph.crop((0, row, glyph.width, row + 1)), (0, y))
    return squashed


def _art(top: int, art: str) -> Image.Image:
    rows = art.split()
    image = Image.new("L", (len(rows[0]), 9))
    for y, row in enumerate(rows, top):
        for x, dot in enumerate(row):
            image.putpixel((x, y), 255 * (dot == "#"))
    return image


def _overlaid(glyph: Image.Image, mark: Image.Image) -> Image.Image:
    width = max(glyph.width, mark.width)
    if (width - mark.width) % 2 and mark.width == 4 and glyph.width % 2:
        mark = mark.resize((5, 9), Image.Resampling.NEAREST)

    def centred(image: Image.Image) -> Image.Image:
        left = (width - image.width) // 2
        return image.crop((-left, 0, width - left, 9))

    return ImageChops.lighter(centred(glyph), centred(mark))


def _joined(glyphs: list[Image.Image], overlap: bool) -> Image.Image:
    gap = -1 if overlap else 1
    joined = Image.new("L", (sum(glyph.width + gap for glyph in glyphs) - gap, 9))
    x = 0
    for glyph in glyphs:
        joined.paste(255, (x, 0), glyph)
        x += glyph.width + gap
    return joined
