"""The Display Pack's 320x240 ST7789, on SPI.

An RGB565 frame would take 153,600 bytes. So the driver keeps no pixels: its frame is a Sketch,
which draws a band of a few rows at a time to be sent.
"""

import struct

from framebuf import GS8, RGB565, FrameBuffer
from micropython import const

from keeper.render.sketch import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import PWM, SPI, Pin

    from keeper.hardware.clock import Clock
    from keeper.render.tiles import Box

WIDTH, HEIGHT = 320, 240
_WHOLE = (0, 0, WIDTH, HEIGHT)
_CELL = const(16)  # Changes are sent in whole cells of this many pixels each way.
_MOST_CHANGED = const(60_000)  # pixels. Past this one window beats several, at 1.3 ms each.
_BAND_BYTES = const(5120)  # Eight whole rows. Each band adds 0.3 ms to a picture.
_STROKES = const(256)  # More than any screen has, since growing would need a large gap.
_CHECKS_A_REFRESH = const(10)
_REFRESH_SLICES = const(5)

_RESET = const(0x01)
_WAKE = const(0x11)
_DISPLAY_ON = const(0x29)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)
_ORIENTATION = const(0x36)
# How long the panel is deaf after a command, and one more for the millisecond clock.
_RESET_MS = const(151)
_WAKE_MS = const(6)
_DISPLAY_ON_MS = const(101)
# Each command and its data, as Pimoroni set this panel up: 16-bit pixels, porches, voltages,
# frame rate, RAM byte order, the two gamma curves, and inversion.
_SET_UP = (
    "3A05 B20C0C003333 C02C C201 C312 C420 D0A4A1 C60F B000C0 B735 BB1F "
    "E0D00811080C15393350361314292D E1D008100806063944510B16142F31 21"
)


