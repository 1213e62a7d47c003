"""Rows that tell of the same game, each from its own side of the table."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from euchre.table import ALL_SEATS
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.results.checks import Checks
from euchre_keeper.sheets.results.result import Result

_IF_TWO = "If they are two games, number them in a Game column"


class GameRow(NamedTuple):
    line: int
    result: Result
    is_bye: bool

    @property
    def sides(self) -> list[frozenset[str]]:
        return [frozenset(self.result.players[first::2]) for first in (0, 1)]

    @property
    def writer(self) -> object:
        """The first side, in the order written, since each partner may have a row."""
        return self.result.players[::2]

    @property
    def meeting(self) -> object:
        """Who met, and when, whichever side is written first."""
        result = self.result
        return result.date, result.game, result.round, frozenset(self.sides)

    @property
    def scores(self) -> frozenset[tuple[frozenset[str], int]]:
        return frozenset(zip(self.sides, self.result.points, strict=True))


def merged(rows: list[GameRow], check: Checks) -> list[GameRow]:
    """One row for each game, from a sheet on which each side or player writes its opponents."""
    written: Counter[object] = Counter()
    games: dict[object, list[GameRow]] = defaultdict(list)
    for row in rows:  # A writer's second row with the same scores is of a second game.
        result = row.meeting, row.scores
        written[result, row.writer] += 1
        games[result, written[result, row.writer]].append(row)
    _check_scores_agree(games.values(), check)
    if len(games) < len(rows):
        _check_unmirrored(games.values(), check)
    found = []
    for game in games.values():
        row = game[0]
        with check.row(row.line):
            found.append(row._replace(result=row.result._replace(loners=_loners(game))))
    return found


def ask_if_mirrored(rows: list[GameRow], check: Checks) -> None:
    """For any other sheet. Outside a round, a few rows may mirror others by chance."""
    seen: dict[object, GameRow] = {}
    mirrors = []
    for row in rows:
        first = seen.setdefault((row.meeting, row.scores), row)
        if first.sides != row.sides:
            mirrors.append((first, row))
    is_throughout = len(mirrors) > 1 and 2 * len(mirrors) == len(rows)
    for first, row in mirrors:
        if row.result.round or is_throughout:
            with check.row(row.line):
                raise CellError(
                    f"this is line {first.line} from the other side. If each side has its row, "
                    f"head the second side's columns Opponents and Opponent Score. {_IF_TWO}"
                )


def _check_scores_agree(games: Iterable[list[GameRow]], check: Checks) -> None:
    """Two games of one meeting that share no writer are one game, with its score told two ways."""
    meetings: dict[object, dict[frozenset[object], GameRow]] = defaultdict(dict)
    for game in games:
        row, writers = game[0], frozenset(row.writer for row in game)
        with check.row(row.line):
            for others, earlier in meetings[row.meeting].items():
                if others.isdisjoint(writers):
                    raise _disagreement(row, earlier)
            meetings[row.meeting].setdefault(writers, row)


def _check_unmirrored(games: Iterable[list[GameRow]], check: Checks) -> None:
    """Where other games have a row from each side, a game with one row may be a slip."""
    mirrored: dict[object, GameRow] = {}
    alone: dict[object, GameRow] = {}
    for row, *mirrors in games:
        if mirrors:
            mirrored.setdefault((row.meeting, row.scores), row)
        elif not row.is_bye:
            with check.row(row.line):
                if other := mirrored.get((row.meeting, row.scores)):
                    raise CellError(
                        f"this repeats the game on line {other.line}, "
                        f"but from one side only. {_IF_TWO}"
                    )
                if (other := alone.setdefault(row.scores, row)).writer != row.writer:
                    raise CellError(
                        f"this mirrors line {other.line}, but its date, game or round differs. "
                        "Correct that, or give each game a row from both sides"
                    )
                check.warn(row.line, "the opponents have no row for this game. It counts once")


def _disagreement(row: GameRow, other: GameRow) -> CellError:
    theirs = other.result.points[:: 1 if other.sides == row.sides else -1]
    here, there = ("-".join(map(str, points)) for points in (row.result.points, theirs))
    who = " & ".join(filter(None, row.result.players[::2])) or "the guests"
    return CellError(f"{who} have {here} here, but {there} on line {other.line}. {_IF_TWO}")


def _loners(game: list[GameRow]) -> tuple[tuple[str, int], ...]:
    """Those of every row, by the seats of the first."""
    first = game[0]
    counts = {who: count for who, count in first.result.loners if count}
    for row in game[1:]:
        for who, count in row.result.loners:
            if who not in ALL_SEATS:
                side = ALL_SEATS.index(who[0]) ^ (row.sides != first.sides)
                who = "".join(ALL_SEATS[side : len(first.result.players) : 2])
            elif player := row.result.players[ALL_SEATS.index(who)]:
                who = ALL_SEATS[first.result.players.index(player)]
            else:
                continue  # A guest's are nobody's.
            if count and counts.setdefault(who, count) != count:
                raise CellError(f"the loners are not as on line {row.line}")
    return tuple(counts.items())
