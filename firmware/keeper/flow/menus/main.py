"""The main menu. It lists only what can be done now, the likeliest first."""

from keeper.flow import history, words
from keeper.flow.menus.lists import later, link, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session

# label, module, page
_BEFORE_A_GAME = (
    ("Players", "players", "players"),
    ("Game", "settings", "games"),
    ("House rules", "settings", "HOUSE_RULES"),
    ("Records", "records", "RECORDS"),
    ("Reference", "reference", "REFERENCE"),
    ("Summary", "summary", "SUMMARY"),
    ("Settings", "settings", "SETTINGS"),
)
_DURING_A_GAME = (
    ("Summary", "summary", "SUMMARY"),
    ("Reference", "reference", "REFERENCE"),
    ("Missed hand", "events", "missed_hand"),
    ("Change dealer", "events", "change_dealer"),
    ("Device moved", "events", "device_moved"),
    ("Adjust score", "events", "ADJUST_SCORE"),
    ("Players", "players", "players"),
    ("Records", "records", "RECORDS"),
    ("House rules", "settings", "HOUSE_RULES"),
    ("Settings", "settings", "SETTINGS"),
)


def _items(session: "Session") -> "list[Item]":
    state = session.game.state
    items = _hand_items(session) if state.dealer and not state.over else []
    if session.undone:
        redo: Item = ("Redo", "", lambda: history.redo(session))
        items.insert(1 if state.need == "trump" else 0, redo)
    if state.correcting is not None:
        return items + [_entry(session, "Cancel correction", "cancel")]
    if not state.dealer and session.can_rotate:
        items.append(("Rotate partners", "", lambda: later("players", "rotate_partners")(session)))
    for label, module, page in _DURING_A_GAME if state.dealer else _BEFORE_A_GAME:
        if page != "missed_hand" or (state.variant.has_points_keys and not state.over):
            items.append(link(session, label, later(module, page)))
    items.append(("New game", "", lambda: later("events", "new_game")(session)))
    return items


def _hand_items(session: "Session") -> "list[Item]":
    state = session.game.state
    hand, need = state.hand, state.need
    items: list[Item] = []
    if need == "call":
        items.append(("All passed", "", lambda: later("events", "all_passed")(session)))
    items += [_entry(session, label, *entry) for label, entry in state.variant.offers(hand)]
    if need == "trump":
        items.append(_entry(session, "Skip trump", "trump", "unknown"))
    if state.variant.lone_defenders(hand):
        items.append(link(session, "Defend alone", later("events", "defend_alone")))
    may_renege = state.variant.has_renege and not hand.result
    renege = [link(session, "Renege", later("events", "renege"))] if may_renege else []
    throw_ins = [_throw_in(session, "misdeal")]
    if need == "call" and hand.rules.get("farmers_hand") == "on":
        throw_ins.append(_throw_in(session, "farmers_hand"))
    return items + (throw_ins + renege if need == "call" else renege + throw_ins)


def _throw_in(session: "Session", reason: str) -> "Item":
    return _entry(session, words.title(reason), "throw_in", reason)


def _entry(session: "Session", label: str, kind: str, *details: str) -> "Item":
    return label, "", lambda: session.enter(kind, *details)


MAIN_MENU = menu("Menu", _items)
