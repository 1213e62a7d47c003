"""Who sits where in each round of a night of several tables."""

from euchre_keeper.draw import knock_out
from euchre_keeper.draw.drawing import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    check,
    draw,
    round_robin,
    rounds_to_meet,
    usual_rounds,
)
from euchre_keeper.draw.fairness import Fairness
from euchre_keeper.draw.rounds import Round, Side

__all__ = [
    "FEWEST_PLAYERS",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "Fairness",
    "Round",
    "Side",
    "check",
    "draw",
    "knock_out",
    "round_robin",
    "rounds_to_meet",
    "usual_rounds",
]
