"""A night's scores, which are games in the collection with the night's id in their `origin`.

One game counts for each table in each round. A device's game that disagrees with it waits among
the collection's removed games, marked as disputed, until the organiser has chosen between them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from euchre import EuchreError, Game
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing.sittings import DEVICES, Sitting, pair_key
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.books.seatings import players_in
from euchre_keeper.draw import Round
from euchre_keeper.night import byes
from euchre_keeper.night.bracket import Bracket
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.settings import CARDS, TABLES, whole
from euchre_keeper.night.tables import (
    Place,
    Score,
    agree,
    by_player,
    is_card,
    is_pulled,
    partners,
    score_of,
    seats_of,
)
from euchre_keeper.sheets.results.result import Result

_DISPUTED = "disputed"
_MARKS = ("open", "to_score", "pairs", "pair_names", "stage")  # See Record, which reads them.


class Scores:
    """It does not see a game that something else adds to the collection after it was made."""

    def __init__(
        self, games: Collection, night: Evening, ids: dict[str, list[str]] | None = None
    ) -> None:
        self._games, self.night = games, night
        ids = ids_by_night(games) if ids is None else ids
        self._ids = dict.fromkeys(ids[night.id])

    @classmethod
    def of_each(cls, games: Collection, nights: Sequence[Evening]) -> list["Scores"]:
        """With one pass through the collection, which may hold years of nights."""
        ids = ids_by_night(games) if nights else {}
        return [cls(games, night, ids) for night in nights]

    def records(self) -> list[Record]:
        """Those that count, with the byes' cards."""
        return self._ours(self._games)

    def tables(self) -> dict[Place, list[Record]]:
        """Each has one game, once the night is settled."""
        return _by_place(record for record in self.records() if not is_card(record))

    def disputed(self) -> dict[Place, list[Record]]:
        removed = self._ours(self._games.removed)
        return _by_place(record for record in removed if _DISPUTED in record.origin)

    def cards(self) -> dict[frozenset[str], Record]:
        """Those for the whole night, by their players' folded names."""
        cards = (record for record in self.records() if is_card(record) and not record.round)
        return {frozenset(by_player(record)): record for record in cards}

    def card_of(self, who: Sequence[str]) -> Record | None:
        return self.cards().get(frozenset(map(folded, who)))

    def bracket(self) -> Bracket:
        return Bracket(self.night, self.tables() if self.night.finalists else {})

    def rounds(self) -> list[Round]:
        """With those of the knock-out."""
        return self.night.rounds + self.bracket().rounds

    def seats(self, round: int, table: int) -> tuple[str, ...]:
        """None while nobody is known to sit there. Without a draw, a table can always be added."""
        rounds = self.rounds()
        tables = rounds[whole(round, "The round", 1, len(rounds)) - 1].tables
        if self.night.settings.seating == TABLES and round <= len(self.night.rounds):
            tables += ((),)
        return tables[whole(table, "The table", 1, len(tables)) - 1]

    def missing(self) -> dict[int, list[int]]:
        """By round, the tables that still need a score."""
        scored, size = self.tables(), len(self.night.settings.seats)
        found = {}
        for each in self.rounds():
            is_full = each.number <= len(self.night.rounds) and len(each.byes) < size
            found[each.number] = [
                table
                for table, seats in enumerate(each.tables, 1)
                if (str(each.number), str(table)) not in scored
                if seats or not (is_full and any(each.tables))
            ]
        return found

    def without_cards(self) -> list[tuple[str, ...]]:
        if self.night.settings.seating != CARDS:
            return []
        cards, everyone = self.cards(), self.night.entrants_among(self.night.players)
        return [who for who in everyone if frozenset(map(folded, who)) not in cards]

    def is_over(self) -> bool:
        if self.night.ended or (self.night.finalists and self.bracket().champions):
            return True
        return self.night.listed and not (any(self.missing().values()) or self.without_cards())

    def undrawn_at(self, round: int, table: int, seats: Sequence[str]) -> list[Record]:
        """The day's games of an unscored table's partners, from devices without the draw.

        There are none once the user has said that the devices' games are not the night's.
        """
        if (str(round), str(table)) in self.tables():
            return []
        day, drawn = self.night.settings.date, partners(seats)
        pair = pair_key(Sitting(DEVICES, "", day, []), Sitting(self.night.id, "", day, []))
        return [
            record
            for record in self._games.values()
            if record.date == day and record.is_from_a_device and not record.night
            if all(record.game.state.players) and partners(record.game.state.players) == drawn
            if self._games.answers.get(pair, True)
        ]

    def last_round(self) -> int:
        """The last in the draw that has a score, or 0."""
        scored = {round for round, _ in self.tables()}
        return max((r.number for r in self.night.rounds if str(r.number) in scored), default=0)

    def enter(self, round: int, table: int, score: Score | None) -> None:
        """In place of what the table had. A device's game that loses stays out of later pulls."""
        seats = self.seats(round, table)
        place = str(round), str(table)
        for record in self.tables().get(place, []):
            self.drop(record)
        if score:
            settings = self.night.settings
            loners = tuple(zip(settings.seats, score.loners, strict=True))
            players = seats + ("",) * (len(seats) % 2)  # Three players leave a chair empty.
            result = Result(players, score.points, loners, settings.date, "", *place)
            self._put(result, f"r{round}-t{table}")

    def enter_card(self, who: Sequence[str], points: int | None, loners: int = 0) -> None:
        """In place of the card that this player or pair had."""
        if had := self.card_of(who):
            self.drop(had)
        if points is not None:
            name = next(f"card{n}" for n in count(1) if self._id(f"card{n}") not in self._games)
            self._put(self._card(who, points, loners), name)

    def follow_rules(self) -> None:
        """Gives the typed scores the night's game and house rules, after a change to those."""
        rules = self.night.settings.rules
        for record in self.records():
            if not is_pulled(record):
                game = record.game
                self._games[game.id] = replace(
                    record, game=Game(game.id, rules, game.opening, game.entries)
                )

    def adopt(self, other: "Scores", rounds: int, tables: Mapping[int, int]) -> None:
        """Takes another night's games, so many rounds on, and by round so many tables on."""
        other.reopen_disputes()
        for record in other.records():
            if record.is_bye:
                other.drop(record)
                continue
            place = {"night": self.night.id}
            if record.round.isdigit() and record.table.isdigit():
                round, table = int(record.round), int(record.table)
                place |= {"round": str(round + rounds), "table": str(table + tables.get(round, 0))}
            self._games[record.game.id] = replace(record, origin=record.origin | place)
            self._ids[record.game.id] = None

    def enter_over(self, undrawn: Record, round: int, table: int, score: Score) -> None:
        """The user says that it was this table's game. It keeps its hands if the score agrees."""
        self.enter(round, table, score)
        (typed,) = self.tables()[str(round), str(table)]
        if agree(typed, undrawn):
            undrawn.origin |= {"night": self.night.id, "round": typed.round, "table": typed.table}
            self._ids[undrawn.game.id] = None
            self._count_once([typed, undrawn])
        else:
            self.drop(undrawn)

    def blanks(self) -> Iterator[Record]:
        """A game of no points for each table that has no score, and a card for each such bye."""
        night, scored = self.night, self.tables()
        day = night.settings.date
        for each in night.rounds:
            round = str(each.number)
            results = {
                f"t{table}": Result(seats, (0, 0), (), day, "", round, str(table))
                for table, seats in enumerate(each.tables, 1)
                if len(seats) == 4 and (round, str(table)) not in scored
            }
            for number, who in enumerate(byes.sitting_out(night, each), 1):
                results[f"bye{number}"] = self._card(who, 0, 0, round)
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
                self.drop(record)

    def reseat(self, round: int, before: Sequence[Sequence[str]]) -> None:
        """Gives the round's scores to whoever now has each seat. `before` is who had them.

        A device's game stays if it has the right partners, or was not played as drawn anyway.
        """
        for table, had in enumerate(before, 1):
            now = self.seats(round, table)
            for record in self.tables().get((str(round), str(table)), []):
                played = seats_of(record)
                if not is_pulled(record):
                    self.enter(round, table, score_of(record, played))
                elif partners(played) == partners(had) != partners(now):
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
        self._mark()

    def _conform(self, record: Record) -> None:
        record.date = self.night.settings.date
        if self.night.respelt.keys() & players_in(record.game):
            with suppress(EuchreError):  # Both spellings are at the table, so they are two people.
                self._games[record.game.id] = record.renamed(self.night.respelt)

    def _count_once(self, records: list[Record]) -> None:
        """A device's game has the hands, so it takes over from a typed score that agrees."""
        counting, *others = sorted(records, key=is_pulled)
        for other in others:
            if is_pulled(counting) or not agree(counting, other):
                other.origin = other.origin | {_DISPUTED: True}
                self._games.remove(other.game.id)
            else:
                self._games.supersede(counting.game.id, other.game.id)
                counting = other

    def _score_byes(self) -> None:
        stale = {record.game.id for record in self.records() if record.is_bye}
        for bye in byes.earned(self.night, self.tables(), self.last_round()):
            card = self._card(bye.who, bye.points, 0, str(bye.round))
            stale.discard(self._put(card, f"r{bye.round}-bye{bye.number}"))
        for id in stale:
            del self._games[id]

    def _mark(self) -> None:
        """The report reads the collection alone, so each game says what kind of night it is in."""
        night = self.night
        stages = {str(each.number): 2 * len(each.tables) for each in self.bracket().rounds}
        marks: dict[str, object] = {
            "open": not self.is_over(),
            "to_score": not night.settings.hands and night.settings.seating != CARDS,
            "pairs": night.fixed,
        }
        for record in self.records():
            marks["stage"] = stages.get(record.round)
            if night.pair_names:
                seats = seats_of(record)
                names = [night.pair_name(seats[side::2]) for side in (0, 1)]
                marks["pair_names"] = any(names) and names
            rest = {part: value for part, value in record.origin.items() if part not in _MARKS}
            record.origin = rest | {mark: value for mark, value in marks.items() if value}

    def _card(self, who: Sequence[str], points: int, loners: int, round: str = "") -> Result:
        settings = self.night.settings
        card = Result.card(who[0], points, loners, settings.rules, settings.date, "", round)
        if len(who) == 1:
            return card
        return card._replace(players=(who[0], "", who[1], ""), loners=(("NS", loners),))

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

    def drop(self, record: Record) -> None:
        if is_pulled(record):
            self._games.remove(record.game.id)
        else:
            del self._games[record.game.id]

    def _recall(self, record: Record) -> None:
        record.origin = {part: record.origin[part] for part in record.origin if part != _DISPUTED}
        self._games.bring_back(record.game.id)

    def _ours(self, records: Mapping[str, Record]) -> list[Record]:
        return [records[id] for id in self._ids if id in records]


def ids_by_night(games: Collection) -> dict[str, list[str]]:
    """With the removed games last."""
    ids = defaultdict(list)
    for records in (games, games.removed):
        for id, record in records.items():
            ids[record.origin.get("night", "")].append(id)
    return ids


def _by_place(records: Iterable[Record]) -> dict[Place, list[Record]]:
    places = defaultdict(list)
    for record in records:
        places[record.round, record.table].append(record)
    return dict(places)
