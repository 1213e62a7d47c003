"""The ST7789 of a Display Pack, on SPI."""

import struct

from euchre_keeper.sim.chip import HardwareError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WIDTH, HEIGHT = 320, 240
_FASTEST_HZ = 62_500_000
_RESET, _SLEEP, _WAKE, _OFF, _ON, _PIXELS = 0x01, 0x10, 0x11, 0x28, 0x29, 0x2C
_COLUMNS, _ROWS, _ORIENTATION, _FORMAT = 0x2A, 0x2B, 0x36, 0x3A
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08
# command: how many bytes follow it
_ARGUMENTS = {_COLUMNS: 4, _ROWS: 4, 0xB0: 2, 0xB2: 5, 0xD0: 2, 0xE0: 14, 0xE1: 14}
_ARGUMENTS.update(dict.fromkeys(b"6:\xb7\xbb\xc0\xc2\xc3\xc4\xc6", 1))
_ARGUMENTS.update(dict.fromkeys((_RESET, _SLEEP, _WAKE, 32, 33, _OFF, _ON, _PIXELS), 0))
_DELAYS_MS = {_RESET: 150, _WAKE: 5, _ON: 100}


class St7789:
    size = (WIDTH, HEIGHT)

    def __init__(self, now_us: "Callable[[], int]", backlight: "Callable[[], float]") -> None:
        self._now_us = now_us
        self._backlight = backlight
        self.plugged_in = True
        self.reset()

    def reset(self) -> None:
        """As after power-on: asleep, with noise in its RAM."""
        noise = bytes([(n * n * 31 + n * 7) % 251 for n in range(2 * WIDTH + HEIGHT)])
        self._ram = [bytearray(noise[row : row + 2 * WIDTH]) for row in range(HEIGHT)]
        self._rows: list[bytes | None] = [None] * HEIGHT  # as RGB, where that is up to date
        self._busy_until = self._woke_at = 0
        self._reset_registers()

    def _reset_registers(self) -> None:
        self._awake = self._on = self._inverted = False
        self._registers = {_ORIENTATION: b"\0", _FORMAT: b"\x66"}
        self._registers.update({_COLUMNS: b"\0\0\0\xef", _ROWS: b"\0\0\x01\x3f"})
        self._command, self._data = -1, b""

    @property
    def brightness(self) -> float:
        return self._backlight()

    def write(self, data: bytes, dc: int, cs: int, hz: int) -> None:
        if cs or not self.plugged_in:
            return
        if hz > _FASTEST_HZ:
            raise HardwareError(f"{hz} Hz is too fast a clock")
        if self._now_us() < self._busy_until:
            raise HardwareError(f"the delay after command {self._command:#x} was missed")
        if not dc:
            for command in data:
                self._begin(command)
        elif self._command == _PIXELS:
            self._store(data)
        else:
            self._data += data
            wanted = _ARGUMENTS.get(self._command, 0)
            if len(self._data) > wanted:
                raise HardwareError("data came where a command was due: check DC")
            if len(self._data) == wanted:
                self._registers[self._command] = self._data
                self._rows = [None] * HEIGHT if self._command == _ORIENTATION else self._rows

    def _begin(self, command: int) -> None:
        if command not in _ARGUMENTS or len(self._data) < _ARGUMENTS.get(self._command, 0):
            raise HardwareError(f"{command:#x} came as a command: check DC")
        now = self._now_us()
        if command == _SLEEP and now < self._woke_at + 120_000:
            raise HardwareError("sleep came less than 120 ms after waking")
        if not (self._awake if command == _WAKE else self._on and command == _ON):
            self._busy_until = now + 1000 * _DELAYS_MS.get(command, 0)
        if command == _RESET:
            self._reset_registers()
        elif command in (_SLEEP, _WAKE):
            self._awake, self._woke_at = command == _WAKE, now
        elif command in (_OFF, _ON):
            self._on = command == _ON
        elif command in (0x20, 0x21):
            self._inverted = command == 0x21
        elif command == _PIXELS:
            self._open_window()
        if command in (_RESET, 0x20, 0x21):
            self._rows = [None] * HEIGHT
        self._command, self._data = command, b""

    def _open_window(self) -> None:
        left, right = struct.unpack(">HH", self._registers[_COLUMNS])
        top, bottom = struct.unpack(">HH", self._registers[_ROWS])
        self._window = (left, right - left + 1, bottom)
        self._row = top
        # A panel that lost power takes pixels in a format of its own until it is set up again.
        self._understands = self._registers[_FORMAT][0] & 7 == 5
        columns, rows = (
            self.size if self._registers[_ORIENTATION][0] & _EXCHANGE else (HEIGHT, WIDTH)
        )
        if self._understands and not (left <= right < columns and top <= bottom < rows):
            raise HardwareError(f"the window {left}-{right}, {top}-{bottom} is out of range")

    def _store(self, data: bytes) -> None:
        if not self._understands:
            return
        left, width, bottom = self._window
        data, start = self._data + data, 0
        while start + 2 * width <= len(data):
            if self._row > bottom:
                raise HardwareError("there are more pixels than the window holds")
            self._store_row(left, self._row, data[start : start + 2 * width])
            self._row, start = self._row + 1, start + 2 * width
        self._data = data[start:]

    def _store_row(self, left: int, row: int, pixels: bytes) -> None:
        orientation = self._registers[_ORIENTATION][0]
        if orientation & 0xE0 == _EXCHANGE | _MIRROR_COLUMNS:  # the pack's upright
            self._ram[row][2 * left : 2 * left + len(pixels)] = pixels
            self._rows[row] = None
            return
        for index in range(len(pixels) // 2):
            x, y = (left + index, row) if orientation & _EXCHANGE else (row, left + index)
            x = WIDTH - 1 - x if orientation & _MIRROR_ROWS else x
            y = y if orientation & _MIRROR_COLUMNS else HEIGHT - 1 - y
            self._ram[y][2 * x : 2 * x + 2] = pixels[2 * index : 2 * index + 2]
            self._rows[y] = None

    def rgb(self) -> bytes:
        """The glass, as seen with the pack upright."""
        if not (self._awake and self._on and self.brightness):
            return bytes(3 * WIDTH * HEIGHT)
        colours: dict[int, bytes] = {}
        rows = []
        for y, row in enumerate(self._rows):
            if row is None:
                values = struct.unpack(f">{WIDTH}H", self._ram[y])
                for value in set(values):
                    colours[value] = colours.get(value) or self._colour(value)
                row = self._rows[y] = b"".join([colours[value] for value in values])
            rows.append(row)
        return b"".join(rows)

    def _colour(self, value: int) -> bytes:
        if not self._inverted:  # This glass is the kind that needs inversion to look right.
            value ^= 0xFFFF
        red, green, blue = (
            (value >> 11) * 255 // 31,
            (value >> 5 & 63) * 255 // 63,
            (value & 31) * 255 // 31,
        )
        return bytes(
            (blue, green, red) if self._registers[_ORIENTATION][0] & _BGR else (red, green, blue)
        )
