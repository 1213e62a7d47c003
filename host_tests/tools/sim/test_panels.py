"""The models refuse what the parts would, so a driver that passes has got these things right."""

import pytest

from euchre_keeper.sim.chip import HardwareError
from euchre_keeper.sim.panels.oled import Sh1106, Ssd1306
from euchre_keeper.sim.panels.st7789 import St7789
from euchre_keeper.sim.pictures import picture

RED = b"\xf8\x00"


class Pack:
    def __init__(self, orientation=0x70, invert=True):
        self.us = 0
        self.panel = St7789(lambda: self.us, lambda: 1.0)
        self.send(0x01, wait=150)
        self.send(0x3A, b"\x05")
        self.send(0x21 if invert else 0x20)
        self.send(0x11, wait=5)
        self.send(0x29, wait=100)
        self.send(0x36, bytes([orientation]))

    def send(self, command, data=b"", wait=0, hz=62_500_000):
        self.panel.write(bytes([command]), 0, 0, hz)
        if data:
            self.panel.write(data, 1, 0, hz)
        self.us += 1000 * wait

    def dot(self, pixel=RED, columns=b"\0\0\0\0"):
        self.send(0x2A, columns)
        self.send(0x2B, b"\0\0\0\0")
        self.send(0x2C, pixel)
        return picture(self.panel)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda pack: pack.panel.write(b"\x3a\x05", 0, 0, 1), "check DC"),
        (lambda pack: pack.panel.write(b"\x2a", 1, 0, 1), "check DC"),
        (lambda pack: (pack.send(0x01, wait=149), pack.send(0x11)), "delay"),
        (lambda pack: pack.send(0x10), "120 ms"),
        (lambda pack: pack.send(0x21, hz=75_000_000), "too fast"),
        (lambda pack: pack.dot(columns=b"\0\0\x01\x40"), "out of range"),
        (lambda pack: pack.dot(RED * 2), "more pixels"),
    ],
)
def test_the_st7789_refuses(mistake, message):
    pack = Pack()
    with pytest.raises(HardwareError, match=message):
        mistake(pack)


def test_wrong_byte_order_orientation_or_inversion_shows_in_the_picture():
    red = (255, 0, 0)
    assert Pack().dot().getpixel((0, 0)) == red
    assert Pack().dot(RED[::-1]).getpixel((0, 0)) == (0, 28, 197)
    assert Pack(invert=False).dot().getpixel((0, 0)) == (0, 255, 255)
    assert Pack(0xB0).dot().getpixel((319, 239)) == red
    assert Pack(0x30).dot().getpixel((0, 239)) == red
    assert Pack(0x78).dot().getpixel((0, 0)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("model", "data"),
    [
        (Sh1106, b"\0\x21\0\x7f"),
        (Sh1106, b"\0\x8d\x14"),
        (Ssd1306, b"\0\x22\0\x08"),
        (Ssd1306, b"\x21"),
    ],
)
def test_an_oled_refuses_what_it_has_no_command_or_room_for(model, data):
    with pytest.raises(HardwareError):
        model().write(0x3C, data)


@pytest.mark.parametrize(
    ("one", "other"), [("oled", "oled-sh1106"), ("display-2.0", "display-2.8")]
)
def test_boards_with_one_layout_show_one_picture(rig, one, other):
    first = rig(one)
    first.do("TL TR TR; cut; shot play")
    assert picture(rig(other).device.panel) == first.pictures["play"]
