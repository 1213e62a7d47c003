"""Tables as people and spreadsheets save them: any separator, with titles and empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from itertools import islice, tee
from pathlib import Path
from typing import NamedTuple

from euchre_keeper.errors import UserError

Line = tuple[int, list[str]]  # where a row starts in the file, and its cells, stripped

SEPARATORS = "\t;,"  # Tabs win a tie, so that under a lone heading `Smith, Jo` stays one cell.
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip, and the older .xls
_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")
_ROWS_SEARCHED = 1000  # for the header


class RowError(UserError):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


class Table(NamedTuple):
    line: int  # the header's
    header: list[str]
    below: Iterable[Line]

    def body(self) -> Iterator[Line]:
        """The rows, each as wide as the header. A header that is repeated is left out."""
        width = len(self.header)
        for line, cells in self.below:
            if len(cells) != width:
                if any(cells[width:]):
                    advice = "Put a name that has a comma in double quotes."
                    raise RowError(line, f"more cells than the header has. {advice}")
                cells = cells[:width] + [""] * (width - len(cells))
            if cells != self.header:
                yield line, cells


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Starts each error with the file's name, as in "FILE, line 3: ..." or "FILE has no ..."."""
    try:
        yield
    except RowError as error:
        raise UserError(f"{path}, {error}") from error
    except UserError as error:
        raise UserError(f"{path} {error}") from error


def text_of(
    path: Path,
    most_bytes: int,
    too_large: str,
    tab: str | None = None,
    is_wanted: Callable[[str], object] = bool,
    warn: Callable[[str], object] | None = None,
) -> str:
    """A text file, or one tab of a workbook as a clean CSV file would have it.

    Of several tabs, that is the one named, or else the only one whose text `is_wanted`.
    """
    tabs = _tabs(path, most_bytes, too_large)
    if tab is not None:
        return _named(tab, tabs)
    if len(tabs) < 2:
        return next(iter(tabs.values()), "")
    chosen, *rivals = [name for name in tabs if is_wanted(tabs[name])] or tabs
    if rivals:
        raise UserError(
            f"has several tabs: {_listed([chosen, *rivals])}. Name one at a time with --tab."
        )
    if warn:
        others = _listed(name for name in tabs if name != chosen)
        warn(f"Reading the tab {chosen!r}, and not {others}. To read another, use --tab.")
    return tabs[chosen]


def _named(tab: str, tabs: dict[str, str]) -> str:
    if "" in tabs:
        raise UserError("is not a workbook, so it has no tabs: leave out --tab.")
    for name, text in tabs.items():
        if name.casefold().split() == tab.casefold().split():
            return text
    raise UserError(f"has nothing in a tab called {tab!r}. Its tabs are {_listed(tabs)}.")


def _listed(tabs: Iterable[str]) -> str:
    return ", ".join(map(repr, tabs)) or "all empty"


def _tabs(path: Path, most_bytes: int, too_large: str) -> dict[str, str]:
    """The text of each tab that holds anything, by name. A text file is one tab with no name."""
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)  # A pipe has no size to ask for.
    if len(data) > most_bytes:
        raise UserError(too_large)
    if data.startswith(_WORKBOOK_SIGNATURES):
        if not find_spec("python_calamine"):
            raise UserError("is a workbook, which this computer cannot read: save it as CSV.")
        from euchre_keeper.sheets import workbook

        return workbook.tabs(data, most_bytes)
    return {"": _decoded(data) if data else ""}


def _decoded(data: bytes) -> str:
    """By its byte order mark, or else in the first encoding that fits: no odds are weighed."""
    from bs4.dammit import UnicodeDammit  # Slow to import, and most commands read no sheet.

    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = found.unicode_markup or ""
    is_whole = found.original_encoding in _ENCODINGS and not found.contains_replacement_characters
    if not is_whole or "\0" in text:
        raise UserError(
            "is not text in UTF-8, UTF-16 or Windows-1252, nor a workbook. "
            "In your spreadsheet, save it as .xlsx, .ods or CSV UTF-8."
        )
    return text


def find_table(text: str, header_among: Callable[[list[Line]], Line | None]) -> Table | None:
    """`header_among` picks the header from the top rows. The separator gives the widest one."""
    tables = []
    for separator in SEPARATORS:
        top: list[Line] = []
        with suppress(RowError):  # If this is the right separator, the body raises it again.
            for line, cells in islice(_all_rows(text, separator), _ROWS_SEARCHED):
                if cells:
                    top.append((line, cells))
        if found := header_among(top):
            line, header = found
            tables.append(Table(line, header, rows(text, separator, below=line)))
    return max(tables, key=lambda table: len(table.header), default=None)


def rows(text: str, separator: str, below: int = 0) -> Iterator[Line]:
    """The rows that hold anything."""
    return ((line, cells) for line, cells in _all_rows(text, separator) if cells and line > below)


def _all_rows(text: str, separator: str) -> Iterator[Line]:
    """An empty row has no cells, and nor has the `sep=;` with which Excel names the separator."""
    # A StringIO would copy the whole text, at four bytes to a character.
    lines, written = tee(io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for raw, first_line in zip(reader, written, strict=False):
            if more := reader.line_num - line:
                _check_quotes(first_line + "".join(islice(written, more)), separator)
            cells = list(map(str.strip, raw))
            is_empty = not any(cells) or (line == 1 and cells[0].startswith("sep="))
            yield line, [] if is_empty else cells
            line += 1 + more
    except csv.Error as error:
        raise RowError(line, f"this is not CSV ({error}). Is a quote left open?") from error


def _check_quotes(row: str, separator: str) -> None:
    """A row of several lines is read strictly, or an open quote would swallow those after it."""
    row = re.sub('" +', '"', row)  # A strict reader would also refuse a space after a quote.
    next(csv.reader([row], delimiter=separator, skipinitialspace=True, strict=True))
