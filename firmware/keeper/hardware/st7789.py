"""The Display Pack's 320x240 ST7789, on SPI.

An RGB565 frame would take 153,600 bytes, and even a 4-bit one leaves a Pico W too little. So the
picture can be a sketch instead. Either becomes RGB565 a few rows at a time on its way out.
"""

import struct

from framebuf import GS8, RGB565, FrameBuffer

from keeper.render.sketch import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import PWM, SPI, Pin

    from keeper.hardware.clock import Clock
    from keeper.hardware.pixels import Pixels
    from keeper.render.tiles import Box

WIDTH, HEIGHT = 320, 240
_CELL = 16  # Changes are sent in whole cells of this many pixels each way.
_MOST_CHANGED = 60_000  # pixels. Past this one window is quicker than several, at 1.3 ms each.
_OUT_BYTES = 3840  # six rows
_STROKES = 160  # enough for most screens; the sketch grows for the rest
_CHECKS_A_REFRESH = 10

_RESET, _WAKE, _DISPLAY_ON, _ORIENTATION = 0x01, 0x11, 0x29, 0x36
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
# Each command and its data, as Pimoroni set this panel up: 16-bit pixels, porches, voltages,
# frame rate, RAM byte order, the two gamma curves, and inversion.
_SET_UP = (
    "3A05 B20C0C003333 C02C C201 C312 C420 D0A4A1 C60F B000C0 B735 BB1F "
    "E0D00811080C15393350361314292D E1D008100806063944510B16142F31 21"
)


class St7789:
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
        sketched: bool = False,
    ) -> None:
        self._out = memoryview(bytearray(_OUT_BYTES))
        colours = [r >> 3 << 11 | g >> 2 << 5 | b >> 3 for r, g, b in palette]
        self._palette = b"".join([struct.pack(">H", colour) for colour in colours])
        self.picture: Sketch | Pixels = Sketch(_STROKES) if sketched else self._pixels(HEIGHT)
        self._spi, self._select, self._is_data = spi, select, is_data
        self._backlight = backlight
        self._clock = clock
        self._light, self._turned = 100, False
        self._checks = 0
        self._command(_RESET)  # It needs 150 ms, which pass while the app loads.
        self._reset_at = clock.ticks_ms()

    @property
    def frame(self) -> FrameBuffer:
        """A sketch turns into a frame, for good, if this is asked for. That takes 38,400 bytes."""
        if isinstance(self.picture, Sketch):
            pixels = self._pixels(HEIGHT)
            pixels.trace(self.picture)
            self.picture = pixels
        return self.picture.frame

    def send(self, boxes: "list[Box]") -> None:
        if not self._checks:
            return
        if sum([box[2] * box[3] for box in boxes]) > _MOST_CHANGED:
            self._write((0, 0, WIDTH, HEIGHT), 0, self.picture)
            return
        bands = [0] * (HEIGHT // _CELL + 1)  # for each row of cells, a bit for each changed one
        for x, y, width, height in boxes:
            cells = (2 << (x + width - 1) // _CELL) - (1 << x // _CELL)
            for band in range(y // _CELL, (y + height - 1) // _CELL + 1):
                bands[band] |= cells
        first = 0
        for band in range(1, len(bands)):
            if bands[band] != bands[first]:
                self._send_cells(bands[first], first * _CELL, (band - first) * _CELL)
                first = band

    def send_strip(self, paint: "Callable[[FrameBuffer], None]") -> None:
        strip = self._pixels(self.strip_box[3])
        paint(strip.frame)
        self._write(self.strip_box, 0, strip)

    def send_sketched_strip(self, paint: "Callable[[Sketch], None]") -> None:
        strip = Sketch(0)
        paint(strip)
        self._write(self.strip_box, 0, strip)

    def set_light(self, percent: int) -> None:
        self._light = percent
        if self._checks:  # Until then the panel's RAM is noise.
            self._backlight.duty_u16(65535 * percent // 100)

    def set_turned(self, turned: bool) -> None:
        if turned != self._turned:
            self._turned = turned
            if self._checks:
                self._orient()
                self.send([(0, 0, WIDTH, HEIGHT)])

    def check(self) -> None:
        """The first check starts the panel. Later ones do it all again, a little each time, in
        case the pack has been pulled off and pushed back on."""
        stage = self._checks % _CHECKS_A_REFRESH
        self._checks += 1
        if self._checks == 1:
            waited = self._clock.ticks_diff(self._clock.ticks_ms(), self._reset_at)
            self._clock.sleep_ms(max(0, 151 - waited))
            self._start()
            self._clock.sleep_ms(101)
            self._orient()
            self.send([(0, 0, WIDTH, HEIGHT)])
            self.set_light(self._light)
        elif stage == 0:
            self._start()
        elif stage == 1:
            self._orient()
        elif stage < 7:
            self.send([(0, (stage - 2) * HEIGHT // 5, WIDTH, HEIGHT // 5)])

    def diagnose(self) -> "tuple[str, ...]":
        return ()

    def _start(self) -> None:
        for step in _SET_UP.split():
            data = bytes.fromhex(step)
            self._command(data[0], data[1:])
        self._command(_WAKE)
        self._clock.sleep_ms(6)
        self._command(_DISPLAY_ON)

    def _orient(self) -> None:
        self._command(_ORIENTATION, b"\xb0" if self._turned else b"\x70")

    def _send_cells(self, cells: int, y: int, height: int) -> None:
        x = 0
        while cells:
            width = 0
            while cells & 1:
                cells, width = cells >> 1, width + _CELL
            if width:
                self._write((x, y, width, height), y, self.picture)
            cells, x = cells >> 1, x + width + _CELL

    def _write(self, box: "Box", top: int, picture: "Sketch | Pixels") -> None:
        """Row `top` of the picture goes at the top of the box."""
        x, y, width, height = box
        self._command(_COLUMNS, struct.pack(">HH", x, x + width - 1))
        self._command(_ROWS, struct.pack(">HH", y, y + height - 1))
        self._begin(_PIXELS)
        rows, out, palette = min(height, _OUT_BYTES // (2 * width)), self._out, self._palette
        band = FrameBuffer(out, width, rows, RGB565)
        # A colour whose two bytes are alike, as black's are, fills much faster byte by byte.
        ground = FrameBuffer(out, 2 * width, rows, GS8) if palette[0] == palette[1] else band
        for row in range(top, top + height, rows):
            rows = min(rows, top + height - row)
            if isinstance(picture, Sketch):
                ground.fill(palette[0] | palette[1] << 8)
                picture.draw(band, x, row, width, rows, palette)
            else:
                picture.draw(out, x, row, width, rows)
            self._spi.write(out[: 2 * width * rows])
        self._select.value(1)

    def _pixels(self, height: int) -> "Pixels":
        from keeper.hardware.pixels import Pixels  # A sketched display need never load it.

        return Pixels(height, self._palette)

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
