"""A scoresheet's columns, and its rows as spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple, TextIO

from euchre_keeper.errors import UserError

VERSION = "1"


class Row(NamedTuple):
    """One hand. Every cell is text, and blank where the sheet has no such column."""

    line: int = 0
    sheet_version: str = ""
    game: str = ""
    date: str = ""
    north: str = ""
    east: str = ""
    south: str = ""
    west: str = ""
    dealer: str = ""
    caller: str = ""
    trump: str = ""
    alone: str = ""
    result: str = ""
    bid: str = ""
    tricks: str = ""
    ns_score: str = ""
    ew_score: str = ""
    n_score: str = ""
    e_score: str = ""
    s_score: str = ""
    w_score: str = ""
    benny: str = ""
    ordered_up: str = ""
    lone_defender: str = ""
    no_tricks: str = ""
    offender: str = ""
    rules: str = ""
    id: str = ""
    origin: str = ""
    record: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.north, self.east, self.south, self.west


class RowError(UserError):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


COLUMNS = Row._fields[1:]
SCORES = tuple(column for column in COLUMNS if column.endswith("_score"))
_NEEDED = ({"caller", "result"}, {"caller", "bid", "tricks"})
_HEADINGS = {column.replace("_", ""): column for column in COLUMNS} | {
    "gameno": "game",
    "gamenumber": "game",
    "maker": "caller",
    "calledby": "caller",
    "bidder": "caller",
    "trickstaken": "tricks",
    "northscore": "n_score",
    "eastscore": "e_score",
    "southscore": "s_score",
    "westscore": "w_score",
    "suit": "trump",
    "trumps": "trump",
    "loner": "alone",
}
_ROWS_ABOVE_HEADER = 100

# A spreadsheet would run these as formulas, or round an id that happens to look like a number.
# Apostrophes already there are matched too, so that taking one off again is exact.
_NEEDS_APOSTROPHE = re.compile(r"'*([=+\-@]|\d{12}|\d+[eE]\d+$)")
_FREE_TEXT = [COLUMNS.index(name) for name in ("game", "north", "east", "south", "west", "id")]


def score_columns(sides: tuple[str, ...]) -> list[str]:
    return [f"{side.lower()}_score" for side in sides]


def read(text: str) -> tuple[list[Row], list[str]]:
    """The rows below the header, and the headings that mean nothing to a scoresheet."""
    file = io.StringIO(text, newline="")
    header, lines = _find_header(file)
    columns = [_column(heading) for heading in header]
    width = len(columns)
    pick = itemgetter(*(columns.index(name) if name in columns else width for name in COLUMNS))
    clean = cache(_clean)  # Most cells repeat, so this also saves memory.
    header = list(map(clean, header))
    rows = []
    for line, raw in lines:
        cells = list(map(clean, raw))
        if any(cells[width:]):
            raise RowError(line, "more cells than the header has. Does a name need quotes?")
        known = pick(cells + [""] * (width + 1 - len(cells)))
        if any(known) and cells != header:
            rows.append(Row(line, *known))
    return rows, [heading for heading in header if heading and not _column(heading)]


def write(rows: Iterable[Row], file: TextIO) -> None:
    guard = cache(lambda cell: "'" + cell if _NEEDS_APOSTROPHE.match(cell) else cell)
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in rows:
        cells = list(row[1:])
        for index in _FREE_TEXT:
            cells[index] = guard(cells[index])
        writer.writerow(cells)


def _clean(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell.strip())
    return cell[1:] if cell.startswith("'") and _NEEDS_APOSTROPHE.match(cell) else cell


def _column(heading: str) -> str | None:
    return _HEADINGS.get(re.sub(r"[\W_]", "", heading.casefold()))


def _find_header(file: TextIO) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The separator is the one that makes a header of some row."""
    for separator in ",;\t":
        file.seek(0)
        for line, cells in islice(_lines(file, separator, strict=False), _ROWS_ABOVE_HEADER):
            columns = [column for column in map(_column, cells) if column]
            if any(needed.issubset(columns) for needed in _NEEDED):
                for column in columns:
                    if columns.count(column) > 1:
                        raise RowError(line, f"the header has two '{column}' columns")
                below = line + 1 + "".join(cells).count("\n")  # A heading may be on two lines.
                # Strictly from here, or a quote left open would swallow the rows after it.
                return cells, _lines(file, separator, strict=True, first=below)
    raise UserError(
        "has no header row with the columns 'caller' and 'result' (or 'bid' and 'tricks'). "
        "A scoresheet is saved as CSV UTF-8, with one row for each hand."
    )


def _lines(
    file: TextIO, separator: str, strict: bool, first: int = 1
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    line = first
    try:
        for cells in reader:
            yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise RowError(line, f"this is not CSV ({error}). Look for a stray quote.") from error
