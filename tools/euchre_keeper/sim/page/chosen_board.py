"""The board that was last picked on the page. Its file is outside data/, so no backup holds it."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from euchre_keeper import safe_file
from euchre_keeper.sim.wiring import DEFAULT_BOARD
from keeper.hardware.boards import BOARDS

_FILE = ".simulator.json"
_VERSION = 1


def recall(folder: Path) -> str:
    """The default board if the file is missing, damaged or from a later version."""
    with suppress(OSError, ValueError):
        match json.loads((folder / _FILE).read_bytes()):
            case {"version": version, "board": str(board)} if version == _VERSION:
                return board if board in BOARDS else DEFAULT_BOARD
    return DEFAULT_BOARD


def remember(folder: Path, board: str) -> None:
    """A failure is only logged: it is no reason to stop a game."""
    try:
        safe_file.write(folder / _FILE, json.dumps({"version": _VERSION, "board": board}).encode())
    except OSError as error:
        logging.warning("The choice of board was not saved: %s", error)
