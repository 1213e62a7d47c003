"""Reads names from a file or a pasted message: one a line, or a table from a spreadsheet."""

import re
from collections.abc import Callable
from pathlib import Path

from euchre_keeper.errors import UserError
from euchre_keeper.sheets import commas, list_marks, spreadsheet
from euchre_keeper.sheets.cells import CellError, check_formulas
from euchre_keeper.sheets.spreadsheet import Line, RowError, Table

Entry = tuple[int, str]  # a line's number, and the name on it as it was written

MOST_BYTES = 1024 * 1024
LONGEST_NAME = 60
_MOST_TITLE_ROWS = 10
_HEADING = re.compile(
    r"(?:player|member)?s?(?:"
    r"(?P<first>firstname|first|givenname|forename)"
    r"|(?P<last>lastname|last|familyname|surname)"
    r"|(?P<name>(?:full|your)?names?)"
    r")|(?P<player>players?)"
    r"|(?P<person>(?:club)?members?|participants?|entrants?|attendees?|person|people|who)"
)


def read(
    path: Path, tab: str | None = None, warn: Callable[[str], None] | None = None
) -> list[str]:
    with spreadsheet.naming(path):
        too_large = "is over 1 MB, which is too large for a list of names."
        text = spreadsheet.text_of(path, MOST_BYTES, too_large, tab, _table, warn)
        is_sheet = path.suffix.lower() in (".csv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
        return _names(text, is_sheet and not commas.are_typed(text), warn)


def pasted(text: str, warn: Callable[[str], None] | None = None) -> list[str]:
    """From a message, or from a spreadsheet's cells."""
    with spreadsheet.naming(Path("The list")):
        return _names(text, False, warn)


def _names(text: str, is_sheet: bool, warn: Callable[[str], None] | None) -> list[str]:
    notes: list[str] = []
    if table := _table(text):
        entries, left_out = _under_the_heading(table)
    else:
        entries, left_out = _only_column(_cells(text) if is_sheet else _lines(text))
    for line, entry in entries:
        if len(entry.splitlines()) > 1:
            raise RowError(line, "a name runs over several lines. Is a quote left open?")
        try:
            check_formulas([entry])
        except CellError as error:
            raise RowError(line, error) from error
    names = list_marks.unmarked([entry for _, entry in entries])
    if not (table or is_sheet):  # A cell holds one name, whatever is in it.
        names = list_marks.unmarked(commas.names_on(names, notes.append))
    if not names:
        raise UserError("has no names in it.")
    if left_out:
        notes.append(f"Left out as a title or a total: {', '.join(map(repr, left_out))}.")
    if too_long := [f"{name[:30] + '…'!r}" for name in names if _is_too_long(name)]:
        fault = f"longer than {LONGEST_NAME} letters: {', '.join(too_long)}."
        if not warn:  # Nobody may be left out without a word.
            raise UserError(f"has a name {fault}")
        notes.append(f"Left out as {fault}")
    if warn:
        for note in notes:
            warn(note)
    return [name for name in names if not _is_too_long(name)]


def _is_too_long(name: str) -> bool:
    return len(" ".join(name.split())) > LONGEST_NAME


def _table(text: str) -> Table | None:
    return spreadsheet.find_table(text, _header_among)


def _kind(heading: str) -> str | None:
    match = _HEADING.fullmatch(re.sub(r"[\s_'’*:-]", "", heading.casefold()))
    return match.lastgroup if match else None


def _header_among(top: list[Line]) -> Line | None:
    headers = [
        (line, cells) for line, cells in top[: _MOST_TITLE_ROWS + 1] if any(map(_kind, cells))
    ]
    for line, cells in headers:
        is_title = "".join(cells).casefold() in ("players", "members", "club members")
        if not is_title or (line, cells) == headers[-1]:
            return line, cells
    return None


def _under_the_heading(table: Table) -> tuple[list[Entry], list[str]]:
    """The names, and the totals that are left out."""
    columns = _name_columns(table.line, table.header)
    entries, totals = [], []
    for line, cells in table.body():
        name = " ".join(cells[column] for column in columns).strip()
        if _kind(name) == "person":  # The header was only a row like this one: Ann, Member
            raise _several_columns(table.line)
        if list_marks.is_total(name) or list_marks.is_total(_joined(cells)):
            totals.append(_joined(cells))
        elif name:
            entries.append((line, name))
    return entries, totals


def _name_columns(line: int, header: list[str]) -> list[int]:
    kinds = [_kind(heading) for heading in header]
    if set(kinds) - {"person", None}:  # Beside "Name", "Member" is a number or a yes.
        kinds = [None if kind == "person" else kind for kind in kinds]
    columns = [column for column, kind in enumerate(kinds) if kind]
    found = sorted(filter(None, kinds))
    if found in (["first", "last"], ["last", "name"]):  # "Name" beside "Surname" is a first name.
        return sorted(columns, key=lambda column: kinds[column] == "last")
    if found in (["first", "last", "name"], ["first", "last", "player"]):
        return [kinds.index("first"), kinds.index("last")]
    if len(columns) == 1:
        return columns
    choices = " or ".join(repr(header[column]) for column in columns)
    raise RowError(line, f"the names could be under {choices}. Keep one of those headings.")


def _cells(text: str) -> list[Line]:
    """The separator is the one that finds most cells."""
    readings = [list(spreadsheet.rows(text, separator)) for separator in spreadsheet.SEPARATORS]
    return max(readings, key=lambda rows: sum(len(cells) for _, cells in rows))


def _lines(text: str) -> list[Line]:
    """Commas part columns if several lines have several, or if they set a number apart."""
    lines = [(line, row.strip()) for line, row in enumerate(text.splitlines(), 1) if row.strip()]
    is_grid = sum(commas.count(row) > 1 for _, row in lines) > 1

    def cells(row: str) -> list[str]:
        has_number = any(re.fullmatch(r"[\W\d]+", part) for part in commas.parts(row))
        has_columns = has_number or (is_grid and commas.count(row) > 1)
        return [cell.strip() for cell in re.split("[\t;,]" if has_columns else "[\t;]", row)]

    return [(line, cells(row)) for line, row in lines]


def _only_column(rows: list[Line]) -> tuple[list[Entry], list[str]]:
    """The names in a list with no header, and the titles and totals that are left out."""
    rows = [(line, cells) for line, cells in rows if list_marks.unmarked([_joined(cells)])]
    totals = [_joined(cells) for _, cells in rows if list_marks.is_total(_joined(cells))]
    rows = [(line, cells) for line, cells in rows if not list_marks.is_total(_joined(cells))]
    titles = list_marks.titles([(line, _joined(cells)) for line, cells in rows])
    rows = rows[len(titles) :]
    is_numbered = all(len(cells) > 1 and cells[0].rstrip(".)").isdecimal() for _, cells in rows)
    entries, used = [], set()
    for line, cells in rows:
        cells = cells[1:] if is_numbered else cells
        used |= {column for column, cell in enumerate(cells) if cell}
        if len(used) > 1:
            raise _several_columns(line)
        entries.append((line, _joined(cells)))
    return entries, titles + totals


def _joined(cells: list[str]) -> str:
    return " ".join(filter(None, cells))


def _several_columns(line: int) -> RowError:
    return RowError(
        line,
        "there are several columns, and none is headed `name` or `player`. "
        "Add that heading, or give one name a line.",
    )
