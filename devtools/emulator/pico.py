"""The board. Nothing happens between calls, and the same calls give the same run.

Times are a model: the core always runs at 125 MHz and never misses the flash cache, while bus
and flash times are added by count. PIO, the second core and dormant mode are left out.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from rp2040py.gpio_pin import FUNCTION_PWM

from devtools.emulator import bridge
from devtools.emulator.chip import Chip
from devtools.emulator.flash import Flash
from devtools.emulator.i2c import I2c
from devtools.emulator.registers import RingOscillator
from devtools.emulator.spi import Spi
from devtools.emulator.usb import Serial

VBUS_PIN, VSYS_CHANNEL = 24, 3
CTRL_A, CTRL_C, CTRL_D = b"\x01", b"\x03", b"\x04"
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
MS = 1_000_000  # in nanoseconds


class Pico:
    def __init__(
        self, image: Path, files: Mapping[str, bytes], *, usb: bool = False, seed: int = 0
    ) -> None:
        """`usb` plugs it into a computer from the start; `seed` decides what os.urandom gives."""
        self.flash = Flash(image, files)
        self.i2c = I2c()
        self.spi = Spi()
        self.serial = Serial()
        self._ring_oscillator = RingOscillator(seed)
        self._grounded: set[int] = set()
        self._vbus = True
        self._vsys = 4.7  # USB's 5 V, less the diode
        self.power_cycle()
        if usb:
            self.serial.plug_in()

    def power_cycle(self) -> None:
        """Cut the power and restore it. The clock restarts and scheduled edges are dropped.

        Storage, wiring and held keys stay. A flash write that has begun is completed.
        """
        self._chip = Chip(self._ring_oscillator)
        self._pins = self._chip.rp2040.gpio
        for part in (self.flash, self.i2c, self.spi, self.serial):
            part.power_on(self._chip)
        for gp in self._grounded:
            self._pins[gp].set_input_value(False)
        self.set_vbus(self._vbus)
        self.set_vsys(self._vsys)

    def files(self) -> dict[str, bytes]:
        return self.flash.files()

    @property
    def now_us(self) -> int:
        return int(self._chip.now_ns / 1000)

    @property
    def lightsleep_us(self) -> int:
        """How much of `now_us` was spent in machine.lightsleep."""
        return int(self._chip.slept_ns / 1000)

    @property
    def last_byte_us(self) -> int:
        """When the latest finished transfer, on either bus, left the wire."""
        return int(max(self.i2c.last_byte_ns, self.spi.last_byte_ns) / 1000)

    def run(self, ms: float) -> None:
        self._chip.run(ms * MS)

    def run_until(self, predicate: Callable[[], object], limit_ms: float) -> None:
        """Run until `predicate` holds, asking it after each millisecond or longer idle stretch."""
        chip = self._chip
        limit_ns = chip.now_ns + limit_ms * MS
        while not predicate():
            if chip.now_ns >= limit_ns:
                tail = bytes(self.serial.output[-500:])
                raise TimeoutError(f"still waiting after {limit_ms} ms; serial ends with {tail!r}")
            chip.run(min(max(MS, chip.idle_ns), limit_ns - chip.now_ns))

    def set_pin(self, gp: int, level: int) -> None:
        """Work a button to ground: 0 presses it, and 1 leaves the pin to its pull-up."""
        if level and gp in self._grounded:
            self._grounded.remove(gp)
            self._pins[gp].release_input()
        elif not level and gp not in self._grounded:
            self._grounded.add(gp)
            self._pins[gp].set_input_value(False)

    def schedule_pin(self, at_us: float, gp: int, level: int) -> None:
        if at_us < self.now_us:
            raise ValueError(f"{at_us} us has passed: it is {self.now_us} us")
        self._chip.at(at_us * 1000, lambda: self.set_pin(gp, level))

    def level(self, gp: int) -> bool:
        """Whether a plain output is driven high."""
        return bool(self._pins[gp].output_enable and self._pins[gp].output_value)

    def duty(self, gp: int) -> float:
        """The share of time for which an output is high, whether by PWM or not."""
        if self._pins[gp].function_select == FUNCTION_PWM:
            return self._chip.pwm.duty(gp)
        return float(self.level(gp))

    def set_vbus(self, present: bool) -> None:
        self._vbus = present
        self._pins[VBUS_PIN].set_input_value(present)

    def set_vsys(self, volts: float) -> None:
        self._vsys = volts
        self._chip.rp2040.adc.channel_values[VSYS_CHANNEL] = round(volts / 3 / 3.3 * 4095)

    def exec(self, code: str, limit_ms: float = 10_000) -> str:
        """Interrupt the program, run `code` among main.py's globals, and return what it prints."""
        self.serial.plug_in()
        self._exchange(CTRL_C + CTRL_A, RAW_PROMPT, limit_ms)
        reply = self._exchange(code.encode() + CTRL_D, CTRL_D + b">", limit_ms)
        printed, error, _ = reply.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
        if error:
            raise RuntimeError(error)
        return printed

    def serve(self) -> AbstractContextManager[str]:
        """Yield a port for `mpremote connect`. A thread runs the Pico meanwhile: leave it alone."""
        self.serial.plug_in()
        return bridge.serve(self.serial, self.run)

    def _exchange(self, request: bytes, ending: bytes, limit_ms: float) -> bytes:
        output = self.serial.output
        start = len(output)
        self.serial.send(request)
        self.run_until(lambda: output.endswith(ending, start), limit_ms)
        return bytes(output[start:])
