"""The emulated RP2040 beside the simulator, which says what it should show."""

from devtools.emulator.keeper import Keeper
from euchre_keeper.transfer.folder import Folder
from host_tests import needs
from host_tests.rig import Rig
from keeper.flow.view import longest


class Twins:
    def __init__(self, image, board, data, folder):
        self.chip = Keeper(image, needs.ssd1306_driver(), board, data)
        for name, saved in data.items():
            Folder(folder).write(name, saved)
        self.pico, self.rig = self.chip.pico, Rig(folder, board)
        self.pico.run(1600)

    def tap(self, keys):
        for key in keys.split():
            self.chip.tap(key, total_ms=700)
            self.rig.do(key)

    def agree_after(self, ms):
        self.pico.run(ms)
        self.rig.do(f"wait {ms}")
        crash = self.pico.files().get("data/crash.log")
        assert crash is None, crash.decode()
        assert self.chip.panel.rgb() == self.rig.device.panel.rgb()

    def choose(self, *labels):
        self.pico.set_pin(self.chip.pins["TR"], 0)
        self.pico.run(1600)
        self.pico.set_pin(self.chip.pins["TR"], 1)
        self.pico.run(300)
        self.rig.do("hold TR")
        self.tap("BR")
        for label in labels:
            while longest(self.rig.app.view.rows[self.rig.app.view.cursor][0]) != label:
                self.tap("BL")
            self.tap("TR")
