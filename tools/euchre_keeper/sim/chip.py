"""The Pico as the stand-ins see it: a clock, pins with latched edges, and two buses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class I2cDevice(Protocol):
        def answers(self, address: int) -> bool: ...
        def write(self, address: int, data: bytes) -> None: ...


FALLING, RISING = 4, 8
_TICKS_PERIOD = 1 << 30


class HardwareError(BaseException):
    """The firmware did what the real part would not put up with. The firmware cannot catch it."""


class Chip:
    current: "Chip"  # the one that the stand-ins act on

    def __init__(self, serial: bytes, first_tick: int = 0) -> None:
        self.serial = serial
        self.us = 0
        self.grounded: set[int] = set()
        self.i2c: I2cDevice | None = None
        self.spi: Callable[[bytes, int], None] | None = None
        self.millivolts = 4700  # VSYS on USB
        self.usb_address = 0
        self.slept_us = 0
        self.has_radio = False
        self.has_erratum_e9 = False  # as an early RP2350 has
        self.cut_wires: set[int] = set()
        self._first_tick = first_tick
        self._edges: list[tuple[int, int, bool]] = []
        self.reset()

    def reset(self) -> None:
        self.modes: dict[int, str] = {}
        self.duties: dict[int, float] = {}
        self.peripheral_hz = 48_000_000
        self.outputs: dict[int, int] = {}
        self.left_high: set[int] = set()  # pins that were last driven or pulled high
        self.adc_since_us: int | None = None  # when GP29 lost the pull-down that it resets with
        self.handlers: dict[int, Callable[[], None]] = {}
        self.flags: dict[int, int] = {}  # what the running handler was called for
        self._latched: dict[int, int] = {}
        self._interrupts_on = True
        self._booted_us = self.us

    @property
    def led(self) -> bool:
        """GP25 is the LED, except on a W board."""
        return bool(self.outputs.get(25)) and not self.has_radio

    def ticks_ms(self) -> int:
        return (self._first_tick + (self.us - self._booted_us) // 1000) % _TICKS_PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        half = _TICKS_PERIOD // 2
        return (later - earlier + half) % _TICKS_PERIOD - half

    def sleep_ms(self, ms: int) -> None:
        self.advance(1000 * ms)

    def schedule(self, at_us: int, pin: int, grounded: bool) -> None:
        self._edges.append((at_us, pin, grounded))
        self._edges.sort()

    def advance(self, us: int, until_edge: bool = False) -> None:
        end = self.us + us
        while self._edges and self._edges[0][0] <= end:
            at, pin, grounded = self._edges.pop(0)
            self.us = max(self.us, at)
            self.ground(pin, grounded)
            if until_edge:
                return
        self.us = end

    def stall(self, us: int) -> None:
        """Interrupts are off, as in a flash erase. Edges latch, and lose their order and count."""
        self._interrupts_on = False
        self.advance(us)
        self._interrupts_on = True
        self._interrupt()

    def ground(self, pin: int, grounded: bool) -> None:
        if grounded == (pin in self.grounded):
            return
        (self.grounded.add if grounded else self.grounded.remove)(pin)
        if pin in self.handlers:
            self._latched[pin] = self._latched.get(pin, 0) | (FALLING if grounded else RISING)
            if self._interrupts_on:
                self._interrupt()

    def _interrupt(self) -> None:
        for pin in sorted(self._latched):
            self.flags[pin] = self._latched.pop(pin)
            self.handlers[pin]()
