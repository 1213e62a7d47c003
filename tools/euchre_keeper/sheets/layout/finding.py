"""Where a sheet's rows begin, and what its columns are: by their headings, or as the user says."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from euchre.state import MAX_ADJUSTMENT
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, spreadsheet
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.rows import SKIP
from euchre_keeper.sheets.layout import columns, headings
from euchre_keeper.sheets.layout.columns import Shape
from euchre_keeper.sheets.layout.suggestion import suggested
from euchre_keeper.sheets.spreadsheet import Line, RowError, Table

_ROWS_SAMPLED = 50
_WIDEST = 500  # columns
_TOTAL = re.compile(r"(?i)((grand|round|sub)[ -]?)?(totals?|averages?|avg)( points)?:?")


class Layout(NamedTuple):
    shape: Shape
    names: list[str]  # ours, for each column
    table: Table
    winners_first: bool = False

    def body(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line, and its cells by our names. Rows of totals are left out."""
        clean = cache(rows.clean)
        read = [(n, name) for n, name in enumerate(self.names) if name != SKIP]
        for line, row in self.table.body():
            named: dict[str, str] = {}
            for column, name in read:
                cell = clean(row[column])
                if name in named:  # A first and a last name, or two opponents
                    cell = (" " if name == "player" else " & ").join(
                        filter(None, [named[name], cell])
                    )
                named[name] = cell
            labels = (next(filter(None, row)), *named.values())
            if any(named.values()) and not any(map(_is_total, labels)):
                yield line, named

    def explained(self) -> str:
        header = [" ".join(rows.clean(heading).split()) for heading in self.table.header]
        read = [
            name if heading.casefold() in ("", name.casefold()) else f"{heading} as {name}"
            for heading, name in zip(header, self.names, strict=True)
            if name != SKIP
        ]
        skipped = rows.unread(header, self.names)
        rest = f" These columns are not read: {', '.join(skipped)}." if skipped else ""
        shape = f"From line {self.table.line + 1}, the sheet has {self.shape.value}"
        return f"{shape}. Its columns are {', '.join(read)}.{rest}"


def find(text: str, given: Sequence[str] = ()) -> Layout:
    """`given` is from `columns.parsed`. Raises UserError if the columns are unclear."""
    if not text.strip():
        raise UserError("is empty, so it has no header row. Was it saved?")
    if given:
        return _as_given(text, list(given))
    table = spreadsheet.find_table(text, _header_among)
    if table is None:
        raise UserError(_unclear(text))
    names = rows.columns_of(table.header)
    if rows.has_hands(set(names)):
        return Layout(Shape.HANDS, names, table)
    found = headings.understood(table.header)
    assert found
    shape = columns.shape_of(found.names)
    assert shape
    return Layout(shape, found.names, table, found.winners_first)


@lru_cache(1024)
def _is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell))


def _header_among(top: list[Line]) -> Line | None:
    if found := rows.header_among(top):
        return found
    return next(
        (row for row in top if 1 < len(row[1]) <= _WIDEST and headings.understood(row[1])), None
    )


def _as_given(text: str, names: list[str]) -> Layout:
    shape = columns.shape_of(names)
    assert shape

    def header_among(top: list[Line]) -> Line | None:
        """The row above the first that fits, if it is a header. Otherwise our names stand in."""
        for index, (line, row) in enumerate(top):
            below = top[index + 1][1] if index + 1 < len(top) else []
            if _fits(row, names, shape) or _is_like(row, below, names, shape):
                above = top[index - 1][1] if index else []
                header = above if sum(map(bool, above)) > 1 else names
                width = max(len(row), len(header), len(names))
                return line - 1, header + [""] * (width - len(header))
        return None

    table = spreadsheet.find_table(text, header_among)
    if table is None:
        raise UserError(f"has no row that fits these --columns.{_advice(text)}")
    width = len(table.header)
    if width > _WIDEST:
        raise RowError(table.line + 1, f"a sheet has at most {_WIDEST} columns")
    return Layout(shape, names + [SKIP] * (width - len(names)), table)


def _fits(row: list[str], names: list[str], shape: Shape) -> bool:
    """Whether it is more like a row of the sheet than a title or a header, even with a mistake."""
    named = list(zip(names, row, strict=False))
    if shape is Shape.HANDS:
        return any(
            name in ("caller", "result", "bid") and cells.is_of_a_hand(cell) for name, cell in named
        )
    figures = [
        cell
        for name, cell in named
        if name.endswith(("score", "points")) or columns.is_a_round(name)
    ]
    figures = [cell for cell in figures if cell]
    if shape is Shape.ROUNDS:
        player = next((cell for name, cell in named if name == "player"), "")
        counts_up = figures == [str(n + 1) for n in range(max(3, len(figures)))]
        if counts_up or not player or (headings.is_heading(player) and not player[-1].isdecimal()):
            return False
    numbers = [cells.whole(cell) for cell in figures]
    is_a_score = any(number is not None and number <= MAX_ADJUSTMENT for number in numbers)
    return is_a_score or any(map(cells.BOTH_SCORES.fullmatch, figures))


def _is_like(row: list[str], below: list[str], names: list[str], shape: Shape) -> bool:
    """A row with no readable score is still no header if the next has its date, round or player."""
    return _fits(below, names, shape) and any(
        cell and cell == under and name != SKIP and not columns.is_a_round(name)
        for name, cell, under in zip(names, row, below, strict=False)
    )


def _unclear(text: str) -> str:
    return (
        "has no header row with the columns 'caller' and 'result', nor one that says clearly "
        f"who played and what they scored.{_advice(text)}"
    )


def _advice(text: str) -> str:
    def first_full_row(top: list[Line]) -> Line | None:
        """Titles are passed over, since most rows have more in them."""
        top = top[:_ROWS_SAMPLED]
        if not top:
            return None
        widths = Counter(len(row) for _, row in top)
        usual = max(widths, key=lambda width: (widths[width], width))
        line, row = next(
            (found for found in top if len(found[1]) >= usual and sum(map(bool, found[1])) > 1),
            top[0],
        )
        return line - 1, row

    table = spreadsheet.find_table(text, first_full_row)
    if table is None or not 1 < len(table.header) <= _WIDEST:
        return ""
    width = len(table.header)
    sample = [(row + [""] * width)[:width] for _, row in islice(table.below, _ROWS_SAMPLED)]
    names = suggested(sample)
    try:
        columns.parsed(",".join(names))
    except UserError:
        return (
            " Name each column in order, with - for one to skip, as in\n\n"
            "    --columns date,-,north,south,east,west,ns_score,ew_score"
        )
    guess = ", ".join(
        f"{cell} as {name}"
        for cell, name in zip(sample[0], names, strict=True)
        if name != SKIP and cell
    )
    return (
        " Name each column in order, with - for one to skip. Check this guess, and add it:\n\n"
        f"    --columns {shlex.quote(','.join(names))}\n\n"
        f"On line {table.line + 1}, it reads {guess}."
    )
