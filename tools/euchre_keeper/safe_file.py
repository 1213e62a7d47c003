"""Writes a file so that a crash or a full disk leaves the old one, and never half of the new."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident

_PART = re.compile(r"\.euchre-keeper-(\d{1,9})-\w+\.part")  # with its writer's process


def write(path: Path, contents: bytes, scratch: Path | None = None) -> None:
    """The new file is made beside the old, or in `scratch` on the same disk, then renamed."""
    try:
        if path.exists() and not path.is_file():  # A pipe, such as /dev/stdout, has no old file.
            path.write_bytes(contents)
        else:
            _replace(path.resolve(), contents, scratch)  # A link goes on pointing at its file.
    except OSError as error:
        error.filename = str(path)  # The temporary name would mean nothing to the user.
        raise


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For work that is thrown away. Move no file out of it, since only its owner may read those."""
    _clear_leftovers(Path(tempfile.gettempdir()))
    with tempfile.TemporaryDirectory(".part", f".euchre-keeper-{os.getpid()}-") as folder:
        yield Path(folder)


def _replace(path: Path, contents: bytes, scratch: Path | None) -> None:
    folder = scratch or path.parent
    _clear_leftovers(folder)
    # Not from `tempfile`, whose files and folders only their owner may read, on Windows too.
    new = folder / f".euchre-keeper-{os.getpid()}-{get_ident()}.part"
    new.unlink(missing_ok=True)
    try:
        with new.open("xb") as file:
            if path.exists():
                shutil.copymode(path, new)
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)
    except BaseException:
        with suppress(OSError):
            new.unlink()
        raise


def _clear_leftovers(folder: Path) -> None:
    """Those of writers that were killed. Another may still be at work."""
    with suppress(OSError):
        for part in filter(None, map(_PART.fullmatch, os.listdir(folder))):
            import psutil  # It is slow to load, and needed only after a kill.

            if psutil.pid_exists(int(part[1])):
                continue
            if (leftover := folder / part[0]).is_dir():
                shutil.rmtree(leftover, ignore_errors=True)
            else:
                leftover.unlink()
