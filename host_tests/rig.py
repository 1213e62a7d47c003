"""A simulated device with a script runner, for tests that play on it."""

from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.pictures import picture
from euchre_keeper.sim.status import status
from euchre_keeper.transfer.folder import Folder
from keeper.storage import notation, records
from keeper.storage.archive import Archive

SEED = b"seed"
KEY_OF = {"N": "TL", "E": "TR", "S": "BR", "W": "BL"}
# North deals; then North-South win 12-0 on three lone marches.
QUICK_GAME = "TL; TL TL BR TR; TL TL BR TR; TL TL BR TR; wait 1500"


class Rig:
    def __init__(
        self, path, board="oled", *, files=None, first_tick=0, survives_faults=False, **settings
    ):
        self.files = files or Folder(path)
        self.device = Device(board, self.files, SEED, first_tick, survives_faults)
        self.pictures = {}
        self.device.power_on()
        if settings:
            self.app.change_settings(settings)
            self.device.run(100)

    @property
    def app(self):
        return self.device.app

    @property
    def game(self):
        return self.app.session.game

    def run(self, steps):
        script.run(script.parse(steps.replace(";", "\n")), self.device, print, self._shot)

    def do(self, steps):
        """Run steps, separated by semicolons or new lines, and return what `show` would."""
        self.run(steps)
        return status(self.app, self.device.view)

    def see(self, steps, *fields):
        shown = self.do(steps)
        return shown[fields[0]] if len(fields) == 1 else tuple(shown[name] for name in fields)

    def archived(self):
        archive = Archive(self.files)
        lines = [line for _, line in archive.read(0, archive.count())]
        return [notation.read_game(records.unpack(line)[1]) for line in lines]

    def _shot(self, name):
        self.pictures[name] = picture(self.device.panel)
