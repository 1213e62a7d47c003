"""Where a sheet's rows begin, and what its columns are: by their headings, or as the user says."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from euchre.state import MAX_ADJUSTMENT
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, sides, spreadsheet
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.rows import SKIP
from euchre_keeper.sheets.layout import columns, headings, suggestion
from euchre_keeper.sheets.layout.columns import Shape
from euchre_keeper.sheets.spreadsheet import Line, RowError, Table

_PEOPLE = ("player", "partner", "opponent", "ns", "ew", *columns.SEATS)


class Layout(NamedTuple):
    shape: Shape
    names: list[str]  # ours, for each column
    table: Table
    side_size: int  # as the rules have it, though a row may name sides of three
    is_given: bool = False  # whether the names are the user's own, from --columns

    def heading(self, name: str) -> str:
        return rows.clean(self.table.header[self.names.index(name)]) if name in self.names else ""

    def shared_columns(self) -> list[str]:
        """Those whose cells may name both partners, as under a heading merged over two."""
        return [
            pair if pair in self.names else first
            for pair, first, second in columns.PAIRS
            if pair in self.names or (second in self.names and not self.heading(second))
        ]

    def ask_if_teams(self, shared_cells: Iterable[tuple[int, str]]) -> None:
        if not self.is_given and self.side_size > 1:
            sides.ask_if_teams(shared_cells, self.names, self.table.header, self.side_size)

    def body(self, warn: Callable[[str], None]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line, and its cells by our names. Summaries such as Total are left out."""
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
            if label := _summary_label(next(filter(None, row)), named):
                warn(cells.summary_left_out(line, label))
            elif any(named.values()):
                yield line, named

    def explained(self) -> str:
        header = [" ".join(rows.clean(heading).split()) for heading in self.table.header]
        read = [
            _as_read(heading, name)
            for heading, name in zip(header, self.names, strict=True)
            if name != SKIP
        ]
        skipped = rows.unread(header, self.names)
        rest = f" These columns are not read: {', '.join(skipped)}." if skipped else ""
        shape = f"From line {self.table.line + 1}, the sheet has {self.shape.value}"
        return f"{shape}. Its columns are {', '.join(read)}.{rest}"


def find(text: str, given: Sequence[str] = (), side_size: int = 2) -> Layout:
    """`given` is from `columns.parsed`. Raises UserError if the columns are unclear."""
    if not text.strip():
        raise UserError("is empty, so it has no header row. Was it saved?")
    if given:
        return _as_given(text, list(given), side_size)
    found: dict[tuple[str, ...], list[str]] = {}  # by header, since each separator may find one

    def header_among(top: list[Line]) -> Line | None:
        if of_hands := rows.header_among(top):
            found[tuple(of_hands[1])] = headings.of_hands(of_hands[1], side_size)
            return of_hands
        for index, (line, row) in enumerate(top):
            if not any(map(str.isalpha, "".join(row))):
                continue  # It heads nothing, and trying a thousand such rows takes two seconds.
            below = [cells for _, cells in top[index + 1 : index + columns.ROWS_SAMPLED]]
            fits = 1 < len(row) <= columns.WIDEST
            if fits and (names := headings.understood(row, below, side_size)):
                found[tuple(row)] = names
                return line, row
        return None

    table = spreadsheet.find_table(text, header_among)
    if table is None:
        raise UserError(suggestion.why_unread(text))
    names = found[tuple(table.header)]
    shape = columns.shape_of(names)
    assert shape
    return Layout(shape, names, table, side_size)


def _as_read(heading: str, name: str) -> str:
    if columns.is_a_players(name):
        return f"{heading}'s points"
    return name if heading.casefold() in ("", name.casefold()) else f"{heading} as {name}"


def _summary_label(first_cell: str, row: dict[str, str]) -> str:
    """A row that names a player is a result, even at a table called High."""
    labels = [row.get(name, "") for name in ("date", "round", "game", "player")]
    people = [row[name] for name in _PEOPLE if name in row]
    if all(cells.is_summary(cell) or not any(map(str.isalpha, cell)) for cell in people):
        labels += [first_cell, *row.values()] if people else [first_cell]
    return next(filter(cells.is_summary, labels), "")


def _as_given(text: str, names: list[str], side_size: int) -> Layout:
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
        raise UserError(f"has no row that fits these --columns.{suggestion.advice(text)}")
    width = len(table.header)
    if width > columns.WIDEST:
        raise RowError(table.line + 1, f"a sheet has at most {columns.WIDEST} columns")
    return Layout(shape, names + [SKIP] * (width - len(names)), table, side_size, is_given=True)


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
        if name.endswith(("score", "points"))
        or columns.is_a_round(name)
        or columns.is_a_players(name)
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
