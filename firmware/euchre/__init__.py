"""The scoring core. It runs on CPython and MicroPython, and imports nothing outside itself.

>>> game = Game("friday").add("dealer", "N").add("call", "E").add("trump", "hearts")
>>> game.add("alone").add("result", "march").state.score
(0, 4)
"""

from euchre.errors import EuchreError
from euchre.game import Game
from euchre.rules import make_rules

__all__ = ["EuchreError", "Game", "make_rules"]
