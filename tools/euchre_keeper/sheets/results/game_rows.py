"""A sheet with a row for each game, and its final score."""

from collections.abc import Iterator

from euchre import make_rules
from euchre.table import ALL_SEATS
from euchre_keeper.books.player_names import folded
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, sides
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands.played import try_game
from euchre_keeper.sheets.hands.rows import score_columns
from euchre_keeper.sheets.layout import columns, headings
from euchre_keeper.sheets.layout.finding import Layout
from euchre_keeper.sheets.results import checks, mirrored_rows
from euchre_keeper.sheets.results.checks import Cells, Checks
from euchre_keeper.sheets.results.mirrored_rows import GameRow
from euchre_keeper.sheets.results.result import Result

_ONE_OR_TWO = "Write two as Ann & Bo, or add --set side_size=1 if no side has two"


def read(layout: Layout, date: str, check: Checks) -> list[Result]:
    return _GameRows(layout, check).read(date)


def _both_scores(cell: str) -> list[str]:
    if both := cells.BOTH_SCORES.fullmatch(cell):
        return list(both.groups())
    if columns.may_be_a_date(cell):
        raise CellError(
            f"the spreadsheet has turned the score into the date '{cell}': "
            "format that column as text and type it again, or give each side a column"
        )
    raise CellError(f"score must be both sides' points, as in 10-8; not '{cell}'")


