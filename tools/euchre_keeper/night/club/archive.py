"""A club's backup: one zip of the collection, which has the settings, and of the nights' files."""

import io
import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from euchre_keeper import safe_file
from euchre_keeper.books import collection, saving
from euchre_keeper.books.history import COLLECTION
from euchre_keeper.errors import UserError
from euchre_keeper.night.club.mending import NotSure
from euchre_keeper.night.night_files import NightFiles
from euchre_keeper.plurals import counted

HEADER = {"format": "euchre-keeper club", "version": 1}
_MANIFEST = "club.json"
_GAMES = "collection.jsonl"  # The nights are beside it, as on the disk.
_MEMBER = re.compile(r"collection\.jsonl(\.nights/[\w-]{1,40}\.json)?", re.ASCII)
_MOST_MB = 200  # unpacked
_MOST_FILES = 10_000
# RuntimeError is for a password or an odd method.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RuntimeError)


def encoded(path: Path) -> bytes:
    files = {_GAMES + file: contents for file, contents in saving.every_file(path).items()}
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps(HEADER | {"files": list(files)}))
        for name, contents in files.items():
            archive.writestr(name, contents)
    return zipped.getvalue()


def is_one(file: Path) -> bool:
    """A zip's first name follows 30 bytes."""
    with file.open("rb") as opened:
        return opened.read(100).startswith(_MANIFEST.encode(), 30)


def restore(file: Path, path: Path, *, sure: bool) -> str:
    """Makes the club as the backup has it, in one step that can be undone."""
    files = _read(file)
    theirs = _summary(files, f"{file.name} is damaged, or from a newer Euchre Keeper.")
    now = saving.every_file(path)
    if now == files:
        return f"The club is already as {file.name} has it: {theirs}."
    if any(now.values()) and not sure:
        try:
            ours = _summary(now, "")
        except UserError:
            ours = "a damaged collection"
        raise NotSure(
            f"The club has {ours}. Restoring puts the backup’s {theirs}, and its settings, "
            "in their place. You can undo it.",
            "Replace the club with the backup",
        )
    saving.replace_every_file(path, f"restoring {file.name}", files)
    return f"Restored {theirs} from {file.name}."


def _read(file: Path) -> dict[str, bytes]:
    if not is_one(file):
        hint = " If it is a device’s or a phone’s, add it as a file." if is_zipfile(file) else ""
        raise UserError(f"{file.name} is not a backup of a club.{hint}")
    try:
        with ZipFile(file) as archive:
            sizes = [member.file_size for member in archive.infolist()]
            if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_MB * 1_000_000:
                raise UserError(f"{file.name} holds over {_MOST_MB} MB or {_MOST_FILES:,} files.")
            manifest = json.loads(archive.read(_MANIFEST))
            if {part: manifest[part] for part in HEADER} != HEADER:
                raise UserError(f"{file.name} is from a newer Euchre Keeper: upgrade to open it.")
            names = set(manifest["files"])
            if _GAMES not in names or not all(map(_MEMBER.fullmatch, names)):
                raise ValueError(names)
            return {name.removeprefix(_GAMES): archive.read(name) for name in names}
    except _DAMAGE as error:
        raise UserError(f"{file.name} is damaged, so nothing was changed.") from error


def _summary(files: Mapping[str, bytes], if_unsound: str) -> str:
    """Reads them as the program would."""
    with safe_file.scratch_folder() as folder:
        path = Path(folder, _GAMES)
        for file, contents in files.items():
            Path(f"{path}{file}").parent.mkdir(exist_ok=True)
            Path(f"{path}{file}").write_bytes(contents)
        try:
            games = collection.read(Path(f"{path}{COLLECTION}"))
        except UserError as error:
            raise UserError(f"{if_unsound} Nothing was changed.") from error
        nights, _ = NightFiles(path).nights()
    played = sum(not record.is_bye for record in games.values())
    return f"{counted(played, 'game')} and {counted(len(nights), 'night')}"
