"""Painters for the tiles of the 320x240 layout.

A `name` is a font's. A `corner` is TL, TR, BR or BL, which is also the seat of the player there.
On every screen an arrow points at the dealer, a wedge at the caller, and a cross at who sits out.
"""

from micropython import const

from keeper.flow.view import BL, TL, TR
from keeper.render.colours import (
    BLACK,
    BLACK_ON,
    GREY,
    ON_BLACK,
    RED,
    SLATE,
    WHITE,
    WHITE_ON_RED,
)
from keeper.render.font import font
from keeper.render.tiles import text_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import View
    from keeper.render.tiles import Box, Canvas, Tile

TEXT, SMALL = "text21", "text15"
HOLD = "hold: "
_ARROWS = "↖↗↘↙"  # by corner
_SOLID_CORNERS, _OUTLINE_CORNERS = ("◜", "◝", "◞", "◟"), ("╭", "╮", "╯", "╰")
_RADIUS = const(8)  # of a rounded corner
_OUTLINE = const(2)
MARK = const(14)  # the side of a cross or a star
_SEAT = const(30)  # the side of a player's disc
_RIGHT_EDGE = const(318)  # of text
_ROW_MARGIN = const(8)


def middle(frame: "Canvas", box: "Box", name: str, text: str, ink: int) -> None:
    face = font(name)
    x, y, width, height = box
    face.draw(
        frame, text, x + (width - face.width(text)) // 2, y + (height - face.height) // 2, ink
    )


def rounded(frame: "Canvas", box: "Box", colour: int, solid: bool = True) -> None:
    """The corners are glyphs that fade to black."""
    x, y, width, height = box
    right, bottom = x + width - _RADIUS, y + height - _RADIUS
    across, down = width - 2 * _RADIUS, height - 2 * _RADIUS
    if solid:
        frame.fill_rect(x, y + _RADIUS, width, down, colour)
        frame.fill_rect(x + _RADIUS, y, across, _RADIUS, colour)
        frame.fill_rect(x + _RADIUS, bottom, across, _RADIUS, colour)
    else:
        frame.fill_rect(x, y + _RADIUS, _OUTLINE, down, colour)
        frame.fill_rect(x + width - _OUTLINE, y + _RADIUS, _OUTLINE, down, colour)
        frame.fill_rect(x + _RADIUS, y, across, _OUTLINE, colour)
        frame.fill_rect(x + _RADIUS, y + height - _OUTLINE, across, _OUTLINE, colour)
    face, ink = font("corners8"), ON_BLACK[colour]
    places = ((x, y), (right, y), (right, bottom), (x, bottom))
    for corner, (left, top) in zip(_SOLID_CORNERS if solid else _OUTLINE_CORNERS, places):
        face.draw(frame, corner, left, top, ink)


def pill(frame: "Canvas", box: "Box", name: str, text: str, colour: int) -> None:
    rounded(frame, box, colour)
    middle(frame, box, name, text, BLACK_ON[colour])


def key(frame: "Canvas", box: "Box", label: str, below: str, colour: int, lit: bool) -> None:
    """Filled if it is lit, and otherwise an outline. `below` is a second, smaller line."""
    x, y, width, height = box
    plain = colour == WHITE and not lit
    rounded(frame, box, GREY if plain else colour, lit)
    ink = (BLACK_ON if lit else ON_BLACK)[colour]
    name = TEXT if font(TEXT).width(label) <= width - 7 else SMALL
    if below:
        middle(frame, (x, y + 2, width, 25), name, label, ON_BLACK[WHITE])
        middle(frame, (x, y + 24, width, 19), SMALL, below, ON_BLACK[GREY] if plain else ink)
    else:
        middle(frame, box, name, label, ink)


def table(
    frame: "Canvas",
    box: "Box",
    seats: "tuple[tuple[str, int], ...]",
    dealer: "int | None",
    asked: "int | None" = None,
) -> None:
    """Each player's initial and colour, around the dealer's arrow or the table from above."""
    if dealer is None:
        x, y, width, height = box
        centre_x, centre_y, reach = x + width // 2, y + height // 2, width // 2 - 4
        for corner in range(4):
            left = centre_x - reach if corner in (TL, BL) else centre_x
            top = centre_y - reach if corner <= TR else centre_y
            opposite = (corner + 2) % 4  # Each quarter has its right angle at the centre.
            frame.triangle(left, top, reach, opposite, SLATE)
        frame.fill_rect(centre_x - 13, centre_y + 14, 26, 18, WHITE)  # where the device lies
        frame.fill_rect(centre_x - 10, centre_y + 17, 20, 12, BLACK)
    else:
        _, colour = seats[dealer]
        middle(frame, box, "icons56", _ARROWS[dealer], ON_BLACK[colour])
    for corner, (initial, colour) in enumerate(seats):
        if initial:
            left, top = in_corner(box, corner, _SEAT, 0)
            lit = corner in (dealer, asked)
            font("seats30").draw(frame, "●" if lit else "○", left, top, ON_BLACK[colour])
            face, ink = font(SMALL), (BLACK_ON if lit else ON_BLACK)[colour]
            face.draw(frame, initial, left + _SEAT // 2 - face.width(initial) // 2, top + 5, ink)


def dealer(frame: "Canvas", box: "Box", corner: int) -> None:
    x, y, width, _ = box
    font(SMALL).draw(frame, "Dealer", x, y, ON_BLACK[GREY])
    font("marks14").draw(frame, _ARROWS[corner], x + width - MARK, y + 3, ON_BLACK[WHITE])


def alert(frame: "Canvas", box: "Box", lines: "tuple[str, ...]") -> None:
    """White on red, which only a correction has."""
    x, y, width, height = box
    frame.fill_rect(x, y, width, height, RED)
    pitch = font(SMALL).height
    top = y + (height - pitch * len(lines)) // 2
    for index, line in enumerate(lines):
        middle(frame, (x, top + index * pitch, width, pitch), SMALL, line, WHITE_ON_RED)


def hold_marks(view: "View", y: int) -> "list[Tile]":
    """What holding each top key does, at the two ends of a row."""
    face, tiles = font(SMALL), []
    for corner, action in enumerate(view.holds):
        if action:
            text = HOLD + action
            x = 2 if corner == TL else _RIGHT_EDGE - face.width(text)
            tiles.append(text_at(face, text, x, y, ON_BLACK[GREY]))
    return tiles


def row(frame: "Canvas", box: "Box", name: str, label: str, value: str, lit: bool) -> None:
    x, y, width, height = box
    face, ink = font(name), (BLACK_ON if lit else ON_BLACK)[WHITE]
    if lit:
        rounded(frame, box, WHITE)
    y += (height - face.height) // 2
    face.draw(frame, label, x + _ROW_MARGIN, y, ink)
    face.draw(frame, value, x + width - _ROW_MARGIN - face.width(value), y, ink)


def in_corner(box: "Box", corner: int, size: int, margin: int) -> "tuple[int, int]":
    """The top left of a square that is tucked into this corner of the box."""
    x, y, width, height = box
    left = x + margin if corner in (TL, BL) else x + width - margin - size
    return left, y + margin if corner <= TR else y + height - margin - size
