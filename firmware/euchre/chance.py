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
# The whole table for a target of 99 would take 19 KiB, so it keeps only this many totals of the
# points needed. That is all of them for a target of 10.
_TOTALS = 25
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
        return _dealers_chance(ours, theirs) / _CERTAIN
    return 1 - _dealers_chance(theirs, ours) / _CERTAIN


def _dealers_chance(needs: int, other_needs: int) -> int:
    total, most = needs + other_needs - 2, max(needs, other_needs)
    if not (_tables and most <= _tables[0][0] and 0 <= _tables[0][1] - total < _TOTALS):
        _tables.clear()
        # An undo can give back four points.
        side, last = (10, 18) if most <= 10 else (most + 4, total + 4)
        _tables.append((side, last, _work_out(side, last)))
    side, _, table = _tables[0]
    return table[total % _TOTALS * side + needs - 1]


def _work_out(side: int, last: int) -> "array[int]":
    """table[(a + b) % _TOTALS * side + a]: the dealing side needs a + 1 points, the other b + 1."""
    table = array("H", range(_TOTALS * side))
    for total in range(last + 1):
        for a in range(max(0, total - side + 1), min(total + 1, side)):
            b = total - a
            chance = 0
            for points, dealers, others in _SHARES:  # After the hand, the other side deals.
                after = (total - points) % _TOTALS * side + b
                chance += dealers * (_CERTAIN - (table[after] if a >= points else 0))
                if b >= points:
                    chance += others * (_CERTAIN - table[after - points])
            table[total % _TOTALS * side + a] = (chance + 50) // 100
    return table
