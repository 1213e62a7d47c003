"""`night`: the club's page."""

from contextlib import suppress
from pathlib import Path

import click

from euchre_keeper import loopback
from euchre_keeper.books.location import has_history
from euchre_keeper.commands import options, serving
from euchre_keeper.errors import UserError
from euchre_keeper.night import phones, server
from euchre_keeper.night.desk import Desk


@click.command()
@options.collection
@serving.port(server.DEFAULT_PORT)
@serving.no_browser
@click.option(
    "--phone-page",
    metavar="ADDRESS",
    envvar="EUCHRE_PHONE_PAGE",
    help="Where the phone page is. The cards and the board then have a code for each table.",
)
def night(
    collection_path: Path, port: int | None, no_browser: bool, phone_page: str | None
) -> None:
    """Open the club's page: tonight, results, players and files."""
    desk = Desk(collection_path)
    app = server.create_app(desk, phones.page_address(phone_page) if phone_page else "")
    _check(desk)
    note = (
        f"Each score is saved at once in {desk.path}.\n"
        "Leave this window open while you use the page. Ctrl-C stops the program."
    )
    with suppress(KeyboardInterrupt), loopback.listen(port, server.DEFAULT_PORT) as listener:
        serving.serve(loopback.server_for(app, listener), note, no_browser)


def _check(desk: Desk) -> None:
    """A wrong path stops here. A club that is damaged opens, so that Files can restore it."""
    try:
        with desk.reading():
            pass
    except UserError as error:
        if not has_history(desk.path):
            raise
        click.echo(f"Warning: {error}", err=True)
