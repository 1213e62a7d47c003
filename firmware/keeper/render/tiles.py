"""A picture is a list of tiles that never overlap, so a changed tile can be repainted alone.

A tile is `(box, painter, *details)`, and `painter(frame, box, *details)` stays inside the box.
Equal tiles look the same, which is how Screen knows what has changed.
"""

from keeper.flow.view import SUIT_SIGNS
from keeper.render.font import font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeAlias

    from keeper.flow.view import Text
    from keeper.render.font import Font

    Box: TypeAlias = tuple[int, int, int, int]  # x, y, width, height
    Tile: TypeAlias = tuple[Any, ...]

    class Canvas(Protocol):
        """All that a painter draws with. A Frame is one, and so is a Sketch."""

        def erase(self, boxes: list[Box]) -> None: ...
        def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None: ...
        def triangle(self, x: int, y: int, size: int, corner: int, colour: int) -> None:
            """The half of a square that has this corner: TL, TR, BR or BL."""

        def glyph(
            self,
            x: int,
            y: int,
            width: int,
            rows: int,
            ink: int,
            data: memoryview,
            start: int,
            bits: int,
        ) -> None:
            """For Font.draw. The pixels begin at `data[start]`, packed as font.py describes."""


def paint_text(frame: "Canvas", box: "Box", face: "Font", text: str, ink: int) -> None:
    x, y, _, _ = box
    face.draw(frame, text, x, y, ink)


def paint_block(frame: "Canvas", box: "Box", colour: int) -> None:
    x, y, width, height = box
    frame.fill_rect(x, y, width, height, colour)


def trump_sign(trump: str) -> str:
    """The symbol fonts have H and L for no trump, high and low."""
    return SUIT_SIGNS.get(trump) or trump[:1].upper()


def text_at(face: "Font", text: str, x: int, y: int, ink: int) -> "Tile":
    return (x, y, face.width(text), face.height), paint_text, face, text, ink


def centred(
    face: "Font", text: "Text", left: int, right: int, y: int, ink: int, middle: int = -1
) -> "Tile":
    """Text between `left` and `right`, centred on `middle` if that is given and it fits there."""
    wording = face.fit(text, right - left)
    width = face.width(wording)
    x = middle - width // 2
    if middle < 0 or not left <= x <= right - width:
        x = (left + right - width) // 2
    return text_at(face, wording, x, y, ink)


def widest_that_fits(names: "tuple[str, ...]", text: str, room: int) -> "Font":
    for name in names[:-1]:
        if font(name).width(text) <= room:
            return font(name)
    return font(names[-1])
