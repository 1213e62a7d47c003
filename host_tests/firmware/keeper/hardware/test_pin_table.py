import re

from host_tests import needs
from keeper.flow.view import KEY_NAMES
from keeper.hardware import oled

# The Pico's header has a ground on every fifth pin from the third.
HEADER_PIN = dict(enumerate(pin for pin in range(1, 21) if pin % 5 != 3))


def test_the_pin_table_in_hardware_md_is_the_board_modules():
    text = (needs.ROOT / "hardware.md").read_text("utf-8")
    rows = re.findall(r"^\| [^|]*`(\w+)`[^|]* \| GP(\d+) \| (\d+) \|", text, re.MULTILINE)
    pins = dict(zip(KEY_NAMES, oled.KEY_PINS, strict=True))
    pins |= {"SDA": oled.SDA, "SCL": oled.SCL, "RES": oled.RES}
    assert {name: (int(gp), int(pin)) for name, gp, pin in rows} == {
        name: (gp, HEADER_PIN[gp]) for name, gp in pins.items()
    }
