"""The standings round by round, and the prizes. The order and the tie-breaks are the report's."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from euchre_keeper.books.outcomes import losses
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.ranking import Choices, Rule, Standings
from euchre_keeper.books.record import Record
from euchre_keeper.books.season import night_of
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.settings import CARDS


class Line(NamedTuple):
    place: int | None  # None until they have a score
    name: str
    players: Sequence[str]
    points: int
    wins: int
    losses: int
    loners: int
    played: dict[str, int]  # points, by round
    byes: dict[str, int]


class Prize(NamedTuple):
    title: str
    names: list[str]
    figure: int | None


_FIRST_PRIZES: dict[str, tuple[str, Callable[[Line], int | None]]] = {
    "points": ("High score", lambda line: line.points),
    "wins": ("Most wins", lambda line: line.wins),
}


def name_of(night: Evening, players: Sequence[str]) -> str:
    return night.pair_name(players) or " & ".join(sorted(players, key=folded))


def lines(night: Evening, records: list[Record], choices: Choices) -> tuple[list[Line], Standings]:
    """The best first, and the report's standings, which they show."""
    ranked = night_of(records, choices)
    played: dict[tuple[str, ...], dict[str, int]] = defaultdict(dict)
    byes: dict[tuple[str, ...], dict[str, int]] = defaultdict(dict)
    for outcome in ranked.ranked_games:
        record, state = outcome.record, outcome.record.game.state
        for side, points in zip(state.sides, state.score, strict=True):
            names = sorted(outcome.sides[side], key=folded)
            for who in (tuple(names), *zip(names, strict=True)):
                (byes if record.is_bye else played)[who][record.round] = points
    standings, found = ranked.standings, []
    for place, who, tally in standings.places:
        counts = tally.points, tally.wins, losses(tally), tally.swept
        found.append(Line(place, name_of(night, who), who, *counts, played[who], byes[who]))
    placed = {folded(name) for line in found for name in line.players}
    others = [name for name in night.players if folded(name) not in placed and not is_guest(name)]
    waiting = (
        Line(None, name_of(night, who), who, 0, 0, 0, 0, {}, {})
        for who in night.entrants_among(others)
    )
    if not records:
        has_rounds = night.settings.hands or night.settings.seating == CARDS
        standings.order = Rule(choices.by or ("points" if has_rounds else "wins"), choices.ties)
    return found + sorted(waiting, key=lambda line: folded(line.name)), standings


def prizes(night: Evening, lines: list[Line], by: str) -> list[Prize]:
    """A bye is nobody's best round, and missing a round does not earn the low score."""
    lines = [line for line in lines if line.played]
    rounds = {round for line in lines for round in line.played}
    here = [r.players for r in night.rounds if str(r.number) in rounds] or [night.players]
    stayed = set.intersection(*(set(map(folded, names)) for names in here))
    whole = [line for line in lines if stayed.issuperset(map(folded, line.players))]
    if night.ended and "" not in rounds:  # Nor does a table whose score never came.
        whole = [line for line in whole if rounds <= {*line.played, *_sat_out(night, line)}]
    first = [line for line in lines if line.place == 1]
    title, figure = _FIRST_PRIZES.get(by, ("First place", lambda line: None))
    has_rounds = night.settings.hands and night.settings.seating != CARDS
    found = [
        Prize(title, [line.name for line in first], figure(first[0])) if first else None,
        _best("Most loners", [line for line in lines if line.loners], lambda line: line.loners),
        _best("Best round", lines if has_rounds else [], lambda line: max(line.played.values())),
        _best("Low score", whole, lambda line: line.points, min),
    ]
    return [prize for prize in found if prize]


def _sat_out(night: Evening, line: Line) -> list[str]:
    return [str(r.number) for r in night.rounds if folded(line.players[0]) in map(folded, r.byes)]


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
