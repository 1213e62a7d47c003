"""Time that does not wrap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Clock(Protocol):
        """MicroPython's `time` module, or the simulator's."""

        def ticks_ms(self) -> int: ...
        def ticks_diff(self, __later: int, __earlier: int) -> int: ...
        def sleep_ms(self, __ms: int) -> None: ...


class Uptime:
    """Milliseconds since the app began. ticks_ms wraps at 2**30, and only this class knows."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._ticks = clock.ticks_ms()
        self._now = 0

    def now(self) -> int:
        ticks = self._clock.ticks_ms()
        self._now = self.at(ticks)
        self._ticks = ticks
        return self._now

    def at(self, ticks: int) -> int:
        return self._now + self._clock.ticks_diff(ticks, self._ticks)
