"""Under MicroPython, on a Pico's littlefs: soak.py TREE BOARD [DATA]. Prints its counts as JSON.

It installs the tree and plays 200 games through the pins. DATA is a club's storage to start from,
and with it four other players sit down for every third game.
"""

import gc
import json
import os
import random
import sys

from nor_flash import BLOCKS, formatted

from euchre_keeper.sim.device import Device
from euchre_keeper.sim.fingers import Fingers

tree, board, *club = sys.argv[1:]
flash = formatted()
files = flash.mount()
erases, ioctl = 0, flash.ioctl


def counting_ioctl(operation, block):
    global erases
    erases += operation == 6
    return ioctl(operation, block)


def install(source, folder=""):
    for name, kind, *_ in os.ilistdir(f"{source}/{folder}"):
        if kind == 0x4000:
            install(source, f"{folder}{name}/")
        else:
            with open(f"{source}/{folder}{name}", "rb") as file:
                files.write(folder + name, file.read())


def seat_others():
    players = []
    while len(set(players)) < 4:
        players = [random.randint(1, 64) for _ in range(4)]
    device.app.session = device.app.session.arrange("players", *players)
    device.app.say(())


def heap_in_use():
    """Less the model of the flash, which grows with the archive."""
    gc.collect()
    blocks = {id(block) for block in flash.image.values()}
    return gc.mem_alloc() - len(blocks) * BLOCK_COST


gc.collect()
before = gc.mem_alloc()
block = bytes(4096) + b""
gc.collect()
BLOCK_COST = gc.mem_alloc() - before
for number in range(BLOCKS):  # Every block takes its memory now, so that none does later.
    flash.image.setdefault(number, b"\xff" * 4096)

for source in [tree] + club:
    install(source)
flash.ioctl = counting_ioctl
files = flash.mount()
device = Device(board, files, b"seed")
device.chip.spi = None  # Decoding pictures is the slow part, and is not what is measured.
device.power_on()
fingers = Fingers(device)
random.seed(1)
fingers.tap("TL")
hands, heap = 0, [0] * 200
for game in range(200):
    if club and game % 3 == 0:
        seat_others()
    while device.app.view.screen != "over":
        roll = random.randrange(100)
        keys = [random.choice(("TL", "TR", "BR", "BL")) for _ in range(2)]
        keys += ["TL"] if roll < 53 else ["BR", "TL"] if roll < 66 else ["TR"] if roll < 77 else []
        keys += ["BR", "TR"] if 77 <= roll < 85 else ["BL"] if roll >= 85 else []
        for key in keys:
            fingers.tap(key)
        hands += 1
        if club:
            device.run(6000)  # The tallies catch up while the cards are played.
    device.run(1500)
    fingers.tap("TL")
    heap[game] = heap_in_use()
counts = {"erases": erases, "hands": hands, "early": min(heap[10:50]), "late": min(heap[160:])}
counts["tallied"] = int((files.read("data/tallies") or b"T1 - 0").splitlines()[-1].split()[2])
print(json.dumps(counts))
