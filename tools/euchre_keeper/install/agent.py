"""Runs on the Pico, from RAM. pico.py sends it, then calls one function for each round trip."""

import binascii
import gc
import hashlib
import os
import sys

_FOLDER = 0x4000


def _is_folder(path: str) -> bool:
    return bool(os.stat(path)[0] & _FOLDER)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _digest(path: str) -> str:
    sha = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            sha.update(chunk)
    return binascii.hexlify(sha.digest()).decode()


def make_folder(path: str) -> None:
    if path and not _exists(path):
        make_folder(path.rpartition("/")[0])
        os.mkdir(path)


def finish_any_move(absent: str) -> None:
    """A power cut in a move between folders makes littlefs hide the file's neighbour too, such as
    board.txt. It sorts that out before any change, even one that then fails, as this does."""
    try:  # noqa: SIM105  # MicroPython has no contextlib.
        os.remove(absent)
    except OSError:
        pass


def identity() -> tuple[str, tuple[int, ...]]:
    return sys.implementation._machine, sys.implementation.version[:3]


def heap() -> int:
    return int(gc.mem_free() + gc.mem_alloc())  # type: ignore[attr-defined]


def enter_bootsel() -> None:
    __import__("machine").bootloader()


def mpy_format() -> int:
    return int(getattr(sys.implementation, "_mpy", 0))


def chip_id() -> bytes:
    """Empty on a port of MicroPython that has none."""
    return bytes(getattr(__import__("machine"), "unique_id", bytes)())


def app_version() -> str | None:
    try:
        return str(__import__("keeper").VERSION)
    except Exception:  # A damaged module can raise anything.
        return None


def space() -> tuple[int, int, int]:
    stats = os.statvfs("/")
    return stats[0], stats[2], stats[3]


def names(folder: str) -> list[str]:
    return os.listdir(folder) if _exists(folder) else []


def scan(paths: list[str]) -> dict[str, tuple[int, str] | None]:
    """The size and digest of each file at or under the paths; None for a folder."""
    found: dict[str, tuple[int, str] | None] = {}
    while paths:
        path = paths.pop()
        if not _exists(path):
            continue
        if _is_folder(path):
            found[path] = None
            paths.extend([path + "/" + name for name in os.listdir(path)])
        else:
            gc.collect()  # Or the results end up strewn through the heap, with no gap to grow in.
            found[path] = os.stat(path)[6], _digest(path)
    return found


def read(path: str, offset: int, size: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(offset)
        return binascii.b2a_base64(file.read(size))


def write(path: str, mode: str, encoded: bytes, move_to: str | None) -> None:
    gc.collect()  # Left to fill with garbage, the heap ends up with no gap as large as a chunk.
    with open(path, mode) as file:
        file.write(binascii.a2b_base64(encoded))
    if move_to:
        move(path, move_to)


def move(source: str, target: str) -> None:
    make_folder(target.rpartition("/")[0])
    os.rename(source, target)


def remove(paths: list[str]) -> None:
    for path in paths:
        if not _exists(path):
            continue
        if _is_folder(path):
            remove([path + "/" + name for name in os.listdir(path)])
            os.rmdir(path)
        else:
            os.remove(path)
