"""`sim`: the device in a web page."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from euchre_keeper.commands import options, serving
from euchre_keeper.sim.page import chosen_board, server
from euchre_keeper.sim.page.runner import Runner
from euchre_keeper.sim.wiring import DEFAULT_BOARD
from euchre_keeper.transfer.folder import Folder, default_folder, sole_use
from keeper.hardware.boards import BOARDS


@click.command()
@click.option(
    "--board",
    type=click.Choice(list(BOARDS)),
    help=f"Default: the one last picked on the page, or {DEFAULT_BOARD}.",
)
@click.option("--flash", type=options.FOLDER, help="The Pico's storage. Default: your data folder.")
@serving.port(server.DEFAULT_PORT)
@serving.no_browser
def sim(board: str | None, flash: Path | None, port: int | None, no_browser: bool) -> None:
    """Play the device in a web page. The game is kept for the next start."""
    folder = Folder(flash or default_folder())
    board = board or chosen_board.recall(folder.path)
    with (
        suppress(KeyboardInterrupt),
        sole_use(folder.path, rival="another simulator"),
        server.listen(port) as listener,
        Runner(board, folder, partial(chosen_board.remember, folder.path)) as runner,
    ):
        note = f"Games are kept in {folder.path}. Ctrl-C stops the simulator."
        serving.serve(server.create_server(listener, runner), note, no_browser)