class Panel:
    """Making one resets it, `wake` switches it on, and the first `check` shows its picture.

    It is deaf for a while after each of the first two, so the app loads in between.
    """

    size = (WIDTH, HEIGHT)
    burns_in = False
    working = True  # SPI gives no sign of a display that is missing.
    strip_box = (0, 166, WIDTH, 26)

    def __init__(
        self,
        spi: "SPI",
        select: "Pin",
        is_data: "Pin",
        backlight: "PWM",
        palette: "list[tuple[int, ...]]",
        clock: "Clock",
    ) -> None:
        self._band = memoryview(bytearray(_BAND_BYTES))
        self.frame = Sketch(_STROKES)
        colours = [r >> 3 << 11 | g >> 2 << 5 | b >> 3 for r, g, b in palette]  # as RGB565
        self._palette = b"".join([struct.pack(">H", colour) for colour in colours])
        self._spi, self._select, self._is_data = spi, select, is_data
        self._backlight = backlight
        self._clock = clock
        self._light, self._turned = 100, False
        self._awake = self._showing = False
        self._checks = 0
        self._command(_RESET)
        self._deaf_for(_RESET_MS)

    def wake(self) -> None:
        """Switch the panel on, unless that would mean waiting for its reset to end."""
        if not self._awake and not self._still_deaf_ms():
            self._switch_on()

    def check(self) -> None:
        """Later checks repeat the first, a little each time, in case the pack has been pulled off
        and pushed back on."""
        stage = self._checks % _CHECKS_A_REFRESH
        self._checks += 1
        if not self._showing:
            self._show_first_picture()
        elif stage == 0:
            self._switch_on()
        elif stage == 1:
            self._orient()
        elif stage < 2 + _REFRESH_SLICES:
            rows = HEIGHT // _REFRESH_SLICES
            self.send([(0, (stage - 2) * rows, WIDTH, rows)])

    def send(self, boxes: "list[Box]") -> None:
        if not self._showing:
            return
        if sum([width * height for _, _, width, height in boxes]) > _MOST_CHANGED:
            boxes = [_WHOLE]
        else:
            boxes = _windows(boxes)
        for box in boxes:
            _, top, _, _ = box
            self._write(box, top, self.frame)

    def send_strip(self, paint: "Callable[[Sketch], None]") -> None:
        strip = Sketch(0)
        paint(strip)
        self._write(self.strip_box, 0, strip)

    def set_light(self, percent: int) -> None:
        self._light = percent
        if self._showing:  # Until then the panel's RAM is noise.
            self._backlight.duty_u16(65535 * percent // 100)

    def set_turned(self, turned: bool) -> None:
        if turned != self._turned:
            self._turned = turned
            if self._showing:
                self._orient()
                self.send([_WHOLE])

    def diagnose(self) -> "tuple[str, ...]":
        return ()

    def _show_first_picture(self) -> None:
        if not self._awake:
            self._clock.sleep_ms(self._still_deaf_ms())
            self._switch_on()
        self._clock.sleep_ms(self._still_deaf_ms())
        self._showing = True
        self._orient()
        self.send([_WHOLE])
        self.set_light(self._light)

    def _switch_on(self) -> None:
        for step in _SET_UP.split():
            data = bytes.fromhex(step)
            self._command(data[0], data[1:])
        self._command(_WAKE)
        self._clock.sleep_ms(_WAKE_MS)
        self._command(_DISPLAY_ON)
        self._deaf_for(_DISPLAY_ON_MS)
        self._awake = True

    def _deaf_for(self, ms: int) -> None:
        self._deaf_since, self._deaf_ms = self._clock.ticks_ms(), ms

    def _still_deaf_ms(self) -> int:
        waited = self._clock.ticks_diff(self._clock.ticks_ms(), self._deaf_since)
        return max(0, self._deaf_ms - waited)

    def _orient(self) -> None:
        self._command(_ORIENTATION, b"\xb0" if self._turned else b"\x70")

    def _write(self, box: "Box", top: int, picture: Sketch) -> None:
        """Row `top` of the picture goes at the top of the box."""
        x, y, width, height = box
        self._command(_COLUMNS, struct.pack(">HH", x, x + width - 1))
        self._command(_ROWS, struct.pack(">HH", y, y + height - 1))
        self._begin(_PIXELS)
        row_bytes, end, palette = 2 * width, top + height, self._palette
        rows = min(height, len(self._band) // row_bytes)
        out = self._band[: rows * row_bytes]
        band = FrameBuffer(out, width, rows, RGB565)
        # A colour whose two bytes are alike, as black's are, fills much faster byte by byte.
        ground = FrameBuffer(out, row_bytes, rows, GS8) if palette[0] == palette[1] else band
        first_colour = palette[0] | palette[1] << 8
        for row in range(top, end, rows):
            if row + rows > end:  # The last band is short.
                rows = end - row
                out = out[: rows * row_bytes]
            ground.fill(first_colour)
            picture.draw(band, x, row, width, rows, palette)
            self._spi.write(out)
        self._select.value(1)

    def _command(self, command: int, data: bytes = b"") -> None:
        self._begin(command)
        if data:
            self._spi.write(data)
        self._select.value(1)

    def _begin(self, command: int) -> None:
        self._is_data.value(0)
        self._select.value(0)
        self._spi.write(bytes((command,)))
        self._is_data.value(1)


def _windows(boxes: "list[Box]") -> "list[Box]":
    """Boxes that do not overlap, and cover every cell that these touch."""
    # For each row of cells, a bit for each changed one. A spare row at the end closes the last run.
    changed = [0] * (HEIGHT // _CELL + 1)
    for x, y, width, height in boxes:
        first_cell, last_cell = x // _CELL, (x + width - 1) // _CELL
        cells = (2 << last_cell) - (1 << first_cell)
        for row in range(y // _CELL, (y + height - 1) // _CELL + 1):
            changed[row] |= cells
    windows: list[Box] = []
    first = 0
    for row in range(1, len(changed)):
        if changed[row] != changed[first]:  # Rows that are alike share their windows.
            windows += _side_by_side(changed[first], first * _CELL, (row - first) * _CELL)
            first = row
    return windows


def _side_by_side(cells: int, y: int, height: int) -> "list[Box]":
    """A window for each run of set bits."""
    windows, x = [], 0
    while cells:
        width = 0
        while cells & 1:
            cells, width = cells >> 1, width + _CELL
        if width:
            windows.append((x, y, width, height))
        cells, x = cells >> 1, x + width + _CELL
    return windows
