"""British Euchre: a joker, the Benny, ranks above the bowers."""

from euchre.games.euchre import Euchre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.rules import Rules
    from euchre.state import Entry


class British(Euchre):
    name = "british"
    title = "British"
    settings = Euchre.settings + ("lone_defence_points",)
    defaults = {"target": 11, "defend_alone": "always"}
    pack = "25 cards: 9 to A, joker."
    top_trumps = (("Benny", "joker"),)

    def offers(self, hand: "Hand") -> "tuple[tuple[str, Entry], ...]":
        return () if hand.caller else (("Benny turned up", ("benny",)),)

    def enter_benny(self, hand: "Hand") -> None:
        """The dealer's side are the makers, and the dealer names trump."""
        self.enter_call(hand, hand.dealer)
        hand.benny = True

    def dealing(self, rules: "Rules") -> str:
        return super().dealing(rules) + "|If the Benny turns up,|the dealer names trump."


VARIANT = British()
