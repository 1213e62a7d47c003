from types import SimpleNamespace

import machine
import pytest
from PIL import Image

from keeper.hardware.boards import BOARDS
from keeper.hardware.power import Power
from keeper.upkeep import LOW_MILLIVOLTS

MINUTE = 60_000
every_board = pytest.mark.parametrize("board", BOARDS)


@every_board
def test_the_screen_stays_lit_through_a_hand_then_dims_and_then_goes_off(rig, board):
    device = rig(board)
    panel = device.device.panel
    device.do("TL")
    lit = panel.brightness
    device.do(f"wait {4 * MINUTE}")
    assert panel.brightness == lit
    device.do(f"wait {15 * MINUTE}")
    assert 0 < panel.brightness < lit / 4
    assert device.see(f"TR; wait {20 * MINUTE + 1000}", "caller") == "E"
    assert panel.brightness == 0
    assert device.see("hold TL", "screen") == "trump"
    assert panel.brightness == lit
    assert device.see("TL", "screen") == "play"


@every_board
def test_never_dim_keeps_the_screen_lit(rig, board):
    device = rig(board, dim="never")
    lit = device.device.panel.brightness
    device.do(f"wait {21 * MINUTE}")
    assert device.device.panel.brightness == lit


@every_board
def test_each_step_of_brightness_is_brighter_and_is_remembered(rig, board):
    levels = []
    for level in range(1, 6):
        device = rig(board, brightness=level)
        device.do("cut")
        levels.append(device.device.panel.brightness)
    assert levels == sorted(set(levels))


@pytest.mark.parametrize("settled_view", ["after_a_while", "never"])
def test_an_idle_oled_picture_shifts_a_pixel_each_minute(rig, settled_view):
    device = rig(settled_view=settled_view)
    device.do("TL; wait 20000;" + "".join(f"shot {n}; wait {MINUTE};" for n in range(4)))
    corners = {image.getbbox()[:2] for image in device.pictures.values()}
    assert len(corners) == 4
    assert len({image.crop(image.getbbox()).tobytes() for image in device.pictures.values()}) == 1


@every_board
def test_a_half_turn_turns_the_picture_and_the_keys_follow(rig, board):
    device = rig(board)
    device.do("TL; shot upright; choose Settings; choose Half turn; TL TL; shot turned")
    turned = device.pictures["turned"].transpose(Image.Transpose.ROTATE_180)
    assert turned == device.pictures["upright"]
    assert device.see("cut; BR", "caller") == "N"
    assert device.see("hold BR", "screen") == "deal"


@pytest.mark.parametrize(
    ("saver", "millivolts", "usb_address", "sleeps"),
    [
        ("on", 3900, 0, True),
        ("off", 3900, 0, False),
        ("on", 4700, 0, False),
        ("on", 4300, 1, False),
    ],
)
def test_the_saver_sleeps_only_on_batteries_and_misses_no_press(
    rig, saver, millivolts, usb_address, sleeps
):
    device = rig(battery_saver=saver)
    chip = device.device.chip
    chip.millivolts, chip.usb_address = millivolts, usb_address
    assert device.see("TL" + "; wait 20300; TR" * 9, "score") == [0, 6]
    assert device.see("wait 5000; hold TL", "score") == [0, 4]
    assert chip.slept_us > 0.9 * chip.us if sleeps else chip.slept_us == 0


@every_board
@pytest.mark.parametrize("has_radio", [False, True])
def test_a_low_battery_is_announced(rig, board, has_radio):
    device = rig(board)
    device.device.chip.has_radio = has_radio
    assert device.see("cut; TL; wait 1500", "notice") is None
    device.device.chip.millivolts = 3100
    assert device.see("wait 3100", "notice") == "Battery low"


@pytest.mark.parametrize("has_radio", [False, True])
def test_the_supply_reads_the_same_whatever_was_done_with_the_led(rig, has_radio):
    chip = rig().device.chip
    chip.has_radio, chip.millivolts = has_radio, 3600
    for lit in (False, True, False):
        machine.Pin("LED", machine.Pin.OUT, value=int(lit))
        assert Power(chip, None).millivolts() == pytest.approx(3600, abs=5)


@pytest.mark.parametrize("lit", [False, True])
@pytest.mark.parametrize("millivolts", [1800, 4700])
def test_reading_the_supply_never_blinks_the_led(rig, lit, millivolts):
    chip = rig().device.chip
    chip.millivolts = millivolts
    machine.Pin("LED", machine.Pin.OUT, value=int(lit))
    seen = set()

    def sleep_ms(ms):
        seen.add(chip.led)
        chip.sleep_ms(ms)

    Power(SimpleNamespace(sleep_ms=sleep_ms), None).millivolts()
    assert seen | {chip.led} == {lit}


def test_the_first_reading_after_power_on_has_settled(rig):
    device = rig().device
    device.chip.reset()
    assert machine.ADC(29).read_u16() * 9900 // 65535 < LOW_MILLIVOLTS
    device.chip.reset()
    assert Power(device.chip, None).millivolts() == pytest.approx(4700, abs=5)


def test_dips_of_the_supply_are_not_a_low_battery(rig):
    device = rig()
    device.do("TL")
    for millivolts in (3100, 3100, 3900) * 3:
        device.device.chip.millivolts = millivolts
        assert device.see("wait 1000", "notice") is None
