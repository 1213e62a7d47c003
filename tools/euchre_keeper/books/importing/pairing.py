"""Finds, for each game of an earlier sheet, the game of a new sheet that it most likely became."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable
from typing import NamedTuple

from euchre_keeper.books.importing.facts import Facts

Pairs = dict[Facts, Facts]  # an old game, and the new one
_ANY_DATE = None
_MOST_TRIED = 30  # games with the same key but other players, which keeps the search linear


class _Key(NamedTuple):
    of: Callable[[Facts], Hashable]  # None for a game that has no such key
    across_dates: bool = False


def _play(game: Facts | None) -> Hashable:
    return game and game.play


_UNEDITED = _Key(lambda game: (game.players, game.place, game.play))
# From the best sign that two games are one to the weakest.
_KEYS = (
    _Key(lambda game: (game.players, _play(game.before), game.play, _play(game.after))),
    _Key(lambda game: (_play(game.before), game.play, _play(game.after))),
    _Key(lambda game: (game.players, _play(game.before), game.play)),
    _Key(lambda game: (game.players, game.play, _play(game.after))),
    _UNEDITED,
    _Key(lambda game: (_play(game.before), game.play)),
    _Key(lambda game: (game.play, _play(game.after))),
    _Key(lambda game: (game.players, game.play)),
    _Key(lambda game: (game.place, game.play)),
    _Key(lambda game: game.play[:3] if game.has_hands else None),
    _Key(lambda game: game.play[-3:] if game.has_hands else None),
    _Key(lambda game: (game.players, game.place)),
    _Key(lambda game: game.play),
    _Key(lambda game: (game.place, game.stems)),
    _Key(lambda game: (game.players, game.place, game.play), across_dates=True),
    _Key(lambda game: (game.players, game.play), across_dates=True),
    _Key(lambda game: game.play if game.has_hands else None, across_dates=True),
)


class Index:
    """A new sheet's games, under each key. An index is made when it is first needed."""

    def __init__(self, games: list[Facts]) -> None:
        self._games = games
        self._made: dict[_Key, dict[Hashable, list[Facts]]] = {}

    def pair(self, olds: list[Facts], claimed: Container[Facts] = ()) -> Pairs:
        """No new game is used twice, and those that are `claimed` are not used at all."""
        pairs = self._pair(olds, claimed, [_UNEDITED], {})
        if 2 * len(pairs) <= len(olds):  # In a renumbered sheet, these few agree by chance.
            pairs = {}
        return self._pair(olds, claimed, _KEYS, pairs)

    def _pair(
        self, olds: list[Facts], claimed: Container[Facts], keys: Iterable[_Key], pairs: Pairs
    ) -> Pairs:
        used = set(pairs.values())

        def is_free(new: Facts) -> bool:
            return new not in used and new not in claimed

        for key in keys:
            passed: Counter[Hashable] = Counter()
            for old in olds:
                if old not in pairs and (new := self._find(key, old, is_free, passed)):
                    pairs[old] = new
                    used.add(new)
        return pairs

    def _find(
        self, key: _Key, old: Facts, is_free: Callable[[Facts], bool], passed: Counter[Hashable]
    ) -> Facts | None:
        """`passed` counts the games at the head of each list that are known to be taken."""
        for entry in _entries(key, old):
            games = self._under(key).get(entry, [])
            while passed[entry] < len(games) and not is_free(games[passed[entry]]):
                passed[entry] += 1
            for new in games[passed[entry] : passed[entry] + _MOST_TRIED]:
                if is_free(new) and old.in_common(new) >= 0.5:
                    return new
        return None

    def _under(self, key: _Key) -> dict[Hashable, list[Facts]]:
        if key not in self._made:
            made = self._made[key] = defaultdict[Hashable, list[Facts]](list)
            for game in self._games:
                made[key.of(game), _ANY_DATE].append(game)
                if not key.across_dates:
                    made[key.of(game), game.date].append(game)
        return self._made[key]


def _entries(key: _Key, old: Facts) -> list[Hashable]:
    """Where to look. A game with no date may be of any night."""
    value = key.of(old)
    if value is None:
        return []
    if key.across_dates:
        return [(value, _ANY_DATE)]
    return [(value, old.date), (value, "" if old.date else _ANY_DATE)]


def are_other_nights(old: Facts, new: Facts) -> bool:
    return bool(old.date and new.date and old.date != new.date)
