"""Suits and symbols, drawn large on a square of side 100 and then scaled down."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageOps

Point = tuple[float, float]
_SCALE = 12
_SIDE = 100 * _SCALE


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (_SIDE, _SIDE))
    return image, ImageDraw.Draw(image)


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _curve(*points: Point) -> list[Point]:
    """Cubic Béziers, end to end."""
    line = []
    for start in range(0, len(points) - 1, 3):
        for step in range(61):
            t = step / 60
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pulls = list(zip(weights, points[start : start + 4], strict=True))
            line.append((sum(w * p[0] for w, p in pulls), sum(w * p[1] for w, p in pulls)))
    return line


def _mirrored(left_half: list[Point]) -> list[Point]:
    return left_half + [(100 - x, y) for x, y in reversed(left_half)]


def _disc(draw: ImageDraw.ImageDraw, x: float, y: float, radius: float, grey: int = 255) -> None:
    draw.ellipse(_scaled([(x - radius, y - radius), (x + radius, y + radius)]), fill=grey)


_STEM = _mirrored(_curve((46, 55), (46, 80), (42, 92), (28, 100)))
_OUTLINES = {
    "♠": _mirrored(_curve((50, 0), (38, 20), (3, 36), (3, 60), (3, 84), (34, 88), (46, 68))),
    "♥": _mirrored(_curve((50, 22), (42, -8), (0, -8), (0, 29), (0, 56), (36, 76), (50, 102))),
    "♦": _mirrored(_curve((50, -2), (38, 18), (24, 36), (6, 50), (24, 64), (38, 82), (50, 102))),
}


def suit(sign: str, hollow: float = 0) -> Image.Image:
    """`hollow` is the thickness of the outline, or 0 for a solid suit."""
    image, draw = _canvas()
    if sign == "♣":
        for x, y, radius in ((50, 22, 22), (22, 59, 22), (78, 59, 22), (50, 52, 12)):
            _disc(draw, x, y, radius)
    else:
        draw.polygon(_scaled(_OUTLINES[sign]), fill=255)
    if sign in "♠♣":
        draw.polygon(_scaled(_STEM), fill=255)
    if not hollow:
        return image
    rim, draw = _canvas()
    for point in _OUTLINES[sign]:
        _disc(draw, *point, hollow)
    return ImageChops.darker(image, rim)


def _turned(image: Image.Image, corner: int) -> Image.Image:
    """What was drawn for the top left corner, for any corner, counted clockwise."""
    return image.rotate(-90 * corner)


def table(corner: int) -> Image.Image:
    """The table from above, with this corner's player and their quarter of it lit."""
    image, draw = _canvas()
    edge = [(50, 3), (97, 50), (50, 97), (3, 50)]
    draw.polygon(_scaled(edge), outline=255, width=round(2.8 * _SCALE))
    draw.polygon(_scaled([(50, 3), (50, 52), (3, 52)]), fill=255)
    _disc(draw, 11.5, 11.5, 12)
    for x, y in ((86, 14), (86, 86), (14, 86)):
        _disc(draw, x, y, 5)
    return _turned(image, corner)


def device_on_table() -> Image.Image:
    image, draw = _canvas()
    edge = [(50, 1), (99, 50), (50, 99), (1, 50)]
    draw.polygon(_scaled(edge), outline=255, width=round(2.8 * _SCALE))
    draw.rectangle(_scaled([(36, 62), (64, 77)]), fill=255)
    draw.polygon(
        _scaled([(50, 30), (63, 45), (54, 45), (54, 56), (46, 56), (46, 45), (37, 45)]), 255
    )
    return image


def arrow(corner: int) -> Image.Image:
    image, draw = _canvas()
    points = [(10, 10), (72, 10), (52, 30), (92, 70), (70, 92), (30, 52), (10, 72)]
    draw.polygon(_scaled(points), fill=255)
    return _turned(image, corner)


def _polygon(points: Sequence[Point]) -> Image.Image:
    image, draw = _canvas()
    draw.polygon(_scaled(points), fill=255)
    return image


def star(points: int, inner_radius: float) -> Image.Image:
    angles = [math.pi * n / points for n in range(2 * points)]
    tips = zip(angles, (50, inner_radius) * points, strict=True)
    return _polygon([(50 + r * math.sin(angle), 50 - r * math.cos(angle)) for angle, r in tips])


def bolt() -> Image.Image:
    return _polygon([(44, 0), (76, 0), (58, 37), (84, 37), (30, 100), (43, 56), (18, 56)])


def cup() -> Image.Image:
    bowl = _curve((20, 2), (20, 40), (28, 58), (44, 64))
    image = _polygon(_mirrored([*bowl, (44, 82), (28, 88), (28, 100)]))
    for left in (1, 63):
        handle = _scaled([(left, 10), (left + 36, 48)])
        ImageDraw.Draw(image).ellipse(handle, outline=255, width=7 * _SCALE)
    return image


def level() -> Image.Image:
    image, draw = _canvas()
    for top in (22, 60):
        draw.rectangle(_scaled([(8, top), (92, top + 18)]), fill=255)
    return image


_STROKES: dict[str, list[list[Point]]] = {
    "N": [[(0, 36), (0, 0), (28, 36), (28, 0)]],
    "T": [[(0, 0), (28, 0)], [(14, 0), (14, 36)]],
    "H": [[(0, 0), (0, 36)], [(28, 0), (28, 36)], [(0, 18), (28, 18)]],
    "I": [[(14, 0), (14, 36)], [(4, 0), (24, 0)], [(4, 36), (24, 36)]],
    "L": [[(0, 0), (0, 36), (26, 36)]],
    "O": [[(6, 0), (22, 0), (28, 8), (28, 28), (22, 36), (6, 36), (0, 28), (0, 8), (6, 0)]],
}


def no_trump(way: str) -> Image.Image:
    """NT above HI or LO."""
    image, draw = _canvas()
    for letter, (left, top) in zip("NT" + way, ((12, 5), (60, 5), (12, 59), (60, 59)), strict=True):
        for stroke in _STROKES[letter]:
            points = [(left + x, top + y) for x, y in stroke]
            draw.line(_scaled(points), 255, 10 * _SCALE)
            for point in points:
                _disc(draw, *point, 5)
    return image


def cross() -> Image.Image:
    image, draw = _canvas()
    for ends in ([(10, 10), (90, 90)], [(90, 10), (10, 90)]):
        draw.line(_scaled(ends), 255, 26 * _SCALE)
    return image


def seat(taken: bool) -> Image.Image:
    image, draw = _canvas()
    _disc(draw, 50, 50, 50)
    if not taken:
        _disc(draw, 50, 50, 44, 0)
    return image


def corner(which: int, solid: bool) -> Image.Image:
    """Of a rounded box, or of its outline."""
    image, draw = _canvas()
    _disc(draw, 100, 100, 100)
    if not solid:
        _disc(draw, 100, 100, 75, 0)
    return _turned(image, which)


def sized(image: Image.Image, side: int) -> Image.Image:
    return ImageOps.fit(image, (side, side), Image.Resampling.BOX)
