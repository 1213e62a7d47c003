"""The `trump` screen of the 320x240 layout."""

from keeper.flow.view import BL, BR, TL, TR
from keeper.render import large
from keeper.render import large_parts as parts
from keeper.render.colours import GREY, ON_BLACK, WHITE, of_side, of_suit
from keeper.render.font import font
from keeper.render.large import CARD_WIDTH
from keeper.render.large_parts import SMALL, TEXT
from keeper.render.tiles import text_at, trump_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import View
    from keeper.render.tiles import Box, Canvas, Tile


def suit_picker(view: "View") -> "list[Tile]":
    """A card in each corner, and words in the column between them."""
    width, height = CARD_WIDTH, 116
    x, y = large.WIDTH - width, large.HEIGHT - height
    places = {TL: (0, 0), TR: (x, 0), BR: (x, y), BL: (0, y)}
    tiles: list[Tile] = [
        (places[corner] + (width, height), _card, key.suit) for corner, key in enumerate(view.keys)
    ]
    left, right = width + 2, x - 2
    for corner, action in enumerate(view.holds):
        for row, word in enumerate((parts.HOLD.strip(), action) if action else ()):
            start = left + 2 if corner == TL else right - 2 - font(SMALL).width(word)
            tiles.append(text_at(font(SMALL), word, start, row * large.SMALL_PITCH, ON_BLACK[GREY]))
    if view.correcting:
        tiles.append(
            large.correction(view, (left, large.BOTTOM + 2, right - left, large.KEY_HEIGHT - 2))
        )
    tiles += large.lines_of(
        TEXT, view.lines, left, right, top=56, pitch=26, colour=of_side(view.side)
    )
    if view.notice:
        lines = tuple(font(SMALL).wrap(view.notice, right - left))
        return tiles + large.lines_of(SMALL, lines, left, right, top=116, pitch=20)
    return tiles + large.between(TEXT, view.prompt, left, right, top=124)


def _card(frame: "Canvas", box: "Box", suit: str) -> None:
    parts.rounded(frame, box, WHITE)
    parts.middle(frame, box, "suits92", trump_sign(suit), of_suit(suit))
