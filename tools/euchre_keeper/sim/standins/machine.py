"""As much of the rp2 port's `machine` as the firmware uses. Anything else is an error."""

from euchre_keeper.sim.chip import FALLING, RISING, Chip, HardwareError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Buffer = bytes | bytearray | memoryview

_EIO, _ETIMEDOUT = 5, 110
# Estimates: GP29's pull-down more than halves the divider's output, which then recovers slowly.
_UNSETTLED_PERCENT, _SETTLING_US = 43, 200


def unique_id() -> bytes:
    return Chip.current.serial


def lightsleep(ms: int) -> None:
    chip = Chip.current
    began = chip.us
    chip.advance(1000 * ms, until_edge=True)
    chip.slept_us += chip.us - began


class _Registers:
    def __getitem__(self, address: int) -> int:
        return {0x50110000: Chip.current.usb_address}[address]


mem32 = _Registers()


class ADC:
    def __init__(self, pin: int) -> None:
        if pin != 29:
            raise HardwareError("only GP29 has anything to measure")
        chip = Chip.current
        if chip.adc_since_us is None:
            chip.adc_since_us = chip.us
        self._settled_us = chip.adc_since_us + _SETTLING_US

    def read_u16(self) -> int:
        chip = Chip.current
        if chip.has_radio and not chip.outputs.get(25):
            return 0
        percent = _UNSETTLED_PERCENT if chip.us < self._settled_us else 100
        return chip.millivolts * percent // 100 * 65535 // 9900


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN = 0, 1, 1, 2
    IRQ_FALLING, IRQ_RISING = FALLING, RISING

    def __init__(
        self, number: "int | str", mode: int = -1, pull: int = 0, *, value: int = 0
    ) -> None:
        if number == "LED":
            number = 25
        if not isinstance(number, int) or not 0 <= number < 30:
            raise ValueError("invalid pin")
        self._chip: Chip = Chip.current
        self.number: int = number
        if mode == Pin.OUT:
            self._chip.modes[number] = "out"
            self.value(value)
        elif mode == Pin.IN:
            self._chip.modes[number] = ("floating", "pulled up", "pulled down")[pull]
            if pull == Pin.PULL_UP:
                self._chip.left_high.add(number)

    def value(self, level: "int | None" = None) -> int:
        chip, mode = self._chip, self._chip.modes.get(self.number)
        if level is None:
            if mode == "pulled down":
                if chip.has_erratum_e9 and self.number in chip.left_high:
                    return 1  # The input leaks more than the pull-down can sink.
                # Only a display's own resistors can lift it.
                return int(chip.i2c is not None and self.number not in chip.cut_wires)
            if mode != "pulled up":
                raise HardwareError(f"GP{self.number} is read with no pull-up")
            return int(self.number not in chip.grounded)
        if mode != "out":
            raise HardwareError(f"GP{self.number} is driven but is not an output")
        chip.outputs[self.number] = level
        (chip.left_high.add if level else chip.left_high.discard)(self.number)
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
        self._chip.left_high.update((sda.number, scl.number))  # It turns their pull-ups on.
        self._freq = freq
        self._timeout = timeout

    def writeto(self, address: int, data: "Buffer") -> None:
        device = self._chip.i2c
        if device is None or self._chip.cut_wires & {4, 5} or not device.answers(address):
            raise OSError(_EIO, "EIO")
        us = (len(data) + 1) * 9 * 1_000_000 // self._freq
        if us > self._timeout:
            raise OSError(_ETIMEDOUT, "ETIMEDOUT")
        self._chip.advance(us)
        device.write(address, bytes(data))

    def writevto(self, address: int, parts: "Sequence[Buffer]") -> None:
        self.writeto(address, b"".join([bytes(part) for part in parts]))


def freq(system_hz: int, peripheral_hz: int) -> None:
    Chip.current.peripheral_hz = peripheral_hz


class SPI:
    def __init__(
        self, bus: int, *, baudrate: int, sck: Pin, mosi: Pin, miso: "int | None" = 16
    ) -> None:
        if (bus, sck.number, mosi.number) != (0, 18, 19):
            raise HardwareError("the display is wired to SPI0, with SCK on GP18 and MOSI on GP19")
        if miso is not None:
            raise HardwareError("SPI0 has taken GP16, the display's DC pin, for MISO")
        self._chip = Chip.current
        self._hz = min(baudrate, self._chip.peripheral_hz // 2)

    def write(self, data: "Buffer") -> None:
        if self._chip.spi:
            self._chip.spi(bytes(data), self._hz)
        self._chip.advance(len(data) * 8_000_000 // self._hz)


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._duties, self._pin = Chip.current.duties, pin.number
        self.duty_u16(duty_u16)

    def duty_u16(self, duty: int) -> None:
        if not 0 <= duty <= 65535:
            raise ValueError("duty out of range")
        self._duties[self._pin] = duty / 65535
