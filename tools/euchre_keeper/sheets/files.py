"""Scoresheet files, whose names say whether they are CSV or JSON."""

import io
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.location import COLLECTION_START
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import json_games, reading, spreadsheet
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.to_rows import exported
from euchre_keeper.sheets.layout import finding

LARGEST_MB = 50
LARGEST = LARGEST_MB * 1_000_000


def read(
    path: Path,
    rules: dict[str, Any],
    warn: Callable[[str], None],
    columns: Sequence[str] = (),
    date: str = "",
    tab: str | None = None,
) -> list[Record]:
    """Every game in the file, in its order, or UserError.

    `columns` are from `columns.parsed`. `date` is for the games that have none.
    """
    with spreadsheet.naming(path):
        too_large = f"is over {LARGEST_MB} MB: split it into smaller files."
        text = spreadsheet.text_of(
            path, LARGEST, too_large, tab, partial(_is_a_sheet, columns), warn
        )
        if COLLECTION_START.match(text):
            raise UserError("is a collection: `export` its games, and import that file.")
        if _is_json(path):
            if columns:
                raise UserError("is JSON, which has no columns: leave out --columns.")
            records = json_games.read(text)
        else:
            records = reading.read(text, rules, warn, columns, date)
    for record in records:
        record.date = record.date or date
    if date and all(record.date != date for record in records):
        warn("--date is not used, since every game in the sheet has a date of its own.")
    return records


def encoded(path: Path, records: Iterable[Record]) -> bytes:
    """The export for a file of that name."""
    text = io.StringIO(newline="")
    if _is_json(path):
        json_games.write(records, text)
    else:
        text.write("\N{BYTE ORDER MARK}")  # Without one, Excel misreads accents.
        known = KnownHands()
        rows.write((row for record in records for row in exported(record, known)), text)
    return text.getvalue().encode()


def _is_a_sheet(columns: Sequence[str], text: str) -> bool:
    try:
        finding.find(text, columns)
    except UserError:
        return False
    return True


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"
