"""Carries a Pico's files over to its chip's plain image, which formats the storage.

A move is unfinished for as long as the Pico's folder of backups holds `moving.zip`. The app is
installed only after that, so nobody can play on a Pico that has half of its games.
"""

import io
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import click

from euchre_keeper import safe_file, terminal
from euchre_keeper.books.player_names import printable
from euchre_keeper.errors import UserError
from euchre_keeper.install import bootsel, questions
from euchre_keeper.install.flash import APP_PATHS, main_is_foreign, set_aside
from euchre_keeper.install.library import provide_package
from euchre_keeper.install.models import Chip, chip_named_in
from euchre_keeper.install.pico import File, Pico, Space
from euchre_keeper.install.plan import BLOCKS_PER_FOLDER, check_room, make_plan
from euchre_keeper.install.tree import MAIN, Tree, digest, for_board, packages_for
from euchre_keeper.transfer import safekeeping
from euchre_keeper.transfer.device import DATA, PicoDevice
from keeper.hardware.boards import BOARD_FILE
from keeper.loader import LIBRARY_FOLDER
from keeper.memory import LEAST_HEAP

UNFINISHED = "moving.zip"
_FORMAT = b"euchre-keeper move 1"  # The zip's comment.
_BLOCK_KIB = 4
_BOOT = "boot.py"

Contents = dict[str, bytes | None]  # By path. A folder is None.


def shortage(pico: Pico) -> str | None:
    """A sentence, if the Pico's MicroPython leaves the app too little heap."""
    if (heap := pico.heap()) >= LEAST_HEAP:
        return None
    return (
        f"This Pico's MicroPython leaves {heap // 1024} KiB of memory, "
        f"and the app needs {LEAST_HEAP // 1024}."
    )


def begin(
    pico: Pico, app: Tree, board: str, index: str | None, image_file: Path | None, yes: bool
) -> bootsel.Image:
    """Does all that could fail while the old app is whole. Returns the image to put on."""
    machine, _ = pico.identity()
    if not (chip := chip_named_in(machine)):
        raise UserError(f"This is not a Pico, so there is no image for it: it is a {machine}.")
    tree = for_board(app, board)
    found = _to_carry(pico, tree)
    _check_room(chip, tree, found)
    image = bootsel.image_for(chip, image_file)
    _explain(image, found)
    questions.agree("Change its MicroPython?", yes)

    for package in packages_for(board):
        provide_package(pico, package, index)
    safekeeping.keep_backup(PicoDevice(pico))
    _save(pico, _to_carry(pico, tree))
    return image


def finish(pico: Pico) -> None:
    """Puts back what an unfinished move saved, if there is one. It overwrites nothing."""
    path = _unfinished(pico)
    if not path.exists():
        return
    saved, found = _read(path), _everything(pico)
    newer = {name for name in saved if name in found and found[name] != _entry(saved[name])}
    if _under([DATA], newer | (found.keys() - saved.keys())):
        # The files in data/ refer to each other, so two sets of them cannot be mixed.
        newer = newer - _under([DATA], newer) | {DATA}
    wanted = sorted(saved.keys() - _under(newer, saved))
    if missing := [name for name in wanted if name not in found]:
        _put_back(pico, {name: saved[name] for name in missing})
        click.echo("The Pico's files are back, and are the same as those that were saved.")
    # MicroPython skips main.py after a boot.py that fails, as one that wants the radio now will.
    if saved.get(_BOOT) and (error := pico.error_from(_BOOT)):
        click.echo(
            f"Your {_BOOT} fails on this MicroPython ({printable(error)}), which would keep the "
            f"app from starting: it is kept on the Pico as {set_aside(pico, _BOOT)}."
        )

    kept = safekeeping.dated_path(path.parent / "moved")
    kept.parent.mkdir(exist_ok=True)
    path.replace(kept)
    if newer:
        click.echo(
            f"The Pico has been used since its files were saved, so it keeps its own "
            f"{', '.join(sorted(newer))}. The earlier files are in {kept}"
        )


