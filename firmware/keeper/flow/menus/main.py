"""The main menu. It lists only what can be done now, the likeliest first."""

from keeper.flow import history, words
from keeper.flow.menus.lists import link, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session


def _later(module: str, name: str) -> "Callable[[Session], Any]":
    """A page or an action of another module here, which is loaded only if it is chosen."""

    def call(session: "Session") -> "Any":
        return getattr(__import__("keeper.flow.menus." + module, None, None, [name]), name)(session)

    return call


def _items(session: "Session") -> "list[Item]":
    state = session.game.state
    items = _hand_items(session) if state.dealer and not state.over else []
    if session.undone:
        redo: Item = ("Redo", "", lambda: history.redo(session))
        items.insert(1 if state.need == "trump" else 0, redo)
    if state.correcting is not None:
        return items + [_entry(session, "Cancel correction", "cancel")]
    if state.dealer:
        items.append(link(session, "Summary", _later("summary", "SUMMARY")))
        items.append(link(session, "Reference", _later("reference", "REFERENCE")))
        if not state.over:
            items.append(link(session, "Missed hand", _later("events", "missed_hand")))
        items.append(link(session, "Change dealer", _later("events", "change_dealer")))
        items.append(link(session, "Device moved", _later("events", "device_moved")))
        items.append(link(session, "Adjust score", _later("events", "ADJUST_SCORE")))
    items.append(link(session, "House rules", _later("settings", "HOUSE_RULES")))
    if not state.dealer:
        items.append(link(session, "Reference", _later("reference", "REFERENCE")))
        items.append(link(session, "Summary", _later("summary", "SUMMARY")))
    items.append(link(session, "Settings", _later("settings", "SETTINGS")))
    items.append(("New game", "", lambda: _later("events", "new_game")(session)))
    return items


def _hand_items(session: "Session") -> "list[Item]":
    state = session.game.state
    hand, need = state.hand, state.need
    items: list[Item] = []
    if need == "call":
        items.append(("All passed", "", lambda: _later("events", "all_passed")(session)))
    if need == "trump":
        items.append(_entry(session, "Skip trump", "trump", "unknown"))
    if state.variant.lone_defenders(hand):
        items.append(link(session, "Defend alone", _later("events", "defend_alone")))
    renege = [] if hand.result else [link(session, "Renege", _later("events", "renege"))]
    throw_ins = [_throw_in(session, "misdeal")]
    if need == "call" and hand.rules.get("farmers_hand") == "on":
        throw_ins.append(_throw_in(session, "farmers_hand"))
    return items + (throw_ins + renege if need == "call" else renege + throw_ins)


def _throw_in(session: "Session", reason: str) -> "Item":
    return _entry(session, words.title(reason), "throw_in", reason)


def _entry(session: "Session", label: str, kind: str, *details: str) -> "Item":
    return label, "", lambda: session.enter(kind, *details)


MAIN_MENU = menu("Menu", _items)
