"""Wear, room and leaks, which take too many games for the emulator."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from littlefs import LittleFS

from benchmarks.chip import Figures
from benchmarks.games import storage
from benchmarks.unix_heap import micropython
from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.tree import compile_app, for_board
from euchre_keeper.transfer.folder import Folder

ROOT = Path(__file__).parent.parent
BLOCK, PICO_BLOCKS = 4096, 352
PAST_GAMES = 300


def soak(board: str) -> Figures:
    counts = _play(board, {})
    return {
        "heap growth over 200 games": f"{counts['late'] - counts['early']} bytes",
        "flash erases a hand, without names": f"{counts['erases'] / counts['hands']:.2f}",
    }


def wear(board: str) -> Figures:
    return {"flash erases a hand, with names": f"{erases_with_names(board):.2f}"}


def erases_with_names(board: str) -> float:
    """For each hand, in a club of 64 whose tallies are long past the size that rewrites cheaply."""
    counts = _play(board, storage(PAST_GAMES, in_progress=False))
    assert counts["tallied"] > PAST_GAMES + 150, "the tallies did not keep up"
    return counts["erases"] / counts["hands"]


def _play(board: str, club: dict[str, bytes]) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as tree, tempfile.TemporaryDirectory() as data:
        write_folder(for_board(compile_app(), board), Path(tree))
        for name, contents in club.items():
            Folder(Path(data)).write(name, contents)
        path = [tree, ROOT / "tools", ROOT / "host_tests/on_micropython"]
        printed = subprocess.check_output(
            [
                micropython(),
                "-X",
                "heapsize=8M",
                ROOT / "benchmarks/on_micropython/soak.py",
                tree,
                board,
                *([data] if club else []),
            ],
            env={"MICROPYPATH": os.pathsep.join(map(str, path))},
        )
    counts: dict[str, int] = json.loads(printed)
    return counts


def room(board: str) -> Figures:
    """It is measured in twice the room, so that a shortfall has a figure too."""
    flash = LittleFS(
        block_size=BLOCK,
        block_count=2 * PICO_BLOCKS,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )
    library = {"lib/euchre-keeper/ssd1306.mpy": bytes(BLOCK)} if board == "oled" else {}
    app = for_board(compile_app(), board, "rp2040")  # as `flash` installs it
    for name, contents in (app | library | storage(2000)).items():
        if "/" in name:
            flash.makedirs(name.rpartition("/")[0], exist_ok=True)
        with flash.open(name, "wb") as file:
            file.write(contents)
    free = (PICO_BLOCKS - flash.used_block_count) * BLOCK
    return {"free flash with 2,000 games": f"{free // 1024} KiB"}
