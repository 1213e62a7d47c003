"""`replay`: a key script on a simulated clock."""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import BinaryIO

import click

from euchre_keeper import safe_file
from euchre_keeper.commands import options
from euchre_keeper.errors import UserError
from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.pictures import picture
from euchre_keeper.transfer.folder import Folder, sole_use
from keeper.hardware.boards import BOARDS

LARGEST_SCRIPT = 10_000_000  # bytes; an evening's play is a few thousand
_PNG_START = b"\x89PNG"


@click.command()
@click.argument("source", metavar="SCRIPT", type=click.File("rb"))
@click.option("--board", type=click.Choice(list(BOARDS)), default="oled", show_default=True)
@click.option("--flash", type=options.FOLDER, help="The Pico's storage. Without it, start blank.")
@options.settings
def replay(source: BinaryIO, board: str, flash: Path | None, changes: options.Changes) -> None:
    """Run the firmware through a key script. SCRIPT is a file, or - for standard input."""
    data = source.read(LARGEST_SCRIPT + 1)
    if len(data) > LARGEST_SCRIPT:
        raise UserError(f"a script may be at most {LARGEST_SCRIPT // 1_000_000} MB")
    steps = script.parse(data.decode("utf-8-sig", "replace"))
    out = sys.stdout
    # What the firmware prints over USB must not mix with the lines of JSON.
    with (
        safe_file.scratch_folder() as blank,
        sole_use(folder := flash or blank),
        redirect_stdout(sys.stderr),
    ):
        device = Device(board, Folder(folder), survives_faults=True)

        def shot(name: str) -> None:
            try:
                _save_picture(device, Path(name))
            except OSError as error:
                raise UserError(f"cannot write {name}: {error.strerror}") from error

        device.power_on()
        if changes:
            device.app.change_settings(changes)
            device.run(100)
        script.run(
            steps, device, lambda status: print(json.dumps(status), file=out, flush=True), shot
        )


def _save_picture(device: Device, path: Path) -> None:
    """A script is run again and again, so it may replace a picture, but nothing else."""
    if path.is_file():
        with path.open("rb") as old:
            if old.read(len(_PNG_START)) not in (b"", _PNG_START):
                raise UserError(f"{path} is not a picture, so `shot` leaves it as it was.")
    png = io.BytesIO()
    picture(device.panel).save(png, "PNG")
    safe_file.write(path, png.getvalue())
