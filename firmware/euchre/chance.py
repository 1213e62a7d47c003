"""The chance of winning, from the score and the deal."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules
    from euchre.state import State

# Points, and the percentage of hands on which the dealing side and the other side score them,
# from Fred Benjamin's published simulation.
_SHARES = ((1, 45, 17), (2, 16, 12), (4, 5, 5))
# The model holds only with these rules. The others change neither scoring nor the finish.
_ASSUMES = (
    ("game", "euchre"),
    ("hands", 0),
    ("win_by_two", "off"),
    ("canadian_loner", "off"),
    ("defend_alone", "off"),
    ("loner_euchred", 2),
    ("super_euchre", "off"),
)
_CERTAIN = 65535  # Whole numbers are quicker on a Pico, and the same everywhere.
# The whole table for a target of 99 would take 19 KiB. This many cells hold it up to 36, and past
# that it keeps only the scores near the one asked for.
_MOST_CELLS = 2600
_tables: "list[tuple[int, int, array[int]]]" = []  # the side, last total and table of the latest


def win_chance(state: "State") -> "float | None":
    """North-South's, from 0 to 1. None before the first deal, and for rules not covered."""
    if not state.dealer or state.correcting is not None:
        return None
    return chance_at(state.score, state.dealer, state.rules)


def chance_at(score: "tuple[int, ...]", dealer: str, rules: "Rules") -> "float | None":
    if any([rules.get(name) != value for name, value in _ASSUMES]):
        return None
    ours, theirs = [rules["target"] - points for points in score]
    if min(ours, theirs) <= 0:
        return None if ours == theirs else float(ours < theirs)
    if max(ours, theirs) > 99:  # A penalty has left a side far below zero.
        return None
    if dealer in "NS":
        return _dealers_chance(ours, theirs, rules["target"]) / _CERTAIN
    return 1 - _dealers_chance(theirs, ours, rules["target"]) / _CERTAIN


def _dealers_chance(needs: int, other_needs: int, target: int) -> int:
    total, most = needs + other_needs - 2, max(needs, other_needs)
    side, last, table = _tables.pop() if _tables else (0, 999, array("H"))
    if most > side or not 0 <= last - total < len(table) // side:
        side = max(most, target, 10)
        rows = min(2 * side - 1, _MOST_CELLS // side)
        # Play moves to smaller totals, though an undo gives back four. A summary is read upwards.
        last = min(2 * side - 2, max(rows - 1, total + (rows - 5 if total > last else 4)))
        del table
        table = _work_out(side, rows, last)
    _tables.append((side, last, table))
    return table[total % (len(table) // side) * side + needs - 1]


def _work_out(side: int, rows: int, last: int) -> "array[int]":
    """table[(a + b) % rows * side + a]: the dealing side needs a + 1 points and the other b + 1."""
    table = array("H", range(rows * side))
    for total in range(last + 1):
        for a in range(max(0, total - side + 1), min(total + 1, side)):
            b = total - a
            chance = 0
            for points, dealers, others in _SHARES:  # After the hand, the other side deals.
                after = (total - points) % rows * side + b
                chance += dealers * (_CERTAIN - (table[after] if a >= points else 0))
                if b >= points:
                    chance += others * (_CERTAIN - table[after - points])
            table[total % rows * side + a] = (chance + 50) // 100
    return table
