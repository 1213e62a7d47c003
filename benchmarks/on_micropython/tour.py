"""Under MicroPython: tour.py FOLDER. Runs the main.py there, and prints the least free heap.

The folder holds the app, its data and presses.txt. The chip has no display, whose model would be
in the heap too, and the presses are read one at a time.
"""

import os
import sys

import heap_gauge
import vfs

import euchre_keeper.sim  # noqa: F401  # It supplies `machine`.
from euchre_keeper.sim.chip import Chip


class Touring(Chip):
    def advance(self, us, until_edge=False):
        super().advance(us, until_edge)
        if not self._edges:
            line = presses.readline()
            if not line:
                print(heap_gauge.least)
                sys.exit()
            pin, down_ms, up_ms = map(int, line.split())
            self.schedule(1000 * (down_ms + START_MS), pin, True)
            self.schedule(1000 * (up_ms + START_MS), pin, False)


START_MS = 1000
Chip.current = sys.modules["time"] = Touring(b"serial")
__import__("machine").SPI.write = lambda self, data: None
presses = open(sys.argv[1] + "/presses.txt")  # noqa: SIM115
vfs.umount("/")
vfs.mount(vfs.VfsPosix(sys.argv[1]), "/")
os.chdir("/")
sys.path[:] = [""]
__import__("main")
