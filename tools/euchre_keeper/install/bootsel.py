"""Puts MicroPython on a Pico in BOOTSEL mode, in which it is a USB drive."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from euchre_keeper.errors import UserError
from euchre_keeper.install import ports
from euchre_keeper.install.downloads import official_image
from euchre_keeper.install.models import CHIPS, Chip
from euchre_keeper.install.uf2 import check_image
from euchre_keeper.invocation import COMMAND

INFO_FILE = "INFO_UF2.TXT"


class Drive(NamedTuple):
    path: Path
    chip: Chip


class Image(NamedTuple):
    name: str
    contents: bytes


def image_for(chip: Chip, given: Path | None) -> Image:
    """The file that the user gave, or else the chip's plain image. Either is checked."""
    path = given or official_image(chip, "give the file with --image")
    contents = path.read_bytes()
    check_image(contents, chip, str(path))
    return Image(path.name, contents)


def mounted_drives() -> list[Drive]:
    return [Drive(Path(mount), chip) for mount in _mounts() if (chip := _chip(Path(mount)))]


def find_drive() -> Drive | None:
    drives = mounted_drives()
    if len(drives) > 1:
        paths = ", ".join(str(drive.path) for drive in drives)
        raise UserError(f"Several Picos are in BOOTSEL mode ({paths}): pick one with --drive.")
    return drives[0] if drives else None


def drive_at(path: Path) -> Drive:
    if chip := _chip(path):
        return Drive(path, chip)
    raise UserError(f"{path} is not a Pico in BOOTSEL mode: check the path, or leave out --drive.")


def wait_for_new_drive(others: list[Drive]) -> Drive:
    deadline = time.monotonic() + ports.RESTART_TIMEOUT_S
    while not (new := [drive for drive in mounted_drives() if drive not in others]):
        if time.monotonic() > deadline:
            raise UserError(
                "The Pico's drive did not appear, and nothing has been erased: mount the drive, "
                f"or plug the Pico in again with BOOTSEL held, and run `{COMMAND} flash`."
            )
        time.sleep(ports.POLL_S)
    return new[0]


def install_micropython(drive: Drive, image: Image) -> str:
    """Returns the serial port on which the Pico came back."""
    others = ports.pico_ports()
    click.echo(f"Putting {image.name} on the Pico at {drive.path}")
    _copy(image.contents, drive)
    if port := ports.wait_for_new_port(others):
        return port
    if _chip(drive.path):
        raise UserError(
            "The Pico did not take the image: plug it in again with BOOTSEL held, "
            "and repeat the command."
        )
    raise UserError(
        "The Pico's drive has gone but no serial port appeared: plug it in again without "
        "BOOTSEL, and repeat the command."
    )


def _mounts() -> list[str]:
    """Not every mount, because looking into a network's can hang."""
    disks = psutil.disk_partitions()
    # Some versions of macOS give a FAT drive a device that is no file, so psutil sees no disk.
    disks += [each for each in psutil.disk_partitions(all=True) if each.device.startswith("msdos:")]
    return sorted({disk.mountpoint for disk in disks})


def _chip(path: Path) -> Chip | None:
    try:
        info = (path / INFO_FILE).read_bytes()
    except OSError:  # Any other drive, an empty card reader included.
        return None
    return next((chip for chip in CHIPS if f"Board-ID: {chip.board_id}".encode() in info), None)


def _copy(image: bytes, drive: Drive) -> None:
    target = drive.path / "firmware.uf2"
    try:
        target.touch()
    except OSError as error:
        raise UserError(
            f"Could not write to {drive.path} ({error.strerror}): "
            "mount it so that you may write to it, then try again."
        ) from error
    # The Pico restarts as the last block lands, which some systems report as a failed write.
    # Whether the copy worked is told by what the Pico does next.
    with suppress(OSError), target.open("wb") as file:
        file.write(image)
        file.flush()
        os.fsync(file.fileno())
