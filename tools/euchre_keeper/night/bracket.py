"""A night's knock-out. Only its seeds are stored, so the rest always follows from the scores."""

from collections.abc import Mapping

from euchre_keeper.books.record import Record
from euchre_keeper.draw import Round, Side, knock_out
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.tables import Place, partners, score_of, seats_of


class Bracket:
    """Its rounds follow the night's own. A table is empty until both of its pairs are known."""

    def __init__(self, night: Evening, tables: Mapping[Place, list[Record]]) -> None:
        self.seeds = [(one, other) for one, other in night.finalists]
        self.rounds: list[Round] = []
        self.stages: list[list[Side | None]] = []  # for each round, the pairs that meet, in twos
        self.points: dict[Place, tuple[int, ...]] = {}  # of the games that the right pairs played
        self.wrong: list[Record] = []  # those between any other pairs
        left: list[Side | None] = (
            [*knock_out.seeded(self.seeds, len(self.seeds))] if self.seeds else []
        )
        while len(left) > 1:
            self.stages.append(left)
            left = self._play(len(night.rounds) + len(self.stages), left, tables)
        self.champions = left[0] if left else None

    def _play(
        self, round: int, left: list[Side | None], tables: Mapping[Place, list[Record]]
    ) -> list[Side | None]:
        seated, winners = [], []
        for table, (one, other) in enumerate(zip(left[::2], left[1::2], strict=True), 1):
            seats = knock_out.round_of([one, other], round).tables[0] if one and other else ()
            place, winner = (str(round), str(table)), None
            for record in tables.get(place, []):
                if partners(seats_of(record)) != partners(seats):
                    self.wrong.append(record)
                    continue
                ours, theirs = self.points[place] = score_of(record, seats).points
                winner = one if ours > theirs else other if theirs > ours else None
            seated.append(seats)
            winners.append(winner)
        self.rounds.append(Round(round, tuple(seated)))
        return winners
