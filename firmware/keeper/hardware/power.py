"""The supply's voltage, and resting between steps."""

import machine
from machine import ADC, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock
    from keeper.hardware.keys import Keys

# USB gives VSYS about 4.7 V. Three cells behind a diode give less once they are not brand new.
_USB_MILLIVOLTS = 4400
_USB_ADDRESS = 0x50110000  # The controller's ADDR_ENDP register: 0 until a computer enumerates it.
# GP29 is pulled down until it becomes an ADC input, and the divider's filter then has to charge.
_SETTLE_MS = 1
_CUT_OFF_MILLIVOLTS = 1500  # A Pico needs 1.8 V to run, so a lower reading is not of VSYS.


class Power:
    def __init__(self, clock: "Clock", keys: "Keys") -> None:
        self._clock = clock
        self._keys = keys

    def millivolts(self) -> int:
        """VSYS. On a W board it reaches GP29 only while GP25 is high. On the others that pin is
        the LED, so it is raised only if the reading shows that VSYS is cut off."""
        if (reading := self._read()) > _CUT_OFF_MILLIVOLTS:
            return reading
        Pin(25, Pin.OUT, value=1)
        return self._read()

    def _read(self) -> int:
        adc = ADC(29)
        self._clock.sleep_ms(_SETTLE_MS)
        adc.read_u16()  # The first reading after a pause is low: the divider's impedance is high.
        return adc.read_u16() * 9900 // 65535

    def on_usb(self) -> bool:
        return bool(machine.mem32[_USB_ADDRESS] & 0x7F) or self.millivolts() > _USB_MILLIVOLTS

    def rest(self, ms: int, may_sleep: bool) -> None:
        """Wait this long, or until a key moves. Sleep can drop USB, so it never sleeps on that."""
        clock, keys = self._clock, self._keys
        if may_sleep and not self.on_usb() and not len(keys.edges):
            machine.lightsleep(ms)  # Only a timed sleep can be woken by a key.
            clock.sleep_ms(1)  # A pending Ctrl-C is noticed here, and not in lightsleep.
            return
        nap = 2 if keys.presses else 5  # A release is more urgent than a press.
        began = clock.ticks_ms()
        while not len(keys.edges):
            left = ms - clock.ticks_diff(clock.ticks_ms(), began)
            if left <= 0:
                return
            clock.sleep_ms(min(nap, left))
