"""Keeps the display showing a view, and does no more work for that than has changed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from framebuf import FrameBuffer

    from keeper.flow.view import View
    from keeper.render.tiles import Box, Tile

    class Layout(Protocol):
        def tiles(self, view: View) -> list[Tile]: ...
        def paint_hold(self, strip: FrameBuffer, label: str, percent: int) -> None: ...

    class Display(Protocol):
        """`strip` is a second, small frame for `strip_box`. It shows a hold filling while `frame`
        is taken up with the picture that would follow a tap."""

        frame: FrameBuffer
        strip: FrameBuffer

        @property
        def strip_box(self) -> Box: ...
        def send(self, boxes: list[Box]) -> None: ...
        def send_strip(self) -> None: ...


class Screen:
    def __init__(self, display: "Display", layout: "Layout") -> None:
        self._display = display
        self._layout = layout
        self._prepared: View | None = None
        self._painted: list[Tile] = []  # in the frame
        self._sent: list[Tile] = []  # on the glass
        self._hold: tuple[str, int] | None = None

    def prepare(self, view: "View") -> None:
        """Paint the frame, and leave the glass as it is."""
        if view is self._prepared:
            return
        frame = self._display.frame
        tiles = [tile for tile in self._layout.tiles(view) if tile[0][2]]
        for tile in self._painted:
            if tile not in tiles:
                x, y, width, height = tile[0]
                frame.fill_rect(x, y, width, height, 0)
        for tile in tiles:
            if tile not in self._painted:
                tile[1](frame, tile[0], *tile[2:])
        self._prepared, self._painted = view, tiles

    def show(self, view: "View") -> None:
        self.prepare(view)
        if self._painted is self._sent and not self._hold:
            return
        boxes = [tile[0] for tile in self._painted if tile not in self._sent]
        boxes += [tile[0] for tile in self._sent if tile not in self._painted]
        if self._hold:
            boxes.append(self._display.strip_box)
        self._sent, self._hold = self._painted, None
        if boxes:
            self._display.send(boxes)

    def show_hold(self, label: str, percent: int) -> None:
        if self._hold != (label, percent):
            self._hold = (label, percent)
            self._layout.paint_hold(self._display.strip, label, percent)
            self._display.send_strip()
