"""Rows as people type them, put into the columns that an export would use."""

from collections.abc import Callable, Sequence

from euchre_keeper.sheets import cells, sides
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands.rows import SEATS, Row
from euchre_keeper.sheets.spreadsheet import RowError


def tidied(
    rows: list[Row], shared: Sequence[str], size: int, warn: Callable[[str], None]
) -> list[Row]:
    """`shared` has north, east or both, if that seat's cell also names the partners."""
    lone_results = {cell: cells.lone_result(cell) for cell in {row.result for row in rows}}
    firsts = [SEATS.index(seat) for seat in shared]
    kept = []
    for row in rows:
        if not (row.result or row.bid) and (label := next(filter(cells.is_summary, row[1:]), "")):
            warn(cells.summary_left_out(row.line, label))
            continue
        try:
            if result := lone_results[row.result]:
                if cells.answer(row.alone, "alone") == "no":
                    raise CellError(f"the result is '{row.result}', but alone is '{row.alone}'")
                row = row._replace(result=result, alone="yes")
            if firsts and (row.north or row.east):
                names = row.names
                whole = [first for first in firsts if names[first] and not names[first + 2]]
                seated = sides.seated(names, whole, size)
                sides.check_equal(seated)
                row = row.with_names(seated)
        except CellError as error:
            raise RowError(row.line, error) from error
        kept.append(row)
    return kept
