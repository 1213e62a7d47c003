"""Keeps the display showing a view, and does no more work for that than has changed.

A picture is first painted on the display's canvas, and then sent to the glass. The two steps are
apart so that the next picture can be painted while a key is still down.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from keeper.flow.view import View
    from keeper.hardware.board import Display
    from keeper.render.tiles import Box, Canvas, Tile

    class Layout(Protocol):
        animates: bool

        def tiles(self, view: View) -> list[Tile]: ...
        def paint_hold(self, strip: Canvas, label: str, percent: int) -> None: ...


_DRIFT = ((0, 0), (1, 0), (1, 1), (0, 1))  # pixels right and down, in turn, against burn-in


class Screen:
    def __init__(self, display: "Display", layout: "Layout") -> None:
        self._display = display
        self._canvas = _as_canvas(display.frame)
        self._layout = layout
        # The view and the tiles that are on the canvas, and then those that are on the glass.
        self._prepared: View | None = None
        self._painted: list[Tile] = []
        self._shown: View | None = None
        self._sent: list[Tile] = []
        self._unsent: list[Box] = []  # where the two differ
        self._hold: tuple[str, int] | None = None  # the label and percentage that cover the strip

    @property
    def is_ahead(self) -> bool:
        """Whether the canvas holds anything but the picture that is on the glass."""
        return self._prepared is None or self._prepared is not self._shown

    def prepare(self, view: "View") -> None:
        """Paint the canvas, and leave the glass as it is."""
        if view is self._prepared:
            return
        self._prepared = None
        tiles = [tile for tile in self._layout.tiles(view) if _has_width(tile)]
        right, down = _DRIFT[view.drift % len(_DRIFT)]
        if self._display.burns_in and (right or down):
            tiles = [_shifted(tile, right, down) for tile in tiles]
        changed = _boxes(self._painted, but_not=tiles)
        self._canvas.erase(changed)
        for tile in tiles:
            if tile not in self._painted:
                box, painter, *details = tile
                painter(self._canvas, box, *details)
                changed.append(box)
        if self._painted is not self._sent:  # The last picture was painted ahead and never sent.
            changed = _boxes(self._sent, but_not=tiles) + _boxes(tiles, but_not=self._sent)
        self._unsent = changed
        self._prepared, self._painted = view, tiles

    def show(self, view: "View") -> None:
        if view is self._shown and not self._hold:
            return
        self.prepare(view)
        self._shown = self._prepared
        changed, self._unsent = self._unsent, []
        if self._hold:  # Its bar is on the glass only, so sending the strip's box removes it.
            changed.append(self._display.strip_box)
        self._sent, self._hold = self._painted, None
        if changed:
            self._display.send(changed)

    def wipe(self) -> None:
        """Start again, after a fault that may have left a picture half painted."""
        width, height = self._display.size
        everything = (0, 0, width, height)
        self._canvas.erase([everything])
        self._prepared = self._shown = self._hold = None
        self._painted = []
        self._sent = [(everything, None)]  # No picture has this tile, so the next is sent whole.

    def show_hold(self, label: str, percent: int) -> None:
        if self._hold != (label, percent):
            self._hold = (label, percent)
            self._display.send_strip(
                lambda strip: self._layout.paint_hold(_as_canvas(strip), label, percent)
            )


def _as_canvas(frame: "Any") -> "Canvas":
    """A builder's own display may have a bare FrameBuffer."""
    if hasattr(frame, "glyph"):
        return frame  # type: ignore[no-any-return]
    from keeper.render.frame import Borrowed

    return Borrowed(frame)


def _box(tile: "Tile") -> "Box":
    box: Box = tile[0]
    return box


def _boxes(tiles: "list[Tile]", but_not: "list[Tile]") -> "list[Box]":
    return [_box(tile) for tile in tiles if tile not in but_not]


def _has_width(tile: "Tile") -> bool:
    _, _, width, _ = _box(tile)
    return width != 0


def _shifted(tile: "Tile", right: int, down: int) -> "Tile":
    (x, y, width, height), *the_rest = tile
    return ((x + right, y + down, width, height),) + tuple(the_rest)
