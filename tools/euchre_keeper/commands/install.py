"""`build` and `flash`."""

from pathlib import Path

import click

import keeper
from euchre_keeper.errors import UserError
from euchre_keeper.install import bootsel, questions
from euchre_keeper.install.downloads import RELEASE
from euchre_keeper.install.flash import choose_board, install
from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.pico import Pico, connect
from euchre_keeper.install.tree import CHIPS, board_name, compile_app, for_board, packages_for
from euchre_keeper.invocation import COMMAND
from euchre_keeper.transfer import move
from euchre_keeper.transfer.device import PicoDevice
from euchre_keeper.transfer.recount import recount
from euchre_keeper.transfer.safekeeping import keep_backup, offer_backup
from keeper.hardware.boards import BOARDS


class _BoardChoice(click.Choice[str]):
    """One of the project's boards, or a file that holds the module of another."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not value.endswith(".py"):
            return super().convert(value, param, ctx)
        return str(click.Path(exists=True, dir_okay=False).convert(value, param, ctx))


BOARD = _BoardChoice(list(BOARDS))
_WARNING = (
    "Putting MicroPython on can erase everything that a Pico holds. If this one has games or "
    f"files that you want, stop here, plug it in without BOOTSEL, and run `{COMMAND} flash`. "
    "If it was cut off while changing MicroPython, go on: what was saved is put back."
)


@click.command()
@click.option(
    "--board",
    type=BOARD,
    required=True,
    help="The display and keys that are fitted, or FILE.py for a board of your own.",
)
@click.option(
    "--chip",
    type=click.Choice(list(CHIPS)),
    help="Compile for this chip alone, so that a colour board starts sooner. Default: any chip.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write. Files of your own in it are left alone.",
)
def build(board: str, out: Path, chip: str | None = None) -> None:
    """Write the Pico's file tree to a folder, less library packages."""
    tree = for_board(compile_app(), board, chip)
    write_folder(tree, out)
    click.echo(f"Wrote {len(tree)} files ({sum(map(len, tree.values())) // 1024} KiB) to {out}.")
    if packages := packages_for(board):
        click.echo(f"The Pico also needs: mpremote mip install {' '.join(packages)}")


@click.command()
@click.option("--board", type=BOARD, help="Default: the one it was last flashed for, else ask.")
@click.option("--port", metavar="PORT", help="Serial port. Default: the one Pico plugged in.")
@click.option("--index", metavar="URL", help="Package index for mip. Default: micropython-lib's.")
@click.option(
    "--image",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=f"MicroPython's .uf2 for a Pico that needs one. Default: download {RELEASE}.",
)
@click.option(
    "--drive",
    type=click.Path(path_type=Path),
    help="Where a Pico in BOOTSEL mode is mounted. Default: look for it.",
)
@click.option("--yes", is_flag=True, help="Agree to a new MicroPython, which can erase the Pico.")
def flash(
    board: str | None,
    port: str | None,
    index: str | None,
    image: Path | None,
    drive: Path | None,
    yes: bool,
) -> None:
    """Install or update the app on a Pico. Games and settings are kept, and backed up.

    A Pico in BOOTSEL mode, as a new one is, gets MicroPython first. So does one whose
    MicroPython leaves too little memory, as a Pico W's does, and it keeps its files.
    """
    if port and drive:
        raise UserError("A Pico is either a drive or a serial port: pass --drive or --port.")
    app = compile_app()  # Before connecting, so that a syntax error does not stop a game.
    if board and board.endswith(".py"):
        for_board(app, board)  # Nor does a mistake in a board of your own.

    def update(pico: Pico) -> None:
        chosen = board or choose_board(pico)
        keep_backup(PicoDevice(pico))
        install(pico, app, chosen, index)
        recount(PicoDevice(pico), PicoDevice(pico).read())
        name = board_name(chosen)
        click.echo(f"Euchre Keeper {keeper.VERSION} is installed for the {name} board.")
        offer_backup(PicoDevice(pico), port)

    if not port and (target := bootsel.drive_at(drive) if drive else bootsel.find_drive()):
        micropython = bootsel.image_for(target.chip, image)
        click.echo(_WARNING)
        questions.agree("Put MicroPython on it?", yes)
    else:
        with connect(port) as pico:
            move.finish(pico)
            if not (shortage := move.shortage(pico)):
                if image:  # No error: the same command must mend an install that was cut off.
                    click.echo("The Pico is not in BOOTSEL mode, so it keeps its MicroPython.")
                update(pico)
                return
            click.echo(shortage)
            board = board or choose_board(pico)
            micropython = move.begin(pico, app, board, index, image, yes)
            others = bootsel.mounted_drives()
            pico.enter_bootsel()
        target = bootsel.wait_for_new_drive(others)

    port = bootsel.install_micropython(target, micropython)
    with connect(port) as pico:
        move.finish(pico)
        if shortage := move.shortage(pico):
            raise UserError(f"{shortage} Run `{COMMAND} flash` again, without --image.")
        update(pico)
