"""Brings a Pico up to date, in an order that is safe to cut off at any point."""

from collections.abc import Mapping
from itertools import count

import click

from euchre_keeper import terminal
from euchre_keeper.errors import UserError
from euchre_keeper.install import questions
from euchre_keeper.install.library import STAGING, provide_package
from euchre_keeper.install.pico import PARTIAL_FILE, File, Pico
from euchre_keeper.install.plan import check_room, make_plan
from euchre_keeper.install.tree import (
    MAIN,
    MANIFEST,
    PACKAGES,
    Tree,
    chip_that_runs,
    for_board,
    packages_for,
    parse_manifest,
)
from keeper.hardware.boards import BOARD_FILE, BOARDS

# All that an install may remove. The last two are what an interrupted one leaves behind.
APP_PATHS = (MAIN, BOARD_FILE, *PACKAGES, PARTIAL_FILE, STAGING)
RECOMMENDED_BOARD = "display-2.8"


def install(pico: Pico, app: Tree, board: str, index: str | None) -> None:
    found = pico.scan(APP_PATHS)
    tree = for_board(app, board, chip_that_runs(pico.mpy_format()))
    plan = make_plan(tree, found)

    # What is likely to fail comes first, while the old app is still whole.
    foreign_main = main_is_foreign(pico, tree, found)
    freeable = {name: file for name, file in found.items() if name != MAIN or not foreign_main}
    check_room(plan, tree, freeable, pico.space())
    for package in packages_for(board):
        provide_package(pico, package, index)

    if not plan.write:
        click.echo("The app's files are already up to date.")
        return
    if foreign_main:
        click.echo(f"The Pico had another {MAIN}: it is kept there as {set_aside(pico, MAIN)}.")
    pico.remove(plan.remove)
    size = sum(len(tree[name]) for name in plan.write)
    label = f"Copying {len(plan.write)} of {len(tree)} files"
    with click.progressbar(length=size, label=label, file=terminal.for_drawing()) as bar:
        for name in plan.write:
            if name == MAIN:
                _verify(pico, tree)
            pico.write(name, tree[name], bar.update)


def remembered_board(pico: Pico, found: Mapping[str, File | None]) -> str:
    return pico.read(BOARD_FILE).decode(errors="replace").strip() if found.get(BOARD_FILE) else ""


def choose_board(pico: Pico) -> str:
    remembered = remembered_board(pico, pico.scan([BOARD_FILE]))
    if remembered in BOARDS:
        return remembered
    if not remembered and len(BOARDS) == 1:
        return next(iter(BOARDS))
    default = RECOMMENDED_BOARD if RECOMMENDED_BOARD in BOARDS else None
    why = "The Pico does not know which display it has"
    return questions.choose("board", list(BOARDS), why, default)


def main_is_foreign(pico: Pico, tree: Tree, found: Mapping[str, File | None]) -> bool:
    """Whether there is a main.py that no install wrote, or that was edited afterwards."""
    if MAIN not in found:
        return False
    installed = parse_manifest(pico.read(MANIFEST)) if found.get(MANIFEST) else {}
    ours = (installed.get(MAIN), parse_manifest(tree[MANIFEST])[MAIN])
    main = found[MAIN]
    return main is None or main.digest not in ours


def set_aside(pico: Pico, script: str) -> str:
    """Returns its new name."""
    stem, taken = script.removesuffix(".py"), pico.names("/")
    name = next(name for n in count(1) if (name := f"{stem}_old{n}.py") not in taken)
    pico.move(script, name)
    return name


def _verify(pico: Pico, tree: Tree) -> None:
    remaining = make_plan(tree, pico.scan(APP_PATHS)).write
    if remaining != [MAIN]:
        raise UserError(f"{remaining[0]} was damaged on its way to the Pico: try again.")
