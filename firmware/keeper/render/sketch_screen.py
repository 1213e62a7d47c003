"""For a display that keeps a sketch, and a layout that paints only blocks and smooth glyphs."""

from keeper.render.screen import Screen
from keeper.render.sketch import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from keeper.hardware.st7789 import St7789
    from keeper.render.tiles import Box, Canvas


class SketchScreen(Screen):
    _display: "St7789"

    def _erase(self, boxes: "list[Box]") -> "Canvas":
        sketch = self._display.picture
        if not isinstance(sketch, Sketch):  # Something has asked for the frame.
            return super()._erase(boxes)
        sketch.erase(boxes)
        return sketch

    def _send_strip(self, paint: "Callable[[Any], None]") -> None:
        self._display.send_sketched_strip(paint)
