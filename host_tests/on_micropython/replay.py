"""Under MicroPython: replay.py SCRIPT BOARD FOLDER. Prints a hash of each shot's pixels."""

import sys
from binascii import hexlify
from hashlib import sha256

from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from keeper.storage.files import Files

path, board, folder = sys.argv[1:]
device = Device(board, Files(folder), b"seed")
device.power_on()
with open(path) as file:
    steps = script.parse(file.read())
script.run(
    steps,
    device,
    lambda status: None,
    lambda name: print("shot", name, hexlify(sha256(device.panel.rgb()).digest()).decode()),
)
