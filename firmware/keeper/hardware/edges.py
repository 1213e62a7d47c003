"""Catches every edge on the key pins, whatever the main loop is doing."""

from array import array

from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.hardware.clock import Clock

_SLOTS = 256  # Several badly bouncing presses. Past that, Keys catches up from the pins' levels.
_DOWN = 8
_FELL = 16


class Edges:
    """A ring that hard interrupts fill and the main loop empties."""

    def __init__(self, pin_numbers: "tuple[int, ...]", clock: "Clock") -> None:
        self._ticks = array("i", [0] * _SLOTS)
        self._codes = bytearray(_SLOTS)
        self._head = 0
        self._tail = 0
        self._pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pin_numbers]
        clock.sleep_ms(1)  # The pull-ups have to charge the wires.
        for key, pin in enumerate(self._pins):
            pin.irq(self._handler(key, clock), Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _handler(self, key: int, clock: "Clock") -> "Callable[[Pin], None]":
        def record(pin: Pin) -> None:  # A hard interrupt: it must not allocate.
            head = self._head
            after = (head + 1) % _SLOTS
            if after != self._tail:
                # Interrupts are off during a flash erase. A whole tap inside one leaves the pin
                # high, and only the latched falling edge tells of it.
                fell = _FELL if pin.irq().flags() & Pin.IRQ_FALLING else 0
                self._codes[head] = key | fell | (0 if pin.value() else _DOWN)
                self._ticks[head] = clock.ticks_ms()
                self._head = after

        return record

    def __len__(self) -> int:
        return (self._head - self._tail) % _SLOTS

    def take(self) -> "tuple[int, int, bool, bool]":
        """The oldest edge: key, ticks, whether the key was then down, and whether the pin fell."""
        code, ticks = self._codes[self._tail], self._ticks[self._tail]
        self._tail = (self._tail + 1) % _SLOTS
        return code & 7, ticks, bool(code & _DOWN), bool(code & _FELL)

    def levels(self) -> "list[bool]":
        """Which keys are down."""
        return [not pin.value() for pin in self._pins]
