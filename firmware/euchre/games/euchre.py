"""Euchre for two sides."""

from euchre.errors import require
from euchre.games import TITLES
from euchre.games.variant import CALL, RESULT, TRUMP, Step, Variant
from euchre.rules import OFF_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.rules import Rules, Settings

YES_NO = ("yes", "no")


def _may_have_ordered_up(hand: "Hand") -> bool:
    if hand.rules["canadian_loner"] == "off" or hand.caller == hand.dealer:
        return False
    return hand.caller in VARIANT.side_of(hand.dealer, hand.rules)


def _may_be_super_euchre(hand: "Hand") -> bool:
    return hand.result == "euchred" and hand.rules["super_euchre"] == "on"


def _allows_lone_defence(hand: "Hand") -> bool:
    rule = hand.rules["defend_alone"] if hand.rules["side_size"] > 1 else "off"
    return bool(rule == "always" or (rule == "against_loner" and hand.alone))


class Euchre(Variant):
    name = "euchre"
    title = TITLES[name]
    settings: "tuple[str, ...]" = (
        "side_size",
        "entry",
        "target",
        "hands",
        "win_by_two",
        "stick_the_dealer",
        "canadian_loner",
        "defend_alone",
        "lone_march",
        "loner_euchred",
        "super_euchre",
        "loner_lead",
        "misdeal",
        "farmers_hand",
        "legs",
    )
    own_settings: "Settings" = {
        "canadian_loner": ("off", OFF_ON),
        "defend_alone": ("off", ("off", "against_loner", "always")),
        "lone_march": (4, (4, 5, 6)),
        "loner_euchred": (2, (2, 3, 4)),
        "super_euchre": ("off", OFF_ON),
        "loner_lead": ("dealer", ("dealer", "loner")),
    }
    fixed = ("side_size",)
    steps: "tuple[Step, ...]" = (
        CALL,
        TRUMP,
        Step(
            "ordered_up",
            when=_may_have_ordered_up,
            question=("Ordered up?", "If so, the dealer's", "partner goes alone"),
            answers=YES_NO,
        ),
        Step("alone", details=0, when=False),
        Step("defend_alone", "lone_defender", when=False, said="{} defends"),
        RESULT,
        Step(
            "no_tricks",
            when=_may_be_super_euchre,
            after_result=True,
            question=("Euchred!", "Did the makers", "take any tricks?"),
            answers=YES_NO,
            labels=("No tricks", "Some"),
        ),
    )
    has_loners = True
    # The name keeps out games built on this one. The other rules change neither scoring nor finish.
    chance_assumes = {
        "game": name,
        "side_size": 2,
        "hands": 0,
        "win_by_two": "off",
        "canadian_loner": "off",
        "defend_alone": "off",
        "lone_march": 4,
        "loner_euchred": 2,
        "super_euchre": "off",
    }
    words = {"against_loner": "Vs loner"}

    def lone_defence(self, rules: "Rules") -> int:
        """What one defender scores for a euchre."""
        return 4

    def points(self, hand: "Hand") -> "tuple[int, ...]":
        rules = hand.rules
        if hand.result == "renege":
            offenders = self.side_of(hand.offender, rules)
            against_loner = any([who not in offenders for who in self.lone_players(hand)])
            return self.award(hand, hand.offender, 0, rules["lone_march"] if against_loner else 2)
        if hand.result == "made":
            return self.award(hand, hand.caller, 1)
        if hand.result == "march":
            return self.award(hand, hand.caller, rules["lone_march"] if hand.alone else 2)
        pays = max(
            0 if hand.lone_defence else 2,
            rules["loner_euchred"] if hand.alone and rules["loner_euchred"] > 2 else 0,
            self.lone_defence(rules) if hand.lone_defender else 0,
            4 if hand.no_tricks == "yes" else 0,
        )
        return self.award(hand, hand.caller, 0, pays)

    def scoring(self, rules: "Rules") -> "list[tuple[str, int]]":
        loners = self.allows_loners(rules)
        rows = (
            ("Made: 3 or 4 tricks", 1, True),
            ("March: all 5 tricks", 2, True),
            ("March alone", rules["lone_march"], loners),
            ("Euchred: defenders", 2, True),
            ("Loner euchred", rules["loner_euchred"], loners and rules["loner_euchred"] > 2),
            (
                "Euchre, one defender",
                self.lone_defence(rules),
                loners and rules["defend_alone"] != "off",
            ),
            ("Euchre, no tricks", 4, rules["super_euchre"] == "on"),
            ("Renege: other side", 2, True),
            ("Renege on a loner", rules["lone_march"], loners),
        )
        return [(what, points) for what, points, applies in rows if applies]

    def leader(self, hand: "Hand") -> str:
        follows_the_loner = hand.alone and hand.rules["loner_lead"] == "loner"
        return self.left_of(hand, hand.caller if follows_the_loner else hand.dealer)

    def lone_defenders(self, hand: "Hand") -> "tuple[str, ...]":
        if self.need(hand) != "result":
            return ()
        if not _allows_lone_defence(hand):  # The rule may have changed since somebody chose to.
            return (hand.lone_defender,) if hand.lone_defender else ()
        first, second = self.sides(hand.rules)
        return tuple(second if hand.caller in first else first)

    def enter_ordered_up(self, hand: "Hand", answer: str) -> None:
        self.answer(hand, "ordered_up", answer)
        hand.alone = hand.alone or answer == "yes"

    def enter_alone(self, hand: "Hand") -> None:
        """Go alone, or take that back."""
        self.expect(hand, "result")
        require(self.allows_loners(hand.rules), "two-handed play has no loners")
        if hand.ordered_up == "yes":
            freed = hand.rules["canadian_loner"] == "off"
            require(freed, "the dealer's partner who orders up must go alone")
            hand.ordered_up = ""
        hand.alone = not hand.alone
        if hand.lone_defender and not _allows_lone_defence(hand):
            hand.lone_defender = hand.lone_defence = ""

    def enter_defend_alone(self, hand: "Hand", seat: str) -> None:
        """Defend alone, or take that back."""
        self.expect(hand, "result")
        self.require_player(hand, seat, "the defender")
        require(seat not in self.side_of(hand.caller, hand.rules), "that seat is with the makers")
        allowed = _allows_lone_defence(hand) or seat == hand.lone_defender
        require(allowed, "the defend_alone rule does not allow it on this hand")
        hand.lone_defender = "" if seat == hand.lone_defender else seat
        hand.lone_defence = ""

    def enter_no_tricks(self, hand: "Hand", answer: str) -> None:
        self.answer(hand, "no_tricks", answer)


VARIANT = Euchre()
