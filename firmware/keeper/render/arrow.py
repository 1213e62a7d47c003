"""The mark for a side, at a table where corners do not stand for seats."""

from keeper.flow.view import BL, BR, TL, TR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.render.tiles import Box, Canvas


def paint_arrow(frame: "Canvas", box: "Box", side: int, colour: int) -> None:
    """Towards the left side's score or the right's. In a box half as wide as tall, it is a head."""
    x, y, width, height = box
    size = height // 2
    head, shaft = (x + width - size, x) if side else (x, x + size)
    frame.triangle(head, y, size, BL if side else BR, colour)
    frame.triangle(head, y + size, size, TL if side else TR, colour)
    frame.fill_rect(shaft, y + size - size // 3, width - size, size // 3 * 2, colour)
