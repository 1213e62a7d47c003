"""Enters rows into the core as the table would have pressed them."""

from operator import attrgetter
from typing import Any

from euchre import Game
from euchre.game import MAX_ENTRIES
from euchre.games.bid import Bid
from euchre.hand import THROWN_IN
from euchre.state import State
from euchre.table import SEAT_NAMES, SEATS
from euchre_keeper.sheets import cells, extras
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.rows import SCORES, Row, score_columns

_PLAYED = ("made", "march", "euchred", "renege")


class Scorer:
    """Feeds one State, where Game.add would copy it at every entry."""

    def __init__(self, first: Row, rules: dict[str, Any]) -> None:
        self.first = first
        self.names = first.names
        self.rules = rules
        self.state = State(rules)
        self.entries: list[tuple[Any, ...]] = []
        self.opening: list[tuple[Any, ...]] = []
        self.dealer_known = False
        self.has_bids = isinstance(self.state.variant, Bid)
        self.empty = self.state.variant.empty_seats(rules)
        self.score_columns = score_columns(self.state.sides)
        self.other_scores = [column for column in SCORES if column not in self.score_columns]
        self.other_score_cells = attrgetter(*self.other_scores)
        self._seat_players()
        for entry in extras.read(first.record, "before"):
            self.open_with(*entry)

    def game(self, id: str) -> Game:
        return Game(id, self.rules, tuple(self.opening), tuple(self.entries), self.state)

    def open_with(self, *entry: str | int) -> None:
        self.state.enter(entry)
        self.opening.append(entry)

    def enter(self, *entry: str | int) -> None:
        self.state.enter(entry)
        self.entries.append(entry)

    def seat(self, cell: str, column: str) -> str:
        if not cell:
            return ""
        if cell in SEATS and self.first.sheet_version:
            seat = cell  # In an export, E is East even if a player is called E.
        else:
            seat = cells.seat(cell, column, self.names)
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
        self._deal(self.seat(row.dealer, "dealer"), result)
        caller = self.seat(row.caller, "caller")
        if self.has_bids and (not result or result in _PLAYED):
            self._play_bid(row, caller, result)
        elif result in _PLAYED:
            self._play(row, caller, result)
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
        for entry in extras.read(last.record, "after"):
            self.enter(*entry)

    def _seat_players(self) -> None:
        names = list(self.names)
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
                    "For a game with bids, add --set game=bid or --set game=pepper"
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
        if row.names == self.names:
            return
        for name, seated in zip(row.names, self.names, strict=True):
            if name and name.casefold() != seated.casefold():
                raise CellError(
                    f"'{name}' is in the seat that '{seated}' has on line {self.first.line}. "
                    "If this is another game, say so in the 'game' column"
                )

    def _deal(self, dealer: str, result: str) -> None:
        state = self.state
        if dealer and not state.dealer:
            self.dealer_known = True
        if dealer and dealer != state.dealer:
            self.enter("dealer", dealer)
        elif not state.dealer and result != "unplayed":  # The core needs somebody to deal.
            self.enter("dealer", state.variant.seats(state.rules)[0])

    def _play(self, row: Row, caller: str, result: str) -> None:
        offender = self.seat(row.offender, "offender")
        if bool(offender) != (result == "renege"):
            raise CellError("the result 'renege' and the 'offender' column go together")
        no_tricks = cells.answer(row.no_tricks, "no_tricks")
        if no_tricks == "yes" and result != "euchred":
            raise CellError(f"makers who took no tricks were euchred; not '{row.result}'")
        if cells.answer(row.benny, "benny") == "yes":
            self._turn_up_benny(caller)
            self._after_call(row)
        elif caller:
            self.enter("call", caller)
            self._after_call(row)
        elif not offender or cells.answer(row.alone, "alone") == "yes":
            raise CellError("the caller is missing")
        if offender:
            self.enter("renege", offender)
            return
        self.enter("result", result)
        if self.state.hand.result:  # The hand is still open: super euchre asks about tricks.
            self.enter("no_tricks", no_tricks or "no")

    def _play_bid(self, row: Row, caller: str, result: str) -> None:
        if result == "renege" or self.seat(row.offender, "offender"):
            self.enter("renege", row.offender)  # The core says what to do instead.
        bid, tricks = cells.bid(row.bid), cells.number(row.tricks, "tricks")
        if not caller or bid == "" or tricks is None:
            raise CellError("a hand that was played needs its caller, bid and tricks")
        if isinstance(bid, int) and cells.answer(row.alone, "alone") == "yes":
            raise CellError(f"a bid of {bid} is not played alone")
        if (
            self.seat(row.lone_defender, "lone_defender")
            or cells.answer(row.benny, "benny") == "yes"
        ):
            raise CellError(f"{self.state.variant.title} has no lone defender and no Benny")
        self.enter("call", caller)
        self.enter("bid", bid)
        self.enter("trump", cells.trump(row.trump) or "unknown")
        self.enter("tricks", tricks)
        scored = self.state.hands[-1].result
        if result not in ("", scored) and (result, scored) != ("made", "march"):
            raise CellError(f"{tricks} tricks on that bid is '{scored}'; not '{row.result}'")

    def _turn_up_benny(self, caller: str) -> None:
        state = self.state
        if state.rules["game"] != "british":
            raise CellError(f"{state.variant.title} has no Benny: add --set game=british")
        if not self.dealer_known:
            if not caller:
                raise CellError("when the Benny is turned up, give the dealer as the caller")
            self.enter("dealer", caller)
        if caller not in ("", state.dealer):
            raise CellError(
                f"when the Benny is turned up, the caller is the dealer, {state.dealer}"
            )
        self.enter("benny")

    def _after_call(self, row: Row) -> None:
        state = self.state
        trump = cells.trump(row.trump)
        if trump or state.need == "trump":
            self.enter("trump", trump or "unknown")
        ordered_up = cells.answer(row.ordered_up, "ordered_up")
        if state.rules.get("canadian_loner") == "on":
            if ordered_up == "yes" and not self.dealer_known:
                raise CellError("ordered_up needs the dealer, from the game's first row")
            if state.need == "ordered_up":
                self.enter("ordered_up", ordered_up or "no")
        alone = cells.answer(row.alone, "alone")
        # With a seat empty every caller is alone, and the core has no entry for it.
        if alone and not self.empty and (alone == "yes") != state.hand.alone:
            self.enter("alone")
        if defender := self.seat(row.lone_defender, "lone_defender"):
            self.enter("defend_alone", defender)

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
                hint = "" if self.empty else ". For three players, add --set game=cutthroat"
                raise CellError(
                    f"the scores go in {', '.join(self.score_columns)}; not {column}{hint}"
                )
        for column, score in zip(self.score_columns, self.state.score, strict=True):
            cell = getattr(row, column)
            if cell != str(score) and cells.number(cell, column) not in (None, score):
                raise CellError(f"{column} is {cell}, but the hands add up to {score}")
