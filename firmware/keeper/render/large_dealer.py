"""The dealer of a table of two or six, in the 320x240 layout."""

from keeper.flow.view import longest
from keeper.render import large_parts as parts
from keeper.render.arrow import paint_arrow
from keeper.render.colours import of_side
from keeper.render.font import font
from keeper.render.large_parts import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import View
    from keeper.render.tiles import Box, Tile


def dealer_in_words(view: "View", box: "Box") -> "list[Tile]":
    """An arrow towards the dealer's side, above their name in large letters."""
    x, y, width, height = box
    colour, size = of_side(view.side), (height - 46) // 2
    face = "names32" if font("names32").has(longest(view.dealer_name)) else TEXT
    name = font(face).fit(view.dealer_name, width - 4)
    return [
        ((x + width // 2 - size, y, 2 * size, 2 * size), paint_arrow, view.side, colour),
        ((x, y + height - 40, width, 40), parts.pill, face, name, colour),
    ]
