"""Takes a quarter of a second off the boot, by telling `import` where the installed files are.

For each module MicroPython looks for a folder, then a .py, then a .mpy, and only then opens one.
Each look costs littlefs 2.3 ms. This is a view of the root that answers the looks from memory.
"""

import sys

PACKAGES = (
    "/euchre /euchre/games /keeper /keeper/flow /keeper/flow/menus /keeper/hardware "
    "/keeper/hardware/boards /keeper/render /keeper/storage "
)
# The rest are compiled.
SOURCES = "/keeper/hardware/expand.py /keeper/render/sketch.py /keeper/render/stamp.py"
_FOLDER, _FILE, _ENOENT = 0x4000, 0x8000, 2


class _Installed:
    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path[:7] in ("/euchre", "/keeper"):
            if path.endswith(".mpy") or (path.endswith(".py") and path in SOURCES):
                return (_FILE,) * 10
            if path + " " in PACKAGES:
                return (_FOLDER,) * 10
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> object:
        return open(path, mode)


def install() -> None:
    import vfs

    vfs.mount(_Installed(), "/app")
    sys.path.insert(0, "/app")
    sys.modules["keeper"].__path__ = "/app/keeper"  # type: ignore[assignment]
