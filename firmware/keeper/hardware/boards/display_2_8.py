"""Pimoroni's Pico Display Pack 2.8"."""

from keeper.hardware.display_pack import DisplayPack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock

LED_PINS = (26, 27, 28)  # red, green, blue


def build(clock: "Clock") -> DisplayPack:
    return DisplayPack(clock, LED_PINS)
