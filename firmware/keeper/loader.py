"""Reads the app's modules and fonts from the one file in which `euchre-keeper build` joins them.

littlefs takes 2.3 ms to look for a file and 4 ms to open one, and `import` looks three times for
each module. The pack saves 0.4 to 0.5 s at power-on.

It begins with the number of entries in its index. Then come each entry's `label`, and then each
one's place: where in the pack that file starts, or LOOSE, or FOLDER. All are 32-bit numbers.
"""

import struct
import sys
from binascii import crc32
from io import IOBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

PACK_FILE = "keeper/app.pack"
LIBRARY_FOLDER = "lib/euchre-keeper"  # The app's own drivers, which no other of their name hides.
# Source lies loose, and so does `euchre`, which a program may import without `keeper`.
LOOSE, FOLDER = 1, 2

_MOUNT_POINT = "/app"
_ROOT = __file__[: __file__.rindex("keeper")]  # the folder that the app is in; "" on a Pico
# Of a stat's ten fields `import` reads only the first, which tells a folder from a file.
_STATS = {LOOSE: (0x8000,) * 10, FOLDER: (0x4000,) * 10}
_ASK_BUFFER_SIZE, _LARGEST_BUFFER = 11, 255  # By this ioctl `import` asks how much to read at once.
# A file may stand in for one of these, so MicroPython searches the storage at every import of it.
_BUILT_IN = ("array", "binascii", "hashlib", "io", "json", "machine", "os", "struct", "time")

_places: "dict[int, int]" = {}  # by label. It is empty where the source runs, as in the simulator.
_pack: "BufferedReader"


def label(path: str) -> int:
    """A small int stands for a path such as /keeper/app.mpy, which saves 6 KB of the heap."""
    return crc32(path.encode()) & 0x3FFFFFFF


def read(path: str, start: int, size: int) -> bytearray:
    """A part of one of the app's files."""
    part, place = bytearray(size), _places.get(label(path), LOOSE)
    if place == LOOSE:
        with open(_ROOT + path[1:], "rb") as file:
            file.seek(start)
            file.readinto(part)
    else:
        _pack.seek(place + start)
        _pack.readinto(part)
    return part


class _Lent(IOBase):
    """The pack, for `import` to read. It stays open when `import` closes it."""

    def __init__(self) -> None:
        self.readinto = _pack.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _LARGEST_BUFFER if request == _ASK_BUFFER_SIZE else 0


class _Packed:
    """As much of a filesystem as `import` needs. For /app/keeper/app.mpy, `path` is the part
    after /app."""

    def __init__(self) -> None:
        self._caught: BaseException | None = None

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> object:
        return iter(())  # To a program that walks the whole storage, this is an empty folder.

    def stat(self, path: str) -> "tuple[int, ...]":
        return _STATS[self._kind(path)]

    def _kind(self, path: str) -> int:
        """`import` takes any exception from `stat`, even Ctrl-C, for a file that is not there. So
        one that is caught here is kept, and the file is said to exist, for `open` to raise it."""
        try:
            place = LOOSE if self._caught else _places.get(label(path), 0)
            return LOOSE if place > FOLDER else place
        except BaseException as error:
            self._caught = error
            return LOOSE

    def open(self, path: str, mode: str) -> object:
        error, self._caught = self._caught, None
        if error:
            raise error
        place = _places[label(path)]
        if place == LOOSE:
            return open(_ROOT + path[1:], mode)
        _pack.seek(place)
        return _Lent()  # A module tells its own length, so `import` stops at its end.


def mount() -> None:
    """`import keeper` does this, so that the package's modules are found in the pack."""
    import vfs

    global _pack
    _pack = open(_ROOT + PACK_FILE, "rb")  # noqa: SIM115
    (count,) = struct.unpack("<I", _pack.read(4))
    numbers = struct.unpack(f"<{2 * count}I", _pack.read(8 * count))
    _places.update(zip(numbers, numbers[count:]))
    vfs.mount(_Packed(), _MOUNT_POINT)
    sys.modules["keeper"].__path__ = _MOUNT_POINT + "/keeper"  # type: ignore[assignment]


def install() -> None:
    """Make every other import quick too, and put the app's drivers first."""
    path = list(sys.path)
    sys.path.clear()  # Each search of the storage would take 15 ms.
    for name in _BUILT_IN:
        sys.modules.setdefault(name, __import__(name))
    sys.path.extend([_MOUNT_POINT, "/" + LIBRARY_FOLDER] + path)
