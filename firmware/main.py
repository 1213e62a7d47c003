"""Run Euchre Keeper on the board that board.txt names."""

import gc

from keeper import loader

loader.install()

# The imports are spread out on purpose: each comes after the step that it needs.
import time

from keeper.hardware import boards
from keeper.storage.files import Files

# Left alone, garbage fills the heap, and what is kept ends up strewn through it with no large gap.
# MicroPython soon needs one of 9 KB, for its table of names. So a small heap, as on a Pico W, is
# collected after every so many bytes (the threshold), at 26 ms a time.
is_small = gc.mem_free() < 210_000  # type: ignore[attr-defined]
if is_small:
    gc.threshold(32_000)  # type: ignore[attr-defined]

files = Files("")
# The display's buffers are made while the heap is still in one piece. `time` serves as the Clock.
board = boards.installed(files, time)  # type: ignore[arg-type]

# The threshold while the app loads: seldom reached if there is room. Then upkeep.tidy takes over.
gc.collect()
free = gc.mem_free()  # type: ignore[attr-defined]
gc.threshold(free * 5 // 8 if free > 120_000 else free // 5)  # type: ignore[attr-defined]

from keeper.supervisor import Supervisor

supervisor = Supervisor(board, files)
supervisor.run()
