"""The .font file, which keeper.render.font reads.

Little-endian. Height, bits a pixel and the gap between glyphs (a byte each); the sizes of the
next two parts (two bytes each); the characters, in UTF-8; then the data. The data begins with
each glyph's width (a byte) and offset in the data (two bytes). Glyphs are in framebuf's MONO_HLSB
or GS2_HMSB.
"""

import struct

from PIL import Image

Glyphs = dict[str, Image.Image]  # greyscale, all of one height


def pack(glyphs: Glyphs, bits: int, gap: int) -> bytes:
    (height,) = {image.height for image in glyphs.values()}
    index, pixels = b"", b""
    for image in glyphs.values():
        index += struct.pack("<BH", image.width, 3 * len(glyphs) + len(pixels))
        pixels += _one_bit(image) if bits == 1 else _two_bits(image)
    characters = "".join(glyphs).encode()
    header = struct.pack("<BBBHH", height, bits, gap, len(characters), len(index + pixels))
    return header + characters + index + pixels


def _one_bit(image: Image.Image) -> bytes:
    return image.convert("1", dither=Image.Dither.NONE).tobytes()


def _two_bits(image: Image.Image) -> bytes:
    padded = image.crop((0, 0, -(-image.width // 4) * 4, image.height))
    shades = [(grey + 42) // 85 for grey in padded.tobytes()]
    return bytes(
        sum(shade << 2 * place for place, shade in enumerate(shades[start : start + 4]))
        for start in range(0, len(shades), 4)
    )
