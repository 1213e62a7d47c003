"""A night's scores, which are games in the collection with the night's id in their `origin`.

One game counts for each table in each round. A device's game that disagrees with it waits among
the collection's removed games, marked as disputed, until the organiser has chosen between them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from euchre import EuchreError
from euchre.stats import Tally, tallies
from euchre.table import SEATS
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing.sittings import DEVICES, Sitting, pair_key
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record
from euchre_keeper.books.seatings import players_in
from euchre_keeper.night.evening import Evening
from euchre_keeper.sheets.results.result import Result

Place = tuple[str, str]  # a round and a table, as a record gives them
_DISPUTED = "disputed"


class Score(NamedTuple):
    points: tuple[int, ...]  # North and South's, then East and West's
    loners: tuple[int, ...]  # that took all five tricks, by seat


class Scores:
    """It does not see a game that something else adds to the collection after it was made."""

    def __init__(
        self, games: Collection, night: Evening, ids: dict[str, list[str]] | None = None
    ) -> None:
        self._games, self.night = games, night
        ids = _ids_by_night(games) if ids is None else ids
        self._ids = dict.fromkeys(ids[night.id])

    @classmethod
    def of_each(cls, games: Collection, nights: Sequence[Evening]) -> list["Scores"]:
        """With one pass through the collection, which may hold years of nights."""
        ids = _ids_by_night(games) if nights else {}
        return [cls(games, night, ids) for night in nights]

    def records(self) -> list[Record]:
        """Those that count, with the byes' cards."""
        return self._ours(self._games)

    def tables(self) -> dict[Place, list[Record]]:
        """Each has one game, once the night is settled."""
        return _by_place(record for record in self.records() if not is_bye(record))

    def disputed(self) -> dict[Place, list[Record]]:
        removed = self._ours(self._games.removed)
        return _by_place(record for record in removed if _DISPUTED in record.origin)

    def undrawn_at(self, round: int, table: int) -> list[Record]:
        """The day's games of an unscored table's partners, from devices without the draw.

        There are none once the user has said that the devices' games are not the night's.
        """
        if (str(round), str(table)) in self.tables():
            return []
        day, partners = self.night.settings.date, _sides(self.night.seats(round, table))
        pair = pair_key(Sitting(DEVICES, "", day, []), Sitting(self.night.id, "", day, []))
        return [
            record
            for record in self._games.values()
            if record.date == day and record.is_from_a_device and not record.night
            if all(record.game.state.players) and _sides(record.game.state.players) == partners
            if self._games.answers.get(pair, True)
        ]

    def last_round(self) -> int:
        """The last in the draw that has a score, or 0."""
        scored = {round for round, _ in self.tables()}
        return max((r.number for r in self.night.rounds if str(r.number) in scored), default=0)

    def enter(self, round: int, table: int, score: Score | None) -> None:
        """In place of what the table had. A device's game that loses stays out of later pulls."""
        seats = self.night.seats(round, table)
        place = str(round), str(table)
        for record in self.tables().get(place, []):
            self._drop(record)
        if score:
            loners = tuple(zip(SEATS, score.loners, strict=True))
            result = Result(seats, score.points, loners, self.night.settings.date, "", *place)
            self._put(result, f"r{round}-t{table}")

    def enter_over(self, undrawn: Record, round: int, table: int, score: Score) -> None:
        """The user says that it was this table's game. It keeps its hands if the score agrees."""
        self.enter(round, table, score)
        (typed,) = self.tables()[str(round), str(table)]
        if _agree(typed, undrawn):
            undrawn.origin |= {"night": self.night.id, "round": typed.round, "table": typed.table}
            self._ids[undrawn.game.id] = None
            self._count_once([typed, undrawn])
        else:
            self._drop(undrawn)

    def blanks(self) -> Iterator[Record]:
        """A game of no points for each table that has no score, and a card for each such bye."""
        night, scored = self.night, self.tables()
        day, rules = night.settings.date, night.settings.rules
        for each in night.rounds:
            round = str(each.number)
            results = {
                f"t{table}": Result(seats, (0, 0), (), day, "", round, str(table))
                for table, seats in enumerate(each.tables, 1)
                if (round, str(table)) not in scored
            }
            for number, name in enumerate(each.byes, 1):
                results[f"bye{number}"] = Result.card(name, 0, 0, rules, day, "", round)
            for name, result in results.items():
                if self._id(f"r{round}-{name}") not in self._ids:
                    yield self._record(result, f"r{round}-{name}")

    def choose(self, round: int, table: int, id: str) -> None:
        """Ends a dispute in favour of the game with this id."""
        place = str(round), str(table)
        for record in self.disputed().get(place, []):
            self._recall(record)
        for record in self.tables()[place]:
            if record.game.id != id:
                self._drop(record)

    def reseat(self, round: int, before: Sequence[Sequence[str]]) -> None:
        """Gives the round's scores to whoever now has each seat. `before` is who had them.

        A device's game stays if it has the right partners, or was not played as drawn anyway.
        """
        for table, had in enumerate(before, 1):
            now = self.night.seats(round, table)
            for record in self.tables().get((str(round), str(table)), []):
                played = record.game.state.players
                if not is_pulled(record):
                    self.enter(round, table, score_of(record, played))
                elif _sides(played) == _sides(had) != _sides(now):
                    self.enter(round, table, score_of(record, had))

    def reopen_disputes(self) -> None:
        """Until the next `settle`, so that a pull can bring a correction made on the device."""
        for records in self.disputed().values():
            for record in records:
                self._recall(record)

    def settle(self) -> None:
        """Brings into line all that follows from the scores and the night. Twice does no more."""
        self.reopen_disputes()
        for record in self.records():
            self._conform(record)
        for records in self.tables().values():
            self._count_once(records)
        self._score_byes()

    def _conform(self, record: Record) -> None:
        record.date = self.night.settings.date
        if self.night.respelt.keys() & players_in(record.game):
            with suppress(EuchreError):  # Both spellings are at the table, so they are two people.
                self._games[record.game.id] = record.renamed(self.night.respelt)

    def _count_once(self, records: list[Record]) -> None:
        """A device's game has the hands, so it takes over from a typed score that agrees."""
        counting, *others = sorted(records, key=is_pulled)
        for other in others:
            if is_pulled(counting) or not _agree(counting, other):
                other.origin = other.origin | {_DISPUTED: True}
                self._games.remove(other.game.id)
            else:
                self._games.supersede(counting.game.id, other.game.id)
                counting = other

    def _score_byes(self) -> None:
        night, tables = self.night, self.tables()
        played: dict[str, dict[str, int]] = defaultdict(dict)  # by player and round
        for (round, _), (record,) in tables.items():
            for name, tally in by_player(record).items():
                played[name][round] = tally.points
        stale = {record.game.id for record in self.records() if is_bye(record)}
        for each in night.rounds[: self.last_round()]:
            for number, name in enumerate(each.byes, 1):
                own, round = played[folded(name)], str(each.number)
                points = self._bye_points(list(own.values()))
                if points is not None and round not in own and not is_guest(name):
                    place = night.settings.date, "", round
                    card = Result.card(name, points, 0, night.settings.rules, *place)
                    stale.discard(self._put(card, f"r{round}-bye{number}"))
        for id in stale:
            del self._games[id]

    def _bye_points(self, played: list[int]) -> int | None:
        settings = self.night.settings
        if settings.bye == "average" and played:
            return (2 * sum(played) + len(played)) // (2 * len(played))  # A half rounds up.
        return settings.bye_points if settings.bye == "fixed" else None

    def _id(self, name: str) -> str:
        return f"{self.night.id}-{name}"

    def _record(self, result: Result, name: str) -> Record:
        record = result.record(self._id(name), self.night.settings.rules)
        return replace(record, origin=record.origin | {"night": self.night.id})

    def _put(self, result: Result, name: str) -> str:
        id = self._id(name)
        self._games[id] = self._record(result, name)
        self._games.removed.pop(id, None)
        self._ids[id] = None
        return id

    def _drop(self, record: Record) -> None:
        if is_pulled(record):
            self._games.remove(record.game.id)
        else:
            del self._games[record.game.id]

    def _recall(self, record: Record) -> None:
        record.origin = {part: record.origin[part] for part in record.origin if part != _DISPUTED}
        self._games.bring_back(record.game.id)

    def _ours(self, records: Mapping[str, Record]) -> list[Record]:
        return [records[id] for id in self._ids if id in records]


