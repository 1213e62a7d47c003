"""Glyphs from an outline font."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from devtools.fonts.packing import Glyphs

_LARGE = 600


def digits(path: Path, width: int, height: int) -> Glyphs:
    """Each digit fills the height, and the widest fills the width."""
    face = ImageFont.truetype(path, _LARGE)
    inked = {}
    for character in "0123456789":
        image = Image.new("L", (_LARGE, 2 * _LARGE))
        ImageDraw.Draw(image).text((50, 50), character, 255, face)
        inked[character] = image.crop(image.getbbox())
    usual = inked["0"].width
    glyphs = {
        character: image.resize(
            (min(width, round(image.width * width / usual)), height), Image.Resampling.BOX
        )
        for character, image in inked.items()
    }
    glyphs["-"] = minus = Image.new("L", (width // 2, height))
    minus.paste(255, (0, height * 3 // 7, minus.width, height * 4 // 7))
    return glyphs


def text(path: Path, size: int, height: int, characters: str) -> Glyphs:
    """Each glyph is as wide as its advance, or as its ink where that is wider."""
    face = ImageFont.truetype(path, size)
    base_line = height - round(size * 0.23)
    glyphs = {}
    for character in characters:
        left, _, right, _ = face.getbbox(character, anchor="ls")
        left = min(0, left)
        image = Image.new("L", (round(max(right, face.getlength(character)) - left), height))
        ImageDraw.Draw(image).text((-left, base_line), character, 255, face, anchor="ls")
        glyphs[character] = image
    return glyphs
