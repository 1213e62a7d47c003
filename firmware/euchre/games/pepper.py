"""Pepper: Bid Euchre with its own two bids for every trick."""

from euchre.games import TITLES
from euchre.games.bid import Bid
from euchre.rules import POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules


class Pepper(Bid):
    name = "pepper"
    title = TITLES[name]
    settings = (
        "side_size",
        "target",
        "losing_score",
        "bidders_score",
        "defenders_score",
        "little_pepper_points",
        "big_pepper_points",
        "tricks",
        "legs",
        "hands",
        "stick_the_dealer",
        "misdeal",
    )
    own_settings = dict(
        Bid.own_settings, little_pepper_points=(6, POINTS), big_pepper_points=(12, POINTS)
    )
    defaults = {"target": 30}
    lone_bids = ()
    has_loners = False
    words = dict(Bid.words, little_pepper_points="Little pepper", big_pepper_points="Big pepper")
    short_words = dict(Bid.short_words, little_pepper="Little pep.")
    spellings = {"little_pepper": "small_pepper little", "big_pepper": "big"}

    def stakes(self, rules: "Rules") -> "tuple[tuple[str, int], ...]":
        return tuple([(bid, rules[bid + "_points"]) for bid in ("little_pepper", "big_pepper")])

    def highest_number(self, rules: "Rules") -> int:
        return int(rules["tricks"]) - 1


VARIANT = Pepper()
