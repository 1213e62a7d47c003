"""The tree that `build` writes, on an emulated RP2040 with stock MicroPython."""

import pytest

from euchre_keeper.emulator.keeper import Keeper
from host_tests import needs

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
