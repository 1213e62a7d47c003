"""Keeps the display showing a view, and does no more work for that than has changed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from framebuf import FrameBuffer

    from keeper.flow.view import View
    from keeper.hardware.board import Display
    from keeper.render.tiles import Box, Canvas, Tile

    class Layout(Protocol):
        animates: bool

        def tiles(self, view: View) -> list[Tile]: ...
        def paint_hold(self, strip: FrameBuffer, label: str, percent: int) -> None: ...


_DRIFT = ((0, 0), (1, 0), (1, 1), (0, 1))


class Screen:
    """It paints on the display's frame. SketchScreen does without one."""

    def __init__(self, display: "Display", layout: "Layout") -> None:
        self._display = display
        self._layout = layout
        self._prepared: tuple[View, int, object] | None = None
        self._shown: tuple[View, int, object] | None = None
        self._painted: list[Tile] = []  # in the frame
        self._sent: list[Tile] = []  # on the glass
        self._hold: tuple[str, int] | None = None

    @property
    def is_ahead(self) -> bool:
        """Whether the frame holds a picture that is not for the glass yet."""
        return self._prepared != self._shown

    def prepare(self, view: "View") -> None:
        """Paint the frame, and leave the glass as it is."""
        if (view, view.drift, view.flourish) == self._prepared:
            return
        tiles = [tile for tile in self._layout.tiles(view) if tile[0][2]]
        if self._display.burns_in and view.drift % 4:
            tiles = _shifted(tiles, *_DRIFT[view.drift % 4])
        canvas = self._erase([tile[0] for tile in self._painted if tile not in tiles])
        for tile in tiles:
            if tile not in self._painted:
                tile[1](canvas, tile[0], *tile[2:])
        self._prepared, self._painted = (view, view.drift, view.flourish), tiles

    def show(self, view: "View") -> None:
        if (view, view.drift, view.flourish) == self._shown and not self._hold:
            return
        self.prepare(view)
        self._shown = self._prepared
        boxes = [tile[0] for tile in self._painted if tile not in self._sent]
        boxes += [tile[0] for tile in self._sent if tile not in self._painted]
        if self._hold:
            boxes.append(self._display.strip_box)
        self._sent, self._hold = self._painted, None
        if boxes:
            self._display.send(boxes)

    def wipe(self) -> None:
        """Start again, after a fault that may have left a picture half painted."""
        self._erase([(0, 0) + self._display.size])
        self._prepared = self._shown = self._hold = None
        self._painted = []
        self._sent = [((0, 0) + self._display.size,)]

    def show_hold(self, label: str, percent: int) -> None:
        if self._hold != (label, percent):
            self._hold = (label, percent)
            self._send_strip(lambda strip: self._layout.paint_hold(strip, label, percent))

    def _erase(self, boxes: "list[Box]") -> "Canvas":
        """Returns what to paint on."""
        frame = self._display.frame
        for x, y, width, height in boxes:
            frame.fill_rect(x, y, width, height, 0)
        return frame

    def _send_strip(self, paint: "Callable[[Any], None]") -> None:
        self._display.send_strip(paint)


def _shifted(tiles: "list[Tile]", right: int, down: int) -> "list[Tile]":
    return [((tile[0][0] + right, tile[0][1] + down) + tile[0][2:],) + tile[1:] for tile in tiles]
