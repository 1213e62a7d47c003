"""Keeps a command from replacing a file that is not its own kind of output."""

import csv
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from euchre_keeper.errors import UserError

COLLECTION_START = r'\{"format": ?"euchre-keeper collection"'
_START_BYTES = 4096


class Kind(NamedTuple):
    name: str  # such as "a report"
    fits: Callable[[Path], bool]  # whether an existing file is one, from any release


force = click.option("--force", is_flag=True, help="Overwrite the file, whatever it holds.")


def guard(out: Path, kind: Kind, force: bool, source: Path | None = None) -> None:
    """Raises UserError unless `out` may be written. The collection `source` never may."""
    if not out.is_file():
        return
    sources = [source, source / "collection.jsonl"] if source else []
    if any(path.is_file() and out.samefile(path) for path in sources):
        raise UserError(f"{out} is the collection itself: give --out another name.")
    if not force and out.stat().st_size and not kind.fits(out):
        what = "a collection of games" if _is_collection(out) else f"not {kind.name}"
        raise UserError(
            f"{out} is {what}, so it is left as it was. "
            "Give another name, or add --force to overwrite it."
        )


def guard_from_empty(out: Path, contents: bytes, force: bool) -> None:
    """For output with no games in it, which a mistyped collection or day gives."""
    if not force and out.is_file() and out.read_bytes() not in (b"", contents):
        raise UserError(f"{out} is left as it was. To replace it with an empty one, add --force.")


def starting(pattern: str) -> Callable[[Path], bool]:
    """A test for files whose first few kilobytes match the regular expression."""

    def fits(path: Path) -> bool:
        with path.open("rb") as file:
            start = file.read(_START_BYTES).decode("utf-8-sig", "replace")
        return bool(re.match(pattern, start, re.DOTALL))

    return fits


def _is_export(path: Path) -> bool:
    """A CSV export to which somebody has added rows has become a scoresheet."""
    if not _has_export_header(path):
        return _is_json_export(path)
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        try:
            return all(cells[0] for cells in csv.reader(file) if any(cells))
        except csv.Error:
            return False


_is_collection = starting(COLLECTION_START)
_is_json_export = starting(r'\{"format": "euchre-keeper games"')
_has_export_header = starting("sheet_version,game,")

DRAW = Kind("a draw", starting(r'\s*<!doctype html>.*<meta [^>]*"euchre-keeper draw">'))
EXPORT = Kind("as `export` wrote it", _is_export)
REPORT = Kind(
    "a report", starting(r"\s*<!doctype html>.*<title>[^<]*(?i:report)[^<]*Euchre Keeper<")
)
