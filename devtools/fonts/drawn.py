"""The small fonts, drawn pixel by pixel in text files."""

from pathlib import Path

from PIL import Image

from devtools.fonts.packing import Glyphs


def text9() -> Glyphs:
    return _read("text9.txt")


def hints10() -> Glyphs:
    return _read("hints10.txt")


def _read(file: str) -> Glyphs:
    glyphs = {}
    for block in Path(__file__).with_name(file).read_text("utf-8").split("\n\n")[1:]:
        names, *rows = [line.split() for line in block.splitlines()]
        for name, *art in zip(names, *rows, strict=True):
            pixels = bytes(255 * (dot == "#") for dot in "".join(art))
            glyphs[name.replace("␣", " ")] = Image.frombytes("L", (len(art[0]), len(art)), pixels)
    return glyphs
