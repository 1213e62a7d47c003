"""Who sits where in each round of a night of several tables."""

from euchre_keeper.draw.drawing import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, draw, usual_rounds
from euchre_keeper.draw.fairness import Fairness
from euchre_keeper.draw.rounds import Round

__all__ = [
    "FEWEST_PLAYERS",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "Fairness",
    "Round",
    "draw",
    "usual_rounds",
]
