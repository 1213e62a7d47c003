"""One line of the scoresheet."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

THROWN_IN = ("passed", "misdeal", "farmers_hand")


class Hand:
    """What is known of one deal. The defaults live on the class, so a hand stores little.

    `result` is made, march, euchred, renege, one of THROWN_IN, points (only the points are
    known), missed (likewise, and entered late) or adjust (a change of score and no deal at all).
    """

    caller = ""  # a seat, or a side of three
    trump = ""  # a suit; "unknown" when it was skipped
    ordered_up = ""  # "yes" or "no", where Canadian loner asks
    alone = False
    lone_defender = ""
    lone_defence = ""  # British: the lone defender, if the euchre may pay less than an ordinary one
    result = ""
    no_tricks = ""  # "yes" or "no", where super euchre asks
    offender = ""
    benny = False  # British: the joker was turned up
    bid: "str | int" = ""  # in games with bids: a number of tricks, or a bid for all of them
    tricks = 0  # taken by the bidders
    points: "tuple[int, ...]" = ()  # for each side, once the hand is finished

    def __init__(self, dealer: str, rules: "Rules") -> None:
        self.dealer = dealer
        self.rules = rules  # as they stood for this hand, so a later change cannot re-score it

    def copy(self) -> "Hand":
        twin = Hand(self.dealer, self.rules)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    @property
    def is_side_loner(self) -> bool:
        """A lone march's points, entered as points alone: nobody knows which partner made it."""
        rules = self.rules
        is_of_partners = self.result in ("points", "missed") and rules.get("side_size", 2) > 1
        return is_of_partners and max(self.points) == rules.get("lone_march", 4)

    @property
    def counts(self) -> bool:
        """Whether it is one of the hands of a tournament round."""
        return self.result != "adjust" and self.result not in THROWN_IN
