"""What to tell the user when the headings are not enough: why, and a --columns to start from."""

import re
import shlex
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, pairwise
from statistics import mean

from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, sides, spreadsheet
from euchre_keeper.sheets.hands.rows import SKIP
from euchre_keeper.sheets.layout import columns, headings
from euchre_keeper.sheets.layout.columns import Shape
from euchre_keeper.sheets.spreadsheet import Line


def why_unread(text: str) -> str:
    def standings_among(top: list[Line]) -> Line | None:
        headers = (row for row in top[: columns.ROWS_SAMPLED] if len(row[1]) <= columns.WIDEST)
        return next((row for row in headers if headings.are_standings(row[1])), None)

    if table := spreadsheet.find_table(text, standings_among):
        return (
            f"has standings, not results: below line {table.line}, each row adds up many games. "
            "Import the scores that they were worked out from."
        )
    return (
        "has no header row with the columns 'caller' and 'result', nor one that says clearly "
        f"who played and what they scored.{advice(text)}"
    )


def advice(text: str) -> str:
    def first_full_row(top: list[Line]) -> Line | None:
        """Titles are passed over, since most rows have more in them."""
        top = top[: columns.ROWS_SAMPLED]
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
    if table is None or not 1 < len(table.header) <= columns.WIDEST:
        return ""
    width = len(table.header)
    sample = [(row + [""] * width)[:width] for _, row in islice(table.below, columns.ROWS_SAMPLED)]
    names = _suggested(sample)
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


def _suggested(sample: list[list[str]]) -> list[str]:
    """`sample` is the sheet's top rows, all equally wide. The result may make no shape."""
    header: list[str] = []
    if any(map(headings.is_heading, sample[0])) or not any(map(_is_number, sample[0])):
        header = sample[0]
    body = sample[1:] if header and sample[1:] else sample
    if header and (players := headings.as_players(header, body)):
        return ["points" if columns.is_a_players(name) else name for name in players]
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
        names = headings.of_hands(header) or names
        give(results, "result")
        give(holding(_is_a_suit), *(["trump"] * ("trump" not in names)))
        give(holding(_is_text)[-1:], *(["caller"] * ("caller" not in names)))
        return names
    numbers = holding(_is_number)
    size = {n: mean(int(cell) for cell in filled[n] if _is_number(cell)) for n in numbers}
    # A column that counts up numbers the rows, and is no score.
    scores = sorted(numbers, key=lambda n: (_counts_up(filled[n]), -size[n]))
    people = holding(_is_a_name) or holding(_is_text)
    pairs = holding(lambda cell: len(sides.names_in(cell)) in (2, 3))
    if len(pairs) >= 2 or len(people) >= 4 or len(holding(_is_text)) >= 4:
        people = people if len(people) >= 4 else holding(_is_text)
        if len(pairs) >= 2:
            are_teams = any(sides.may_be_a_team(cell) for n in pairs for cell in filled[n])
            give(pairs, *(("north", "east") if are_teams else ("ns", "ew")))
        else:
            give(people, "north", "south", "east", "west")
        if both := holding(cells.BOTH_SCORES.fullmatch):
            give(both, "score")
        else:
            give(sorted(scores[:2]), "ns_score", "ew_score")
    elif people:
        give(people, "player")
        players = filled[people[0]]
        titles = header or [""] * len(names)
        plain = [n for n in numbers if not (titles[n] and headings.is_no_round(titles[n]))]
        points = [n for n in numbers if headings.says_points(titles[n])]
        rounds = [n for n in plain if n > people[0] and n not in points]
        if len(set(players)) < len(players) or "round" in names:
            give(points or [n for n in scores if n in plain], "points")
            give([n for n in plain if names[n] == SKIP], *(["round"] * ("round" not in names)))
        else:
            if _adds_up(rounds[:-1], rounds[-1:], body):
                names[rounds.pop()] = "total"
            elif header and not _adds_up(rounds, numbers, body):
                rounds = [n for n in rounds if columns.looks_like_a_date(titles[n])]
            if len(rounds) > 1:
                give(rounds, *(_round(titles[n], count) for count, n in enumerate(rounds, 1)))
            else:
                give(points or rounds, "points")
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
        return bool(cells.lone_result(cell) or cells.result(cell))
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


def _adds_up(parts: list[int], totals: list[int], body: list[list[str]]) -> bool:
    """Whether one of the columns `totals` is the sum of the columns `parts`, on most rows."""
    figures = [[cells.whole(cell) or 0 for cell in row] for row in body]
    return len(parts) > 1 and any(
        2 * sum(row[total] == sum(row[n] for n in parts) for row in figures) > len(figures)
        for total in totals
        if total not in parts
    )
