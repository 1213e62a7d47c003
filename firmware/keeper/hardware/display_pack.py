"""What the two sizes of Pimoroni's Pico Display Pack share. They differ in the pins of the LED."""

import machine
from machine import PWM, SPI, Pin

from keeper.hardware.board import Board
from keeper.hardware.keys import Keys
from keeper.hardware.st7789 import Panel
from keeper.render import colours
from keeper.render.large import LargeLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock

SCK, MOSI, CS, DC, BACKLIGHT = 18, 19, 17, 16, 20
KEY_PINS = (12, 14, 15, 13)  # TL (A), TR (X), BR (Y), BL (B)
_PWM_HZ = 10_000  # above what eyes and phone cameras see flicker
_LED_STEP = 16  # of 65535, for each of a colour's 255: the LED is glaring at full power


class DisplayPack(Board):
    def __init__(self, clock: "Clock", led_pins: "tuple[int, int, int]") -> None:
        machine.freq(125_000_000, 125_000_000)  # Otherwise SPI is silently held to 24 MHz.
        # With no miso=None, SPI0 would take GP16 for itself.
        spi = SPI(0, baudrate=62_500_000, sck=Pin(SCK), mosi=Pin(MOSI), miso=None)
        backlight = PWM(Pin(BACKLIGHT), freq=_PWM_HZ, duty_u16=0)
        select, is_data = Pin(CS, Pin.OUT, value=1), Pin(DC, Pin.OUT)
        self._panel = Panel(spi, select, is_data, backlight, colours.palette(), clock)
        super().__init__(clock, Keys(KEY_PINS, clock), self._panel, LargeLayout(), ("led",))
        self._led = [PWM(Pin(pin), freq=_PWM_HZ, duty_u16=65535) for pin in led_pins]

    def wake(self) -> None:
        self._panel.wake()

    def show_side(self, side: "int | None") -> None:
        for channel, level in zip(self._led, (0, 0, 0) if side is None else colours.SIDE_RGB[side]):
            channel.duty_u16(65535 - _LED_STEP * level)  # active low
