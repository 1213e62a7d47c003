"""Weighs whether a new sheet is an earlier one that was edited, or another night.

Clubs keep their labels and their seating from week to week, so those prove nothing. Results do.
Evidence is counted in bits: each one doubles the odds that the two sheets are one. A result that
agrees earns more the less likely it was to agree by chance, and one that does not agree costs.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from math import log2
from operator import attrgetter

from euchre_keeper.books.importing.facts import Facts, shared_hands
from euchre_keeper.books.importing.pairing import Pairs, are_other_nights

# Estimates. They take an edited sheet to keep three results in four, where chance alone repeats
# one final score in 14, and one card or one hand in 7.
_SAME_SCORE = 3.4
_SAME_CARD = _SAME_HAND = 2.4
_COMMONEST_CARD = 0.6
_KEPT = 0.75
_MISS = -1.8
_MOST_FOR_A_GAME, _LEAST_FOR_A_GAME = 12, -6
_SAME_SITTING = 1.0  # The same people, at the same place on the same date, scored differently.
_OTHER_PLAYERS = -4.0  # if all four were, and less for fewer
_LONGEST_RUN = 4


class Sheet:
    """A sheet's games in their order, counted in the ways that the weighing needs."""

    def __init__(self, games: list[Facts]) -> None:
        self.games = games
        self.dates = Counter(game.date for game in games)
        self._plays = Counter(game.play for game in games)
        self.counts: Counter[Hashable] = Counter()
        for game in games:
            for key in (*_labels(game), _sequence(game)):
                self.counts[key] += 1
                self.counts[key, game.date] += 1

    def worth(self, game: Facts) -> float:
        """Of a result that agrees. In games to 10, half of all cards say 10."""
        if not game.is_card:
            return _SAME_SCORE
        share = self._plays[game.play] / len(self.games)
        return max(_COMMONEST_CARD, min(_SAME_CARD, log2(_KEPT / share)))

    def overlapping(self, other: "Sheet") -> int:
        """How many of the games could be of the other sheet's nights."""
        if "" in other.dates:
            return len(self.games)
        return sum(count for date, count in self.dates.items() if not date or date in other.dates)


def evidence(old: Sheet, new: Sheet, pairs: Pairs, *, across_dates: bool = False) -> float:
    """In bits. Games of different dates count only if `across_dates`."""
    if across_dates:
        comparable = min(len(old.games), len(new.games))
    else:
        comparable = min(old.overlapping(new), new.overlapping(old))
        pairs = {was: now for was, now in pairs.items() if not are_other_nights(was, now)}
    paired = sum(_bits(old, new, was, now) for was, now in pairs.items())
    return paired + _MISS * (comparable - len(pairs))


def _bits(old: Sheet, new: Sheet, was: Facts, now: Facts) -> float:
    if was.has_hands and now.has_hands:
        shared = shared_hands(was.play, now.play)
        if was.play and now.play and not shared:
            return _LEAST_FOR_A_GAME
        bits = _SAME_HAND * shared + _MISS * (min(len(was.play), len(now.play)) - shared)
        return max(_LEAST_FOR_A_GAME, min(bits, _MOST_FOR_A_GAME))

    def rivals(key: Hashable) -> int:
        """How many games had as good a chance to agree."""
        if was.date and was.date == now.date:
            key = key, was.date
        return max(old.counts[key], new.counts[key])

    labels = [label for label in _labels(was) if label in _labels(now)]
    if was.play != now.play:
        same_sitting = was.date and was.date == now.date and _labels(was) == _labels(now)
        return _SAME_SITTING if same_sitting and rivals(labels[0]) == 1 else _MISS
    one = old.worth(was)
    signs = [one - log2(rivals(label)) for label in labels]
    backwards, from_the_start = _run(old, was, now, attrgetter("before"))
    forwards, _ = _run(old, was, now, attrgetter("after"))
    signs.append(
        one + backwards + forwards - (0 if from_the_start else log2(rivals(_sequence(was))))
    )
    bits = min(one, max(signs) + _OTHER_PLAYERS * (1 - was.in_common(now)))
    return bits if bits > 0 else _MISS


def _run(
    old: Sheet, was: Facts, now: Facts, step: Callable[[Facts], Facts | None]
) -> tuple[float, bool]:
    """The worth of the neighbours on one side that agree, and whether they do so to the end."""
    bits = 0.0
    for _ in range(_LONGEST_RUN):
        ours, theirs = step(was), step(now)
        if ours is None or theirs is None or ours.play != theirs.play:
            return bits, ours is theirs
        bits += old.worth(ours)
        was, now = ours, theirs
    return bits, False


def _sequence(game: Facts) -> Hashable:
    return "sequence", game.is_card and game.players


def _labels(game: Facts) -> tuple[Hashable, ...]:
    return ("sitting", game.players, game.place), ("place", game.place), ("players", game.players)
