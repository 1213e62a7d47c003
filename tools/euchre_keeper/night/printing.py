"""What a night prints for its players."""

from collections.abc import Mapping

from euchre_keeper.draw import pages
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.settings import CARDS, DRAWN
from euchre_keeper.qr import Code

_CARD_ROUNDS = 8  # A night that is typed from its cards does not say how many rounds it has.
_SPARE_CARDS, _UNLISTED_CARDS = 4, 16


def paper(night: Evening, title: str, codes: Mapping[int, Code]) -> str:
    """Without a draw, a blank card for each player, and some for whoever else comes."""
    settings = night.settings
    if settings.seating == DRAWN:
        return pages.paper(night.rounds, title, codes, settings.rules)
    unnamed = [""] * (_SPARE_CARDS if night.listed else _UNLISTED_CARDS)
    rounds = _CARD_ROUNDS if settings.seating == CARDS else len(night.rounds)
    return pages.blank_cards(night.players + unnamed, rounds, title, settings.rules)
