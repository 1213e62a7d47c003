"""Bid Euchre: the highest bidder names trump, and both sides score their tricks."""

from euchre.errors import require_one_of
from euchre.games import TITLES
from euchre.games.variant import TRUMP, Step, Variant
from euchre.table import SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.rules import Rules, Settings


class Bid(Variant):
    name = "bid"
    title = TITLES[name]
    settings: "tuple[str, ...]" = (
        "side_size",
        "tricks",
        "target",
        "losing_score",
        "bidders_score",
        "defenders_score",
        "partners_best_times",
        "moon_times",
        "legs",
        "hands",
        "stick_the_dealer",
        "misdeal",
    )
    own_settings: "Settings" = {
        "tricks": (6, (6, 8, 12)),
        "losing_score": (0, range(-99, 1)),
        "bidders_score": ("tricks", ("tricks", "bid")),
        "defenders_score": ("always", ("always", "on_a_set")),
        "partners_best_times": (2, range(1, 9)),
        "moon_times": (4, range(1, 9)),
    }
    defaults = {"target": 32}
    fixed = ("side_size", "tricks")
    steps: "tuple[Step, ...]" = (
        Step("call", "caller", question=("Who bid?", "Who?", ""), said="{} bid"),
        Step("bid", said="Bid {}"),
        TRUMP,
        Step("tricks", said="Took {}"),
    )
    trumps = SUITS + ("high", "low")  # with no trump, the highest card or the lowest takes a trick
    lowest_score = -199
    has_points_keys = False
    has_renege = False
    lone_bids: "tuple[str, ...]" = ("partners_best", "moon")
    has_loners = True
    words = {
        "high": "No trump, high",
        "low": "No trump, low",
        "losing_score=0": "Off",
        "partners_best": "Partner's best",
        "partners_best_times": "Partner's best x",
        "moon_times": "Moon x",
    }
    short_words = {"high": "hi", "low": "lo", "euchred": "Set", "partners_best": "Ptnr's best"}
    report_words = {"high": "no trump", "low": "no trump low"}
    spellings = {"partners_best": "partner_best best pb", "moon": "moonshot shoot_the_moon"}
    trump_prompt = "NT: in Menu"
    no_trump_orders = {"high": "A K Q J 10 9", "low": "9 10 J Q K A"}

    def stakes(self, rules: "Rules") -> "tuple[tuple[str, int], ...]":
        """The bids for every trick, and what each wins or loses."""
        bids = self.lone_bids if self.allows_loners(rules) else ()
        return tuple([(bid, rules[bid + "_times"] * rules["tricks"]) for bid in bids])

    def highest_number(self, rules: "Rules") -> int:
        return int(rules["tricks"])

    def bids(self, rules: "Rules") -> "tuple[str | int, ...]":
        """From the lowest."""
        numbers = tuple(range(1, self.highest_number(rules) + 1))
        return numbers + tuple([bid for bid, _ in self.stakes(rules)])

    def tricks_needed(self, hand: "Hand") -> int:
        return hand.bid if isinstance(hand.bid, int) else int(hand.rules["tricks"])

    def points(self, hand: "Hand") -> "tuple[int, ...]":
        rules, is_number = hand.rules, isinstance(hand.bid, int)
        stake = int(hand.bid) if is_number else dict(self.stakes(rules))[str(hand.bid)]
        if hand.result == "euchred":
            bidders = -stake
        else:
            bidders = hand.tricks if is_number and rules["bidders_score"] == "tricks" else stake
        defenders_score = hand.result == "euchred" or rules["defenders_score"] == "always"
        defenders = rules["tricks"] - hand.tricks if defenders_score else 0
        return self.award(hand, hand.caller, bidders, defenders)

    def winner(self, score: "tuple[int, ...]", hands: "tuple[Hand, ...]", rules: "Rules") -> str:
        if rules["hands"]:
            return super().winner(score, hands, rules)
        sides = self.sides(rules)
        bidders = (
            [hand.caller for hand in hands if hand.caller] if min(score) >= rules["target"] else []
        )
        if bidders:
            return [side for side in sides if bidders[-1] in side][0]
        lost = rules["losing_score"] and min(score) <= rules["losing_score"]
        if (lost or max(score) >= rules["target"]) and score[0] != score[1]:
            return sides[score.index(max(score))]
        return ""

    def leader(self, hand: "Hand") -> str:
        return hand.caller

    def enter_bid(self, hand: "Hand", bid: "str | int") -> None:
        self.expect(hand, "bid")
        require_one_of(bid, self.bids(hand.rules), "the bid")
        hand.bid = bid
        hand.alone = bid in self.lone_bids

    def enter_tricks(self, hand: "Hand", tricks: int) -> None:
        """Taken by the bidders. A set is recorded as euchred, and every trick as a march."""
        self.expect(hand, "tricks")
        every = hand.rules["tricks"]
        require_one_of(tricks, tuple(range(every + 1)), "the tricks taken")
        hand.tricks = tricks
        made = tricks >= self.tricks_needed(hand)
        hand.result = "march" if tricks == every else "made" if made else "euchred"

    def scoring(self, rules: "Rules") -> "list[tuple[str, str | int]]":
        rows: list[tuple[str, str | int]] = [
            ("Bid made", "the " + rules["bidders_score"]),
            (self.short_words["euchred"], "lose the bid"),
            ("Defenders", "their tricks" if rules["defenders_score"] == "always" else "if set"),
        ]
        return rows + [(bid, f"+/-{stake}") for bid, stake in self.stakes(rules)]

    def cards(self, rules: "Rules") -> "tuple[int, int]":
        """Tables make up a larger pack in several ways, most often by doubling it."""
        return max(24, rules["tricks"] * len(self.chairs(rules))), 9

    def dealing(self, rules: "Rules") -> str:
        tricks = rules["tricks"]
        return (
            f"Deal {tricks} cards each,|{tricks * len(self.chairs(rules))} in all.|"
            "From the dealer's left,|bid a number of tricks,|"
            "or pass. The highest|bidder names trump,|or no trump (high|or low), and leads."
        )


VARIANT = Bid()
