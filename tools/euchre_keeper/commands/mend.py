"""`games`, `remove`, `reinstate`, `rename`, `undo` and `redo`: putting the collection right."""

from pathlib import Path

import click

from euchre_keeper.books import collection, game_list, members, saving
from euchre_keeper.books.location import command_for
from euchre_keeper.books.period import Period
from euchre_keeper.books.player_names import folded, printable
from euchre_keeper.commands import options
from euchre_keeper.commands.asking import tell
from euchre_keeper.night.club import mending
from euchre_keeper.sheets import dates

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
        click.echo(mending.NO_GAMES.format(collection_path), err=True)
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
    tell(mending.remove(collection_path, ids))


@click.command()
@_ids
@options.collection
def reinstate(ids: tuple[str, ...], collection_path: Path) -> None:
    """Put back games that were removed. `games --removed` lists them."""
    tell(mending.reinstate(collection_path, ids))


@click.command()
@click.argument("old")
@click.argument("new")
@options.collection
def rename(old: str, new: str, collection_path: Path) -> None:
    """Rename a player in every game. If NEW already plays, the two are merged."""
    tell(mending.rename(collection_path, old, new, sure=True))


@click.command()
@options.collection
@click.option("--list", "only_list", is_flag=True, help="Show what can be undone, and do nothing.")
def undo(collection_path: Path, only_list: bool) -> None:
    """Undo the last change to the collection. Each further `undo` goes one change further back."""
    if only_list:
        steps = saving.steps(collection_path)
        lines = [f"{mending.time_of(step)}  {step.what}" for step in steps]
        click.echo("\n".join(map(printable, lines)) or "There is no change to undo.")
        return
    tell([mending.undo(collection_path)])
    click.echo(f"To make that change again, run `{command_for(collection_path, 'redo')}`.")


@click.command()
@options.collection
def redo(collection_path: Path) -> None:
    """Take back the last `undo`, if nothing has been changed since."""
    tell([mending.redo(collection_path)])
