"""Run Euchre Keeper on the board that board.txt names."""

import time

from keeper.hardware import boards
from keeper.storage.files import Files
from keeper.supervisor import Supervisor

files = Files("")
supervisor = Supervisor(boards.installed(files, time), files)  # type: ignore[arg-type]
supervisor.run()
