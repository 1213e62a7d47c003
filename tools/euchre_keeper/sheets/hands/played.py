"""A row whose hand was played, read into entries in the order that its game declares."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING

from euchre import games
from euchre.games.variant import Step, Variant
from euchre_keeper.sheets import cells
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands import extras
from euchre_keeper.sheets.hands.rows import COLUMNS, SCORES, SEATS, Row

if TYPE_CHECKING:
    from euchre_keeper.sheets.hands.scorer import Scorer

_ENDINGS = ("result", "tricks")  # A renege takes their place.
_OF_THE_GAME = ("game", "date", *SEATS, "rules", "id", "origin", *SCORES)
_own_cells = attrgetter(*(c for c in COLUMNS if c not in (*_OF_THE_GAME, "dealer", "caller")))


def cells_of(row: Row, first: Row) -> tuple[object, ...]:
    """All that a PlayedHand reads from the sheet, given the row that begins its game."""
    names = first.names if row.offender or row.lone_defender else ()
    return _own_cells(row), names, first.sheet_version


def try_game(suits: Callable[[Variant], object]) -> str:
    """Such as "add --set game=bid or --set game=pepper"."""
    return "add " + " or ".join(f"--set game={game.name}" for game in games.every() if suits(game))


class PlayedHand:
    """`_read_x` reads the column `x`, for a game with a step that fills the field `x`."""

    def __init__(self, scorer: "Scorer", row: Row, caller: str, result: str) -> None:
        self.scorer = scorer
        self.state = scorer.state
        self.variant = scorer.state.variant
        self.row = row
        self.caller = caller
        self.result = result  # blank where the bid and the tricks are to tell it
        self.offender = scorer.seat(row.offender, "offender")
        self.defender = scorer.seat(row.lone_defender, "lone_defender")
        self.benny = cells.answer(row.benny, "benny") == "yes"
        self.alone = cells.answer(row.alone, "alone")

    def enter(self) -> None:
        self._check()
        finished = len(self.state.hands)
        # A renege may be written with no call at all.
        for step in self.variant.steps if self.caller or self.benny else ():
            if len(self.state.hands) > finished or (self.offender and step.kind in _ENDINGS):
                break
            if read := getattr(self, "_read_" + step.field, None):
                read()
            else:
                self._enter_own(step)
        if self.offender:
            self.scorer.enter("renege", self.offender)

    def _check(self) -> None:
        row, variant = self.row, self.variant
        if (self.result == "renege" or self.offender) and not variant.has_renege:
            self.scorer.enter("renege", row.offender)  # The core says what to do instead.
        if bool(self.offender) != (self.result == "renege"):
            raise CellError("the result 'renege' and the 'offender' column go together")
        if self.benny and not variant.step("benny"):
            hint = try_game(lambda game: game.step("benny"))
            raise CellError(f"{variant.title} has no Benny: {hint}")
        if self.defender and not variant.step("defend_alone"):
            raise CellError(f"{variant.title} has no lone defender")
        if self.scorer.has_bids:
            if not self.caller or cells.is_blank(row.bid) or cells.is_blank(row.tricks):
                raise CellError("a hand that was played needs its caller, bid and tricks")
            return
        if cells.answer(row.no_tricks, "no_tricks") == "yes" and self.result != "euchred":
            raise CellError(f"makers who took no tricks were euchred; not '{row.result}'")
        if not (self.caller or self.benny) and (not self.offender or self.alone == "yes"):
            raise CellError("the caller is missing")

    def _enter_own(self, step: Step) -> None:
        """It has no column, so `export` writes it in the `record` cell."""
        for entry in extras.read(self.row.record, "own", self.variant):
            if entry[0] == step.kind:
                self.scorer.enter(*entry)
        if self.state.need == step.kind and not self.offender:
            example = extras.write(own=[(step.kind, *step.answers[:1])])
            raise CellError(f"the hand needs its {step.kind}, in a 'record' cell like {example}")

    def _read_benny(self) -> None:
        if not self.benny:
            return
        if not self.scorer.dealer_known:
            if not self.caller:
                raise CellError("when the Benny is turned up, give the dealer as the caller")
            self.scorer.enter("dealer", self.caller)
        dealer = self.state.dealer
        if self.caller not in ("", dealer):
            raise CellError(f"when the Benny is turned up, the caller is the dealer, {dealer}")
        self.scorer.enter("benny")

    def _read_caller(self) -> None:
        if not self.state.hand.caller:
            self.scorer.enter("call", self.caller)

    def _read_bid(self) -> None:
        bid = cells.bid(self.row.bid, self.variant)
        if isinstance(bid, int) and self.alone == "yes":
            raise CellError(f"a bid of {bid} is not played alone")
        self.scorer.enter("bid", bid)

    def _read_trump(self) -> None:
        trump = cells.trump(self.row.trump, self.variant)
        if trump or self.state.need == "trump":
            self.scorer.enter("trump", trump or "unknown")

    def _read_ordered_up(self) -> None:
        answer = cells.answer(self.row.ordered_up, "ordered_up")
        matters = self.state.rules.get("canadian_loner") == "on"
        if matters and answer == "yes" and not self.scorer.dealer_known:
            raise CellError("ordered_up needs the dealer, from the game's first row")
        if self.state.need == "ordered_up":
            self.scorer.enter("ordered_up", answer or "no")

    def _read_alone(self) -> None:
        if self.alone and (self.alone == "yes") != self.state.hand.alone:
            self.scorer.enter("alone")

    def _read_lone_defender(self) -> None:
        if self.defender:
            # An export's rows mean `defend_alone`. Where that scores otherwise, it carries entries.
            is_export = self.scorer.first.sheet_version
            kind = "defend_alone" if is_export else self.variant.defence_entry
            self.scorer.enter(kind, self.defender)

    def _read_result(self) -> None:
        self.scorer.enter("result", self.result)

    def _read_no_tricks(self) -> None:
        if self.state.need == "no_tricks":
            self.scorer.enter("no_tricks", cells.answer(self.row.no_tricks, "no_tricks") or "no")

    def _read_tricks(self) -> None:
        hand, tricks = self.state.hand, cells.number(self.row.tricks, "tricks") or 0
        self.scorer.enter("tricks", tricks)
        if self.result not in ("", hand.result) and (self.result, hand.result) != ("made", "march"):
            raise CellError(
                f"{tricks} tricks on that bid is '{hand.result}'; not '{self.row.result}'"
            )
