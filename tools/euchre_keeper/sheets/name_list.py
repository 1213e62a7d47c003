"""Reads names from a text file, one a line, or from a table saved by a spreadsheet."""

import re
from collections.abc import Callable
from pathlib import Path

from euchre_keeper.errors import UserError
from euchre_keeper.sheets import spreadsheet
from euchre_keeper.sheets.spreadsheet import RowError, Table

MOST_BYTES = 1024 * 1024
_MOST_TITLE_ROWS = 10
_RULED_LINE = re.compile(r"```\w*|[-=_]{3,}")  # around a list that was pasted from a message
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
        return _names(text, is_sheet)


def pasted(text: str) -> list[str]:
    """From a message, or from a spreadsheet's cells."""
    with spreadsheet.naming(Path("The list")):
        return _names(text, is_sheet=False)


def _names(text: str, is_sheet: bool) -> list[str]:
    if table := _table(text):
        names = _names_in(table)
    else:
        names = _names_in(_only_column(text)) if is_sheet else _one_a_line(text)
    names = [name for name in names if not _RULED_LINE.fullmatch(name)]
    if not names:
        raise UserError("has no names in it.")
    return names


def _table(text: str) -> Table | None:
    return spreadsheet.find_table(text, _header_among)


def _kind(heading: str) -> str | None:
    match = _HEADING.fullmatch(re.sub(r"[\s_'’*:-]", "", heading.casefold()))
    return match.lastgroup if match else None


def _header_among(top: list[spreadsheet.Line]) -> spreadsheet.Line | None:
    headers = [
        (line, cells) for line, cells in top[: _MOST_TITLE_ROWS + 1] if any(map(_kind, cells))
    ]
    for line, cells in headers:
        is_title = "".join(cells).casefold() in ("players", "members", "club members")
        if not is_title or (line, cells) == headers[-1]:
            return line, cells
    return None


def _names_in(table: Table) -> list[str]:
    columns = _name_columns(table.line, table.header)
    names = []
    for line, cells in table.body():
        name = " ".join(cells[column] for column in columns).strip()
        if len(name.splitlines()) > 1:
            raise RowError(line, "a name runs over several lines. Is a quote left open?")
        if _kind(name) == "person":  # The header was only a row like this one: Ann, Member
            raise _several_columns(table.line)
        if name:
            names.append(name)
    return names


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


def _only_column(text: str) -> Table:
    """A table with no header, given one. The separator is the one that finds most cells."""
    readings = [list(spreadsheet.rows(text, separator)) for separator in spreadsheet.SEPARATORS]
    rows = max(readings, key=lambda rows: sum(len(cells) for _, cells in rows))
    used: set[int] = set()
    for line, cells in rows:
        used |= {column for column, cell in enumerate(cells) if cell}
        if len(used) > 1:
            raise _several_columns(line)
    return Table(0, [""] * min(used, default=0) + ["name"], rows)


def _one_a_line(text: str) -> list[str]:
    names = [name.strip() for name in text.splitlines()]
    for line, name in enumerate(names, 1):
        if "\t" in name or ";" in name or name.count(",") > 1:
            raise _several_columns(line)
    return [name for name in names if name]


def _several_columns(line: int) -> RowError:
    return RowError(
        line,
        "there are several columns, and none is headed `name` or `player`. "
        "Add that heading, or give one name a line.",
    )
