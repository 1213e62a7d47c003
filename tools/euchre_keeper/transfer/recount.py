"""Counts a device's tallies for it, with its own code. A Pico would take minutes."""

from euchre_keeper import safe_file
from euchre_keeper.transfer.device import Device, Tree
from euchre_keeper.transfer.folder import Folder
from keeper.storage import records, tally_update
from keeper.storage.archive import ARCHIVE_FOLDER, TALLY_FILE, Archive, game_in
from keeper.storage.tally_update import OLD_FOLDER, PART_FILE


class _RoomyFolder(Folder):
    def free(self) -> int:
        return 2**40


def recount(device: Device, present: Tree) -> None:
    """`present` is all of the device's data. It is safe to cut off, and to repeat."""
    device.remove([OLD_FOLDER, PART_FILE])
    tallies = _counted(present)
    is_new = tallies != present.get(TALLY_FILE)
    # The old file is there until the new one is whole, so it frees no room.
    if tallies and is_new and device.has_room({TALLY_FILE: tallies}, {}):
        device.write(TALLY_FILE, tallies)


def _counted(tree: Tree) -> bytes | None:
    """The file of tallies for this archive, or None if the counting must be left to the device."""
    with safe_file.scratch_folder() as path:
        files = _RoomyFolder(path)
        for name, contents in tree.items():
            if name == TALLY_FILE or name.startswith(ARCHIVE_FOLDER + "/"):
                files.write(name, contents)
        archive = Archive(files)
        if any(_is_unknown(line) for _, line in archive.read(0, archive.count())):
            return None
        for _ in tally_update.steps(files, archive):
            pass
        return files.read(TALLY_FILE)


def _is_unknown(line: bytes) -> bool:
    """Whole, and yet not playable here: perhaps a game that only the device has registered."""
    try:
        records.unpack(line)
    except records.DAMAGE:
        return False
    return game_in(line) is None
