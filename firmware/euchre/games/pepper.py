"""Pepper: Bid Euchre with its own two bids for every trick."""

from euchre.games.bid import Bid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules


class Pepper(Bid):
    name = "pepper"
    title = "Pepper"
    settings = (
        "target",
        "losing_score",
        "bidders_score",
        "little_pepper_points",
        "big_pepper_points",
        "tricks",
        "legs",
        "hands",
        "stick_the_dealer",
        "misdeal",
    )
    defaults = {"target": 30}
    lone_bids = ()

    def stakes(self, rules: "Rules") -> "tuple[tuple[str, int], ...]":
        return tuple([(bid, rules[bid + "_points"]) for bid in ("little_pepper", "big_pepper")])

    def highest_number(self, rules: "Rules") -> int:
        return int(rules["tricks"]) - 1


VARIANT = Pepper()
