"""Under MicroPython: unloading.py FOLDER. Prints which games are loaded as a table changes game."""

import sys

from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from keeper.storage.files import Files

device = Device("oled", Files(sys.argv[1]), b"seed")
device.power_on()
for steps in (
    "choose Game;choose British;TL TL TL TL",
    "choose New game;TL;choose Game;choose Pepper;MENU BL",
    "BR TL TL",
):
    script.run(script.parse(steps.replace(";", "\n")), device, print, print)
    print(*sorted([name[13:] for name in sys.modules if name.startswith("euchre.games.")]))
