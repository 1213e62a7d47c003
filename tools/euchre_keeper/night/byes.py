"""Who scores for sitting out a round, and how much."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record
from euchre_keeper.draw import Round
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.settings import DRAWN
from euchre_keeper.night.tables import Place, by_player


class Bye(NamedTuple):
    round: int
    number: int  # among those of its round
    who: tuple[str, ...]
    points: int


def sitting_out(night: Evening, round: Round) -> list[tuple[str, ...]]:
    """A fixed partner who is alone has no bye. Nor has anyone while a table may yet be typed."""
    if night.settings.seating != DRAWN and (
        len(round.byes) >= len(night.settings.seats) or not any(round.tables)
    ):
        return []
    return night.entrants_among(round.byes)


def earned(night: Evening, tables: Mapping[Place, list[Record]], rounds: int) -> Iterator[Bye]:
    """In the first so many rounds. A knock-out's games are no part of an average."""
    settings, drawn = night.settings, {str(each.number) for each in night.rounds}
    played: dict[str, dict[str, int]] = defaultdict(dict)  # by player and round
    for (round, _), (record,) in tables.items():
        if round in drawn or not night.finalists:
            for name, tally in by_player(record).items():
                played[name][round] = tally.points
    for each in night.rounds[:rounds]:
        for number, who in enumerate(sitting_out(night, each), 1):
            own = played[folded(who[0])]
            if any(is_guest(name) or str(each.number) in played[folded(name)] for name in who):
                continue
            if settings.bye == "fixed":
                yield Bye(each.number, number, who, settings.bye_points)
            elif settings.bye == "average" and own:
                average = (2 * sum(own.values()) + len(own)) // (2 * len(own))  # A half rounds up.
                yield Bye(each.number, number, who, average)
