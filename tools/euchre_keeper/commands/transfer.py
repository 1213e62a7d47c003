"""`pull`, `backup`, `restore` and `players`."""

import os
from functools import partial
from pathlib import Path

import click

from euchre_keeper.commands import asking, options, outputs
from euchre_keeper.errors import UserError
from euchre_keeper.install import questions
from euchre_keeper.night.club import intake
from euchre_keeper.plurals import counted
from euchre_keeper.sheets import dates, name_list
from euchre_keeper.transfer import backup as backup_file
from euchre_keeper.transfer import evening, stored
from euchre_keeper.transfer import players as roster_changes
from euchre_keeper.transfer import restore as restoring
from euchre_keeper.transfer.device import Tree, opened
from keeper.names import present
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE, Roster
from keeper.storage.store import HERE_FILE

NEW_FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OLD_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FLASH_HELP = "A simulator's folder, instead of a Pico."

port_option = click.option(
    "--port", metavar="PORT", help="Serial port. Default: the one Pico plugged in."
)


@click.command()
@port_option
@click.option("--flash", type=OLD_FOLDER, help=FLASH_HELP)
@options.collection
@click.option("--date", "day", type=dates.DAY, help="The day of the new games. Default: today.")
@asking.new_option
@asking.same_as_option
@click.option(
    "--take", metavar="ID", multiple=True, help="Let the device overwrite this mended game."
)
def pull(
    port: str | None,
    flash: Path | None,
    collection_path: Path,
    day: str | None,
    new: bool,
    same_as: tuple[str, ...],
    take: tuple[str, ...],
) -> None:
    """Copy a device's games into the collection. The device keeps them."""
    with opened(port, flash) as device:
        device_id, tree = device.id(), device.read()
    attempt = partial(intake.add_device, stored.read(tree), device_id, collection_path, day, take)
    asking.tell(asking.until_answered(attempt, new, same_as))


@click.command()
@click.argument("file", type=NEW_FILE, required=False)
@click.option("--out", type=NEW_FILE, help="The same as FILE.")
@port_option
@click.option("--flash", type=OLD_FOLDER, help=FLASH_HELP)
@outputs.force
def backup(
    file: Path | None, out: Path | None, port: str | None, flash: Path | None, force: bool
) -> None:
    """Save a device's games, names and settings in a zip file."""
    target = file or out
    if target is None or (file and out):
        raise click.UsageError("Name one file to write, such as --out club.zip.")
    with opened(port, flash) as device:
        device_id, tree = device.id(), device.read()
    if not tree:
        raise UserError("The device has no games, names or settings to back up.")
    target.parent.mkdir(parents=True, exist_ok=True)
    loss = partial(restoring.backup_loss, tree=tree, device=device_id)
    outputs.write(target, backup_file.encoded(tree, device_id), loss, force)
    click.echo(f"Saved {_summary(stored.read(tree))} to {target}.")


