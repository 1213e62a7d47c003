"""Pimoroni's Pico Display Pack 2.0"."""

from keeper.hardware.display_pack import DisplayPack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.clock import Clock

LED_PINS = (6, 7, 8)  # red, green, blue


def build(clock: "Clock") -> DisplayPack:
    return DisplayPack(clock, LED_PINS)
