"""One module for each game of the family, loaded when it is first played."""

from euchre.games.variant import Variant

# `register` makes a longer tuple, so read it as `games.GAMES`.
GAMES: "tuple[str, ...]" = ("euchre", "cutthroat", "british", "bid", "pepper")
# These stand here so that a menu can list the games without loading them.
TITLES = {
    "euchre": "Euchre",
    "cutthroat": "Cutthroat",
    "british": "British",
    "bid": "Bid Euchre",
    "pepper": "Pepper",
}
_loaded: "dict[str, Variant]" = {}
registered: "dict[str, Variant]" = {}  # by euchre.games.outside; these have no module to load


def load(name: str) -> "Variant":
    if name not in _loaded:
        _loaded[name] = (
            registered.get(name)
            or __import__("euchre.games." + name, None, None, ["VARIANT"]).VARIANT
        )
    return _loaded[name]


def every() -> "list[Variant]":
    """Loads them all, which a Pico has no room to do for long."""
    return [load(name) for name in GAMES]


def forget_all_but(names: "list[str]") -> None:
    """Let go of the other games, so that a Pico can unload their modules."""
    for name in GAMES:
        if name not in names:
            _loaded.pop(name, None)
