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
_tables: "list[tuple[int, array[int]]]" = []  # the side and table of the largest so far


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
    if not _tables or _tables[0][0] < max(needs, other_needs):
        side = max(needs, other_needs, 10)
        _tables[:] = [(side, _work_out(side))]
    side, table = _tables[0]
    return table[(needs - 1) * side + other_needs - 1]


def _work_out(side: int) -> "array[int]":
    """table[a * side + b]: the dealing side needs a + 1 points and the other side b + 1."""
    table = array("H", bytes(2 * side * side))
    for total in range(2 * side - 1):
        for a in range(max(0, total - side + 1), min(total + 1, side)):
            b = total - a
            chance = 0
            for points, dealers, others in _SHARES:  # After the hand, the other side deals.
                chance += dealers * (
                    _CERTAIN - (table[b * side + a - points] if a >= points else 0)
                )
                if b >= points:
                    chance += others * (_CERTAIN - table[(b - points) * side + a])
            table[a * side + b] = (chance + 50) // 100
    return table
