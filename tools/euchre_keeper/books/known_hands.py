"""Scores each different hand once, however often a collection or a sheet holds it.

A club plays the same few hundred hands again and again, and taking every entry of each through the
core was most of the time that 10,000 games took to read. The core never changes a finished hand,
so games can share one.
"""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise
from typing import Any

from euchre import Game, make_rules
from euchre.hand import Hand
from euchre.state import State

Entries = tuple[tuple[Any, ...], ...]


class KnownHands:
    """Keep one for as long as one file is being read."""

    def __init__(self) -> None:
        self.finished: dict[Hashable, tuple[Hand, Entries]] = {}
        self._rules: dict[str, dict[str, Any]] = {}

    def rules(self, changes: dict[str, Any]) -> dict[str, Any]:
        """As `make_rules`, but the same changes give the same object, which hands are known by."""
        key = repr(changes)
        if key not in self._rules:
            self._rules[key] = make_rules(changes)
        return self._rules[key]

    def game(self, id: str, changes: dict[str, Any], opening: Entries, entries: Entries) -> Game:
        """As `Game(id, changes, opening, entries)`."""
        rules = self.rules(changes)
        state = RememberingState(rules, self)
        shared: Entries = ()
        state.enter_all(opening)
        calls = [index for index, entry in enumerate(entries) if entry[0] == "call"]
        for start, end in pairwise([0, *calls, len(entries)]):
            run = entries[start:end]
            shared += state.play(run, partial(state.enter_all, run))
        return Game(id, rules, opening, shared, state)


class RememberingState(State):
    def __init__(self, rules: dict[str, Any], known: KnownHands) -> None:
        super().__init__(rules)
        self._finished = known.finished

    def enter_all(self, entries: Entries) -> Entries:
        for entry in entries:
            self.enter(entry)
        return entries

    def play(self, told: Hashable, enter: Callable[[], Entries]) -> Entries:
        """Calls `enter`, unless the hand is known. `told` is all that decides what it enters."""
        hand = self.hand
        if self.winner or self.correcting is not None or hand.rules is not self.rules:
            return enter()
        fields = vars(hand) | {"rules": id(hand.rules)}  # A known hand keeps its rules alive.
        key = told, *fields.items()
        if known := self._finished.get(key):
            self.hand, entries = known
            self._finish_hand()
            return entries
        count, entries = len(self.hands), enter()
        is_one_hand = len(self.hands) == count + 1 and all(self.variant.step(e[0]) for e in entries)
        if is_one_hand and vars(self.hand) == vars(Hand(self.dealer, self.rules)):
            self._finished[key] = hand, entries
        return entries
