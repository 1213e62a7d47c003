"""Reads names from a text file, one a line, or from a table saved by a spreadsheet."""

import csv
import io
import re
from pathlib import Path

from euchre_keeper.errors import UserError

MOST_BYTES = 1024 * 1024
_MOST_TITLE_ROWS = 10
_HEADING = re.compile(
    r"(?:player|member)?s?(?:"
    r"(?P<first>firstname|first|givenname|forename)"
    r"|(?P<last>lastname|last|familyname|surname)"
    r"|(?P<name>(?:full|your)?names?)"
    r")|(?P<player>players?)"
)

Row = tuple[int, list[str]]  # its line in the file, and its cells


def read(path: Path) -> list[str]:
    if path.stat().st_size > MOST_BYTES:
        raise UserError(f"{path} is over 1 MB, which is too large for a list of names.")
    try:
        names = _names(path.read_text(encoding="utf-8-sig"), path.suffix.lower() == ".csv")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it as 'CSV UTF-8' or UTF-8.") from error
    except UserError as error:
        raise UserError(f"{path}, {error}") from error
    if not names:
        raise UserError(f"{path} has no names in it.")
    return names


def _names(text: str, is_csv: bool) -> list[str]:
    # Tabs win a tie, so that under a lone heading `Smith, Jo` stays one name.
    tables = [_rows(text, delimiter) for delimiter in "\t;,"]
    headed = [rows for rows in map(_from_header, tables) if rows]
    if headed:
        return _under_header(max(headed, key=lambda rows: len(rows[0][1])))
    if is_csv:
        return _only_column(max(tables, key=lambda rows: sum(len(cells) for _, cells in rows)))
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    for number, line in lines:
        if "\t" in line or ";" in line or line.count(",") > 1:
            raise _several_columns(number)
    return [line for _, line in lines if line]


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise UserError(f"line {reader.line_num}: {error}.") from error
    # Excel's `sep=;` line only names the delimiter.
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("sep=")]


def _kind(heading: str) -> str | None:
    match = _HEADING.fullmatch(re.sub(r"[\s_'’*:-]", "", heading.casefold()))
    return match.lastgroup if match else None


def _from_header(rows: list[Row]) -> list[Row]:
    """The header and all below it, or nothing if there is no header."""
    top = [cells for _, cells in rows[: _MOST_TITLE_ROWS + 1]]
    headers = [index for index, cells in enumerate(top) if any(map(_kind, cells))]
    if len(headers) > 1 and "".join(top[headers[0]]).casefold() == "players":
        del headers[0]  # It is the title.
    return rows[headers[0] :] if headers else []


def _under_header(rows: list[Row]) -> list[str]:
    (line, header), *body = rows
    columns = _name_columns(line, header)
    names = []
    for line, cells in body:
        if any(cells[len(header) :]):
            raise UserError(
                f"line {line}: there are more cells than headings. "
                "Put a name that has a comma in double quotes."
            )
        name = " ".join(cells[column] for column in columns if column < len(cells)).strip()
        if "\n" in name:
            raise UserError(f"line {line}: a name runs over several lines. Is a quote left open?")
        if name and cells != header:
            names.append(name)
    return names


def _name_columns(line: int, header: list[str]) -> list[int]:
    kinds = [_kind(heading) for heading in header]
    columns = [column for column, kind in enumerate(kinds) if kind]
    found = sorted(filter(None, kinds))
    if found in (["first", "last"], ["last", "name"]):  # "Name" beside "Surname" is a first name.
        return sorted(columns, key=lambda column: kinds[column] == "last")
    if found in (["first", "last", "name"], ["first", "last", "player"]):
        return [kinds.index("first"), kinds.index("last")]
    if len(columns) == 1:
        return columns
    choices = " or ".join(repr(header[column]) for column in columns)
    raise UserError(f"line {line}: the names could be under {choices}. Keep one of those headings.")


def _only_column(rows: list[Row]) -> list[str]:
    used: set[int] = set()
    for line, cells in rows:
        used |= {column for column, cell in enumerate(cells) if cell}
        if len(used) > 1:
            raise _several_columns(line)
    return _under_header([(0, ["" for _ in range(min(used, default=0))] + ["name"]), *rows])


def _several_columns(line: int) -> UserError:
    return UserError(
        f"line {line}: there are several columns, and none is headed `name` or `player`. "
        "Add that heading, or give one name a line."
    )
