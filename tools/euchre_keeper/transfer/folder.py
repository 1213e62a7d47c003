"""A folder on this computer that stands for the Pico's storage."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from euchre_keeper.errors import UserError
from keeper.storage.files import Files

PICO_BYTES = 1408 * 1024


def default_folder() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "flash"


class InUseError(UserError):
    """Another program has the folder."""


@contextmanager
def sole_use(folder: Path, rival: str = "a simulator") -> Iterator[None]:
    """Whatever writes to a folder holds this, or a running device would write over its work."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".simulator.lock").acquire(blocking=False)
    except Timeout as error:
        raise InUseError(
            f"{rival} is using {folder}: stop it, or give another --flash folder"
        ) from error
    with held:
        yield


class Folder(Files):
    """Files, less the two calls that Windows does differently."""

    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        super().__init__(str(path))
        self.path = path

    def rename(self, name: str, new_name: str) -> None:
        os.replace(self.path / name, self.path / new_name)

    def free(self) -> int:
        used = sum(file.stat().st_size for file in (self.path / "data").rglob("*"))
        return max(0, PICO_BYTES - used)
