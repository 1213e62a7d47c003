"""`score`, `import` and `export`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from euchre import make_rules
from euchre_keeper.books import collection
from euchre_keeper.books.period import Period
from euchre_keeper.books.player_names import printable
from euchre_keeper.commands import asking, options, outputs, score_lines
from euchre_keeper.errors import UserError
from euchre_keeper.plurals import counted
from euchre_keeper.sheets import dates, files, old_export
from euchre_keeper.sheets.layout.columns import parsed as parsed_columns

FILE = click.Path(dir_okay=False, path_type=Path)


def _parse_columns(_context: object, _option: object, text: str | None) -> list[str]:
    try:
        return [] if text is None else parsed_columns(text)
    except UserError as error:
        raise click.BadParameter(str(error)) from error


_columns = click.option(
    "--columns",
    metavar="LIST",
    callback=_parse_columns,
    help="Name the sheet's columns in order, with - for one to skip, as in player,-,round,points.",
)
_date = click.option("--date", type=dates.DAY, help="The day of the games that have no date.")


@click.command()
@click.argument("sheet", type=FILE)
@_columns
@_date
@options.tab
@options.settings
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
def score(
    sheet: Path,
    changes: options.Changes,
    as_json: bool,
    columns: Sequence[str],
    date: str | None,
    tab: str | None,
) -> None:
    """Check a scoresheet and print each game's score. Stores nothing."""
    records = files.read(sheet, make_rules(changes), _warn, columns, date or "", tab)
    for number, record in enumerate(records, 1):
        click.echo(
            score_lines.as_json(record)
            if as_json
            else printable(score_lines.as_words(record, number))
        )


@click.command("import")
@click.argument("sheet", type=FILE)
@_columns
@_date
@options.tab
@options.settings
@options.collection
@click.option("--replace", is_flag=True, help="This sheet corrects one that was imported before.")
@asking.new_option
@asking.same_as_option
@click.option(
    "--take", metavar="ID", multiple=True, help="Let a phone's file overwrite this mended game."
)
def import_(
    sheet: Path,
    changes: options.Changes,
    collection_path: Path,
    replace: bool,
    columns: Sequence[str],
    date: str | None,
    tab: str | None,
    new: bool,
    same_as: Sequence[str],
    take: Sequence[str],
) -> None:
    """Collect the games in a scoresheet, export or phone's file."""
    # `score` and `export` start sooner without these.
    from euchre_keeper.night.club import intake
    from euchre_keeper.transfer import backup

    if backup.is_meant_as_one(sheet):
        if changes or columns or tab:
            raise click.UsageError(f"{sheet} is a backup, and takes no --set, --columns or --tab.")
        attempt = partial(intake.add_backup, sheet, collection_path, date, replace, take)
    elif take:
        raise click.UsageError("--take is for a phone's file or a backup, not a scoresheet.")
    else:
        records = files.read(sheet, make_rules(changes), _warn, columns, date or "", tab)
        attempt = partial(intake.add_sheet, sheet, tab, records, collection_path, replace)
    asking.tell(asking.until_answered(attempt, new, same_as))


@click.command()
@click.option("--out", type=FILE, required=True, help="A CSV scoresheet, or JSON if named .json.")
@options.collection
@options.first_day
@options.last_day
@outputs.force
def export(
    out: Path,
    collection_path: Path,
    first_day: str | None,
    last_day: str | None,
    force: bool,
) -> None:
    """Write the collection's games to a file that `import` reads."""
    games = Period(first_day, last_day).choose(collection.read(collection_path).values())
    if not games:
        raise UserError(f"{collection_path} has no games yet: `pull` or `import` some.")
    if not out.parent.is_dir():
        raise UserError(f"there is no folder {out.parent}")
    new = files.encoded(out, games)
    outputs.write(out, new, lambda old: old_export.loss(old, new), force, collection_path)
    click.echo(f"Exported {counted(len(games), 'game')} to {out}.")
    if out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        _warn(f"It is CSV, which a spreadsheet may not open until you name it {out.stem}.csv.")
    if out.stat().st_size > files.LARGEST:
        _warn(f"It is over {files.LARGEST_MB} MB, so it must be split before it is imported.")


def _warn(message: str) -> None:
    click.echo(message, err=True)
