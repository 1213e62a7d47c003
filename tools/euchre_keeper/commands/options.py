"""Options that several commands share."""

from pathlib import Path

import click

from euchre import EuchreError
from euchre_keeper.books.location import default_path
from euchre_keeper.sheets import dates
from euchre_keeper.sheets.settings import Changes as Changes
from euchre_keeper.sheets.settings import parsed

FOLDER = click.Path(file_okay=False, path_type=Path)


def _parse_settings(_context: object, _option: object, pairs: tuple[str, ...]) -> Changes:
    try:
        return parsed(pairs)
    except EuchreError as error:
        raise click.BadParameter(str(error)) from error


settings = click.option(
    "--set",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_parse_settings,
    help="Change a house rule or a setting. May be repeated.",
)

collection = click.option(
    "--collection",
    "collection_path",
    metavar="PATH",
    type=click.Path(path_type=Path),
    default=default_path,
    help="The file of collected games. By default it is in your data folder.",
)

tab = click.option("--tab", metavar="NAME", help="Which tab to read, in a workbook with several.")

first_day = click.option(
    "--from", "first_day", type=dates.DAY, help="Leave out the games before this day."
)

last_day = click.option(
    "--to", "last_day", type=dates.DAY, help="Leave out the games after this day."
)
