"""`games`, `remove`, `reinstate`, `rename`, `undo` and `redo`: putting the collection right."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import click

from euchre_keeper.books import collection, game_list, members, saving
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.history import Step
from euchre_keeper.books.location import command_for
from euchre_keeper.books.period import Period
from euchre_keeper.books.player_names import folded, is_guest, printable
from euchre_keeper.books.record import Record
from euchre_keeper.commands import options
from euchre_keeper.errors import UserError
from euchre_keeper.night.counting import settle_nights
from euchre_keeper.plurals import counted
from euchre_keeper.sheets import dates

_NO_GAMES = "There are no games in {}. Add some with `pull` or `import`."

_ids = click.argument("ids", metavar="ID...", nargs=-1, required=True)


@click.command("games")
@options.collection
@click.option("--date", "day", type=dates.DAY, help="Only the games of this day.")
@options.first_day
@options.last_day
@click.option("--player", "names", metavar="NAME", multiple=True, help="May be repeated.")
@click.option("--removed", is_flag=True, help="List the games that were removed instead.")
def list_games(
    collection_path: Path,
    day: str | None,
    first_day: str | None,
    last_day: str | None,
    names: tuple[str, ...],
    removed: bool,
) -> None:
    """List the collection's games, with the ids that `remove` takes."""
    if day and (first_day or last_day):
        raise click.UsageError("Give either --date, or --from and --to.")
    period = Period(day or first_day, day or last_day)
    games = collection.read(collection_path)
    if not (games or games.removed):
        click.echo(_NO_GAMES.format(collection_path), err=True)
        return
    players = {folded(members.known_as(name, games | games.removed)) for name in names}
    records = period.choose((games.removed if removed else games).values())
    records = [record for record in records if players <= set(map(folded, members.of(record)))]
    if records:
        click.echo(game_list.table(records, game_list.short_ids(games)))
    else:
        click.echo("No games match.", err=True)


@click.command()
@_ids
@options.collection
def remove(ids: tuple[str, ...], collection_path: Path) -> None:
    """Take games out of the collection. `pull` and `import` then leave them out."""
    with _changing(collection_path, f"removing {counted(len(set(ids)), 'game')}") as games:
        found = _found(ids, games, games, "is already removed")
        records = [games.remove(id) for id in found]
    _list("Removed", records, games)


@click.command()
@_ids
@options.collection
def reinstate(ids: tuple[str, ...], collection_path: Path) -> None:
    """Put back games that were removed. `games --removed` lists them."""
    with _changing(collection_path, f"reinstating {counted(len(set(ids)), 'game')}") as games:
        found = _found(ids, games, games.removed, "is not removed")
        records = [games.bring_back(id) for id in found]
    _list("Put back", records, games)


@click.command()
@click.argument("old")
@click.argument("new")
@options.collection
def rename(old: str, new: str, collection_path: Path) -> None:
    """Rename a player in every game. If NEW already plays, the two are merged."""
    new = " ".join(new.split())
    if not folded(new) or printable(new) != new:
        raise UserError("The new name must be ordinary text, and not blank.")
    if is_guest(old):
        raise UserError(
            f"{old} stands for anybody, and not for one player. "
            "Write the name in the sheet or in an export, and use `import --replace`."
        )
    with _changing(collection_path, f"renaming {old} to {new}") as games:
        old = members.known_as(old, games)
        merges = folded(new) != folded(old) and folded(new) in members.by_key(games)
        changed = games.rename(old, new)
    done = f"Merged {old} into {new}" if merges else f"Renamed {old} to {new}"
    click.echo(printable(f"{done} in {counted(changed, 'game')}."))


@click.command()
@options.collection
@click.option("--list", "only_list", is_flag=True, help="Show what can be undone, and do nothing.")
def undo(collection_path: Path, only_list: bool) -> None:
    """Undo the last change to the collection. Each further `undo` goes one change further back."""
    if only_list:
        lines = [f"{_time_of(step)}  {step.what}" for step in saving.steps(collection_path)]
        click.echo("\n".join(map(printable, lines)) or "There is no change to undo.")
        return
    _tell("Undid", saving.undo(collection_path))
    click.echo(f"To make that change again, run `{command_for(collection_path, 'redo')}`.")


@click.command()
@options.collection
def redo(collection_path: Path) -> None:
    """Take back the last `undo`, if nothing has been changed since."""
    _tell("Redid", saving.redo(collection_path))


def _tell(verb: str, reversal: saving.Reversal) -> None:
    step, added, removed, altered = reversal
    counts = {"put back": added, "took out": removed, "changed": altered}
    done = ", ".join(f"{how} {counted(count, 'game')}" for how, count in counts.items() if count)
    click.echo(printable(f"{verb} {step.what} ({_time_of(step)}): {done or 'no game changed'}."))


def _time_of(step: Step) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(step.when))


@contextmanager
def _changing(path: Path, what: str) -> Iterator[Collection]:
    if not path.exists():  # A mistyped path must not leave a folder and a lock behind.
        raise UserError(_NO_GAMES.format(path))
    with saving.changing(path, what) as games:
        yield games
        warnings = settle_nights(games, path)
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def _found(
    typed: tuple[str, ...], games: Collection, among: Mapping[str, Record], otherwise: str
) -> list[str]:
    ids = {game_list.full_id(short, games): short for short in typed}
    for id, short in ids.items():
        if id not in among:
            raise UserError(f"Game {short} {otherwise}. Nothing was changed.")
    return list(ids)


def _list(done: str, records: list[Record], games: Collection) -> None:
    click.echo(f"{done} {counted(len(records), 'game')}:")
    click.echo(game_list.table(records, game_list.short_ids(games)))
