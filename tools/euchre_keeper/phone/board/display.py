"""The phone's display. The page reads its pixels from a file, as a byte of the palette for each."""

from framebuf import GS8

from keeper.render.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.render.tiles import Box

_WIDTH, _HEIGHT = 320, 240


class Display:
    """It has a whole frame, where the Pico has a sketch: this MicroPython has no viper to draw
    that with, and plenty of room."""

    size = (_WIDTH, _HEIGHT)
    strip_box = (0, 166, _WIDTH, 26)
    burns_in = False
    working = True

    def __init__(self, path: str) -> None:
        self._path = path
        self._pixels = bytearray(_WIDTH * _HEIGHT)
        self.frame = Frame(self._pixels, _WIDTH, _HEIGHT, GS8)
        self.light = 100
        self.turned = False
        self.changed = False  # since the page last looked

    def send(self, boxes: "list[Box]") -> None:
        self._write("wb", 0, self._pixels)

    def send_strip(self, paint: "Callable[[Frame], None]") -> None:
        _, top, _, height = self.strip_box
        pixels = bytearray(_WIDTH * height)
        paint(Frame(pixels, _WIDTH, height, GS8))
        self._write("r+b", top, pixels)

    def set_light(self, percent: int) -> None:
        self.light = percent

    def set_turned(self, turned: bool) -> None:
        if turned != self.turned:
            self.turned, self.changed = turned, True

    def check(self) -> None:
        """A page cannot lose its picture."""

    def diagnose(self) -> "tuple[str, ...]":
        return ()

    def _write(self, mode: str, row: int, pixels: bytearray) -> None:
        with open(self._path, mode) as file:
            file.seek(row * _WIDTH)
            file.write(pixels)
        self.changed = True
