"""Excel and OpenDocument workbooks, with each tab as the text of a clean CSV file."""

import csv
import io
import re
import zlib
from datetime import datetime, time
from zipfile import BadZipFile, ZipFile, ZipInfo, is_zipfile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from euchre_keeper.errors import UserError

_DAMAGE = CalamineError, BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError
_MARKUP = 5  # A workbook's XML may be this many times the size allowed to CSV.
_ERROR_CELL = re.compile(rb'(<c [^<>]{0,200}\bt=)"e"')


def tabs(data: bytes, most_bytes: int, too_large: str) -> dict[str, str]:
    """By name, the tabs that hold anything. A row's line in the text is its number in the tab."""
    try:
        if _unpacked_size(data) > _MARKUP * most_bytes:
            raise UserError(too_large)
        book = CalamineWorkbook.from_filelike(io.BytesIO(_with_errors_as_text(data)))
        texts = {}
        for name in book.sheet_names:
            texts[name] = _as_text(book.get_sheet_by_name(name), most_bytes, too_large)
            most_bytes -= len(texts[name])
    except _DAMAGE as error:
        raise UserError(
            f"cannot be opened as a workbook ({error}). "
            "In your spreadsheet, save it again with no password, or as CSV."
        ) from error
    return {name: text for name, text in texts.items() if text.strip('\t\n" ')}


def _unpacked_size(data: bytes) -> int:
    if not is_zipfile(io.BytesIO(data)):
        return len(data)
    with ZipFile(io.BytesIO(data)) as archive:
        return sum(part.file_size for part in _markup(archive).values())


def _markup(book: ZipFile) -> dict[str, ZipInfo]:
    """Every part that the library may read, which leaves out pictures."""
    return {part.filename: part for part in book.infolist() if re.search("xml|rels", part.filename)}


def _with_errors_as_text(data: bytes) -> bytes:
    """The library gives a cell such as #REF! as a blank, which would pass for a bye or a guest."""
    if not is_zipfile(io.BytesIO(data)):
        return data
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as book, ZipFile(copy, "w") as retyped:
        if "xl/workbook.xml" not in book.namelist():
            return data
        for name, part in _markup(book).items():
            retyped.writestr(name, _ERROR_CELL.sub(rb'\1"str"', book.read(part)))
    return copy.getvalue()


def _as_text(tab: CalamineSheet, most_bytes: int, too_large: str) -> str:
    if tab.start is None:
        return ""
    _, first_column = tab.start
    margin = [""] * first_column
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in tab.iter_rows():
        is_empty = row.count("") == len(row)
        writer.writerow([] if is_empty else [*margin, *map(_cell, row)])
        if text.tell() > most_bytes:
            raise UserError(too_large)
    return text.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet keeps, so 10.0 is 10
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return " ".join(str(value).splitlines())
