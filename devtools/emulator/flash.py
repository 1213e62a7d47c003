"""The flash chip: the image, the littlefs behind it, and what each write costs."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from littlefs import LittleFS, UserContext
from rp2040py.device.load_flash import load_uf2
from rp2040py.peripherals.ssi import CMD_BLOCK_ERASE, CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE

from devtools.emulator.chip import Chip

BLOCK_SIZE = 4096
STORAGE_SIZE = 1408 * 1024
STORAGE = slice(2 * 1024 * 1024 - STORAGE_SIZE, 2 * 1024 * 1024)


def _littlefs(storage: bytearray) -> Any:
    """The parameters are those of MicroPython's VfsLfs2(bdev, progsize=256)."""
    return LittleFS(
        UserContext(buffer=storage),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(storage) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
    )


def _format(files: Mapping[str, bytes]) -> bytearray:
    storage = bytearray(b"\xff" * STORAGE_SIZE)
    fs = _littlefs(storage)
    fs.format()
    fs.mount()
    for name, content in sorted(files.items()):
        path = PurePosixPath("/", name)
        fs.makedirs(str(path.parent), exist_ok=True)
        with fs.open(str(path), "wb") as file:
            file.write(content)
    fs.unmount()
    return storage


class Flash:
    def __init__(self, image: Path, files: Mapping[str, bytes]) -> None:
        self.erases = 0
        self.programs = 0
        # Typical times of a sister chip. Its erase takes 400 ms at worst.
        self.erase_ms = 45.0
        self.program_ms = 0.4
        self._image = image
        self._storage = memoryview(_format(files))

    def power_on(self, chip: Chip) -> None:
        self._chip = chip
        mcu = chip.rp2040
        load_uf2(self._image, mcu)
        mcu.flash[STORAGE] = self._storage
        self._storage = mcu.flash[STORAGE]
        self._apply_command, mcu.ssi._apply_command = mcu.ssi._apply_command, self._on_command

    def files(self) -> dict[str, bytes]:
        fs = _littlefs(bytearray(self._storage))
        fs.mount()
        found = {}
        for folder, _, names in fs.walk("/"):
            for name in names:
                path = str(PurePosixPath(folder, name))
                with fs.open(path, "rb") as file:
                    found[path.lstrip("/")] = file.read()
        return found

    def _on_command(self) -> None:
        opcode = next(iter(self._chip.rp2040.ssi._tx_buffer), None)
        self._apply_command()
        if opcode in (CMD_SECTOR_ERASE, CMD_BLOCK_ERASE):
            self.erases += 1
            self._chip.stall(self.erase_ms * 1e6)
        elif opcode == CMD_PAGE_PROGRAM:
            self.programs += 1
            self._chip.stall(self.program_ms * 1e6)
