"""Makes a device's data/ the same as a backup's, in an order that is safe to cut off."""

from euchre_keeper.errors import UserError
from euchre_keeper.transfer import stored
from euchre_keeper.transfer.device import Device, Tree
from euchre_keeper.transfer.wording import counted
from keeper.storage import notation
from keeper.storage.archive import ARCHIVE_FOLDER, TALLY_FOLDER
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE

_STAGING = ".euchre-keeper.tally"  # outside data/, where the app never looks


def losses(present: Tree, backup: Tree) -> list[str]:
    """What only the device has. Half of a restore is in the backup too, so it is not listed."""
    here, there = stored.read(present), stored.read(backup)
    kept = {tuple(notation.game_fields(game)) for game in there.games()}
    games = [g for g in here.games() if g.entries and tuple(notation.game_fields(g)) not in kept]
    names = here.names.items() - there.names.items()
    damaged = [*here.damaged_lines, *([ROSTER_FILE] if here.roster_damaged else [])]
    set_aside = (f"{CURRENT_FILE}.damaged", f"{ROSTER_FILE}.damaged")
    damaged += [path for path in present if path.startswith(set_aside)]
    files = [path for path in damaged if present[path] != backup.get(path)]
    found = {"game": len(games), "name": len(names), "damaged file": len(files)}
    return [counted(count, noun) for noun, count in found.items() if count]


def restore(device: Device, present: Tree, backup: Tree) -> None:
    if present == backup:
        return
    if not device.has_room(backup, present):
        raise UserError("The backup does not fit in the device's storage. Nothing was changed.")

    # The tally goes first and comes back last, each by one rename. In between the device has
    # none, and can build one from whatever archive it finds.
    device.remove([_STAGING])
    if any(map(_is_tally, present)):
        device.move(TALLY_FOLDER, _STAGING)
    device.remove([_STAGING, TALLY_FOLDER])

    differing = [path for path in present | backup if present.get(path) != backup.get(path)]
    paths = sorted((path for path in differing if not _is_tally(path)), key=_write_order)
    device.remove([path for path in reversed(paths) if path in present])
    for path in paths:
        if path in backup:
            device.write(path, backup[path])

    tally = list(filter(_is_tally, backup))
    for path in tally:
        device.write(_STAGING + path.removeprefix(TALLY_FOLDER), backup[path])
    if tally:
        device.move(_STAGING, TALLY_FOLDER)


def _is_tally(path: str) -> bool:
    return path.startswith(TALLY_FOLDER + "/")


def _write_order(path: str) -> tuple[bool, bool, str]:
    """Names before the games that use their numbers, and the archive before the game after it."""
    return path != ROSTER_FILE, not path.startswith(ARCHIVE_FOLDER), path
