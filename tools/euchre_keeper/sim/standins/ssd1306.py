"""Stands in for micropython-lib's driver, which is not on PyPI."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C


class SSD1306_I2C:
    def __init__(self, width: int, height: int, i2c: "I2C", addr: int = 0x3C) -> None:
        self._i2c, self._address = i2c, addr
        self.poweroff()
        # Horizontal addressing, the number of rows, their wiring, and the charge pump.
        self._commands(0x20, 0, 0xA8, height - 1, 0xDA, 0x12, 0x8D, 0x14)
        self.rotate(1)
        self.contrast(255)
        self.poweron()
        self.show()

    def show(self) -> None:
        raise NotImplementedError("the firmware sends its own frame")

    def write_cmd(self, byte: int) -> None:
        self._i2c.writeto(self._address, bytes((0x80, byte)))

    def write_data(self, data: "bytes | memoryview") -> None:
        self._i2c.writevto(self._address, (b"\x40", data))

    def poweroff(self) -> None:
        self._commands(0xAE)

    def poweron(self) -> None:
        self._commands(0xAF)

    def contrast(self, level: int) -> None:
        self._commands(0x81, level)

    def rotate(self, upright: int) -> None:
        self._commands(0xC8 if upright else 0xC0, 0xA1 if upright else 0xA0)

    def _commands(self, *commands: int) -> None:
        for byte in commands:
            self.write_cmd(byte)
