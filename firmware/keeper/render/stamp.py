"""Draws a smooth glyph several times faster than framebuf's blit. Each Pico compiles this file."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from micropython import ptr8


@micropython.viper
def stamp(frame: object, corner: int, glyph: object, start: int, stride: int, rows: int, ink: int):  # type: ignore[no-untyped-def]
    """From 2-bit shades to a 4-bit frame of 320x240, where `corner` counts pixels.

    Nibble n of `ink` is the colour of shade n, and shade 0 is left alone. A row that would
    fall outside the frame is skipped.
    """
    target = ptr8(frame)
    source = ptr8(glyph)
    solid = ink >> 12
    last = 320 * 240 - 4 * (stride - 1)
    for _ in range(rows):
        at = corner
        end = start + stride
        if at < 0 or at > last:
            start = end
        while start < end:
            shades = source[start]
            pixel = at
            if shades == 255:
                byte = at >> 1
                if at & 1:
                    target[byte] = target[byte] & 0xF0 | solid
                    target[byte + 2] = target[byte + 2] & 0x0F | solid << 4
                else:
                    target[byte] = solid * 17
                target[byte + 1] = solid * 17
                shades = 0
            while shades:
                if shades & 3:
                    colour = ink >> ((shades & 3) << 2) & 15
                    byte = pixel >> 1
                    if pixel & 1:
                        target[byte] = target[byte] & 0xF0 | colour
                    else:
                        target[byte] = target[byte] & 0x0F | colour << 4
                shades >>= 2
                pixel += 1
            start += 1
            at += 4
        corner += 320
