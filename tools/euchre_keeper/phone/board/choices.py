"""Settings as rows that show their choices."""

from euchre_keeper.phone.board import wording
from keeper.flow import words
from keeper.flow.menus import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from keeper.flow.menus.lists import Item
    from keeper.flow.menus.settings import Allowed
    from keeper.flow.session import Session

_MOST_IN_A_ROW = 4  # Any more open a list.


def setting(session: "Session", name: str, now: "str | int", allowed: "Allowed") -> "Item":
    if len(allowed) > _MOST_IN_A_ROW:
        return settings.setting_item(session, name, now, allowed)
    return spread(session, name, now, allowed)


def spread(session: "Session", name: str, now: "str | int", allowed: "Allowed") -> "Item":
    variant = session.game.state.variant

    def choice(value: "str | int") -> "Item":
        label = wording.choice(session, name, value)
        return label, "now" if value == now else "", lambda: settings.change(session, name, value)

    choices: Any = list(map(choice, allowed))
    return words.title(name, variant), wording.choice(session, name, now), choices
