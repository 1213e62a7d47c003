"""Finds the table that a line on paper tells of. Nobody plays twice in one round of a night."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from euchre import EuchreError
from euchre.table import SEATS
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import Score, Scores, by_player, is_bye


class Figures(NamedTuple):
    points: int
    loners: int


@dataclass
class Sitting:
    """One table in one round, or one player's bye."""

    round: str
    table: str  # "" for a bye
    seats: Sequence[str]
    game: Record | None  # that counts for it
    paper: list[Record] = field(default_factory=list)  # a game, or its players' cards

    @property
    def has_the_same_points(self) -> bool:
        ours, written = figures([self.game] if self.game else []), figures(self.paper)
        return all(name in ours and ours[name].points == written[name].points for name in written)

    @property
    def agrees(self) -> bool:
        """Loners that the paper leaves out are no disagreement."""
        ours, written = figures([self.game] if self.game else []), figures(self.paper)
        return self.has_the_same_points and all(
            written[name].loners in (0, ours[name].loners) for name in written
        )

    @property
    def is_plausible(self) -> bool:
        """Any card fits a draw that has its player, so partners' cards must be seen to agree."""
        return self.has_the_same_points or (len(figures(self.paper)) > 2 and self.score is not None)

    @property
    def score(self) -> Score | None:
        """On the paper, unless a side has no card or partners' cards disagree."""
        written = figures(self.paper)
        seats = [written.get(folded(name)) for name in self.seats]
        sides = [{seat.points for seat in seats[side::2] if seat} for side in (0, 1)]
        if any(len(side) != 1 for side in sides):
            return None
        return Score(tuple(map(min, sides)), tuple(seat.loners if seat else 0 for seat in seats))


@dataclass
class Night:
    date: str
    sittings: list[Sitting]
    scores: Scores | None = None  # if `night` ran it, so that the whole draw is known

    def seat(self, paper: Iterable[Record]) -> list[Record]:
        """Gives each sitting its paper, and returns what is of no sitting."""
        by_name = defaultdict(list)
        for sitting in self.sittings:
            sitting.paper = []
            for name in filter(None, sitting.seats):
                by_name[folded(name)].append(sitting)
        strays = []
        # Otherwise, the same partners may as well have played a friendly game afterwards.
        is_large = self.scores is not None and any(each.table == "2" for each in self.sittings)
        for record in map(self._as_spelt_now, paper):
            first = next(iter(figures([record])), "")
            fitting = (each for each in by_name[first] if _fits(record, each))
            if not (record.round or is_large):
                fitting = (each for each in fitting if replace(each, paper=[record]).agrees)
            if found := next(fitting, None):
                found.paper.append(record)
            else:
                strays.append(record)
        return strays

    def _as_spelt_now(self, record: Record) -> Record:
        """The cards may have been printed before a name was mended."""
        if self.scores and self.scores.night.respelt.keys() & _names(record):
            with suppress(EuchreError):  # Both spellings are at the table, so they are two people.
                return record.renamed(self.scores.night.respelt)
        return record


def nights_in(
    games: Collection, evenings: list[Evening], apart_from: Container[str]
) -> list[Night]:
    """Those that `night` ran, and those known only by their games, as after `send`."""
    nights = {each.night.id: _drawn(each) for each in Scores.of_each(games, evenings)}
    for id, record in games.items():
        if record.night and id not in apart_from:
            night = nights.setdefault(record.night, Night(record.date, []))
            if not night.scores:
                seats = _names(record)
                night.sittings.append(Sitting(record.round, record.table, seats, record))
    return list(nights.values())


def figures(records: Iterable[Record]) -> dict[str, Figures]:
    """By folded name, even in a round that was read as an unfinished game."""
    found = {}
    for record in records:
        state, tallies = record.game.state, by_player(record)
        points = dict(zip(state.sides, state.score, strict=False))
        for seat, name in zip(SEATS, map(folded, _names(record)), strict=False):
            if name:
                own = sum(each for side, each in points.items() if seat in side)
                found[name] = Figures(own, tallies[name].swept if name in tallies else 0)
    return found


def _drawn(scores: Scores) -> Night:
    games, sittings = scores.tables(), []
    for each in scores.night.rounds:
        round = str(each.number)
        for table, seats in enumerate(each.tables, 1):
            game = next(iter(games.get((round, str(table)), [])), None)
            sittings.append(Sitting(round, str(table), _names(game) if game else seats, game))
        sittings += [Sitting(round, "", [name], None) for name in each.byes]
    return Night(scores.night.settings.date, sittings, scores)


def _fits(record: Record, sitting: Sitting) -> bool:
    """A game with no round is known by its partners. A card cannot be."""
    if figures([record]).keys() & figures(sitting.paper).keys():
        return False
    if is_bye(record):
        return record.round == sitting.round
    ours, theirs = (
        [set(map(folded, seats[side::2])) - {""} for side in (0, 1)]
        for seats in (_names(record), sitting.seats)
    )
    same_sides = any(all(map(set.issubset, ours, sides)) for sides in (theirs, theirs[::-1]))
    return same_sides and all(ours) and record.round in ("", sitting.round)


def _names(record: Record) -> list[str]:
    return [name or "" for name in record.game.state.players]