def _unfinished(pico: Pico) -> Path:
    return safekeeping.folder_of(PicoDevice(pico)) / UNFINISHED


def _everything(pico: Pico) -> dict[str, File | None]:
    return pico.scan(pico.names("/"))


def _under(tops: Iterable[str], names: Iterable[str]) -> set[str]:
    starts = tuple(top + "/" for top in tops)
    return {name for name in names if (name + "/").startswith(starts)}


def _entry(contents: bytes | None) -> File | None:
    return None if contents is None else File(len(contents), digest(contents))


def _to_carry(pico: Pico, tree: Tree) -> dict[str, File | None]:
    """Everything but the old app, which the install replaces."""
    found = _everything(pico)
    left = _under(APP_PATHS, found) - {BOARD_FILE}
    if main_is_foreign(pico, tree, found):
        left -= _under([MAIN], found)
    return {name: file for name, file in found.items() if name not in left}


def _check_room(chip: Chip, tree: Tree, found: Mapping[str, File | None]) -> None:
    after = {name: bytes(file.size) for name, file in found.items() if file} | tree
    blocks = chip.plain.storage_kib // _BLOCK_KIB
    empty = Space(_BLOCK_KIB * 1024, blocks, blocks - BLOCKS_PER_FOLDER)
    check_room(make_plan(after, {}), after, {}, empty)


def _explain(image: bootsel.Image, found: Mapping[str, File | None]) -> None:
    click.echo(
        f"It needs {image.name}, which erases the Pico. Its games, names and settings are saved "
        "on this computer first, and put back afterwards. A W loses the use of its radio and of "
        "its small green LED."
    )
    ours = _under([DATA, BOARD_FILE, LIBRARY_FOLDER], found)
    if own := sorted(name for name, file in found.items() if file and name not in ours):
        click.echo("These files of your own are kept too:")
        for name in own:
            click.echo(f"  {printable(name)}")


def _save(pico: Pico, found: Mapping[str, File | None]) -> None:
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.comment = _FORMAT
        for name, file in sorted(found.items()):
            archive.writestr(name if file else name + "/", pico.read(name) if file else b"")
    path = _unfinished(pico)
    # Checked before it has its name, since whatever has that name is put back.
    if {name: _entry(each) for name, each in _unpack(zipped).items()} != found:
        raise UserError("A file was garbled on its way from the Pico: try again.")
    path.parent.mkdir(parents=True, exist_ok=True)
    safe_file.write(path, zipped.getvalue())
    click.echo(f"The Pico's files are saved in {path.parent}")
    click.echo("If the move is cut off, run the command again on this computer.")


def _unpack(source: Path | io.BytesIO) -> Contents:
    with ZipFile(source) as archive:
        if archive.comment != _FORMAT:
            raise BadZipFile("another version wrote it")
        return {
            each.filename.removesuffix("/"): None if each.is_dir() else archive.read(each)
            for each in archive.infolist()
        }


def _read(path: Path) -> Contents:
    try:
        return _unpack(path)
    except (BadZipFile, zlib.error, EOFError) as error:
        raise UserError(
            f"This Pico's files were saved in {path}, which cannot be read ({error}): "
            "to go on without them, rename it and repeat the command."
        ) from error


def _put_back(pico: Pico, saved: Contents) -> None:
    size = sum(len(contents or b"") for contents in saved.values())
    with click.progressbar(
        length=size, label="Putting the Pico's files back", file=terminal.for_drawing()
    ) as bar:
        # A main.py of the user's own could start, so it comes last.
        for name in sorted(saved, key=lambda name: name == MAIN):
            if (contents := saved[name]) is None:
                pico.make_folder(name)
            else:
                pico.write(name, contents, bar.update)
    found = _everything(pico)
    if damaged := [name for name in saved if found.get(name, "absent") != _entry(saved[name])]:
        pico.remove(damaged)  # Or the next try would take them for the user's changes.
        raise UserError(f"{damaged[0]} was damaged on its way to the Pico: try again.")
