"""Which of the app's files a board needs."""

from collections.abc import Collection
from pathlib import PurePosixPath

from euchre_keeper.install.imports import Modules, dotted, loaded_with, reached_from
from keeper.hardware.boards import BOARDS, module_of

_MAIN = "main"


def needed(names: Collection[str], modules: Modules, board: str) -> list[str]:
    """All but what only other boards use.

    It subtracts, since no import leads to the menus and games, which are loaded by name.
    """
    ours = reached_from(modules, [_MAIN, module_of(board)])
    theirs = reached_from(modules, map(module_of, BOARDS)) - ours
    # Also a module that could not load without one of theirs, although no board imports it.
    unused = {name for name in modules if loaded_with(modules, [name]) & theirs}
    their_fonts = {font for name in unused for font in modules[name].fonts}
    our_fonts = {font for name in modules.keys() - unused for font in modules[name].fonts}

    def is_needed(path: PurePosixPath) -> bool:
        if path.suffix == ".font":
            return path.stem not in their_fonts - our_fonts
        return dotted(str(path)) not in unused

    return [name for name in names if is_needed(PurePosixPath(name))]
