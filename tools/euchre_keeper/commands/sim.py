"""`sim`: the device in a web page."""

import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import click
from filelock import FileLock, Timeout

from euchre_keeper.commands import options
from euchre_keeper.errors import UserError
from euchre_keeper.folder import Folder, default_folder
from euchre_keeper.sim.wiring import DEFAULT_BOARD
from euchre_keeper.web import server
from euchre_keeper.web.runner import Runner
from keeper.hardware.boards import BOARDS


@click.command()
@click.option("--board", type=click.Choice(list(BOARDS)), default=DEFAULT_BOARD, show_default=True)
@click.option("--flash", type=options.FOLDER, help="The Pico's storage. Default: your data folder.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"Default: {server.DEFAULT_PORT}, or a free one if that is busy.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def sim(board: str, flash: Path | None, port: int | None, no_browser: bool) -> None:
    """Play the device in a web page. The game is kept for the next start."""
    folder = Folder(flash or default_folder())
    with (
        suppress(KeyboardInterrupt),
        _sole_use(folder.path),
        server.listen(port) as listener,
        Runner(board, folder) as runner,
    ):
        web = server.create_server(listener, runner)
        address = f"http://{server.HOST}:{web.port}/"
        click.echo(f"Euchre Keeper is at {address}")
        click.echo(f"Games are kept in {folder.path}. Ctrl-C stops the simulator.")
        if not no_browser:  # With some browsers, open() does not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        web.serve_forever()


@contextmanager
def _sole_use(folder: Path) -> Iterator[None]:
    """Two devices on one storage would each write over the other's game."""
    try:
        held = FileLock(folder / ".simulator.lock").acquire(blocking=False)
    except Timeout as error:
        raise UserError(
            f"another simulator is using {folder}: stop it, or give this one its own --flash folder"
        ) from error
    with held:
        yield
