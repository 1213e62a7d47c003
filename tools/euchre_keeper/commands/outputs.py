"""The rule for a file that a command writes: it is replaced unasked only if nothing is lost."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

import click

from euchre_keeper import safe_file
from euchre_keeper.books.location import COLLECTION_START, file_of
from euchre_keeper.errors import UserError
from euchre_keeper.install import questions

# Given the old file, what only it has, as words to follow its name. They are empty if nothing.
Loss = Callable[[Path], str]

_START_BYTES = 4096
_REPORT_START = re.compile(r"\s*<!doctype html>.*<title>[^<]*(?i:report)[^<]*Euchre Keeper<", re.S)
_SEAL = b"\n<!-- SHA-256 of all above: "

force = click.option("--force", is_flag=True, help="Overwrite the file, whatever it holds.")


def write(out: Path, contents: bytes, loss: Loss, force: bool, source: Path | None = None) -> None:
    """The collection `source` is never replaced, not even by force."""
    if out.is_file():
        if source and file_of(source).is_file() and out.samefile(file_of(source)):
            raise UserError(f"{out} is the collection itself: give --out another name.")
        if not force and not _is_empty_or(contents, out):
            is_a_collection = COLLECTION_START.match(_start_of(out))
            if lost := "is a collection of games" if is_a_collection else loss(out):
                _ask(f"{out} {lost}")
    safe_file.write(out, contents)


def sealed(page: bytes) -> bytes:
    """With a digest at its end, by which `report_loss` tells that nobody has edited it."""
    return page + _SEAL + f"{hashlib.sha256(page).hexdigest()} -->\n".encode()


def report_loss(old: Path, has_games: bool) -> str:
    """A report that is as it was written can be made again from its collection."""
    if not _REPORT_START.match(_start_of(old)):
        return "is not a report"
    page, seal, _ = (contents := old.read_bytes()).rpartition(_SEAL)
    if seal and sealed(page) != contents:  # Reports from before 2.0 have no seal.
        return "has been edited"
    return "" if has_games else "would become an empty report"


def _ask(warning: str) -> None:
    if not questions.at_terminal():
        raise UserError(
            f"{warning}, so it is left as it was. "
            "Give another name, or add --force to overwrite it."
        )
    click.confirm(f"{warning}. Overwrite it?", abort=True, err=True)


def _is_empty_or(contents: bytes, path: Path) -> bool:
    size = path.stat().st_size
    return size == 0 or (size == len(contents) and path.read_bytes() == contents)


def _start_of(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(_START_BYTES).decode("utf-8-sig", "replace")
