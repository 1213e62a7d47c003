"""The tour on MicroPython's unix build, for where there is no Pico image, as in CI.

That build's pointers are twice as wide, so its heap is not a Pico's. HEAP is the size at which the
tour leaves it as little free as it leaves the colour build under MicroPython 1.29. `make bench`
checks that this still holds. Its lists and dicts need gaps twice as large too, so it is given
FOR_GAPS more, which does not count as free.
"""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks import tour
from benchmarks.budgets import Rows
from benchmarks.games import folder_of
from euchre_keeper.errors import UserError
from euchre_keeper.install.tree import Tree, compile_app, for_board
from keeper.storage.crash_log import CRASH_FILE

ROOT = Path(__file__).parent.parent
BOARD, COLUMN = "display-2.8", "display-2.8, 1.29"
HEAP, FOR_GAPS = 337_000, 24_000
ARCHIVED = 200  # enough for all 64 to have played


def micropython() -> str:
    path = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"]])
    found = shutil.which(os.environ.get("MICROPYTHON", "micropython"), path=path)
    if not found:
        raise UserError("MicroPython's unix build is needed: put it on PATH or set MICROPYTHON")
    return found


def least_free(tree: Tree) -> int:
    """In bytes, over three tours. Raises RuntimeError if the app meets a fault."""
    data = tour.club(ARCHIVED)
    presses, _ = tour.rehearse(BOARD, data, tour.TIMES)
    lines = "".join(f"{pin} {down} {up}\n" for pin, down, up, _ in presses)
    with folder_of(tree | data | {"presses.txt": lines.encode()}) as folder:
        # Paths stay in its heap, where a checkout's own would move the figure by 1.5 KiB or more.
        links = {"mp": Path(micropython()), "t": ROOT / "tools", "o": tour.ON_MICROPYTHON}
        for name, target in links.items():
            (folder.path / name).symlink_to(target.resolve())
        done = subprocess.run(
            ["./mp", "-X", f"heapsize={HEAP + FOR_GAPS}", "o/tour.py", "."],
            cwd=folder.path,
            env={"MICROPYPATH": "t:o"},
            capture_output=True,
            text=True,
        )
        if (crash := folder.read(CRASH_FILE)) or done.returncode:
            raise RuntimeError(crash.decode() if crash else done.stdout + done.stderr)
    return int(done.stdout) - FOR_GAPS


def calibration(rows: Rows) -> Rows:
    on_the_chip = rows.get("least free heap, any screen", {}).get(COLUMN)
    if not on_the_chip:
        return {}
    error = least_free(for_board(compile_app(), BOARD)) / 1024 - float(on_the_chip.split()[0])
    figure = f"{abs(error):.1f} KiB too {'large' if error > 0 else 'small'}"
    return {"error in the unix build's heap": {COLUMN: figure}}
