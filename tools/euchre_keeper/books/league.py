"""Adds up the games of a collection, with a league for each game and size of side."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from euchre.state import State
from euchre_keeper.books.outcomes import GameOutcome, Names, Tallies, partnerships_in, players_in
from euchre_keeper.books.ranking import usual_order
from euchre_keeper.books.record import WHOLE_NIGHT, Record

_SIZES = {1: ", one against one", 3: ", three a side"}


class League:
    """Its totals are worked out when they are first read."""

    def __init__(self, first: State, names: Names) -> None:
        """`first` is any one of its games."""
        self.game, self.side_size = _league_of(first)
        is_usual = len(first.chairs) == 4
        self.id = self.game if is_usual else f"{self.game}-{self.side_size}"
        self.title = first.variant.title + ("" if is_usual else _SIZES[self.side_size])
        self.has_loners = first.variant.allows_loners(first.rules)
        self.names = names
        self.records: list[Record] = []  # without the byes
        self.outcomes: list[GameOutcome] = []

    def add(self, record: Record) -> None:
        if not record.is_bye:
            self.records.append(record)
        self.outcomes.append(GameOutcome(record, self.names))
        for total in ("players", "partnerships", "nights", "kinds"):
            vars(self).pop(total, None)

    @property
    def unfinished(self) -> int:
        return sum(not record.game.state.winner for record in self.records)

    def seated(self, state: State, side: str) -> list[str]:
        """The players of a side, with "" for an unnamed seat."""
        return [self.names[state.players[state.chairs.index(seat)]] for seat in side]

    @cached_property
    def players(self) -> Tallies:
        return players_in(self.outcomes)

    @cached_property
    def partnerships(self) -> Tallies:
        return partnerships_in(self.outcomes)

    @cached_property
    def nights(self) -> dict[str, list[GameOutcome]]:
        """By date, the earliest first. A game with no date is in none.

        Each night that `night` ran stands alone, as it did on the board, and before the date's
        other games. A date's second night has "(2)" after it, and so on.
        """
        dates: dict[str, dict[str, list[GameOutcome]]] = defaultdict(lambda: defaultdict(list))
        for outcome in self.outcomes:
            if outcome.night:
                id = outcome.record.night
                dates[outcome.night][id if id.startswith(WHOLE_NIGHT) else ""].append(outcome)
        return {
            f"{date} ({number})" if number > 1 else date: dates[date][id]
            for date in sorted(dates)
            for number, id in enumerate(sorted(dates[date], key=lambda id: not id), 1)
        }

    @cached_property
    def kinds(self) -> dict[str, list[GameOutcome]]:
        """By what usually ranks them: "wins" for games to a target, "points" for rounds.

        A final score does not say which it was, so a night that has one is all of one kind.
        """
        typed: dict[GameOutcome, str] = {}
        for night in self.nights.values():
            if any(outcome.record.game.state.is_final_only for outcome in night):
                typed |= dict.fromkeys(night, usual_order(night))
        kinds = defaultdict(list)
        for outcome in self.outcomes:
            kinds[typed.get(outcome) or usual_order([outcome])].append(outcome)
        return dict(kinds)


def _league_of(state: State) -> tuple[str, int]:
    return state.rules["game"], len(state.sides[0])


def leagues(records: Iterable[Record]) -> list[League]:
    """The most played first."""
    names = Names()
    found: dict[tuple[str, int], League] = {}
    for record in records:
        key = _league_of(record.game.state)
        if key not in found:
            found[key] = League(record.game.state, names)
        found[key].add(record)
    return sorted(found.values(), key=lambda league: -len(league.records))
