"""Settings of the device itself. House rules belong to the game: see euchre.rules."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from euchre.rules import Settings

    Preferences: TypeAlias = dict[str, Any]

# name: (default, allowed values)
PREFERENCES: "Settings" = {
    "hold": ("normal", ("normal", "long", "longest", "off")),
    "brightness": (4, range(1, 6)),
    "half_turn": ("off", ("off", "on")),
    "dim": ("when_idle", ("when_idle", "never")),
    "chance": ("off", ("off", "on")),
    "settled_view": ("after_a_while", ("after_a_while", "always", "never")),
    "led": ("on", ("off", "on")),
    "battery_saver": ("off", ("off", "on")),
    "undo_hints": (3, range(4)),
    "menu_hints": (3, range(4)),
}

# The holds of the top keys, and the setting that counts down the uses for which each is marked.
# It stops at 0, so the settings file is written only those few times.
HINTS = (("Undo", "undo_hints"), ("Menu", "menu_hints"))

# The eye sees ratios, so the steps widen.
LIGHT_PERCENT = {1: 6, 2: 16, 3: 36, 4: 64, 5: 100}

# With "off", Undo and Menu need keys of their own; a hold that scores points still works.
HOLD_MS = {"normal": 1200, "long": 2000, "longest": 3000, "off": 1200}


# How long after a press `deal` and `play` settle.
SETTLES_AFTER_MS = {"after_a_while": 10_000, "always": 0}


def defaults() -> "Preferences":
    return {name: setting[0] for name, setting in PREFERENCES.items()}
