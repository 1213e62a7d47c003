"""The tree that `build` writes, on an emulated RP2040 with stock MicroPython."""

import pytest

from devtools.emulator.keeper import Keeper
from host_tests import booting, needs

pytestmark = pytest.mark.pico


class Twins:
    """The chip beside the simulator, which says what its screen should show."""

    def __init__(self, rig, board, **settings):
        self.twin = rig(board, **settings)
        saved = {"data/settings": self.twin.files.read("data/settings")} if settings else {}
        self.chip = Keeper(needs.pico_image(), needs.ssd1306_driver(), board, saved)
        self.pico = self.chip.pico
        self.pico.run(1600)

    def play(self, keys):
        for key in keys.split():
            self.chip.tap(key)
            self.twin.do(key)
            if self.twin.app.view.flourish:
                self.pico.run(1000)
                self.twin.do("wait 1000")
            self.agree()

    def cut(self):
        self.chip.power_cycle()
        self.pico.run(1600)
        self.twin.do("cut")
        self.agree()

    def agree(self):
        assert self.chip.panel.rgb() == self.twin.device.panel.rgb(), self.pico.serial.output


@pytest.mark.parametrize("board", ["oled", "oled-sh1106", "display-2.8"])
def test_a_game_is_played_through_the_pins_and_resumes_after_a_reset(rig, board):
    both = Twins(rig, board)
    both.play("TR  BR TR BR TR  TR BR BL  TL BL")
    both.cut()
    both.play("BR TR")
    assert both.twin.see("", "score", "winner") == ([10, 0], "NS")
    both.cut()
    both.play("TL TL")
    assert both.pico.files()["data/archive/000000"].count(b"\n") == 1


@pytest.mark.parametrize("board", ["oled", "display-2.8"])
def test_a_bouncing_tap_inside_a_400_ms_erase_is_kept(rig, board):
    both = Twins(rig, board)
    pico, pin = both.pico, both.chip.pins["TR"]
    pico.flash.erase_ms = 400
    erases = pico.flash.erases
    pico.set_pin(both.chip.pins["TL"], 0)
    pico.schedule_pin(pico.now_us + 80_000, both.chip.pins["TL"], 1)
    for at_ms, level in ((380, 0), (383, 1), (388, 0), (440, 1), (445, 0), (452, 1)):
        pico.schedule_pin(pico.now_us + 1000 * at_ms, pin, level)
    pico.run(2000)
    assert pico.flash.erases > erases  # The first save makes the data folder.
    assert both.twin.see("TL TR", "screen") == "trump"
    both.agree()


def test_the_saver_sleeps_on_batteries_and_ctrl_c_still_reaches_the_repl(rig):
    both = Twins(rig, "oled", battery_saver="on")
    pico = both.pico
    pico.set_vsys(3.9)
    pico.run(8000)
    assert pico.lightsleep_us > 2_000_000
    both.play("TL")
    pico.set_vsys(4.7)
    assert pico.exec("print(supervisor.app.view.screen)") == "deal\n"


def test_the_game_goes_on_without_a_display_and_two_keys_skip_the_app(rig):
    both = Twins(rig, "oled")
    pico = both.pico
    pico.i2c.address = None
    for level in (0, 1):
        pico.set_pin(both.chip.pins["TL"], level)
        pico.run(200)
    both.chip.panel.reset()
    pico.i2c.address = 0x3C
    pico.run(1500)
    both.twin.do("TL")
    both.agree()
    for key in ("TL", "BR"):
        pico.set_pin(both.chip.pins[key], 0)
    both.chip.power_cycle()
    pico.run(1200)
    assert pico.exec("print(supervisor.stopped, supervisor.app)") == "True None\n"


@pytest.mark.parametrize("board", ["oled", "display-2.8"])
def test_a_pico_ws_own_heap_has_room_to_say_that_it_is_too_small(rig, board):
    boot = "held_back = bytearray(53_000)" + booting.A_PICO_WS_HEAP
    chip = Keeper(needs.pico_image(), needs.ssd1306_driver(), board, {"boot.py": boot.encode()})
    chip.pico.run(1600)
    twin = rig(board).device
    twin.supervisor._stop("Too little memory", "Connect USB and run", "euchre-keeper flash")
    assert chip.panel.rgb() == twin.panel.rgb()
    assert not [name for name in chip.pico.files() if name.startswith("data/")]
