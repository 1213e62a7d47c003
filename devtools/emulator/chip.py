"""The RP2040 from one power-on to the next: its clocks, and every way in which its core waits."""

from collections.abc import Callable
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from devtools.emulator.registers import CRYSTAL_HZ, Pll, Pwm, Registers

PLL_SYS, PWM, ROSC = 0x40028000, 0x40050000, 0x40060000
SCR, SLEEPDEEP = 0xD10, 1 << 2
USB_PLL_HZ = 48_000_000
# A loop in C polls a register more often than this; one in Python cannot.
SPIN_NS = 1000
# lightsleep's WFI follows its write to SCR by a few instructions.
SCR_TO_WFI_NS = 200


class Chip:
    def __init__(self, ring_oscillator: Registers) -> None:
        # execute_batch reads these three attributes.
        self.rp2040: Any = RP2040()
        self.clock: Any = self.rp2040.clock
        self.stopped = False

        mcu = self.rp2040
        mcu.load_bootrom(BOOTROM_B1)
        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self._core = mcu.core
        self._pll, self.pwm = Pll(), Pwm()
        self.install(PLL_SYS, self._pll)
        self.install(PWM, self.pwm)
        self.install(ROSC, ring_oscillator)

        self._stalled = False
        self._last_poll_ns = 0.0
        self._slept_ns = 0.0
        self._asleep_since_ns: float | None = None
        self._scr = 0
        self._stop_alarm = self.clock.create_alarm(self._stop)

        # rp2040py looks at both PIO blocks after every instruction, and nothing here uses them.
        self._pio, mcu.pio = mcu.pio, []
        # With fractions of a microsecond, rp2040py's timer fires its alarms early.
        mcu.timer._micros = lambda: int(self.clock.micros)
        self._read_ppb, mcu.ppb.read_uint32 = mcu.ppb.read_uint32, self._on_ppb_read
        self._write_ppb, mcu.ppb.write_uint32 = mcu.ppb.write_uint32, self._on_ppb_write
        mcu.set_interrupt = self._set_interrupt
        mcu.on_break = self._on_break
        mcu.watchdog.on_watchdog_trigger = self._on_watchdog
        mcu.leave_reset()

    def install(self, address: int, block: Registers) -> None:
        self.rp2040.peripherals[address >> 12] = block

    @property
    def now_ns(self) -> float:
        return float(self.clock.nanos)

    @property
    def slept_ns(self) -> float:
        since = self._asleep_since_ns
        return self._slept_ns + (0 if since is None else self.now_ns - since)

    @property
    def idle_ns(self) -> float:
        """For how long nothing will happen."""
        if not self._core.waiting:
            return 0
        if not self.clock.has_scheduled_alarm:
            return float("inf")
        return float(self.clock.nanos_to_next_alarm)

    @property
    def system_hz(self) -> float:
        return self._pll.hz

    @property
    def peripheral_hz(self) -> float:
        source = self.rp2040.clocks.peri_ctrl >> 5 & 7
        return {0: self.system_hz, 1: self.system_hz, 2: USB_PLL_HZ, 4: CRYSTAL_HZ}[source]

    def at(self, time_ns: float, action: Callable[[], None]) -> None:
        self.clock.create_alarm(action).schedule(max(0, time_ns - self.now_ns))

    def run(self, duration_ns: float) -> None:
        # execute_batch also returns by the wall clock. Only the alarm ends a run, so runs repeat.
        self.stopped = False
        self._stop_alarm.schedule(duration_ns)
        while not self.stopped:
            execute_batch(self, 1)

    def stall(self, duration_ns: float) -> None:
        """Halt the core. Pins and timers go on, and their interrupts stay pending."""
        self._stalled = self._core.waiting = True
        self.at(self.now_ns + duration_ns, self._end_stall)

    def poll(self, ready_ns: float) -> None:
        """A register read "busy". If the core is spinning on it, skip to then or an interrupt."""
        now = self.now_ns
        if now - self._last_poll_ns < SPIN_NS < ready_ns - now and not self._interrupted:
            self._core.waiting = True
            self.at(ready_ns, self._end_poll)
        self._last_poll_ns = now

    @property
    def _interrupted(self) -> bool:
        return bool(self._core.pending_interrupts & self._core.enabled_interrupts)

    def _stop(self) -> None:
        self.stopped = True

    def _end_stall(self) -> None:
        self._stalled = self._core.waiting = False

    def _end_poll(self) -> None:
        if not self._stalled and self._asleep_since_ns is None:
            self._core.waiting = False

    def _set_interrupt(self, irq: int, value: bool) -> None:
        # rp2040py enters the handler of a waiting core even when interrupts are masked.
        core = self._core
        waiting, core.waiting = core.waiting, False
        core.set_interrupt(irq, value)
        if waiting:
            core.waiting = True
            self._wake_if_interrupted()

    def _wake_if_interrupted(self) -> None:
        if self._interrupted and not self._stalled:
            self._core.waiting = False
            self._slept_ns, self._asleep_since_ns = self.slept_ns, None

    def _on_ppb_read(self, offset: int) -> int:
        return self._scr if offset == SCR else int(self._read_ppb(offset))

    def _on_ppb_write(self, offset: int, value: int) -> None:
        if offset != SCR:
            self._write_ppb(offset, value)
            return
        self._scr = value
        if value & SLEEPDEEP:
            self.at(self.now_ns + SCR_TO_WFI_NS, self._on_lightsleep)

    def _on_lightsleep(self) -> None:
        if self._core.waiting:
            self._asleep_since_ns = self.now_ns
            # rp2040py's WFI overlooks an interrupt that was already pending.
            self._wake_if_interrupted()

    def _on_watchdog(self) -> None:
        mcu = self.rp2040
        mcu.pio = self._pio
        mcu.enter_reset(from_watchdog=True)
        mcu.pio = []
        self._scr = 0
        # The instruction that pulled the trigger has yet to finish.
        self.at(self.now_ns, mcu.leave_reset)

    def _on_break(self, code: int) -> None:
        raise RuntimeError(f"the core hit a breakpoint at {self._core.pc:#x}: a panic or a fault")