def is_pulled(record: Record) -> bool:
    return record.is_from_a_device or not record.game.state.is_final_only


def is_bye(record: Record) -> bool:
    return record.game.state.winner == "none"


def by_player(record: Record) -> dict[str, Tally]:
    """By folded name, for those who finished the game."""
    found = tallies(record.game).items()
    return {folded(who[0]): tally for who, tally in found if len(who) == 1 and tally.games}


def seats_in(record: Record, drawn: Sequence[str]) -> Sequence[str]:
    """The drawn seats if the same partners played, in whichever chairs, or else the game's own."""
    own = record.game.state.players
    return drawn if _sides(own) == _sides(drawn) else own


def score_of(record: Record, seats: Sequence[str]) -> Score:
    players = by_player(record)
    north, east, south, west = (players.get(folded(name), Tally()) for name in seats)
    points = north.points or south.points, east.points or west.points
    return Score(points, (north.swept, east.swept, south.swept, west.swept))


def _agree(typed: Record, pulled: Record) -> bool:
    """Loners that were not typed are no disagreement."""
    seats = typed.game.state.players
    if _sides(seats) != _sides(pulled.game.state.players):
        return False
    ours, theirs = score_of(typed, seats), score_of(pulled, seats)
    return ours == theirs or (ours.points == theirs.points and not any(ours.loners))


def _sides(seats: Sequence[str]) -> set[frozenset[str]]:
    return {frozenset(map(folded, seats[side::2])) for side in (0, 1)}


def _ids_by_night(games: Collection) -> dict[str, list[str]]:
    """With the removed games last."""
    ids = defaultdict(list)
    for id, record in (games | games.removed).items():
        ids[record.night].append(id)
    return ids


def _by_place(records: Iterable[Record]) -> dict[Place, list[Record]]:
    places = defaultdict(list)
    for record in records:
        places[record.round, record.table].append(record)
    return dict(places)
