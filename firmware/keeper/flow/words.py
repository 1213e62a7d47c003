"""The table's words for suits, rules and results.

A game's own words come from its variant.
"""

from euchre import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.games.variant import Variant
    from euchre.state import State
    from keeper.flow.view import Text

# The chances for a longer game would take seconds to work out, and much of a Pico's heap.
LONGEST_WITH_ODDS = 36

# Where the name of a setting or a value, with spaces for underscores, would not do.
_TITLES = {
    "farmers_hand": "Farmer's hand",
    "passed": "All passed",
    "target": "Play to",
    "side_size": "Players a side",
    "hands": "Hands a round",
    "hands=0": "Off",
    "legs": "Best of",
    "chance": "Winning chance",
    "led": "Side LED",
    "hold": "Hold time",
    "missed": "Missed hand",
    "adjust": "Adjusted",
    "unknown": "Skip trump",
}


def _declared(word: str, variant: "Variant | None", short: bool = False) -> str:
    own = variant and ((short and variant.short_words.get(word)) or variant.words.get(word))
    return own or _TITLES.get(word, "")


def title(word: "str | int", variant: "Variant | None" = None) -> str:
    word = str(word)
    return _declared(word, variant) or word[0].upper() + word[1:].replace("_", " ")


def short(word: "str | int", variant: "Variant") -> str:
    """As a key says it."""
    return _declared(str(word), variant, True) or title(word, variant)


def setting(name: str, value: "str | int", variant: "Variant | None" = None) -> str:
    """The value of a setting, as the menu shows it."""
    if name == "game":
        return games.TITLES[str(value)]
    return _declared(f"{name}={value}", variant) or title(value, variant)


def rule(name: str, value: "str | int", variant: "Variant") -> str:
    if name == "game":
        return setting(name, value)
    if name == "target":
        return f"Play to {value}"
    if name == "legs":
        return f"Best of {value} legs"
    if name == "hands" and value:
        return f"Round of {value} hands"
    return f"{title(name, variant)}: {setting(name, value, variant).lower()}"


def applies(rule: str, state: "State") -> bool:
    """A table of two has no loners, and no lone bids to multiply."""
    return len(state.chairs) > 2 or not ("lone" in rule or "_times" in rule)


def brief_bid(bid: "str | int") -> str:
    return (
        "".join([word[0] for word in bid.split("_")]).upper() if isinstance(bid, str) else str(bid)
    )


def score(points: "tuple[int, ...]") -> str:
    return ("-" if min(points) >= 0 else ":").join(map(str, points))


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else str(points)


def odds(sides: "list[str]", chance: "float | None") -> "tuple[str, ...]":
    """The favourite's chance. It never rounds up to a certainty."""
    if chance is None or chance in (0, 1):
        return ("",)
    percent = f"{min(99, int(100 * max(chance, 1 - chance) + 0.5))}%"
    side = sides[chance < 0.5]
    return (f"{side} {percent} to win", f"{side} {percent}", "")


def correction(state: "State") -> "Text":
    """The mark that tells a hand being entered again from a live one."""
    if state.correcting is None:
        return ""
    number = state.number_of(state.correcting)
    return (f"Correcting hand {number}", f"Fixing hand {number}", f"Fix {number}")
