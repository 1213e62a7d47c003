"""A knock-out for the best pairs. A stage lists its pairs so that the first plays the second, the
third plays the fourth, and so on. Its winners, in that order, are the next stage."""

from collections.abc import Collection, Sequence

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


def bracket(
    first: Sequence[Side], winners: Sequence[Collection[Side | None]]
) -> list[list[Side | None]]:
    """Every stage, and then the champions alone, with None for a place that is not yet won.

    `winners` has the pairs that have won so far in each stage. A win counts only while both pairs
    at its table have earned their places, so a mended score empties the places that hung on it.
    """
    stages: list[list[Side | None]] = [list(first)]
    while len(stage := stages[-1]) > 1:
        won = winners[len(stages) - 1] if len(stages) <= len(winners) else ()
        stages.append([_winner(stage[at : at + 2], won) for at in range(0, len(stage), 2)])
    return stages


def next_round(
    first: Sequence[Side], winners: Sequence[Collection[Side | None]], number: int
) -> Round | None:
    """The stage after those in `winners`. None while a table has no winner, or after the final."""
    stages = bracket(first, winners)[len(winners) : -1]
    if not stages or None in stages[0]:
        return None
    return round_of([pair for pair in stages[0] if pair], number)


def _winner(table: Sequence[Side | None], won: Collection[Side | None]) -> Side | None:
    claims = [pair for pair in table if pair in won]
    return claims[0] if len(claims) == 1 and all(table) else None
