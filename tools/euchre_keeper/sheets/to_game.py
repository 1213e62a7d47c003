"""One game's rows, entered into the core as the table would have pressed them."""

import hashlib
import json
from typing import Any

from euchre import EuchreError, Game, make_rules
from euchre.game import MAX_ENTRIES
from euchre.hand import THROWN_IN
from euchre.state import State
from euchre.table import SEATS
from euchre_keeper.collection import Record
from euchre_keeper.sheets import cells
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.rows import Row, RowError


def to_record(rows: list[Row], house_rules: dict[str, Any]) -> Record:
    """Raises RowError for the first row that cannot be."""
    row = first = rows[0]
    try:
        origin = json_object(first.origin, "origin")
        own = cells.rules(first.rules)
        rules = house_rules
        if own:  # Rules that name the game, as an export's do, are the whole set.
            rules = make_rules(own if "game" in own else house_rules | own)
        scorer = _Scorer(first, rules)
        for row in rows:
            scorer.take(row)
    except (CellError, EuchreError) as error:
        raise RowError(row.line, error) from error
    if not scorer.dealer_known and scorer.state.dealer:
        origin["dealer_known"] = False
    game = scorer.game(first.id or _content_id(first, scorer.state))
    return Record(game, first.date, label_of(first), origin)


def label_of(row: Row) -> str:
    return "" if row.game == row.id else row.game


def json_object(cell: str, column: str) -> dict[str, Any]:
    try:
        return dict(json.loads(cell).items()) if cell else {}
    except (ValueError, AttributeError, RecursionError) as error:
        raise CellError(f"{column} is not as `export` wrote it: clear that cell") from error


def _content_id(first: Row, state: State) -> str:
    """Leaves out rules and points, so that a sheet read under other rules is the same games."""
    hands = [
        (hand.caller, hand.trump.replace("unknown", ""), hand.alone, hand.result, hand.offender)
        + (() if hand.caller or hand.offender else hand.points)
        for hand in state.hands
    ]
    content = json.dumps(
        [first.game, first.date, first.names, hands], ensure_ascii=False
    ).casefold()
    return hashlib.sha256(content.encode()).hexdigest()[:16]


class _Scorer:
    """Feeds one State, where Game.add would copy it at every entry."""

    def __init__(self, first: Row, rules: dict[str, Any]) -> None:
        self.first = first
        self.rules = rules
        self.state = State(rules)
        self.entries: list[tuple[Any, ...]] = []
        self.opening = (("players", *first.names),) if any(first.names) else ()
        for entry in self.opening:
            self.state.enter(entry)
        self.score_columns = [f"{side.lower()}_score" for side in self.state.sides]
        self.dealer_known = False

    def game(self, id: str) -> Game:
        return Game(id, self.rules, self.opening, tuple(self.entries), self.state)

    def enter(self, *entry: str | int) -> None:
        self.state.enter(entry)
        self.entries.append(entry)

    def seat(self, cell: str, column: str) -> str:
        if not cell or (cell in SEATS and self.first.sheet_version):
            return cell  # In an export, E is East even if a player is called E.
        return cells.seat(cell, column, self.first.names)

    def take(self, row: Row) -> None:
        state = self.state
        result = cells.result(row.result)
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
        if result in ("made", "march", "euchred", "renege"):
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

    def _check_names(self, row: Row) -> None:
        if row.names == self.first.names:
            return
        for name, seated in zip(row.names, self.first.names, strict=True):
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
        if caller:
            self._call(row, caller)
        elif not offender or cells.answer(row.alone, "alone") == "yes":
            raise CellError("the caller is missing")
        if offender:
            self.enter("renege", offender)
            return
        self.enter("result", result)
        if self.state.hand.result:  # The hand is still open: super euchre asks about tricks.
            self.enter("no_tricks", no_tricks or "no")

    def _call(self, row: Row, caller: str) -> None:
        state = self.state
        self.enter("call", caller)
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
        if alone and (alone == "yes") != state.hand.alone:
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
        for column, score in zip(self.score_columns, self.state.score, strict=True):
            cell = getattr(row, column)
            if cells.number(cell, column) not in (None, score):
                raise CellError(f"{column} is {cell}, but the hands add up to {score}")
