"""A knock-out for the best pairs. A stage lists its pairs so that the first plays the second, the
third plays the fourth, and so on. Its winners, in that order, are the next stage."""

from collections.abc import Sequence

from euchre_keeper.draw.rounds import Round, Side, facing, seated
from euchre_keeper.errors import UserError

STAGES = {8: "Quarter-final", 4: "Semi-final", 2: "Final"}  # by the number of pairs left
SIZES = (2, 4, 8)


def seeds(size: int) -> list[int]:
    """1, 8, 4, 5, 2, 7, 3, 6: the best plays the worst, and the best two can only meet last."""
    if size == 1:
        return [1]
    return [each for seed in seeds(size // 2) for each in (seed, size + 1 - seed)]


def seeded(ranked: Sequence[Side], size: int) -> list[Side]:
    """The first stage, from the standings with the best pair first."""
    if size not in SIZES:
        raise UserError(f"A knock-out is for 2, 4 or 8 pairs, not {size}.")
    if len(ranked) < size:
        raise UserError(f"A knock-out for {size} pairs needs {size}, and there are {len(ranked)}.")
    return [ranked[seed - 1] for seed in seeds(size)]


def round_of(stage: Sequence[Side], number: int) -> Round:
    """The first pair at each table sits North and South. Those who are out have no bye."""
    return seated(number, facing(stage), ())