class _GameRows:
    def __init__(self, layout: Layout, check: Checks) -> None:
        self.layout = layout
        self.check = check
        self.sides = check.variant.sides(check.rules)
        self.score_columns = score_columns(self.sides)
        # By round and player: the line that first seated them, and where.
        self.seated: dict[tuple[str, ...], tuple[int, object]] = {}
        self.told: set[str] = set()
        self.shared = layout.shared_columns() if len(self.sides) == 2 else []
        self.winners_first = any(headings.says_winners(layout.heading(n)) for n in columns.PAIRS[0])
        names = set(layout.names)
        if not (names >= set(self.score_columns) or ("score" in names and len(self.sides) == 2)):
            hint = try_game(lambda game: len(game.sides(make_rules({"game": game.name}))) == 3)
            hint = f" For three players, {hint}." if len(self.sides) == 2 else ""
            raise UserError(f"needs the scores in {', '.join(self.score_columns)}.{hint}")

    def read(self, date: str) -> list[Result]:
        rows = checks.placed(self.layout, date, self.check)
        self.layout.ask_if_teams(
            (line, cell) for line, row in rows for cell in self._shared_cells(row).values()
        )
        games: list[GameRow] = []
        for line, row in rows:
            with self.check.row(line):
                games += self._game(line, row)
        if len(self.sides) == 2:
            if headings.has_opponents(self.layout.table.header):
                games = mirrored_rows.merged(games, self.check)
            else:
                mirrored_rows.ask_if_mirrored(games, self.check)
        return [result for game in games for result in self._results(game)]

    def _game(self, line: int, row: Cells) -> Iterator[GameRow]:
        """Nothing, for a row that is left out."""
        if all(cells.is_blank(row.get(column, "")) for column in (*self.score_columns, "score")):
            self.check.warn(line, "there is no score, so the row is left out")
            return
        written = self._written_names(line, row)
        players = tuple(map(self.check.player, written))
        for player in filter(None, players):
            if players.count(player) > 1:
                raise CellError(f"{player} cannot have two seats")
        for seat in self.check.variant.empty_seats(self.check.rules):
            if player := players[ALL_SEATS.index(seat)]:
                raise CellError(f"{player} is in the empty seat: add --set empty_seat=SEAT")
        place = row["date"], row.get("game", ""), row["round"], row["table"]
        had_a_bye = [
            all(folded(written[ALL_SEATS.index(seat)]) == "bye" for seat in side)
            for side in self._sides(players)
        ]
        points = self._points(line, row, had_a_bye)
        if not any(points):
            self.check.warn(
                line, f"the score is {'-'.join(map(str, points))}, so the row is left out"
            )
            return
        self._check_seating(line, row, players)
        if not any(written) and set(self.layout.names) & {"ns", "ew", *columns.SEATS}:
            raise CellError("there is a score, but nobody is named")
        result = Result(players, points, self._loners(line, row, players), *place)
        yield GameRow(line, result, any(had_a_bye))

    def _results(self, game: GameRow) -> Iterator[Result]:
        """A bye is no win, so it gives each player a card."""
        players, points, _, *place = game.result
        if not game.is_bye:
            yield game.result
            return
        for side, score in zip(self._sides(players), points, strict=True):
            for player in filter(None, (players[ALL_SEATS.index(seat)] for seat in side)):
                yield Result.card(player, score, 0, self.check.rules_for(len(players)), *place)

    def _sides(self, players: tuple[str, ...]) -> tuple[str, ...]:
        return self.check.variant.sides(self.check.rules_for(len(players)))

    def _shared_cells(self, row: Cells) -> dict[int, str]:
        """By the index of the side's first seat."""
        return {
            first: row[name]
            for first, (pair, own, partner) in enumerate(columns.PAIRS)
            for name in (pair, own)
            if name in self.shared and row.get(name) and not row.get(partner)
        }

    def _written_names(self, line: int, row: Cells) -> list[str]:
        """Clockwise from North."""
        names = [row.get(seat, "") for seat in columns.SEATS]
        shared = self._shared_cells(row)
        for first, cell in shared.items():
            names[first] = cell
        names = sides.seated(names, shared, self.layout.side_size)
        sides.check_equal(names)
        for first, cell in shared.items():
            if len(names) == 4 and not names[first + 2]:
                self._warn_once(line, f"'{cell}' is ranked as one player. {_ONE_OR_TWO}")
        return names

    def _points(self, line: int, row: Cells, had_a_bye: list[bool]) -> tuple[int, ...]:
        written = [row.get(column, "") for column in self.score_columns]
        if "score" in row:
            written = _both_scores(row["score"])
        of = "round" if row["round"] or self.check.rules["hands"] else "game"
        points = tuple(
            0 if bye else self.check.points(line, cell, column, of)
            for cell, column, bye in zip(written, self.score_columns, had_a_bye, strict=True)
        )
        self.check.table_total(points)
        if self.winners_first and points[0] < points[1]:
            raise CellError(
                f"the winners have {points[0]}, which is less than the losers' {points[1]}"
            )
        return points

    def _loners(
        self, line: int, row: Cells, players: tuple[str, ...]
    ) -> tuple[tuple[str, int], ...]:
        found = [
            (
                cells.at_table(column.split("_")[0].upper(), len(players)),
                checks.loners(row[column], column),
            )
            for column in columns.LONERS
            if column in row
        ]
        cell = row.get("loners", "")
        if cells.whole(cell) is None:
            found += cells.loners(cell, players)
        elif cells.whole(cell):
            self._warn_once(
                line, "loners are left out, since the sheet does not say whose they are"
            )
        for who, count in found:
            if count and not any(who in side for side in self._sides(players)):
                raise CellError(f"nobody sits {who}, so that seat has no loners")
        return tuple(found)

    def _check_seating(self, line: int, row: Cells, players: tuple[str, ...]) -> None:
        """A table may play several games in a round, but its players stay there."""
        if not row["round"]:
            return
        table = row["table"] or frozenset(players)
        for player in filter(None, players):
            key = row["date"], row["round"], row.get("game", ""), player
            first_line, first_table = self.seated.setdefault(key, (line, table))
            if first_table != table:
                raise checks.twice_in_a_round(player, row["date"], row["round"], first_line)

    def _warn_once(self, line: int, message: str) -> None:
        if message not in self.told:
            self.told.add(message)
            self.check.warn(line, message)
