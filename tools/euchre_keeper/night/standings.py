"""The standings round by round, and the prizes. The order and the tie-breaks are the report's."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.ranking import standings_of
from euchre_keeper.books.record import Record
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import by_player, is_bye


class Line(NamedTuple):
    place: int | None  # None until they have a score
    name: str
    points: int
    wins: int
    loners: int
    played: dict[str, int]  # points, by round
    byes: dict[str, int]


class Prize(NamedTuple):
    title: str
    names: list[str]
    figure: int


def lines(night: Evening, records: list[Record]) -> tuple[list[Line], str]:
    """The best first, and the rule that ordered them."""
    played: dict[str, dict[str, int]] = defaultdict(dict)
    byes: dict[str, dict[str, int]] = defaultdict(dict)
    for record in records:
        for key, tally in by_player(record).items():
            (byes if is_bye(record) else played)[key][record.round] = tally.points
    standings = standings_of(records, by="points")
    found = []
    for place, (name,), tally in standings.places:
        counts, key = (tally.points, tally.wins, tally.swept), folded(name)
        found.append(Line(place, name, *counts, played[key], byes[key]))
    ranked = {folded(line.name) for line in found}
    others = [name for name in night.players if folded(name) not in ranked and not is_guest(name)]
    found += [Line(None, name, 0, 0, 0, {}, {}) for name in sorted(others, key=folded)]
    return found, standings.rule


def prizes(night: Evening, lines: list[Line]) -> list[Prize]:
    """A bye is nobody's best round, and missing a round does not earn the low score."""
    lines = [line for line in lines if line.played]
    stayed = set.intersection(*({folded(name) for name in r.players} for r in night.rounds))
    found = [
        _best("High score", [line for line in lines if line.place == 1], lambda line: line.points),
        _best("Most loners", [line for line in lines if line.loners], lambda line: line.loners),
        _best("Best round", lines, lambda line: max(line.played.values())),
        _best(
            "Low score",
            [line for line in lines if folded(line.name) in stayed],
            lambda line: line.points,
            min,
        ),
    ]
    return [prize for prize in found if prize]


def _best(
    title: str,
    lines: list[Line],
    figure: Callable[[Line], int],
    best: Callable[[Iterable[int]], int] = max,
) -> Prize | None:
    if not lines:
        return None
    record = best(map(figure, lines))
    return Prize(title, [line.name for line in lines if figure(line) == record], record)
