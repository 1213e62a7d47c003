"""Scoresheet files, whose names say whether they are CSV or JSON."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from euchre_keeper.collection import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import csv_games, json_games, rows
from euchre_keeper.sheets.to_rows import exported

LARGEST_MB = 50
LARGEST = LARGEST_MB * 1_000_000


def read(path: Path, rules: dict[str, Any], warn: Callable[[str], None]) -> list[Record]:
    """Every game in the file, or UserError."""
    try:
        if _is_json(path):
            return json_games.read(_text(path))
        hands, unknown = rows.read(_text(path))
        if unknown:
            warn(f"These columns are not read: {', '.join(unknown)}.")
        return csv_games.read(hands, rules)
    except rows.RowError as error:
        raise UserError(f"{path}, {error}") from error
    except UserError as error:
        raise UserError(f"{path} {error}") from error


def write(path: Path, records: Iterable[Record]) -> None:
    """An earlier file of that name is replaced only by a whole new one."""
    if not path.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}")
    partial = path.with_name(path.name + ".partial")
    # Without a byte-order mark, Excel misreads accents.
    encoding = "utf-8" if _is_json(path) else "utf-8-sig"
    try:
        with partial.open("w", encoding=encoding, newline="") as file:
            if _is_json(path):
                json_games.write(records, file)
            else:
                rows.write((row for record in records for row in exported(record)), file)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)  # A pipe has no size to ask for.
    if len(data) > LARGEST:
        raise UserError(f"is over {LARGEST_MB} MB: split it into smaller files.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError("is not UTF-8 text. In your spreadsheet, save it as CSV UTF-8.") from error
