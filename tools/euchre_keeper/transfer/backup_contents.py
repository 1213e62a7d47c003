"""What a backup's zip must hold. The phone page runs this too: keep to what MicroPython has."""

import datetime
import json

from euchre_keeper.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_keeper.transfer.device import Tree

MANIFEST = "backup.json"
FORMAT, VERSION = "euchre-keeper backup", 1
MOST_BYTES = 16 * 1024 * 1024  # four times the flash of a Pico 2
MOST_FILES = 4096

_DIGITS = "0123456789"
_WORD = "abcdefghijklmnopqrstuvwxyz_" + _DIGITS
_WINDOWS_DEVICES = ["con", "prn", "aux", "nul"] + [p + n for p in ("com", "lpt") for n in _DIGITS]
_LATEST = 2**33  # seconds since 1970, in the year 2242


class Backup:
    def __init__(self, tree: "Tree", device: str = "", saved: float = 0, day: str = "") -> None:
        self.tree = tree
        self.device = device  # the id of the device that it was made from, if it says
        self.saved = saved  # seconds since 1970, if it says
        self.day = day  # the date at that time and place, if it says


def members(backup: Backup) -> "list[tuple[str, bytes]]":
    """The name and contents of each file in the zip."""
    names = sorted(backup.tree)
    _check("The device", [(name, len(backup.tree[name])) for name in names])
    manifest = {"format": FORMAT, "version": VERSION, "files": names}
    if backup.device:
        manifest.update({"device": backup.device, "saved": backup.saved, "day": backup.day})
    return [(MANIFEST, json.dumps(manifest).encode())] + [(n, backup.tree[n]) for n in names]


def check_size(label: str, size: int) -> None:
    """Of the zip, before it is read. `label` is what messages call it."""
    if size > 2 * MOST_BYTES:
        raise UserError(f"{label} is too large to be a backup.")


def unpack(label: str, sizes: "list[tuple[str, int]]", read: "Callable[[str], bytes]") -> Backup:
    """`sizes` lists the zip's members, and `read` gives the contents of one."""
    has_manifest = any(name == MANIFEST and size <= MOST_BYTES for name, size in sizes)
    try:
        manifest = json.loads(read(MANIFEST)) if has_manifest else None
    except (ValueError, RuntimeError) as error:
        raise damaged(label, error)
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise UserError(f"{label} is not a backup made by Euchre Keeper.")
    if manifest.get("version") != VERSION:
        raise too_new(label)
    files = [(name, size) for name, size in sizes if name != MANIFEST and not name.endswith("/")]
    _check(label, files)
    names = sorted(name for name, _ in files)
    if names != manifest.get("files"):
        raise UserError(f"{label} is damaged: its files are not those that {MANIFEST} lists.")
    device, saved = manifest.get("device", ""), manifest.get("saved", 0)
    day = manifest.get("day", "")
    is_an_id = isinstance(device, str) and len(device) <= 40 and not device.strip(_WORD)
    is_a_time = isinstance(saved, (int, float)) and 0 <= saved < _LATEST
    if not (is_an_id and is_a_time and (day == "" or is_a_day(day))):
        raise UserError(f"{label} is damaged: {MANIFEST} has a garbled device or time.")
    return Backup({name: read(name) for name in names}, device, saved, day)


def is_a_day(text: object) -> bool:
    """Whether it is a real date, written as 2026-03-06."""
    try:
        year, month, day = map(int, str(text).split("-"))
        return 0 < year <= 9999 and datetime.date(year, month, day).isoformat() == text
    except (ValueError, OverflowError):
        return False


def too_new(label: str) -> UserError:
    return UserError(f"{label} is from a newer Euchre Keeper: upgrade to restore it.")


def damaged(label: str, cause: object) -> UserError:
    return UserError(f"{label} is damaged, or is not a backup: {cause}")


def _check(holder: str, files: "list[tuple[str, int]]") -> None:
    if len(files) > MOST_FILES or sum(size for _, size in files) > MOST_BYTES:
        raise UserError(
            f"{holder} holds more than a backup may: {MOST_BYTES >> 20} MB in {MOST_FILES} files."
        )
    for name, _ in files:
        top, *parts = name.split("/")
        if not (top == "data" and 1 <= len(parts) <= 4 and all(map(_is_plain, parts))):
            raise UserError(f"{holder} holds {name!r}, which is not a plain name under data/.")
    # In lower case, because a simulator's folder may be on a disk that ignores case.
    paths = [tuple(name.lower().split("/")) for name, _ in files]
    taken = {path[:depth] for path in paths for depth in range(len(path))}
    for path in paths:
        if path in taken:
            raise UserError(f"{holder} holds two things called {'/'.join(path)}.")
        taken.add(path)


def _is_plain(part: str) -> bool:
    """It may not end in a dot, which rules out "..", or be one of Windows's device names."""
    if not (0 < len(part) == len(part.encode()) <= 100) or part[-1] in ". ":
        return False
    words = part.lower().replace(".", " ").replace("-", " ").split(" ")
    return words[0] not in _WINDOWS_DEVICES and not "".join(words).strip(_WORD)
