"""Run Euchre Keeper on the board that board.txt names."""

from keeper import loader

loader.install()

import time

from keeper import memory

has_room = memory.start()

from keeper.hardware import boards
from keeper.storage.files import Files

files = Files("")
board = boards.installed(files, time)  # type: ignore[arg-type]  # `time` serves as the Clock.

if has_room:
    from keeper.supervisor import Supervisor  # It loads while the display comes out of its reset.

    supervisor = Supervisor(board, files)
    supervisor.run()
else:
    board.halt("Too little memory", "Connect USB and run", "euchre-keeper flash")
