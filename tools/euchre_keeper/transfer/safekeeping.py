"""The backups that `flash` keeps on the computer, since a new MicroPython can format a Pico."""

import os
import shlex
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path

import click
from platformdirs import user_data_path

from euchre_keeper.errors import UserError
from euchre_keeper.install import questions
from euchre_keeper.invocation import COMMAND
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import backup, restore, stored
from euchre_keeper.transfer.device import Device, Tree

_NAME = "%Y-%m-%d-%H%M%SZ.zip"  # In UTC, so that the names sort by age.
_DECLINED = "declined"  # An empty file beside the backups of a Pico that is meant to have no games.


def keep_backup(device: Device) -> None:
    """An install leaves data/ alone, so it goes on even if no backup can be made."""
    try:
        tree = device.read()
        if not _holds_games(tree):
            return
        folder = folder_of(device)
        path, kept = _latest(folder) or (None, None)
        if kept != tree:
            path = dated_path(folder)
            backup.write(path, tree)
        (folder / _DECLINED).unlink(missing_ok=True)
    except (UserError, OSError) as error:
        click.echo(f"Warning: no backup of the Pico's games was kept. {error}", err=True)
    else:
        click.echo(f"The Pico's games are backed up in {path}")


def offer_backup(device: Device, port: str | None) -> None:
    """Offers a Pico that has no games its own latest backup, until the answer is no."""
    folder = folder_of(device)
    latest = None if (folder / _DECLINED).exists() else _latest(folder)
    if not latest or _holds_games(present := device.read()):
        return
    path, tree = latest
    games = counted(sum(bool(game.entries) for game in stored.read(tree).games()), "game")
    click.echo(f"This Pico has no games, but a backup of it holds {games}: {path.name}")
    if questions.at_terminal():
        losses = " and ".join(restore.losses(present, tree))
        cost = f", overwriting {losses} that it lacks" if losses else ""
        # Formatting leaves no files. With some left, the games were most likely erased on purpose.
        if click.confirm(f"Restore that backup{cost}?", default=not present):
            restore.restore(device, present, tree)
            click.echo(f"Restored {games}.")
            return
        with suppress(OSError):  # At worst, the question is asked again.
            (folder / _DECLINED).touch()
    command = f"{COMMAND} restore {_quoted(str(path))}"
    command += f" --port {_quoted(port)}" if port else ""
    click.echo(f"To put it back, run: {command}")


def folder_of(device: Device) -> Path:
    return _backups_folder() / device.id()


def _backups_folder() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "backups"


def _holds_games(tree: Tree) -> bool:
    """A damaged game counts, since somebody may yet mend it."""
    found = stored.read(tree)
    return bool(found.damaged_lines) or any(game.entries for game in found.games())


def _latest(folder: Path) -> tuple[Path, Tree] | None:
    for path in sorted(folder.glob("????-??-??-??????Z.zip"), reverse=True):
        try:
            return path, backup.read(path)
        except (UserError, OSError) as error:
            click.echo(f"Warning: {error}", err=True)
    return None


def dated_path(folder: Path) -> Path:
    moment = datetime.now(timezone.utc)
    while (path := folder / moment.strftime(_NAME)).exists():
        moment += timedelta(seconds=1)
    return path


def _quoted(argument: str) -> str:
    return f'"{argument}"' if os.name == "nt" else shlex.quote(argument)
