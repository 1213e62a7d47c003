"""Run Euchre Keeper on the board that board.txt names."""

import gc
import time

from keeper.hardware import boards
from keeper.storage.files import Files

# The board takes its frame and fonts while the heap is still in one piece. Importing leaves much
# garbage, and without these collections what is kept would be strewn all over the heap.
files = Files("")
board = boards.installed(files, time)  # type: ignore[arg-type]
gc.collect()

from keeper.supervisor import Supervisor  # noqa: E402

gc.collect()
supervisor = Supervisor(board, files)
supervisor.run()
