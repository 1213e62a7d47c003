"""As much of the rp2 port's `machine` as the firmware uses. Anything else is an error."""

from euchre_keeper.sim.chip import FALLING, RISING, Chip, HardwareError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Buffer = bytes | bytearray | memoryview

_EIO, _ETIMEDOUT = 5, 110


def unique_id() -> bytes:
    return Chip.current.serial


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1
    IRQ_FALLING, IRQ_RISING = FALLING, RISING

    def __init__(self, number: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        if number not in range(30):
            raise ValueError("invalid pin")
        self._chip = Chip.current
        self.number = number
        if mode == Pin.OUT:
            self._chip.modes[number] = "out"
            self.value(value)
        elif mode == Pin.IN:
            self._chip.modes[number] = "pulled up" if pull == Pin.PULL_UP else "floating"

    def value(self, level: "int | None" = None) -> int:
        chip, mode = self._chip, self._chip.modes.get(self.number)
        if level is None:
            if mode != "pulled up":
                raise HardwareError(f"GP{self.number} is read with no pull-up")
            return int(self.number not in chip.grounded)
        if mode != "out":
            raise HardwareError(f"GP{self.number} is driven but is not an output")
        chip.outputs[self.number] = level
        if self.number in chip.watchers:
            chip.watchers[self.number](level)
        return level

    def irq(
        self, handler: "Callable[[Pin], None] | None" = None, trigger: int = 0, hard: bool = False
    ) -> "Pin":
        if handler:
            if trigger != FALLING | RISING or not hard:
                raise HardwareError("only hard interrupts on both edges are simulated")
            self._chip.handlers[self.number] = lambda: handler(self)
        return self

    def flags(self) -> int:
        return self._chip.flags[self.number]


class I2C:
    def __init__(self, bus: int, *, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        if (bus, sda.number, scl.number) != (0, 4, 5):
            raise HardwareError("the display is wired to I2C0, with SDA on GP4 and SCL on GP5")
        if freq > 400_000:
            raise HardwareError("the display's I2C clock is 400 kHz at most")
        self._chip = Chip.current
        self._freq = freq
        self._timeout = timeout

    def writeto(self, address: int, data: "Buffer") -> None:
        device = self._chip.i2c
        if device is None or not device.answers(address):
            raise OSError(_EIO, "EIO")
        us = (len(data) + 1) * 9 * 1_000_000 // self._freq
        if us > self._timeout:
            raise OSError(_ETIMEDOUT, "ETIMEDOUT")
        self._chip.advance(us)
        device.write(address, bytes(data))

    def writevto(self, address: int, parts: "Sequence[Buffer]") -> None:
        self.writeto(address, b"".join([bytes(part) for part in parts]))
