"""Switches on a stand-in Pico that runs its own main.py, with keys pressed at set times."""

import re

from euchre_keeper.sim import wiring
from euchre_keeper.transfer.folder import Folder
from host_tests import needs

FIRST_PRESS_MS, TAP_MS, REST_MS = 2000, 500, 20_000

_PRELUDE = """
if RUN_MAIN and "main.py" in os.listdir():
    vfs.mount(vfs.VfsPosix({root!r}), "/host")
    sys.path[:] = ["/host/tools", "/host/host_tests/on_micropython"]
    __import__("soldered").solder({board!r}, {presses!r}, {stop_ms})
    sys.path[:] = ["", ".frozen", "/lib"]
    vfs.umount("/host")
"""


def prepare(pico, board, keys):
    """`board` is None for one that the simulator does not know. Call this before `plug_in`."""
    pins = wiring.key_pins(board or "oled")
    times = range(FIRST_PRESS_MS, FIRST_PRESS_MS + TAP_MS * len(keys.split()), TAP_MS)
    presses = [(pins[key], at, at + 80) for key, at in zip(keys.split(), times, strict=True)]
    stop_ms = times.stop + REST_MS
    pico.heap = "8M"  # The display's model is in it too.
    pico.prelude = _PRELUDE.format(
        root=str(needs.ROOT), board=board, presses=presses, stop_ms=stop_ms
    )


def printed(pico, heading):
    """What follows `heading` in the output, once the last key has been pressed."""
    pico.wait_for(b">>> ")
    found = re.search(heading.encode() + rb" (\w+)", pico.output)
    assert found, f"the app did not run to the end: {pico.output[-1000:]!r}"
    return found[1].decode()


def storage(pico, path):
    """A copy of the Pico's data."""
    folder = Folder(path)
    for name, contents in pico.files().items():
        if name.startswith("data/"):
            folder.write(name, contents)
    return folder


# What `gc` says under a Pico W's own image of MicroPython 1.29.
A_PICO_WS_HEAP = """
import gc, sys
class SmallHeap:
    threshold, mem_free, mem_alloc = gc.threshold, lambda: 185_000, lambda: 8_000
sys.modules["gc"] = SmallHeap
"""
