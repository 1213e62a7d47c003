"""A change carries the stamp of what its page showed. If that is out of date, it is refused."""

import hashlib
from collections.abc import Iterable, Sequence

from euchre_keeper.books.record import Record
from euchre_keeper.night.evening import Evening


def of_night(night: Evening) -> str:
    return _digest(night.settings, night.rounds, night.finalists)


def of_table(seats: Sequence[str], games: Iterable[Record]) -> str:
    return _digest(seats, [(record.game.id, record.game.entries) for record in games])


def of_card(card: Record | None) -> str:
    return of_table((), [card] if card else [])


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
