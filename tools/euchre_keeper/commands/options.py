"""Options that several commands share."""

from pathlib import Path

import click

from euchre import EuchreError, games
from euchre.rules import checked, every_setting
from euchre_keeper.books.location import default_path
from euchre_keeper.sheets import dates
from keeper.preferences import PREFERENCES

FOLDER = click.Path(file_okay=False, path_type=Path)
Changes = dict[str, str | int]


def _parse_settings(_context: object, _option: object, pairs: tuple[str, ...]) -> Changes:
    typed = []
    for pair in pairs:
        name, equals, value = (part.strip().lower() for part in pair.partition("="))
        if not equals:
            raise click.BadParameter(f"'{pair}' is not NAME=VALUE, such as target=11")
        typed.append((name, value))
    known = every_setting() | PREFERENCES
    changes: Changes = {}
    # The game comes first, because choosing it resets the other rules.
    for name, value in sorted(typed, key=lambda change: change[0] != "game"):
        try:
            changes[name] = checked(name, value, known)
        except EuchreError as error:
            raise click.BadParameter(str(error)) from error
        if name == "game":  # Two games may each have a setting of the same name.
            known |= games.load(value).own_settings
    return changes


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
