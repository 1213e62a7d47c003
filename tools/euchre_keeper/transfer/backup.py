"""The backup file: a zip of data/, with a manifest that gives its version and lists the files.

A phone hands over the same zip as text, which is read here too.
"""

import io
import lzma
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from euchre_keeper import safe_file
from euchre_keeper.transfer import backup_contents, backup_text
from euchre_keeper.transfer.backup_contents import MANIFEST, MOST_BYTES, Backup
from euchre_keeper.transfer.device import Tree

# What zipfile raises for a damaged file. RuntimeError is for a password or an odd method.
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError, OSError)
_MOST_PREFACE_BYTES = 64 * 1024  # leaves room for the headers of a mail


def write(path: Path, tree: Tree, device: str = "") -> None:
    """An older backup of the same name stays until this one is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    safe_file.write(path, encoded(tree, device))


def encoded(tree: Tree, device: str) -> bytes:
    zipped, backup = io.BytesIO(), Backup(tree, device, time.time(), date.today().isoformat())
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for name, contents in backup_contents.members(backup):
            archive.writestr(name, contents)
    return zipped.getvalue()


def read(path: Path) -> Tree:
    """Every file in the backup, checked, or else a UserError."""
    return read_whole(path).tree


def read_whole(path: Path) -> Backup:
    """As `read`, with where and when it was made."""
    backup_contents.check_size(str(path), path.stat().st_size)
    zipped = backup_text.unwrap(str(path), path.read_bytes())
    with _as_damage(path):
        archive = ZipFile(io.BytesIO(zipped))
    sizes = [(info.filename, info.file_size) for info in archive.infolist()]
    return backup_contents.unpack(str(path), sizes, partial(_member, path, archive))


def is_meant_as_one(path: Path) -> bool:
    """Whether it starts like a backup, whatever it is called and however it goes on."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(_MOST_PREFACE_BYTES)
    is_named = start.startswith(MANIFEST.encode(), 30)  # A zip's first name follows 30 bytes.
    is_a_zip = start.startswith(b"PK") and (is_named or path.suffix.lower() == ".zip")
    return is_a_zip or backup_text.is_wrapped(start)


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    """Goes round calls to zipfile alone, so that a bug here is not taken for damage."""
    try:
        yield
    except _DAMAGE as error:
        raise backup_contents.damaged(str(path), error) from error


def _member(path: Path, archive: ZipFile, name: str) -> bytes:
    with _as_damage(path), archive.open(name) as member:
        return member.read(MOST_BYTES + 1)
