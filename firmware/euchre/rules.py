"""House rules: the values that each may take, and its default.

Stored games list only the rules that differ from these defaults, so a default never changes.
"""

from euchre.errors import EuchreError, require_one_of
from euchre.games import GAMES, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Rules: TypeAlias = dict[str, Any]
    Settings: TypeAlias = dict[str, tuple[str | int, tuple[str | int, ...] | range]]

OFF_ON = ("off", "on")
_POINTS = range(1, 49)

# name: (default, allowed values)
SETTINGS: "Settings" = {
    "game": ("euchre", GAMES),
    "entry": ("full", ("full", "caller", "points")),
    "target": (10, range(5, 100)),
    "hands": (0, range(25)),
    "win_by_two": ("off", OFF_ON),
    "stick_the_dealer": ("on", OFF_ON),
    "canadian_loner": ("off", OFF_ON),
    "defend_alone": ("off", ("off", "against_loner", "always")),
    "loner_euchred": (2, (2, 4)),
    "super_euchre": ("off", OFF_ON),
    "loner_lead": ("dealer", ("dealer", "loner")),
    "misdeal": ("same", ("same", "next")),
    "farmers_hand": ("off", OFF_ON),
    "legs": (1, (1, 3, 5)),
    "empty_seat": ("west", ("north", "east", "south", "west")),
    "made_points": (1, _POINTS),
    "march_points": (3, _POINTS),
    "euchre_points": (2, _POINTS),
    "lone_defence_points": (4, _POINTS),
    "tricks": (6, (6, 8, 12)),
    "losing_score": (0, range(-99, 1)),
    "bidders_score": ("tricks", ("tricks", "bid")),
    "partners_best_times": (2, range(1, 9)),
    "moon_times": (4, range(1, 9)),
    "little_pepper_points": (6, _POINTS),
    "big_pepper_points": (12, _POINTS),
}


def checked(name: str, value: "str | int", settings: "Settings" = SETTINGS) -> "str | int":
    """The value as the setting holds it. A number may be given as text."""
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
    changes = {name: checked(name, value) for name, value in (changes or {}).items()}
    variant = load(changes.get("game", "euchre"))
    rules: Rules = {name: SETTINGS[name][0] for name in variant.settings}
    rules.update(variant.defaults)
    for name in changes:
        if name != "game" and name not in rules:
            raise EuchreError(
                f"{variant.title} has no setting '{name}': use one of {', '.join(variant.settings)}"
            )
        if name in variant.allowed:
            require_one_of(changes[name], variant.allowed[name], f"in {variant.title}, {name}")
    rules.update(changes)
    rules["game"] = variant.name
    return rules


def with_rule(rules: "Rules", name: str, value: "str | int") -> "Rules":
    """The rules with one changed. Another game starts from its own defaults."""
    if name == "game" and value != rules["game"]:
        return make_rules({"game": value})
    changes = dict(rules)
    changes[name] = value
    return make_rules(changes)


def unusual(rules: "Rules") -> "list[tuple[str, str | int]]":
    """The rules that differ from the defaults, in the order of the menu."""
    game = rules["game"]
    usual = make_rules({"game": game})
    changes = [(name, rules[name]) for name in load(game).settings if rules[name] != usual[name]]
    return changes if game == "euchre" else [("game", game)] + changes
