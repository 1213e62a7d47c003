"""Four-handed Euchre."""

from euchre.errors import require, require_one_of
from euchre.games.variant import Variant
from euchre.table import PARTNER, left_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.rules import Rules

YES_NO = ("yes", "no")


class Euchre(Variant):
    name = "euchre"
    title = "Euchre"
    settings: "tuple[str, ...]" = (
        "entry",
        "target",
        "hands",
        "win_by_two",
        "stick_the_dealer",
        "canadian_loner",
        "defend_alone",
        "loner_euchred",
        "super_euchre",
        "loner_lead",
        "misdeal",
        "farmers_hand",
        "legs",
    )

    def need(self, hand: "Hand") -> str:
        rules = hand.rules
        if hand.result:
            asks = hand.result == "euchred" and rules["super_euchre"] == "on"
            return "no_tricks" if asks and not hand.no_tricks else ""
        if not hand.caller:
            return "call"
        if not hand.trump and rules["entry"] == "full":
            return "trump"
        asks = rules["canadian_loner"] == "on" and not hand.ordered_up
        return "ordered_up" if asks and hand.caller == PARTNER[hand.dealer] else "result"

    def points(self, hand: "Hand") -> "tuple[int, ...]":
        if hand.result == "renege":
            offenders = (hand.offender, PARTNER[hand.offender])
            against_loner = any([seat not in offenders for seat in self.sitting_out(hand)])
            return self.award(hand, hand.offender, 0, 4 if against_loner else 2)
        if hand.result == "made":
            return self.award(hand, hand.caller, 1)
        if hand.result == "march":
            return self.award(hand, hand.caller, 4 if hand.alone else 2)
        pays = max(
            hand.rules["loner_euchred"] if hand.alone else 2,
            hand.rules.get("lone_defence_points", 4) if hand.lone_defender else 0,
            4 if hand.no_tricks == "yes" else 0,
        )
        return self.award(hand, hand.caller, 0, pays)

    def scoring(self, rules: "Rules") -> "list[tuple[str, int]]":
        rows = [
            ("Made: 3 or 4 tricks", 1),
            ("March: all 5", 2),
            ("March alone", 4),
            ("Euchred: defenders", 2),
        ]
        if rules["loner_euchred"] == 4:
            rows.append(("Loner euchred", 4))
        if rules["defend_alone"] != "off":
            rows.append(("Euchre, one defender", rules.get("lone_defence_points", 4)))
        if rules["super_euchre"] == "on":
            rows.append(("Euchre, no tricks", 4))
        return rows + [("Renege: other side", 2), ("Renege on a loner", 4)]

    def sitting_out(self, hand: "Hand") -> "tuple[str, ...]":
        loners = (hand.caller if hand.alone else "", hand.lone_defender)
        return tuple([PARTNER[seat] for seat in loners if seat])

    def leader(self, hand: "Hand") -> str:
        if hand.alone and hand.rules["loner_lead"] == "loner":
            return left_of(hand.caller, self.sitting_out(hand))
        return super().leader(hand)

    def lone_defenders(self, hand: "Hand") -> "tuple[str, ...]":
        rule = hand.rules["defend_alone"]
        if rule == "off" or (rule == "against_loner" and not hand.alone):
            return ()
        if self.need(hand) != "result":
            return ()
        return left_of(hand.caller), left_of(PARTNER[hand.caller])

    def enter_ordered_up(self, hand: "Hand", answer: str) -> None:
        self.expect(hand, "ordered_up")
        require_one_of(answer, YES_NO, "ordered up")
        hand.ordered_up = answer
        hand.alone = hand.alone or answer == "yes"

    def enter_alone(self, hand: "Hand") -> None:
        """Go alone, or take that back."""
        self.expect(hand, "result")
        require(hand.ordered_up != "yes", "the dealer's partner who orders up must go alone")
        hand.alone = not hand.alone
        if hand.lone_defender and not self.lone_defenders(hand):
            hand.lone_defender = ""

    def enter_defend_alone(self, hand: "Hand", seat: str) -> None:
        """Defend alone, or take that back."""
        self.expect(hand, "result")
        require_one_of(seat, self.seats(hand.rules), "the defender")
        require(seat not in (hand.caller, PARTNER[hand.caller]), "that seat is with the makers")
        require(self.lone_defenders(hand), "the defend_alone rule does not allow it on this hand")
        hand.lone_defender = "" if seat == hand.lone_defender else seat

    def enter_no_tricks(self, hand: "Hand", answer: str) -> None:
        self.expect(hand, "no_tricks")
        require_one_of(answer, YES_NO, "no tricks")
        hand.no_tricks = answer


VARIANT = Euchre()
