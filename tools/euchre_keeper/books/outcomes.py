"""What each game adds to its players' records. Every table is a sum of some of these."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from operator import attrgetter

from euchre.stats import COUNTS, Tally, tallies
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record

Who = tuple[str, ...]  # a player, or a partnership
Tallies = dict[Who, Tally]
_Share = tuple[Who, tuple[int, ...]]

EVERY_COUNT = (*COUNTS, "cards", "written_loners")
_counts_of = attrgetter(*EVERY_COUNT)


class Names:
    """Gives each player one spelling: the first that was seen."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self.entrant = cache(self._entrant)

    def __getitem__(self, name: str) -> str:
        return self._first.setdefault(folded(name), name)

    def _entrant(self, players: Who) -> Who:
        """Whose record these players make. A guest has none, and nor has an unnamed seat."""
        if not all(players) or any(map(is_guest, players)):
            return ()
        return tuple(sorted((self[player] for player in players), key=folded))


class GameOutcome:
    """One game: each player's and partnership's counts, and the players of each side."""

    def __init__(self, record: Record, names: Names) -> None:
        state = record.game.state
        self.record = record
        self.night = record.date[:10]
        self.players: list[_Share] = []
        self.partnerships: list[_Share] = []
        for players, tally in tallies(record.game).items():
            if who := names.entrant(players):
                shares = self.players if len(who) == 1 else self.partnerships
                shares.append((who, _counts_of(tally)))
        seated = dict(zip(state.chairs, state.players, strict=True))
        self.sides = {
            side: [name for seat in side for name in names.entrant((seated[seat],))]
            for side in state.sides
        }


def players_in(outcomes: Iterable[GameOutcome]) -> Tallies:
    return _by_entrant(share for outcome in outcomes for share in outcome.players)


def partnerships_in(outcomes: Iterable[GameOutcome]) -> Tallies:
    return _by_entrant(share for outcome in outcomes for share in outcome.partnerships)


def total(parts: Iterable[Tally]) -> Tally:
    return _sum(map(_counts_of, parts))


def losses(tally: Tally) -> int:
    return decided(tally) - tally.wins - tally.ties


def decided(tally: Tally) -> int:
    """How many games had a known opponent, and so could be won."""
    return tally.games - tally.cards


def _by_entrant(shares: Iterable[_Share]) -> Tallies:
    rows = defaultdict(list)
    for who, counts in shares:
        rows[who].append(counts)
    return defaultdict(Tally, {who: _sum(counts) for who, counts in rows.items()})


def _sum(rows: Iterable[tuple[int, ...]]) -> Tally:
    """A column at a time, which is far quicker than adding one Tally to another."""
    tally = Tally()
    vars(tally).update(zip(EVERY_COUNT, map(sum, zip(*rows, strict=True)), strict=False))
    return tally
