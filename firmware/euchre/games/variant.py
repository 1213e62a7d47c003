"""The interface between the scoresheet and one game of the family."""

from euchre.errors import EuchreError, require, require_one_of
from euchre.table import SEATS, SUITS, left_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from euchre.hand import Hand
    from euchre.rules import Rules
    from euchre.state import Entry

RESULTS = ("made", "march", "euchred")


class Variant:
    """How one game's hands are entered and scored. The defaults are for two partnerships.

    An entry of kind `x` is taken by a method `enter_x(hand, *details)`, which fills in the hand
    or raises EuchreError.
    """

    name = ""
    title = ""
    settings: "tuple[str, ...]" = ()  # the house rules that apply, in the order of the menu
    defaults: "Rules" = {}  # those that differ from euchre.rules.SETTINGS
    trumps: "tuple[str, ...]" = SUITS
    allowed: "dict[str, tuple[str, ...]]" = {}  # settings that take fewer values in this game
    fixed: "tuple[str, ...]" = ()  # settings that cannot change once a game has begun
    lowest_score = 0
    has_points_keys = True  # whether a hand gives 1, 2 or 4 to one of two sides
    has_renege = True
    pack = "Use 24 cards: 9 to ace."
    top_trumps: "tuple[tuple[str, str], ...]" = ()  # the cards above the right bower

    def need(self, hand: "Hand") -> str:
        """The kind of entry that the hand waits for, or "" when it can be scored."""
        if hand.result:
            return ""
        if not hand.caller:
            return "call"
        return "trump" if not hand.trump and hand.rules["entry"] == "full" else "result"

    def points(self, hand: "Hand") -> "tuple[int, ...]":
        """What each side scores for a hand that needs nothing more."""
        raise NotImplementedError

    def scoring(self, rules: "Rules") -> "Sequence[tuple[str, str | int]]":
        """For the quick reference: what happens, and what it scores."""
        raise NotImplementedError

    def dealing(self, rules: "Rules") -> str:
        """For the quick reference: short lines, with a bar between them."""
        return (
            self.pack + "|Deal 5 each, in twos|and threes. Turn up|the next card.|"
            "From the dealer's left,|pass or order it up:|the dealer takes it|and discards one.|"
            "If all pass, go round|again: name any other|suit. If all pass again,|"
            + (
                "the dealer must call."
                if rules["stick_the_dealer"] == "on"
                else "the deal moves on."
            )
        )

    def offers(self, hand: "Hand") -> "tuple[tuple[str, Entry], ...]":
        """Entries of this game's own that the menu should list now, with their labels."""
        return ()

    def expect(self, hand: "Hand", kind: str) -> None:
        need = self.need(hand)
        if need != kind:
            raise EuchreError(f"the hand is waiting for its '{need}' entry")

    def enter_call(self, hand: "Hand", seat: str) -> None:
        self.expect(hand, "call")
        require_one_of(seat, self.seats(hand.rules), "the caller")
        hand.caller = seat

    def enter_trump(self, hand: "Hand", trump: str) -> None:
        named_now = not hand.trump and self.need(hand) not in ("call", "bid")
        require(named_now, "trump is named once, after the call")
        require_one_of(trump, self.trumps + ("unknown",), "trump")
        hand.trump = trump

    def enter_result(self, hand: "Hand", result: str) -> None:
        self.expect(hand, "result")
        require_one_of(result, RESULTS, "the result")
        hand.result = result

    def enter_renege(self, hand: "Hand", seat: str) -> None:
        require(self.has_renege, "this game has no set penalty for a renege: adjust the score")
        require(not hand.result, "the hand already has a result")
        require_one_of(seat, self.seats(hand.rules), "the offender")
        hand.result = "renege"
        hand.offender = seat

    def empty_seats(self, rules: "Rules") -> "tuple[str, ...]":
        return ()

    def seats(self, rules: "Rules") -> "tuple[str, ...]":
        empty = self.empty_seats(rules)
        return tuple([seat for seat in SEATS if seat not in empty]) if empty else SEATS

    def sides(self, rules: "Rules") -> "tuple[str, ...]":
        """Each side, spelt as its seats. Scores and points are in this order."""
        return ("NS", "EW")

    def sitting_out(self, hand: "Hand") -> "tuple[str, ...]":
        return ()

    def lone_defenders(self, hand: "Hand") -> "tuple[str, ...]":
        """The seats that may now choose to defend alone."""
        return ()

    def leader(self, hand: "Hand") -> str:
        return left_of(hand.dealer, self.sitting_out(hand) + self.empty_seats(hand.rules))

    def winner(self, score: "tuple[int, ...]", hands: "tuple[Hand, ...]", rules: "Rules") -> str:
        """The side that has won, "tie" for a drawn round, or "" while the game goes on."""
        best = max(score)
        if rules["hands"]:
            if sum([hand.counts for hand in hands]) < rules["hands"]:
                return ""
            if score.count(best) > 1:
                return "tie"
        else:
            margin = 2 if rules["win_by_two"] == "on" else 1
            if best < rules["target"] or best - sorted(score)[-2] < margin:
                return ""
        return self.sides(rules)[score.index(best)]

    def award(self, hand: "Hand", seat: str, own: int, others: int = 0) -> "tuple[int, ...]":
        """Points for this seat's side and for every other side."""
        return tuple([own if seat in side else others for side in self.sides(hand.rules)])
