"""A scoresheet's columns, and its rows as spreadsheets save them."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import compress, groupby
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TextIO

from euchre_keeper.sheets import spreadsheet
from euchre_keeper.sheets.spreadsheet import RowError

VERSION = "1"
SKIP = "-"  # in place of the name of a column that is not read
SEATS = ("north", "east", "south", "west", "fifth", "sixth")  # clockwise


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
    round: str = ""
    table: str = ""
    loners: str = ""
    fifth: str = ""
    sixth: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.north, self.east, self.south, self.west, self.fifth, self.sixth

    def with_names(self, names: Iterable[str]) -> "Row":
        """Clockwise from North."""
        seats: dict[str, Any] = dict(zip(SEATS, names, strict=False))
        return self._replace(**seats)

    @property
    def place(self) -> dict[str, str]:
        """As a record's `origin` holds it."""
        place = {"round": self.round, "table": self.table}
        return {name: cell for name, cell in place.items() if cell}


COLUMNS = Row._fields[1:]
SCORES = tuple(column for column in COLUMNS if column.endswith("_score"))
# An export has these only if a game needs them. On anyone else's sheet of hands they may mean
# something else, as `round` does where it numbers the hands.
_OF_RESULTS = ("round", "table", "loners")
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

# A spreadsheet would run these as formulas, or round an id that happens to look like a number.
# Apostrophes already there are matched too, so that taking one off again is exact.
_NEEDS_APOSTROPHE = re.compile(r"'*([=+\-@]|\d{12}|\d+[eE]\d+$)")
_FREE_TEXT = ("game", *SEATS, "id", "round", "table")


def score_columns(sides: tuple[str, ...]) -> list[str]:
    """Two sides have the same columns whatever their size."""
    return [f"{side.lower()}_score" for side in (("NS", "EW") if len(sides) == 2 else sides)]


def has_hands(columns: set[str]) -> bool:
    return any(needed <= columns for needed in _NEEDED)


def columns_of(header: list[str]) -> list[str]:
    """Our name for each heading, or "-"."""
    columns = [_HEADINGS.get(re.sub(r"[\W_]", "", heading.casefold()), SKIP) for heading in header]
    is_export = "sheet_version" in columns
    return [name if is_export or name not in _OF_RESULTS else SKIP for name in columns]


def unread(header: list[str], columns: list[str]) -> list[str]:
    pairs = zip(header, columns, strict=True)
    return [clean(heading) for heading, name in pairs if name == SKIP and heading not in ("", SKIP)]


def of_table(table: spreadsheet.Table, columns: list[str]) -> list[Row]:
    for column in columns:
        if column != SKIP and columns.count(column) > 1:
            raise RowError(table.line, f"the header has two '{column}' columns")
    # Two more cells on each row give its line, and stand for every column that is missing.
    pick = itemgetter(-2, *(columns.index(name) if name in columns else -1 for name in COLUMNS))
    read = [name in COLUMNS for name in columns]
    cleaned = cache(clean)  # Most cells repeat, so this also saves memory.
    return [
        Row._make(pick([*map(cleaned, cells), line, ""]))
        for line, cells in table.body()
        if any(compress(cells, read))
    ]


def write(rows: Iterable[Row], file: TextIO) -> None:
    writer = csv.writer(file)
    rows = list(rows)
    has_results = any(row.round or row.table or row.loners for row in rows)
    has_six = any(row.fifth or row.sixth for row in rows)
    width = COLUMNS.index("sixth" if has_six else "loners" if has_results else "record") + 1
    writer.writerow(COLUMNS[:width])
    for texts, alike in groupby(rows, attrgetter(*_FREE_TEXT)):
        guarded: dict[str, Any] = {
            name: "'" + text
            for name, text in zip(_FREE_TEXT, texts, strict=True)
            if _NEEDS_APOSTROPHE.match(text)
        }
        safe = (row._replace(**guarded) if guarded else row for row in alike)
        writer.writerows(row[1 : width + 1] for row in safe)


def clean(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell)
    return cell[1:] if cell.startswith("'") and _NEEDS_APOSTROPHE.match(cell) else cell


def header_among(top: list[spreadsheet.Line]) -> spreadsheet.Line | None:
    return next((row for row in top if has_hands(set(columns_of(row[1])))), None)
