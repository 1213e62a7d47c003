"""The table's words for suits, rules and results."""

SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}

# Where the name of a setting or a value, with spaces for underscores, would not do.
_TITLES = {
    "farmers_hand": "Farmer's hand",
    "passed": "All passed",
    "target": "Play to",
    "hands": "Hands a round",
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
    return "Off" if name == "hands" and not value else title(value)


def rule(name: str, value: "str | int") -> str:
    if name == "target":
        return f"Play to {value}"
    if name == "hands" and value:
        return f"Round of {value} hands"
    return f"{title(name)}: {setting(name, value).lower()}"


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
