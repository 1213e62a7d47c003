"""Works out what has to change for a Pico to hold a given tree. Touches nothing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from euchre_keeper.errors import UserError
from euchre_keeper.install.pico import File, Space
from euchre_keeper.install.tree import MAIN, Tree, digest
from keeper.hardware.boards import BOARD_FILE

# littlefs keeps a file of up to an eighth of a block inside its folder's entry.
INLINE_FRACTION = 8
BLOCK_POINTER_BYTES = 8  # What it spends in each block, on average, to link a file's blocks.
BLOCKS_PER_FOLDER = 2
# For folder entries that outgrow their blocks, a display driver, and the next game.
SPARE_BLOCKS = 8


@dataclass(frozen=True)
class Plan:
    remove: list[str]  # main.py first: from then on a half-replaced app cannot start.
    write: list[str]  # main.py last.
    new_folders: int


def make_plan(tree: Tree, found: Mapping[str, File | None]) -> Plan:
    wanted = {name: File(len(contents), digest(contents)) for name, contents in tree.items()}
    folders = {str(parent) for name in tree for parent in PurePosixPath(name).parents[:-1]}
    kept_folders = {name for name in folders & found.keys() if found[name] is None}
    stale = found.keys() - tree.keys() - kept_folders
    changed = {name for name in tree if found.get(name) != wanted[name]}
    if not stale and not changed:
        return Plan([], [], 0)
    # Old versions go first to make room, except the board's name, which a second try needs.
    outdated = (changed & found.keys()) - {BOARD_FILE}
    return Plan(
        remove=[MAIN, *sorted((stale | outdated) - {MAIN})],
        write=[*sorted(changed - {MAIN}), MAIN],
        new_folders=len(folders - kept_folders),
    )


def check_room(plan: Plan, tree: Tree, found: Mapping[str, File | None], space: Space) -> None:
    def blocks(size: int) -> int:
        if size <= space.block_size // INLINE_FRACTION:
            return 0
        return math.ceil(size / (space.block_size - BLOCK_POINTER_BYTES))

    needed = sum(blocks(len(tree[name])) for name in plan.write)
    needed += plan.new_folders * BLOCKS_PER_FOLDER + SPARE_BLOCKS
    freed = sum(blocks(file.size) for name in plan.remove if (file := found.get(name)))
    short = needed - freed - space.free_blocks
    if plan.write and short > 0:
        raise UserError(
            f"The Pico needs {math.ceil(short * space.block_size / 1024)} KiB more free storage: "
            "move some of your own files off it, then try again."
        )
