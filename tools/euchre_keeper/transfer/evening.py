"""Tonight as a device has it, and beginning a new evening there."""

from euchre_keeper import safe_file
from euchre_keeper.errors import UserError
from euchre_keeper.transfer.device import Tree
from euchre_keeper.transfer.folder import Folder
from keeper.storage import current
from keeper.storage.current import CURRENT_FILE
from keeper.storage.store import Store
from keeper.storage.tonight import Tonight


def so_far(tree: Tree) -> Tonight:
    with safe_file.scratch_folder() as path:
        files = Folder(path)
        for name, contents in tree.items():
            files.write(name, contents)
        store = Store(files)
        game, previous, _ = store.load("")
        return store.tonight([each for each in (previous, game) if each])


def begun(tree: Tree) -> bytes | None:
    """The game's file as Start a new series would leave it. None if nothing has been played."""
    if CURRENT_FILE not in tree:
        return None
    found = current.decode(tree[CURRENT_FILE].splitlines())
    if found.damaged or not found.game:
        raise UserError("The saved game is damaged. Choose New evening on the device instead.")
    game = found.game.arrange("series", *found.game.state.no_series)
    return current.encode(game, found.previous, found.waiting)
