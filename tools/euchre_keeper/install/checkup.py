"""What `doctor` finds on a Pico. It only reads."""

from collections.abc import Mapping
from fnmatch import fnmatchcase

import keeper
from euchre_keeper.install.flash import APP_PATHS, remembered_board
from euchre_keeper.install.library import Copy, imported_copy
from euchre_keeper.install.models import Model, model_named_in
from euchre_keeper.install.pico import File, Pico, Space
from euchre_keeper.install.plan import make_plan
from euchre_keeper.install.tree import (
    MANIFEST,
    PACKAGES,
    Tree,
    chip_that_runs,
    for_board,
    parse_manifest,
)
from euchre_keeper.invocation import COMMAND
from keeper.hardware.boards import BOARD_FILE, BOARDS
from keeper.memory import LEAST_HEAP
from keeper.storage.crash_log import CRASH_FILE, MOST_CHARACTERS

DATA = "data"
CRASH_HEADER = "crash 1"
MOST_FAULTS = 5
MEND = f"run `{COMMAND} flash`, which keeps games and settings"


def examine(pico: Pico, app: Tree) -> dict[str, list[str]]:
    """Heading -> lines. They hold the Pico's own text, which is not yet fit for a terminal."""
    found = pico.scan(APP_PATHS)
    board = remembered_board(pico, found)
    machine, micropython = pico.identity()
    model = model_named_in(machine.encode())
    drivers = {package: imported_copy(pico, package) for package in BOARDS.get(board, ())}
    damaged = [f"{DATA}/{name}" for name in pico.names(DATA) if fnmatchcase(name, "*.damaged*")]
    return {
        "Model": [model.name if model else f"not a Pico that this tool knows ({machine})"],
        "Board": [board if board in BOARDS else f"unknown ({board})" if board else "not set"],
        "MicroPython": [micropython],
        "App": [pico.app_version() or "none found"],
        "Install": _install(pico, app, board, found, drivers),
        "Driver": [_driver(name, copy) for name, copy in drivers.items()] or ["none to install"],
        "Memory": _memory(pico.heap()),
        "Storage": _storage(pico.space(), model),
        "Damaged files": sorted(damaged) or ["none"],
        "Last crash": _last_crash(pico),
    }


def _driver(package: str, copy: Copy | None) -> str:
    if not copy:
        return f"no {package}"
    if copy.lacks:
        return f"{copy.path}, which is not micropython-lib's: it has no {', '.join(copy.lacks)}"
    if copy.is_ours:
        return f"{copy.path}, the app's own copy"
    return f"{copy.path}, shared with other programs; it has the names that the app calls"


def _memory(heap: int) -> list[str]:
    if heap >= LEAST_HEAP:
        return [f"{heap // 1024} KiB, which is enough"]
    return [
        f"{heap // 1024} KiB, which is too little: the app needs {LEAST_HEAP // 1024}.",
        f"Run `{COMMAND} flash`, without BOOTSEL. It changes MicroPython and keeps your files.",
    ]


def _storage(space: Space, model: Model | None) -> list[str]:
    free, total = (n * space.block_size // 1024 for n in (space.free_blocks, space.blocks))
    lines = [f"{free} KiB free of {total}"]
    if model and total != (official := model.storage_kib):
        lines += [
            f"The official MicroPython for a {model.name} has {official}: this is another build.",
            f"Putting the official one on would erase the games: `{COMMAND} backup` them first.",
        ]
    return lines


def _install(
    pico: Pico,
    app: Tree,
    board: str,
    found: Mapping[str, File | None],
    drivers: Mapping[str, Copy | None],
) -> list[str]:
    if not any(name in found for name in (BOARD_FILE, *PACKAGES)):
        return [f"not installed: {MEND}"]
    faults = _faults(pico, found)
    for package, copy in drivers.items():
        if not copy:
            faults.append(f"{package} is missing")
        elif copy.lacks:
            faults.append(f"{copy.path} is the wrong driver")
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [f"and {len(faults) - MOST_FAULTS} more"]
    if faults:
        return [f"not whole: {MEND}", *faults]
    if board not in BOARDS:
        return ["whole, for a board that this tool does not have"]
    chips = {None, chip_that_runs(pico.mpy_format())}  # What plain `build` writes is current too.
    if all(make_plan(for_board(app, board, chip), found).write for chip in chips):
        return [f"whole, but not the same as this computer's {keeper.VERSION}: {MEND}"]
    return ["whole and current"]


def _faults(pico: Pico, found: Mapping[str, File | None]) -> list[str]:
    """Judged by the Pico's own manifest, so that an older version still counts as whole."""
    listed = parse_manifest(pico.read(MANIFEST)) if found.get(MANIFEST) else {}
    if not listed:
        return [f"{MANIFEST} is missing or damaged"]
    digests = {name: file.digest for name, file in found.items() if file and name != MANIFEST}
    return [
        *(f"{name} is missing" for name in listed if name not in digests),
        *(
            f"{name} has changed"
            for name in listed
            if digests.get(name) not in (None, listed[name])
        ),
        *(f"{name} does not belong" for name in sorted(digests) if name not in listed),
    ]


def _last_crash(pico: Pico) -> list[str]:
    if not pico.scan([CRASH_FILE]).get(CRASH_FILE):
        return ["none"]
    text = pico.read(CRASH_FILE).decode(errors="backslashreplace")
    header, _, traceback = text.partition("\n")
    if header == CRASH_HEADER and traceback.strip():
        return traceback[-MOST_CHARACTERS:].splitlines()
    return [f"{CRASH_FILE} is garbled", *text[-MOST_CHARACTERS:].splitlines()]
