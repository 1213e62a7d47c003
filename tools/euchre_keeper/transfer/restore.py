"""Makes a device's data/ the same as a backup's, in an order that is safe to cut off."""

from pathlib import Path

from euchre import Game
from euchre_keeper.errors import UserError
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import stored
from euchre_keeper.transfer.backup import read_whole
from euchre_keeper.transfer.device import Device, Tree
from euchre_keeper.transfer.recount import recount
from keeper.storage.archive import ARCHIVE_FOLDER, TALLY_FILE
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE
from keeper.storage.settings import SETTINGS_FILE
from keeper.storage.tally_update import OLD_FOLDER


def losses(present: Tree, backup: Tree) -> list[str]:
    """What only the device has. Half of a restore is in the backup too, so it is not listed."""
    here, there = stored.read(present), stored.read(backup)
    games = [game for game in here.games() if game.entries and not _holds(there, game)]
    names = here.names.items() - there.names.items()
    damaged = [*here.damaged_lines, *([ROSTER_FILE] if here.roster_damaged else [])]
    set_aside = (f"{CURRENT_FILE}.damaged", f"{ROSTER_FILE}.damaged")
    damaged += [path for path in present if path.startswith(set_aside)]
    files = [path for path in damaged if present[path] != backup.get(path)]
    found = {"game": len(games), "name": len(names), "damaged file": len(files)}
    return [counted(count, noun) for noun, count in found.items() if count]


def backup_loss(old: Path, tree: Tree, device: str) -> str:
    """What a new backup of `device` would lose if it replaced a file, as words after its name."""
    try:
        earlier = read_whole(old)
    except UserError:
        return "is not a whole backup"
    lost = losses(earlier.tree, tree)
    settings = earlier.tree.get(SETTINGS_FILE)
    if earlier.device not in ("", device) and settings not in (None, tree.get(SETTINGS_FILE)):
        lost.append("settings")
    return f"has {' and '.join(lost)} that this device lacks" if lost else ""


def _holds(found: stored.Stored, game: Game) -> bool:
    """Whether it has the same game, perhaps played further."""
    return any(
        (other.id, other.rules, other.opening) == (game.id, game.rules, game.opening)
        and other.entries[: len(game.entries)] == game.entries
        for other in (found.played.get(game.id), found.in_progress)
        if other
    )


def restore(device: Device, present: Tree, backup: Tree) -> None:
    backup = {path: data for path, data in backup.items() if not path.startswith(OLD_FOLDER + "/")}
    if present != backup and not device.has_room(backup, present):
        raise UserError("The backup does not fit in the device's storage. Nothing was changed.")
    differing = {path for path in present | backup if present.get(path) != backup.get(path)}
    if any(path.startswith(ARCHIVE_FOLDER) for path in differing):
        differing.add(TALLY_FILE)  # It goes first and comes back last, so it is never stale.
    paths = sorted(differing, key=_write_order)
    device.remove([path for path in reversed(paths) if path in present])
    for path in paths:
        if path in backup:
            device.write(path, backup[path])
    recount(device, backup)


def _write_order(path: str) -> tuple[bool, bool, bool, str]:
    """Names before the games that use their numbers, and the archive before the game after it."""
    return path == TALLY_FILE, path != ROSTER_FILE, not path.startswith(ARCHIVE_FOLDER), path
