"""Rows as people type them, put into the columns that an export would use."""

from collections.abc import Callable, Sequence

from euchre_keeper.sheets import cells, sides
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands.rows import Row
from euchre_keeper.sheets.spreadsheet import RowError


def tidied(rows: list[Row], shared: Sequence[str], warn: Callable[[str], None]) -> list[Row]:
    """`shared` has north, east or both, if that seat's cell also names the partner."""
    lone_results = {cell: cells.lone_result(cell) for cell in {row.result for row in rows}}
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
            if "north" in shared and row.north and not row.south:
                north, south = sides.partners(row.north)
                row = row._replace(north=north, south=south)
            if "east" in shared and row.east and not row.west:
                east, west = sides.partners(row.east)
                row = row._replace(east=east, west=west)
        except CellError as error:
            raise RowError(row.line, error) from error
        kept.append(row)
    return kept
