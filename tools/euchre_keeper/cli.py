"""The `euchre-keeper` command."""

import atexit
import gc
from collections import UserDict
from functools import cache
from importlib import import_module
from typing import Any

import click

import keeper
from euchre import EuchreError
from euchre_keeper import terminal
from euchre_keeper.errors import UserError

# Where each command is, under commands/. Only the one that is run is imported: Flask, mpremote
# and the simulator were most of the time that the others took to start.
COMMANDS = {
    "backup": "transfer.backup",
    "build": "install.build",
    "doctor": "doctor.doctor",
    "draw": "draw.draw",
    "export": "sheets.export",
    "flash": "install.flash",
    "games": "mend.list_games",
    "import": "sheets.import_",
    "night": "night.night",
    "phone": "phone.phone",
    "players": "transfer.players",
    "pull": "transfer.pull",
    "redo": "mend.redo",
    "reinstate": "mend.reinstate",
    "remove": "mend.remove",
    "rename": "mend.rename",
    "replay": "replay.replay",
    "report": "report.report",
    "restore": "transfer.restore",
    "score": "sheets.score",
    "send": "send.send",
    "sim": "sim.sim",
    "stats": "report.stats",
    "undo": "mend.undo",
}


class ImportedOnUse(UserDict[str, Any]):
    def __getitem__(self, name: str) -> Any:
        module, function = self.data[name].split(".")
        return getattr(import_module(f"euchre_keeper.commands.{module}"), function)


@cache
def _collect_garbage_seldom() -> None:
    """Games hold no cycles, and searching them for some took a fifth of a command's time."""
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)  # Python would search once more on its way out.


class Commands(click.Group):
    """Turns the errors that users can cause into one line on standard error."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        _collect_garbage_seldom()
        with terminal.filtered_output():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (UserError, EuchreError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click exits quietly when the reader of a pipe has gone.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=Commands, commands=ImportedOnUse(COMMANDS))
@click.version_option(keeper.VERSION)
def main() -> None:
    """Try and install Euchre Keeper, run a club night, and keep its books."""
