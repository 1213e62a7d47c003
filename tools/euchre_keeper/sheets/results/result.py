"""A game that is known only by its result, as a record for the collection."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from euchre import Game, games
from euchre.state import State
from euchre_keeper.books.record import Record


class Result(NamedTuple):
    """A final score, or with only one number in `points`, the first seat's lone tally card."""

    players: tuple[str, ...]  # clockwise from North, with "" for an unnamed seat
    points: tuple[int, ...]  # for each side
    loners: tuple[tuple[str, int], ...] = ()  # a seat or a side, and its count
    date: str = ""
    game: str = ""
    round: str = ""
    table: str = ""

    @classmethod
    def card(
        cls, player: str, points: int, loners: int, rules: dict[str, Any], *place: str
    ) -> "Result":
        """`place` is the date, game, round and table."""
        variant = games.load(rules["game"])
        first = variant.sides(rules)[0][0]
        players = tuple(player if seat == first else "" for seat in variant.chairs(rules))
        return cls(players, (points,), ((first, loners),), *place)

    def record(self, id: str, rules: dict[str, Any]) -> Record:
        """`rules` is a full set. Raises EuchreError for a result that cannot be."""
        opening = (("players", *self.players),) if any(self.players) else ()
        entries = (
            ("card" if len(self.points) == 1 else "final", *self.points),
            *(("loners", seats, count) for seats, count in self.loners if count),
        )
        state = State(rules)
        for entry in opening + entries:
            state.enter(entry)
        place = {"round": self.round, "table": self.table}
        origin = {name: value for name, value in place.items() if value}
        return Record(Game(id, rules, opening, entries, state), self.date, self.game, origin)


def content_ids(results: Iterable[Result]) -> Iterator[str]:
    """The same each time that a sheet is read. Results that are alike are told apart by count."""
    seen: Counter[str] = Counter()
    for result in results:
        facts = [
            result.date,
            result.game,
            result.round,
            result.table,
            (*result.players, "", "")[: max(4, len(result.players))],  # whatever side_size is
            result.points,
        ]
        content = json.dumps(facts, ensure_ascii=False).casefold()
        seen[content] += 1
        yield hashlib.sha256(f"{content}{seen[content]}".encode()).hexdigest()[:16]
