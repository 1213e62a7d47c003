"""What each game adds to its players' records. Every table is a sum of some of these."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from operator import attrgetter, sub

from euchre.stats import COUNTS, Tally, tallies
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record

Who = tuple[str, ...]  # a player, or a partnership
_Share = tuple[Who, tuple[int, ...]]


class Totals(Tally):
    """A bye gives its points, and is no game."""

    byes = bye_points = 0
    scored = contested = 0  # own points and everyone's, with any score below zero as none

    @property
    def has_score(self) -> bool:
        return bool(self.games or self.byes)


Tallies = dict[Who, Totals]

_IN_A_TALLY = (*COUNTS, "cards", "written_loners")
EVERY_COUNT = (*_IN_A_TALLY, "byes")
_IN_TOTALS = (*EVERY_COUNT, "bye_points", "scored", "contested")
_counts_of, _totals_of = attrgetter(*_IN_A_TALLY), attrgetter(*_IN_TOTALS)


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
        is_bye, has_opponents = record.is_bye, state.winner not in ("", "none")
        contested = sum([points for points in state.score if points > 0]) * has_opponents
        for players, tally in tallies(record.game).items():
            if who := names.entrant(players):
                if is_bye:
                    tally.games = tally.cards = 0
                    more = 1, tally.points, 0, 0
                else:
                    scored = tally.points if contested and tally.points > 0 else 0
                    more = 0, 0, scored, contested * tally.games
                shares = self.players if len(who) == 1 else self.partnerships
                shares.append((who, _counts_of(tally) + more))
        self._names = names

    @property
    def night_key(self) -> str:
        return night_key(self.record)

    @cached_property
    def sides(self) -> dict[str, list[str]]:
        state = self.record.game.state
        seated = dict(zip(state.chairs, state.players, strict=True))
        return {
            side: [name for seat in side for name in self._names.entrant((seated[seat],))]
            for side in state.sides
        }

    @cached_property
    def won(self) -> set[Who]:
        """The winning side's players, and their partnership."""
        return self._entrants(self.sides.get(self.record.game.state.winner, []))

    @cached_property
    def lost(self) -> set[Who]:
        winner = self.record.game.state.winner
        beaten = [names for side, names in self.sides.items() if self.won and side != winner]
        return {who for names in beaten for who in self._entrants(names)}

    def _entrants(self, side: list[str]) -> set[Who]:
        return {(name,) for name in side} | {self._names.entrant(tuple(side))} - {()}


def night_key(record: Record) -> str:
    """What its night goes by: an id for a night that `night` ran, and otherwise the date."""
    return record.night if record.is_in_whole_night else record.date[:10]


def players_in(outcomes: Iterable[GameOutcome]) -> Tallies:
    return _by_entrant(share for outcome in outcomes for share in outcome.players)


def partnerships_in(outcomes: Iterable[GameOutcome]) -> Tallies:
    return _by_entrant(share for outcome in outcomes for share in outcome.partnerships)


def total(parts: Iterable[Totals]) -> Totals:
    return _sum(list(map(_totals_of, parts)))


def less(whole: Totals, part: Totals) -> Totals:
    return _sum([tuple(map(sub, _totals_of(whole), _totals_of(part)))])


def losses(tally: Tally) -> int:
    return decided(tally) - tally.wins - tally.ties


def decided(tally: Tally) -> int:
    """How many games had a known opponent, and so could be won."""
    return tally.games - tally.cards


def _by_entrant(shares: Iterable[_Share]) -> Tallies:
    rows = defaultdict(list)
    for who, counts in shares:
        rows[who].append(counts)
    return defaultdict(Totals, {who: _sum(counts) for who, counts in rows.items()})


def _sum(rows: list[tuple[int, ...]]) -> Totals:
    """A column at a time, which is far quicker than adding one Tally to another."""
    tally = Totals()
    sums = rows[0] if len(rows) == 1 else map(sum, zip(*rows, strict=True))
    tally.__dict__ = dict(zip(_IN_TOTALS, sums, strict=False))
    return tally
