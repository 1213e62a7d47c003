"""The settled `deal` and `play` for 320x240 pixels: what the far seats need, as large as it goes.

label          aside          label
hold: Undo               hold: Menu
score     trump or arrow      score
label   prompt or headline    label
"""

from micropython import const

from keeper.flow.view import BL, SUIT_SIGNS, TL, TR, longest, wordings
from keeper.render import large_parts as parts
from keeper.render.colours import BLACK, GREY, ON_BLACK, SIDES, WHITE, of_side, of_suit
from keeper.render.font import font
from keeper.render.large import DIGITS, WIDTH
from keeper.render.large_parts import SMALL, TEXT
from keeper.render.large_table import call
from keeper.render.tiles import centred, paint_block, text_at, widest_that_fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Key, Text, View
    from keeper.render.tiles import Box, Canvas, Tile

# how many scores: the left edge and the top of each, their width, and the card's left edge and top.
# The second of three stands lower, or they would read as one number.
_PLACES = {
    2: (((0, 66), (228, 66)), 92, 96, 28),
    3: (((0, 48), (63, 92), (126, 48)), 62, 192, 44),
}
_DIGITS = ("digits100", "digits100narrow") + DIGITS
_DIGITS_HEIGHT = const(100)
_LABEL_HEIGHT = const(25)
_LABEL_ROOM = const(150)
_LOW_LABELS = const(215)
_CARD_WIDTH = const(128)
_CARD_BOTTOM = const(211)
_SUIT_WIDTH = const(120)
_SUIT_HEIGHT = const(124)
_ARROW = const(124)  # the side of its square
_HEAD = const(92)
_SHAFT = const(26)  # how far each of its edges is from the square's corner
_LETTER = const(56)  # the side of each of the four letters that stand for no trump
_STEM = const(12)
# Each letter's bars: left, top, width and height.
_BARS = {
    "N": ((0, 0, 12, 56), (44, 0, 12, 56)),
    "T": ((0, 0, 56, 12), (22, 0, 12, 56)),
    "H": ((0, 0, 12, 56), (44, 0, 12, 56), (0, 22, 56, 12)),
    "I": ((8, 0, 40, 12), (22, 0, 12, 56), (8, 44, 40, 12)),
    "L": ((0, 0, 12, 56), (0, 44, 52, 12)),
    "O": ((0, 4, 12, 48), (44, 4, 12, 48), (4, 0, 48, 12), (4, 44, 48, 12)),
}


def tiles(view: "View") -> "list[Tile]":
    places, width, x, top = _PLACES[len(view.scores)]
    colour = of_side(view.side)
    top_left, top_right, bottom_right, bottom_left = view.keys
    found = _row(top_left, view.aside, top_right, 0, GREY) + parts.hold_marks(view, _LABEL_HEIGHT)
    for score, (left, y), side in zip(view.scores, places, SIDES):
        found += _score(str(score.points), left, y, width, side)
    if view.screen == "play":
        box = (x, top, _CARD_WIDTH, _CARD_BOTTOM - top)
        words = "" if view.trump else longest(view.headline)
        found.append((box, _card, view.trump, view.wedge, colour, view.sitting_out, words))
        headline = view.headline if view.trump else ""
        return found + _row(bottom_left, headline, bottom_right, _LOW_LABELS, colour)
    if view.dealer is None:
        from keeper.render.large_dealer import dealer_in_words

        found += dealer_in_words(view, (x, 48, _CARD_WIDTH, 132))
    else:
        found.append(((x + 2, 52, _ARROW, _ARROW), _arrow, view.dealer, colour))
    found += _words(view.headline, x, x + _CARD_WIDTH, 182, colour)
    return found + _row(bottom_left, view.prompt, bottom_right, _LOW_LABELS, WHITE)


def _row(left: "Key", text: "Text", right: "Key", y: int, colour: int) -> "list[Tile]":
    """Two keys' labels, and words between them. The labels shrink if the words need the room."""
    # The shortest wording is the last that is not empty, if there is one.
    shortest = font(SMALL).width(([""] + [each for each in wordings(text) if each])[-1])
    labels = font(TEXT).width(left.label) + font(TEXT).width(right.label)
    name = TEXT if labels + shortest + 40 <= WIDTH else SMALL
    found: list[Tile] = []
    edges: list[int] = []  # how far in each label reaches, from its own side of the screen
    for key in (left, right):
        label = font(name).fit(key.label, _LABEL_ROOM)
        width = font(name).width(label) + (12 if key.lit else 4)
        box = (WIDTH - width if edges else 0, y, width, _LABEL_HEIGHT)
        if key.lit:
            found.append((box, parts.pill, name, label, of_side(key.side)))
        elif label:
            found.append((box, parts.middle, name, label, ON_BLACK[of_side(key.side)]))
        edges.append(width + 8)
    return found + _words(text, edges[0], WIDTH - edges[1], y, colour)


