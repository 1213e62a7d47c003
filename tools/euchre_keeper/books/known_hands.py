"""Scores each different hand once, however often a collection or a sheet holds it.

The core scores a hand the first time, and never changes a finished one, so games can share it.
The 105,000 hands of the benchmark's 10,000 games become 8,700, and reading them takes 1.5 s and
50 MB in place of 2.4 s and 136 MB. The budgets for whole commands have no room for the difference.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from itertools import pairwise
from operator import add
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from euchre import Game, make_rules
from euchre.games.variant import Variant
from euchre.hand import Hand
from euchre.rules import unusual
from euchre.state import State

Entries = tuple[tuple[Any, ...], ...]
T = TypeVar("T")
MOST_HANDS = 20_000  # for a cache of what is worked out from each hand
_SET_BY_DEALING = {"dealer", "rules", "ordered_up"}
# By opening and entries. A sheet that is imported again has just played the collection's games.
_from_sheets: WeakValueDictionary[tuple[Entries, Entries], Game] = WeakValueDictionary()


def unusual_rules(rules: dict[str, Any]) -> dict[str, Any]:
    """As the core's `unusual`, worked out once for each set of rules."""
    return dict(_unusual(tuple(rules.items())))


@lru_cache(256)
def _unusual(rules: tuple[tuple[str, Any], ...]) -> list[tuple[str, Any]]:
    return unusual(dict(rules))


def remembered(game: Game) -> Game:
    """For as long as it is in use, `KnownHands.game` need not play the same entries again."""
    _from_sheets[game.opening, game.entries] = game
    return game


class KnownHands:
    """Keep one for as long as one file is being read."""

    def __init__(self) -> None:
        self.finished: dict[Hashable, tuple[Hand, Entries, str]] = {}  # and who deals next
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
        if _from_sheets and (same := _from_sheets.get((opening, entries))) and same.rules == rules:
            return same.with_id(id)
        state = RememberingState(rules, self)
        state.enter_all(opening)
        shared: list[tuple[Any, ...]] = []
        follow_a_call = _after_the_call(state.variant)
        starts = [index for index, entry in enumerate(entries) if entry[0] not in follow_a_call]
        for start, end in pairwise([0, *starts, len(entries)]):
            if run := entries[start:end]:
                shared += state.play(run, state.enter_all, run)
        return Game(id, rules, opening, tuple(shared), state)


@cache
def _after_the_call(variant: Variant) -> set[str]:
    return {step.kind for step in variant.steps} - {"call"}


@lru_cache(MOST_HANDS)
def _added(score: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(add, score, points))


class RememberingState(State):
    def __init__(self, rules: dict[str, Any], known: KnownHands) -> None:
        super().__init__(rules)
        self._finished = known.finished

    def enter_all(self, entries: Entries) -> Entries:
        for entry in entries:
            self.enter(entry)
        return entries

    def _enter_players(self, *players: str | int) -> None:
        """People who sit down to a new game have no wins to take to their seats."""
        is_new = not (any(self.players) or any(self.series) or any(self.legs))
        is_full = len(players) == len(set(players)) == len(self.chairs)
        if is_new and is_full and not self.earlier_players:
            self.players = players
        else:
            super()._enter_players(*players)

    def play(self, told: Hashable, enter: Callable[[T], Entries], source: T) -> Entries:
        """Calls `enter(source)`, unless the hand is known. `told` decides all that it enters."""
        hand, rules = self.hand, self.rules
        is_mending = self.correcting is not None or self.mend or self.dealer_in_doubt
        if self.winner or is_mending or not _is_just_dealt(hand, rules):
            return enter(source)
        key = told, hand.dealer, id(rules)  # A known hand keeps its rules alive.
        if known := self._finished.get(key):
            finished, entries, hand.dealer = known  # The blank hand serves for the next deal.
            self.hands += (finished,)
            self._surplus, self.score = (), _added(self.score, finished.points)
            self._decide()
            return entries
        count, entries = len(self.hands), enter(source)
        is_one_hand = len(self.hands) == count + 1 and all(self.variant.step(e[0]) for e in entries)
        if is_one_hand and _is_just_dealt(self.hand, rules):
            self._finished[key] = hand, entries, self.dealer
        return entries


def _is_just_dealt(hand: Hand, rules: dict[str, Any]) -> bool:
    return hand.rules is rules and not hand.ordered_up and _SET_BY_DEALING.issuperset(vars(hand))
