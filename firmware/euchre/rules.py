"""House rules: the values that each may take, and its default.

Stored games list only the rules that differ from these defaults, so a default never changes.
"""

from euchre import games
from euchre.errors import EuchreError, require, require_one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from euchre.games.variant import Variant

    Rules: TypeAlias = dict[str, Any]
    Setting: TypeAlias = tuple[str | int, tuple[str | int, ...] | range]  # default, allowed values
    Settings: TypeAlias = dict[str, Setting]

OFF_ON = ("off", "on")
POINTS = range(1, 49)

# The rules that any game may list. A game declares the rest in its `own_settings`.
SHARED: "Settings" = {
    "side_size": (2, (1, 2, 3)),
    "entry": ("full", ("full", "caller", "points")),
    "target": (10, range(5, 100)),
    "hands": (0, range(25)),
    "win_by_two": ("off", OFF_ON),
    "stick_the_dealer": ("on", OFF_ON),
    "misdeal": ("same", ("same", "next")),
    "farmers_hand": ("off", OFF_ON),
    "legs": (1, (1, 3, 5)),
}


def every_setting() -> "Settings":
    """Those of all the games, which it loads."""
    settings: Settings = {"game": (games.GAMES[0], games.GAMES)}
    settings.update(SHARED)
    for variant in games.every():
        for name, setting in variant.own_settings.items():
            settings.setdefault(name, setting)
    return settings


def setting_of(variant: "Variant", name: str) -> "Setting":
    return variant.own_settings.get(name) or SHARED.get(name) or every_setting()[name]


def checked(name: str, value: "str | int", settings: "Settings | None" = None) -> "str | int":
    """The value as the setting holds it. A number may be given as text."""
    settings = every_setting() if settings is None else settings
    if name not in settings:
        raise EuchreError(f"unknown setting '{name}': use one of {', '.join(sorted(settings))}")
    allowed = settings[name][1]
    try:
        value = int(str(value))
    except ValueError:
        pass
    if not isinstance(allowed, range):
        require_one_of(value, allowed, name)
    elif not (isinstance(value, int) and allowed[0] <= value <= allowed[-1]):
        raise EuchreError(f"{name} must be {allowed[0]} to {allowed[-1]}; not '{value}'")
    return value


def make_rules(changes: "Rules | None" = None) -> "Rules":
    """A full set of rules: the game's defaults with these changes."""
    changes = changes or {}
    require(isinstance(changes, dict), "rules are names with their values")
    game = changes.get("game", games.GAMES[0])
    require_one_of(game, games.GAMES, "game")
    variant = games.load(game)
    rules: Rules = {name: setting_of(variant, name)[0] for name in variant.settings}
    rules.update(variant.defaults)
    rules["game"] = variant.name
    for name, value in changes.items():
        if name not in rules:
            checked(name, value)  # A name that no game has is more likely a slip.
            raise EuchreError(
                f"{variant.title} has no setting '{name}': use one of {', '.join(variant.settings)}"
            )
        if name != "game" and value != rules[name]:
            rules[name] = checked(name, value, {name: setting_of(variant, name)})
            if name in variant.allowed:
                require_one_of(rules[name], variant.allowed[name], f"in {variant.title}, {name}")
    return rules


def with_rule(rules: "Rules", name: str, value: "str | int") -> "Rules":
    """The rules with one changed. Another game has its own defaults, but the same table."""
    if name == "game" and value != rules["game"]:
        other = make_rules({"game": value})
        if "side_size" in other and "side_size" in rules:
            other["side_size"] = rules["side_size"]
        return other
    changes = dict(rules)
    changes[name] = value
    return make_rules(changes)


def unusual(rules: "Rules") -> "list[tuple[str, str | int]]":
    """The rules that differ from the defaults, in the order of the menu."""
    game = rules["game"]
    usual = make_rules({"game": game})
    names = games.load(game).settings
    changes = [(name, rules[name]) for name in names if rules[name] != usual[name]]
    return changes if game == games.GAMES[0] else [("game", game)] + changes
