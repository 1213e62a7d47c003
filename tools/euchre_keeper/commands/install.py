"""`build` and `flash`."""

from pathlib import Path

import click

import keeper
from euchre_keeper.install.flash import install
from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.pico import connect
from euchre_keeper.install.tree import compile_app, for_board
from keeper.hardware.boards import BOARDS

BOARD = click.Choice(list(BOARDS))


@click.command()
@click.option("--board", type=BOARD, required=True, help="The display and keys that are fitted.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write. Files of your own in it are left alone.",
)
def build(board: str, out: Path) -> None:
    """Write the Pico's file tree to a folder, less library packages."""
    tree = for_board(compile_app(), board)
    write_folder(tree, out)
    click.echo(f"Wrote {len(tree)} files ({sum(map(len, tree.values())) // 1024} KiB) to {out}.")
    if BOARDS[board]:
        click.echo(f"The Pico also needs: mpremote mip install {' '.join(BOARDS[board])}")


@click.command()
@click.option("--board", type=BOARD, help="Default: the board that the Pico was last flashed for.")
@click.option("--port", metavar="PORT", help="Serial port. Default: the one Pico plugged in.")
@click.option("--index", metavar="URL", help="Package index for mip. Default: micropython-lib's.")
def flash(board: str | None, port: str | None, index: str | None) -> None:
    """Install or update the app on a Pico. Games and settings are kept."""
    app = compile_app()  # Before connecting, so that a syntax error does not stop a game.
    with connect(port) as pico:
        board = install(pico, app, board, index)
    click.echo(f"Euchre Keeper {keeper.VERSION} is installed for the {board} board.")