def _words(text: "Text", left: int, right: int, y: int, colour: int) -> "list[Tile]":
    """The longest wording that fits in either size, or nothing."""
    for wording in wordings(text):
        face = widest_that_fits((TEXT, SMALL), wording, right - left)
        if face.width(wording) <= right - left:
            top = y + (_LABEL_HEIGHT - face.height) // 2
            return [centred(face, wording, left, right, top, ON_BLACK[colour], WIDTH // 2)]
    return []


def _score(digits: str, x: int, y: int, width: int, colour: int) -> "list[Tile]":
    face, foot = widest_that_fits(_DIGITS, digits, width), y + _DIGITS_HEIGHT
    left = x + (width - face.width(digits)) // 2
    return [
        text_at(face, digits, left, foot - face.height, ON_BLACK[colour]),
        # The base line tells 6 from 9 for the players who see the screen upside down.
        ((x + 4, foot + 8, width - 8, 8), paint_block, colour),
    ]


def _arrow(frame: "Canvas", box: "Box", dealer: int, colour: int) -> None:
    """A square with three corners cut away is the shaft, and the head covers the fourth."""
    x, y, width, height = box
    frame.fill_rect(x, y, width, height, colour)
    beside = (_ARROW - _SHAFT, BLACK)
    # Clockwise from the dealer's corner: one side of the shaft, its tail, its other side, the head.
    for turn, (size, paint) in enumerate((beside, (_SHAFT, BLACK), beside, (_HEAD, colour)), 1):
        corner = (dealer + turn) % 4
        left = x if corner in (TL, BL) else x + width - size
        frame.triangle(left, y if corner <= TR else y + height - size, size, corner, paint)


def _card(
    frame: "Canvas",
    box: "Box",
    suit: str,
    caller: int,
    colour: int,
    out: "tuple[int, ...]",
    words: str,
) -> None:
    """Trump, or these words if it has no sign, at the end of the card away from the wedge."""
    x, y, width, height = box
    left = x + (width - _SUIT_WIDTH) // 2
    # `margin` is from the sign to its end of the card, and `reach` how far the wedge overlaps its
    # rows. A suit's corners are empty, so the wedge and a cross may enter them. A letter's are not.
    margin, reach = (12, 12) if suit in SUIT_SIGNS else (18, -5) if suit else (12, 52)
    top = y + height - _SUIT_HEIGHT - margin if caller <= TR else y + margin
    parts.rounded(frame, box, WHITE if suit else GREY, bool(suit))
    if suit in SUIT_SIGNS:
        font("suits124").draw(frame, SUIT_SIGNS[suit], left, top, of_suit(suit))
    elif suit:
        _no_trump(frame, left, top, "NTHI" if suit == "high" else "NTLO")
    else:
        lines = font(SMALL).wrap(words, _SUIT_WIDTH)[:3]
        top = y + height - 76 if caller <= TR else y + 20
        for row, line in enumerate(lines):
            parts.middle(frame, (x, top + 19 * row, width, 19), SMALL, line, ON_BLACK[colour])
    call(frame, box, suit, caller, colour, out, height - _SUIT_HEIGHT - margin + reach)


def _no_trump(frame: "Canvas", x: int, y: int, letters: str) -> None:
    """Two letters above two, made of bars: glyphs of this size would take 7 KB of flash."""
    cut = _LETTER - _STEM  # The N's diagonal is what is left of a square without two corners.
    frame.fill_rect(x, y, _LETTER, _LETTER, BLACK)
    frame.triangle(x + _STEM, y, cut, TR, WHITE)
    frame.triangle(x, y + _STEM, cut, BL, WHITE)
    for index, letter in enumerate(letters):
        row, column = divmod(index, 2)
        letter_x = x + column * (_SUIT_WIDTH - _LETTER)
        letter_y = y + row * (_SUIT_HEIGHT - _LETTER)
        for left, top, width, height in _BARS[letter]:
            frame.fill_rect(letter_x + left, letter_y + top, width, height, BLACK)
