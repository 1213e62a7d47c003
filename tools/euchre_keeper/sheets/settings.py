"""House rules and settings as they are typed, such as target=11."""

from collections.abc import Iterable

from euchre import EuchreError, games
from euchre.rules import checked, every_setting
from keeper.preferences import PREFERENCES

Changes = dict[str, str | int]


def parsed(pairs: Iterable[str]) -> Changes:
    """Raises EuchreError."""
    typed = []
    for pair in pairs:
        name, equals, value = (part.strip().lower() for part in pair.partition("="))
        if not equals:
            raise EuchreError(f"'{pair}' is not NAME=VALUE, such as target=11")
        typed.append((name, value))
    known = every_setting() | PREFERENCES
    changes: Changes = {}
    # The game comes first, because choosing it resets the other rules.
    for name, value in sorted(typed, key=lambda change: change[0] != "game"):
        changes[name] = checked(name, value, known)
        if name == "game":  # Two games may each have a setting of the same name.
            known |= games.load(value).own_settings
    return changes
