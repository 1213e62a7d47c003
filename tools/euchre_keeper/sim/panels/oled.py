"""OLED controllers on I2C."""

from euchre_keeper.sim.chip import HardwareError

_LIT, _DARK = b"\xff\xff\xff", b"\0\0\0"


class OledPanel:
    """What the SSD1306 and the SH1106 have in common."""

    size = (128, 64)
    columns = 128  # of its RAM
    # command: how many bytes follow it
    arguments = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1, 0xAD: 1}

    def __init__(self, address: int = 0x3C) -> None:
        self.address = address
        self.plugged_in = True
        self.reset()

    def reset(self) -> None:
        """As after power-on: dark, with noise in its RAM."""
        self.ram = bytearray([(n * n * 31 + n * 7) % 251 for n in range(8 * self.columns)])
        self.settings = {0x81: 0x7F, 0xA8: 63, 0xD3: 0, 0xDA: 0x12}
        self.on = self.inverted = self.all_lit = self.remapped = self.scans_down = False
        self.start_line = self.page = self.column = 0
        self._command: list[int] = []

    @property
    def brightness(self) -> float:
        return (self.settings[0x81] + 1) / 256 if self.on and self.has_supply() else 0

    def has_supply(self) -> bool:
        raise NotImplementedError

    def answers(self, address: int) -> bool:
        return self.plugged_in and address == self.address

    def write(self, address: int, data: bytes) -> None:
        while data:
            control = data[0]
            if control & 0x3F:
                raise HardwareError(f"{control:#x} is not a control byte")
            payload, data = (data[1:2], data[2:]) if control & 0x80 else (data[1:], b"")
            if control & 0x40 and self._command:
                raise HardwareError(f"data arrived inside command {self._command[0]:#x}")
            for byte in payload:
                (self.store if control & 0x40 else self._command_byte)(byte)

    def store(self, byte: int) -> None:
        self.ram[self.page * self.columns + self.column] = byte
        self.column = (self.column + 1) % self.columns

    def _command_byte(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) > self.arguments.get(self._command[0], 0):
            command, self._command = self._command, []
            self.obey(command[0], command[1:])

    def obey(self, command: int, values: "list[int]") -> None:
        if values:
            self.settings[command] = values[0]
        elif command < 0x10:
            self.column = self.column & 0xF0 | command
        elif command < 0x20:
            self.column = self.column & 0x0F | (command & 0x0F) << 4
        elif command & 0xC0 == 0x40:
            self.start_line = command & 0x3F
        elif command & 0xF8 == 0xB0:
            self.page = command & 7
        elif command in (0xC0, 0xC8):
            self.scans_down = command == 0xC8
        elif command & 0xFE in (0xA0, 0xA4, 0xA6, 0xAE):
            switch = {0xA0: "remapped", 0xA4: "all_lit", 0xA6: "inverted", 0xAE: "on"}
            setattr(self, switch[command & 0xFE], bool(command & 1))
        elif command != 0xE3:  # no operation
            raise HardwareError(f"the controller has no command {command:#x}")

    def rgb(self) -> bytes:
        """The glass, as seen with the module upright."""
        if not self.brightness:
            return _DARK * (128 * 64)
        if self.settings[0xA8] != 63 or self.settings[0xDA] != 0x12:
            raise HardwareError("the rows are not set up for a 128x64 panel")
        margin = (self.columns - 128) // 2
        rows = []
        for y in range(64):
            line = ((y if self.scans_down else 63 - y) + self.start_line + self.settings[0xD3]) % 64
            start = line // 8 * self.columns + margin
            bits = [byte >> line % 8 & 1 for byte in self.ram[start : start + 128]]
            if not self.remapped:
                bits.reverse()
            lit = [_LIT if self.all_lit or bit != self.inverted else _DARK for bit in bits]
            rows.append(b"".join(lit))
        return b"".join(rows)


class Ssd1306(OledPanel):
    arguments = dict(OledPanel.arguments)
    arguments.update({0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1})

    def reset(self) -> None:
        super().reset()
        self._window = {0x21: [0, 127], 0x22: [0, 7]}

    def has_supply(self) -> bool:
        return self.settings.get(0x8D) == 0x14

    def obey(self, command: int, values: "list[int]") -> None:
        if command not in self._window:
            super().obey(command, values)
            return
        if not values[0] <= values[1] <= (127 if command == 0x21 else 7):
            raise HardwareError(f"the window {values} is out of range")
        self._window[command] = values
        if command == 0x21:
            self.column = values[0]
        else:
            self.page = values[0]

    def store(self, byte: int) -> None:
        (left, right), (top, bottom) = self._window[0x21], self._window[0x22]
        wraps = self.settings.get(0x20) == 0 and self.column == right  # horizontal addressing
        super().store(byte)
        if wraps:
            self.column = left
            self.page = top if self.page == bottom else self.page + 1


class Sh1106(OledPanel):
    """It has no windows and no charge pump command, so the SSD1306's driver is refused."""

    columns = 132

    def has_supply(self) -> bool:
        return self.settings.get(0xAD, 0x8B) == 0x8B

    def store(self, byte: int) -> None:
        if self.column >= self.columns:
            raise HardwareError(f"there is no column {self.column}")
        super().store(byte)
