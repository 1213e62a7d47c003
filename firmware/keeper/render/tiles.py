"""A picture is a list of tiles that never overlap, so a changed tile can be repainted alone.

A tile is `(box, painter, *details)`, and `painter(frame, box, *details)` stays inside the box.
Equal tiles look the same, which is how Screen knows what has changed.
"""

from keeper.flow.words import SUIT_SIGNS
from keeper.render.font import font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from framebuf import FrameBuffer

    from keeper.flow.view import Text
    from keeper.render.font import Font
    from keeper.render.sketch import Sketch

    Box: TypeAlias = tuple[int, int, int, int]  # x, y, width, height
    Canvas: TypeAlias = FrameBuffer | Sketch
    Tile: TypeAlias = tuple[Any, ...]


def paint_text(frame: "Canvas", box: "Box", face: "Font", text: str, ink: int) -> None:
    face.draw(frame, text, box[0], box[1], ink)


def paint_block(frame: "Canvas", box: "Box", colour: int) -> None:
    frame.fill_rect(box[0], box[1], box[2], box[3], colour)


def trump_sign(trump: str) -> str:
    """The symbol fonts have H and L for no trump, high and low."""
    return SUIT_SIGNS.get(trump) or trump[:1].upper()


def text_at(face: "Font", text: str, x: int, y: int, ink: int) -> "Tile":
    return (x, y, face.width(text), face.height), paint_text, face, text, ink


def centred(
    face: "Font", text: "Text", left: int, right: int, y: int, ink: int, middle: int = -1
) -> "Tile":
    """Text between `left` and `right`, centred on `middle` if it fits there."""
    wording = face.fit(text, right - left)
    width = face.width(wording)
    x = middle - width // 2
    if not left <= x <= right - width:
        x = (left + right - width) // 2
    return text_at(face, wording, x, y, ink)


def widest_that_fits(names: "tuple[str, ...]", text: str, room: int) -> "Font":
    for name in names[:-1]:
        if font(name).width(text) <= room:
            return font(name)
    return font(names[-1])