@click.command()
@click.argument("file", type=OLD_FILE)
@port_option
@click.option("--flash", type=options.FOLDER, help=FLASH_HELP)
@click.option("--force", is_flag=True, help="Erase games and names that the backup lacks, unasked.")
def restore(file: Path, port: str | None, flash: Path | None, force: bool) -> None:
    """Make a device exactly as it was when the backup FILE was made."""
    tree = backup_file.read(file)
    with opened(port, flash, writing=True) as device:
        now = device.read()
        if not force and (losses := restoring.losses(now, tree)):
            warning = f"Restoring would overwrite {' and '.join(losses)} that the backup lacks"
            if not questions.at_terminal():
                raise UserError(f"{warning}: `backup` the device first, then pass --force.")
            click.confirm(f"{warning}. Go on?", abort=True)
        restoring.restore(device, now, tree)
    click.echo(f"Restored {_summary(stored.read(tree))} from {file}.")


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--file", type=OLD_FILE, help="Add the names in a text file or a spreadsheet.")
@options.tab
@click.option("--here", is_flag=True, help="These players, and no others, are here tonight.")
@click.option(
    "--new-evening/--same-evening",
    default=None,
    help="With --here: whether Tonight goes back to 0. Default: ask if it has games.",
)
@click.option("--rename", metavar="OLD NEW", nargs=2, multiple=True, help="Keeps their record.")
@click.option("--remove", metavar="NAME", multiple=True, help="Their games keep their name.")
@port_option
@click.option("--flash", type=options.FOLDER, help=FLASH_HELP)
def players(
    names: tuple[str, ...],
    file: Path | None,
    rename: tuple[tuple[str, str], ...],
    remove: tuple[str, ...],
    port: str | None,
    flash: Path | None,
    here: bool,
    new_evening: bool | None,
    tab: str | None,
) -> None:
    """Add players to a device, or with no names list them."""
    listed = name_list.read(file, tab, partial(click.echo, err=True)) if file else []
    new = roster_changes.checked(_given(names) + listed)
    new_names = roster_changes.checked([name for _, name in rename])
    if (here or new_evening is not None) and not (here and new):
        raise click.UsageError("Name the players who are here, such as --here Ann Bo Cy Di Ed.")
    if not (new or rename or remove):
        _list_players(port, flash)
        return
    with opened(port, flash, writing=True) as device:
        tree = device.read()
        before = roster = roster_changes.intact_roster(tree)
        for name in remove:
            roster = roster_changes.remove(roster, name)
        for (old, _), name in zip(rename, new_names, strict=True):
            roster = roster_changes.rename(roster, old, name)
        if new:
            roster = roster_changes.add(roster, new, tree)
        if here and new_evening is None:
            new_evening = _is_a_new_evening(tree, roster, new)
        game_file = evening.begun(tree) if new_evening else None
        roster_changes.save(device, tree, before, roster)
        if game_file:
            device.write(CURRENT_FILE, game_file)
        if here:
            device.write(HERE_FILE, roster_changes.here_file(roster, new))
    click.echo("\n".join(roster_changes.changes(before, roster)))
    if here:
        count = len({name.casefold() for name in new})
        click.echo(f"Here tonight: {counted(count, 'player')}. Switch partners seats them.")
    if new_evening:
        click.echo("This is a new evening, so Tonight starts from 0. Records are kept.")


def _is_a_new_evening(tree: Tree, roster: Roster, here: list[str]) -> bool:
    """The device has no clock, and a latecomer looks just like next week's table."""
    tonight = evening.so_far(tree)
    if not tonight.games:
        return False
    so_far = f"Tonight on the device has {counted(tonight.games, 'game')}"
    if questions.at_terminal():
        return click.confirm(f"{so_far}. Start a new evening, from 0?", default=None)
    if any(roster_changes.number_of(roster, name) in tonight.totals for name in here):
        raise UserError(
            f"{so_far}. Add --new-evening to start it from 0, or --same-evening to carry on. "
            "Nothing was changed."
        )
    return True


def _given(arguments: tuple[str, ...]) -> list[str]:
    for argument in arguments:
        if argument.lower().endswith((".txt", ".csv", ".tsv", ".xlsx")):
            if not os.path.isfile(argument):
                raise UserError(f"There is no file called {argument}.")
            if len(arguments) > 1:
                raise UserError(f"To add a file and other names, write --file {argument}.")
            return name_list.read(Path(argument))
    return list(arguments)


def _list_players(port: str | None, flash: Path | None) -> None:
    with opened(port, flash) as device:
        roster, damaged = stored.read_roster(device.read(ROSTER_FILE))
    for _, _, name in present(roster):
        click.echo(name)
    if damaged:
        click.echo(f"Warning: {ROSTER_FILE} is damaged, so names may be missing.", err=True)
    elif not present(roster):
        click.echo("The device has no players yet.", err=True)


def _summary(found: stored.Stored) -> str:
    games = sum(bool(game.entries) for game in found.games())
    return f"{counted(games, 'game')} and {counted(len(found.names), 'name')}"
