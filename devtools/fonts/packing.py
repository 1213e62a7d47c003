"""The .font file, which keeper.render.font reads.

Little-endian. The header is the height, the bits a pixel and the gap between glyphs (a byte each);
then how many ASCII glyphs come first (95 or none), the size of the list of other characters, and
how much of the data to keep in RAM (two bytes each). That list follows in UTF-8, and then the
data: for each glyph its width, top row and number of rows (a byte each) and its offset in the data
(two bytes), and last the pixels, with rows padded to whole bytes. One-bit pixels begin at a
byte's top bit, and two-bit ones at its bottom.
"""

import struct

from PIL import Image

Glyphs = dict[str, Image.Image]  # greyscale, all of one height
ASCII = "".join(map(chr, range(32, 127)))


def pack(glyphs: Glyphs, bits: int, gap: int, in_flash: str = "") -> bytes:
    """The glyphs of `in_flash` are read each time they are drawn, and take no RAM."""
    (height,) = {image.height for image in glyphs.values()}
    first = ASCII if "A" in glyphs else ""
    others = sorted(set(glyphs) - set(first))
    entries, pixels = {}, b""
    kept = start = 5 * len(glyphs)
    for name in sorted(glyphs, key=lambda name: name in in_flash):
        image = glyphs[name].point(lambda grey: _shade(grey, bits))
        _, top, _, bottom = image.getbbox() or (0, 0, 0, 0)
        entries[name] = struct.pack("<BBBH", image.width, top, bottom - top, start + len(pixels))
        pixels += _packed(image.crop((0, top, image.width, bottom)), bits)
        if name not in in_flash:
            kept = start + len(pixels)
    index = b"".join(entries[name] for name in [*first, *others])
    text = "".join(others).encode()
    return (
        struct.pack("<BBBHHH", height, bits, gap, len(first), len(text), kept)
        + text
        + index
        + pixels
    )


def _shade(grey: int, bits: int) -> int:
    return round(grey * ((1 << bits) - 1) / 255)


def _packed(image: Image.Image, bits: int) -> bytes:
    each = 8 // bits
    shades = image.crop((0, 0, -(-image.width // each) * each, image.height)).tobytes()
    shifts = range(7, -1, -1) if bits == 1 else range(0, 8, 2)
    return bytes(
        sum(shade << shift for shade, shift in zip(shades[at : at + each], shifts, strict=True))
        for at in range(0, len(shades), each)
    )
