"""Enters rows into the core as the table would have pressed them."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from euchre import Game, make_rules
from euchre.game import MAX_ENTRIES
from euchre.games.variant import Variant
from euchre.hand import THROWN_IN
from euchre.table import SEAT_NAMES, SEATS
from euchre_keeper.books.known_hands import Entries, KnownHands, RememberingState, remembered
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.sheets import cells
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands import extras, played
from euchre_keeper.sheets.hands.played import PlayedHand, try_game
from euchre_keeper.sheets.hands.rows import SCORES, Row, score_columns

_PLAYED = ("made", "march", "euchred", "renege")
_WHOLE_GAMES = ("final", "card")


def _seats_three(variant: Variant) -> bool:
    return len(variant.seats(make_rules({"game": variant.name}))) == 3


@lru_cache(1024)
def _as_cells(score: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(map(str, score))


class Scorer:
    """Feeds one State, where Game.add would copy it at every entry."""

    def __init__(self, first: Row, rules: dict[str, Any], known: KnownHands) -> None:
        self.first = first
        self.rules = rules
        self.state = RememberingState(rules, known)
        chairs = len(self.state.chairs)
        self.written = first.names
        self.names = self.written[:chairs]
        if extra := next(filter(None, self.written[chairs:]), ""):
            raise CellError(f"'{extra}' has no seat at a table of {chairs}")
        self.letters = cells.letters(chairs)
        # In an export, E is East even if a player is called E.
        if not first.sheet_version and any(folded(n).upper() in self.letters for n in self.names):
            self.letters = ()
        self.entries: list[tuple[Any, ...]] = []
        self.opening: list[tuple[Any, ...]] = []
        self.dealer_known = False
        self.has_bids = bool(self.state.variant.step("bid"))
        self.empty = self.state.variant.empty_seats(rules)
        self.score_columns = score_columns(self.state.sides)
        self.score_cells = attrgetter(*self.score_columns)
        self.other_scores = [column for column in SCORES if column not in self.score_columns]
        self.other_score_cells = attrgetter(*self.other_scores)
        self._seat_players()
        for entry in extras.read(first.record, "before", self.state.variant):
            self.open_with(*entry)

    def game(self, id: str) -> Game:
        opening, entries = tuple(self.opening), tuple(self.entries)
        return remembered(Game(id, self.rules, opening, entries, self.state))

    def open_with(self, *entry: str | int) -> None:
        self.state.enter(entry)
        self.opening.append(entry)

    def enter(self, *entry: str | int) -> None:
        self.state.enter(entry)
        self.entries.append(entry)

    def seat(self, cell: str, column: str) -> str:
        if not cell:
            return ""
        seat = cell if cell in self.letters else cells.seat(cell, column, self.names)
        if seat in self.empty:
            raise self._in_empty_seat(f"the {column}", seat)
        return seat

    def take(self, row: Row) -> None:
        state = self.state
        result = self._result(row)
        if row is not self.first:
            self._check_names(row)
            if row.rules:
                for name, value in cells.rules(row.rules).items():
                    self.enter("rule", name, int(value) if value.isdecimal() else value)
        if state.winner and result not in ("adjust", "unplayed"):
            score = "-".join(map(str, state.score))
            raise CellError(f"game {row.game or row.id} was already over, at {score}")
        if result in _WHOLE_GAMES:
            self._take_whole_game(row, result)
            return
        self._deal(self.seat(row.dealer, "dealer"), result)
        caller = self.seat(row.caller, "caller")
        if not result or result in _PLAYED:
            told = caller, result, self.dealer_known, played.cells_of(row, self.first)
            count = len(self.entries)
            self.entries[count:] = state.play(told, self._play, (row, caller, result))
        elif caller:
            raise CellError(f"a row whose result is '{result}' has no caller; not '{row.caller}'")
        elif result in THROWN_IN:
            self.enter("throw_in", result)
        elif result != "unplayed":
            self._award(row, result)
        self._check_scores(row)
        if len(self.entries) > MAX_ENTRIES:
            raise CellError(f"a game holds at most {MAX_ENTRIES} entries, about three to a hand")

    def leave(self, last: Row) -> None:
        for entry in extras.read(last.record, "after", self.state.variant):
            self.enter(*entry)

    def _play(self, hand: tuple[Row, str, str]) -> Entries:
        count = len(self.entries)
        PlayedHand(self, *hand).enter()
        return tuple(self.entries[count:])

    def _take_whole_game(self, row: Row, result: str) -> None:
        if self.state.hands or row.caller:
            raise CellError(f"a row whose result is '{result}' is a whole game, with no hands")
        columns = self.score_columns[: 1 if result == "card" else None]
        points = [cells.number(getattr(row, column), column) for column in columns]
        if None in points:
            raise CellError(f"the result '{result}' needs {' and '.join(columns)}")
        self.enter(result, *(each or 0 for each in points))
        self._check_scores(row)
        for who, count in cells.loners(row.loners, self.names):
            if count:
                self.enter("loners", who, count)

    def _seat_players(self) -> None:
        # A guest keeps the name that the sheet gives, unless two of them share it.
        names = [
            "" if self.names.count(name) > 1 and is_guest(name) else name for name in self.names
        ]
        # A device remembers who sat in the empty seat for an earlier game, and so does its export.
        for seat in () if self.first.sheet_version else self.empty:
            name = names[SEATS.index(seat)]
            if not cells.is_blank(name):
                raise self._in_empty_seat(f"'{name}'", seat)
            names[SEATS.index(seat)] = ""
        if any(names):
            self.open_with("players", *names)

    def _in_empty_seat(self, who: str, seat: str) -> CellError:
        named = zip(SEATS, self.names, strict=True)
        free = [SEAT_NAMES[s].lower() for s, name in named if s != seat and cells.is_blank(name)]
        return CellError(
            f"{who} is in the empty seat, {SEAT_NAMES[seat]}. "
            f"If another seat was empty, add --set empty_seat={' or '.join(free) or 'SEAT'}"
        )

    def _result(self, row: Row) -> str:
        """Blank for a hand whose bid and tricks are to tell it."""
        if not self.has_bids:
            if (row.bid and not cells.is_blank(row.bid)) or (row.tricks and not row.result):
                raise CellError(
                    f"{self.state.variant.title} has results, not bids and tricks. "
                    f"For a game with bids, {try_game(lambda game: game.step('bid'))}"
                )
            return cells.result(row.result)
        result = (
            cells.thrown_in(row.bid) if cells.is_blank(row.result) else cells.result(row.result)
        )
        has_bid = not (cells.is_blank(row.bid) or cells.thrown_in(row.bid))
        if not has_bid and not result and cells.is_blank(row.caller):
            result = "passed" if cells.is_blank(row.tricks) else ""
        if result and result not in _PLAYED and (has_bid or cells.number(row.tricks, "tricks")):
            raise CellError(f"a row whose result is '{result}' has no bid or tricks")
        return result

    def _check_names(self, row: Row) -> None:
        if row.names == self.written:
            return
        for name, seated in zip(row.names, self.written, strict=True):
            if name and folded(name) != folded(seated):
                raise CellError(
                    f"'{name}' is in the seat that '{seated}' has on line {self.first.line}. "
                    "If this is another game, say so in the 'game' column"
                )

    def _deal(self, dealer: str, result: str) -> None:
        state = self.state
        if dealer and dealer == state.hand.dealer:
            return
        if dealer and not state.dealer:
            self.dealer_known = True
        if dealer:
            self.enter("dealer", dealer)
        elif not state.dealer and result != "unplayed":  # The core needs somebody to deal.
            self.enter("dealer", state.variant.seats(state.rules)[0])

    def _award(self, row: Row, result: str) -> None:
        """Where there is no call to score, the points are the change in the running score."""
        state = self.state
        given = [cells.number(getattr(row, column), column) for column in self.score_columns]
        if all(score is None for score in given):
            raise CellError(f"the result '{result}' needs {' or '.join(self.score_columns)}")
        points = [
            0 if score is None else score - had
            for score, had in zip(given, state.score, strict=True)
        ]
        if result == "missed":
            seats = state.variant.seats(state.rules)
            self.enter("missed", seats[(seats.index(state.dealer) + 1) % len(seats)], *points)
        else:
            self.enter(result, *points)

    def _check_scores(self, row: Row) -> None:
        for column in self.other_scores if any(self.other_score_cells(row)) else ():
            if cells.number(getattr(row, column), column):
                hint = (
                    ""
                    if self.empty or len(self.names) != len(SEATS)
                    else f". For three players, {try_game(_seats_three)}"
                )
                raise CellError(
                    f"the scores go in {', '.join(self.score_columns)}; not {column}{hint}"
                )
        if self.score_cells(row) == _as_cells(self.state.score):
            return
        for column, score in zip(self.score_columns, self.state.score, strict=True):
            cell = getattr(row, column)
            if cells.number(cell, column) not in (None, score):
                raise CellError(f"{column} is {cell}, but the hands add up to {score}")
