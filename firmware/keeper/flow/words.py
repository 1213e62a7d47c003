"""The table's words for suits, rules and results."""

SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}

# Where the name of a setting or a value, with spaces for underscores, would not do.
_TITLES = {
    "farmers_hand": "Farmer's hand",
    "passed": "All passed",
    "target": "Play to",
    "hands": "Hands a round",
    "legs": "Best of",
    "partners_best": "Partner's best",
    "partners_best_times": "Partner's best x",
    "moon_times": "Moon x",
    "lone_defence_points": "Lone defence",
    "little_pepper_points": "Little pepper",
    "big_pepper_points": "Big pepper",
    "high": "No trump, high",
    "low": "No trump, low",
    "chance": "Winning chance",
    "led": "Side LED",
    "hold": "Hold time",
    "missed": "Missed hand",
    "adjust": "Adjusted",
    "unknown": "Skip trump",
    "against_loner": "Vs loner",
}


def title(word: "str | int") -> str:
    word = str(word)
    return _TITLES.get(word) or word[0].upper() + word[1:].replace("_", " ")


def setting(name: str, value: "str | int") -> str:
    """The value of a setting, as the menu shows it."""
    if (name, value) == ("game", "bid"):
        return "Bid Euchre"
    return "Off" if name in ("hands", "losing_score") and not value else title(value)


def rule(name: str, value: "str | int") -> str:
    if name == "game":
        return setting(name, value)
    if name == "target":
        return f"Play to {value}"
    if name == "legs":
        return f"Best of {value} legs"
    if name == "hands" and value:
        return f"Round of {value} hands"
    return f"{title(name)}: {setting(name, value).lower()}"


def bid(bid: "str | int") -> str:
    """As a key says it."""
    return {
        "partners_best": "Ptnr's best",
        "little_pepper": "Little pep.",
        "big_pepper": "Big pepper",
    }.get(str(bid)) or title(bid)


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
