"""The process that reads a workbook from standard input, and prints its tabs or a refusal as JSON.

It ends with a failure, and prints nothing, if the workbook is too large.
"""

import csv
import io
import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from threading import Thread
from time import sleep
from typing import NoReturn
from xml.parsers import expat
from zipfile import ZipFile, is_zipfile

import psutil
from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

# A thousand games, hand by hand, are about 11,000 rows, 300,000 cells and 10 MB of XML.
_MOST_ROWS = 50_000  # that hold anything, in one tab
_MOST_COLUMNS = 256
_MOST_CELLS = 1_000_000  # from A1 to the last row and column in use, over all the tabs
_MOST_XML_BYTES = 40_000_000
_MOST_MEMORY_BYTES = 180_000_000
_WATCH_EVERY_S = 0.002

Merges = dict[int, dict[int, int]]  # first row -> column -> last row


def main() -> None:
    Thread(target=_watch_memory, daemon=True).start()
    answer: dict[str, str] | str
    try:
        answer = _tabs(sys.stdin.buffer.read(), most_bytes=int(sys.argv[1]))
    except MemoryError:
        _too_large()
    except BaseException as error:  # Damage can make the library panic, which is no Exception.
        if "limit exceeded" in str(error):
            _too_large()
        answer = (
            f"cannot be opened as a workbook ({error}). "
            "In your spreadsheet, save it again with no password, or as CSV."
        )
    print(json.dumps(answer))


def _too_large() -> NoReturn:
    os._exit(1)  # from either thread


def _watch_memory() -> None:
    """Neither Windows nor macOS keeps to the limit that `resource` sets."""
    process = psutil.Process()
    while process.memory_info().rss < _MOST_MEMORY_BYTES:
        sleep(_WATCH_EVERY_S)
    _too_large()


def _tabs(data: bytes, most_bytes: int) -> dict[str, str]:
    ods_merges = None
    if is_zipfile(io.BytesIO(data)):
        with ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if re.search("xml|rels", part.filename)]
            if sum(part.file_size for part in parts) > _MOST_XML_BYTES:
                _too_large()
            if "content.xml" in archive.namelist():
                ods_merges = _ods_merges(archive.read("content.xml"))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    texts, cells = {}, 0
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        tab = book.get_sheet_by_name(about.name, load_merged_cells=ods_merges is None)
        if tab.end is None:
            continue
        cells += (tab.end[0] + 1) * (tab.end[1] + 1)
        if cells > _MOST_CELLS or tab.end[1] >= _MOST_COLUMNS:
            _too_large()
        merges = _excel_merges(tab) if ods_merges is None else ods_merges[about.name]
        texts[about.name] = _as_text(_rows(tab, merges), most_bytes)
        most_bytes -= len(texts[about.name])
    return {name: text for name, text in texts.items() if text.strip()}


def _excel_merges(tab: CalamineSheet) -> Merges:
    merges: Merges = defaultdict(dict)
    for (first, column), (last, _) in tab.merged_cell_ranges:
        merges[first][column] = last
    return merges


def _ods_merges(content: bytes) -> dict[str, Merges]:
    """By tab. The library reports them only for Excel's formats."""
    tabs: dict[str, Merges] = defaultdict(lambda: defaultdict(dict))
    tab, row, next_row, column = "", 0, 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal tab, row, next_row, column
        if tag == "table:table":
            tab, next_row = attributes.get("table:name", ""), 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if height := attributes.get("table:number-rows-spanned"):
                tabs[tab][row][column] = row + int(height) - 1
            column += int(attributes.get("table:number-columns-repeated", 1))

    if re.search(rb'rows-spanned="(?!1")', content):
        parser = expat.ParserCreate()
        parser.StartElementHandler = start
        parser.Parse(content, True)
    return tabs


def _rows(tab: CalamineSheet, merges: Merges) -> Iterator[list[str]]:
    """A cell that is merged downwards belongs to each of those rows that has cells of its own."""
    margin = [""] * (tab.start[1] if tab.start else 0)
    merged: dict[int, tuple[int, str]] = {}  # column -> last row, and text
    rows: Iterator[Sequence[object]] = tab.iter_rows(preserve_errors=True)
    for number, values in enumerate(rows):
        if values.count("") == len(values):
            yield []
            continue
        cells = [*margin, *map(_cell, values)]
        merged = {column: span for column, span in merged.items() if span[0] >= number}
        for column in merged:
            cells[column] = ""  # A merge can hide what was typed there before.
        has_its_own = any(cells)
        for column, last in merges.get(number, {}).items():
            if column < len(cells):
                merged[column] = last, cells[column]
        for column, (_, text) in merged.items():
            cells[column] = text
        yield cells if has_its_own else []


def _as_text(rows: Iterator[list[str]], most_bytes: int) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    filled = 0
    for row in rows:
        writer.writerow(row)
        filled += bool(row)
        if filled > _MOST_ROWS or text.tell() > most_bytes:
            _too_large()
    return text.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, str):
        return " ".join(value.splitlines()).strip()
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet keeps, so 10.0 is 10
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


if __name__ == "__main__":
    main()
