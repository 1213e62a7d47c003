"""British Euchre: a joker, the Benny, ranks above the bowers."""

from euchre.games import TITLES
from euchre.games.euchre import Euchre
from euchre.games.variant import Step
from euchre.rules import POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.rules import Rules
    from euchre.state import Entry

_BENNY = Step("benny", details=0, when=False, said="Benny turned up")
_LONE_DEFENCE = Step("lone_defence", when=False, said="{} defends")
_DEFENCE_AT = [step.kind for step in Euchre.steps].index("defend_alone")


class British(Euchre):
    name = "british"
    title = TITLES[name]
    settings = Euchre.settings + ("lone_defence_points",)
    own_settings = dict(Euchre.own_settings, lone_defence_points=(4, POINTS))
    defaults = {"target": 11, "defend_alone": "always"}
    steps = (_BENNY,) + Euchre.steps[:_DEFENCE_AT] + (_LONE_DEFENCE,) + Euchre.steps[_DEFENCE_AT:]
    defence_entry = _LONE_DEFENCE.kind
    words = dict(Euchre.words, lone_defence_points="Lone defence")
    pack = "{} cards: {} to A, joker."
    top_trumps = (("Benny", "joker"),)

    def lone_defence(self, rules: "Rules") -> int:
        return int(rules["lone_defence_points"])

    def offers(self, hand: "Hand") -> "tuple[tuple[str, Entry], ...]":
        return () if hand.caller else ((_BENNY.said, ("benny",)),)

    def enter_benny(self, hand: "Hand") -> None:
        """The dealer's side are the makers, and the dealer names trump."""
        self.enter_call(hand, hand.dealer)
        hand.benny = True

    def enter_lone_defence(self, hand: "Hand", seat: str) -> None:
        """As `defend_alone`, which stored games hold, and for which a euchre pays at least 2."""
        self.enter_defend_alone(hand, seat)
        hand.lone_defence = hand.lone_defender

    def cards(self, rules: "Rules") -> "tuple[int, int]":
        count, lowest = super().cards(rules)
        return count + 1, lowest

    def dealing(self, rules: "Rules") -> str:
        return super().dealing(rules) + "|If the Benny turns up,|the dealer names trump."


VARIANT = British()
