"""A --columns to start from, going by the cells of a sheet whose headings are not enough."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from statistics import mean

from euchre_keeper.sheets import cells
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.rows import SKIP
from euchre_keeper.sheets.layout import columns, headings
from euchre_keeper.sheets.layout.columns import Shape

# The heading of a column that comes from the rounds, which would be counted twice if it were one.
_WORKED_OUT = re.compile(r"(?i)\b(totals?|sum|average|avg|best|rank|place|wins|loners?)\b")


def suggested(sample: list[list[str]]) -> list[str]:
    """`sample` is the sheet's top rows, all equally wide. The result may make no shape."""
    header: list[str] = []
    if any(map(headings.is_heading, sample[0])) or not any(map(_is_number, sample[0])):
        header = sample[0]
    body = sample[1:] if header and sample[1:] else sample
    filled = [[cell for cell in column if cell] for column in zip(*body, strict=True)]
    names = headings.place_names(header) if header else [SKIP] * len(filled)

    def holding(test: Callable[[str], object]) -> list[int]:
        return [
            n
            for n, column in enumerate(filled)
            if names[n] == SKIP and 2 * sum(bool(test(cell)) for cell in column) > len(column)
        ]

    def give(found: list[int], *ours: str) -> None:
        for column, name in zip(found, ours, strict=False):
            names[column] = name

    if "date" not in names:
        give(holding(columns.looks_like_a_date), "date")
    if results := holding(_is_a_result):
        names = rows.columns_of(header) or names
        give(results, "result")
        give(holding(_is_a_suit), *(["trump"] * ("trump" not in names)))
        give(holding(_is_text)[-1:], *(["caller"] * ("caller" not in names)))
        return names
    numbers = holding(_is_number)
    size = {n: mean(int(cell) for cell in filled[n] if _is_number(cell)) for n in numbers}
    # A column that counts up numbers the rows, and is no score.
    scores = sorted(numbers, key=lambda n: (_counts_up(filled[n]), -size[n]))
    people = holding(_is_a_name) or holding(_is_text)
    pairs = holding(lambda cell: len(cells.partners(cell)) == 2)
    if len(pairs) >= 2 or len(people) >= 4 or len(holding(_is_text)) >= 4:
        people = people if len(people) >= 4 else holding(_is_text)
        if len(pairs) >= 2:
            give(pairs, "ns", "ew")
        else:
            give(people, "north", "south", "east", "west")
        if both := holding(cells.BOTH_SCORES.fullmatch):
            give(both, "score")
        else:
            give(sorted(scores[:2]), "ns_score", "ew_score")
    elif people:
        give(people, "player")
        players = filled[people[0]]
        if len(set(players)) < len(players) or "round" in names or len(numbers) == 1:
            give(scores, "points")
            give(holding(_is_number), *(["round"] * ("round" not in names)))
        else:
            titles = header or [""] * len(names)
            numbers = [n for n in numbers if n > people[0] and not _WORKED_OUT.search(titles[n])]
            if _is_a_total(numbers, body):
                names[numbers.pop()] = "total"
            give(numbers, *(_round(titles[n], count) for count, n in enumerate(numbers, 1)))
    shape = columns.shape_of(names) or Shape.GAMES
    return [name if columns.belongs(name, shape) else SKIP for name in names]


def _round(heading: str, count: int) -> str:
    is_a_night = columns.looks_like_a_date(heading) and "," not in heading
    return heading if is_a_night else f"round_{count}"


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"-?\d{1,3}", cell))


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_a_name(cell: str) -> bool:
    """Not a code such as OH, nor a plain word such as spring."""
    return _is_text(cell) and not cell.islower() and not (cell.isupper() and len(cell) <= 3)


def _is_a_result(cell: str) -> bool:
    with suppress(cells.CellError):
        return bool(cells.result(cell))
    return False


def _is_a_suit(cell: str) -> bool:
    with suppress(cells.CellError):
        return len(cell) > 1 and bool(cells.trump(cell))
    return False


def _counts_up(column: list[str]) -> bool:
    return (
        len(column) > 2
        and all(
            _is_number(one) and _is_number(next_) and 0 <= int(next_) - int(one) <= 1
            for one, next_ in pairwise(column)
        )
        and column[0] != column[-1]
    )


def _is_a_total(numbers: list[int], body: list[list[str]]) -> bool:
    """Whether the last of these columns is the sum of the others, on the first row."""
    figures = [int(body[0][n]) if _is_number(body[0][n]) else 0 for n in numbers]
    return len(figures) > 2 and figures[-1] == sum(figures[:-1])
