"""The main menu. It lists only what can be done now, the likeliest first."""

from keeper.flow import menus, words
from keeper.flow.menus.lists import link, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.storage.draw import Draw

# Each page is reached through a function, so that its module loads only when it is chosen.
PAGES: "dict[str, Page]" = {
    "Adjust score": lambda session: menus.events.ADJUST_SCORE(session),
    "Change dealer": lambda session: menus.events.change_dealer(session),
    "Defend alone": lambda session: menus.events.defend_alone(session),
    "Device moved": lambda session: menus.events.device_moved(session),
    "Game": lambda session: menus.settings.games(session),
    "House rules": lambda session: menus.settings.HOUSE_RULES(session),
    "Missed hand": lambda session: menus.events.missed_hand(session),
    "New evening": lambda session: menus.attendance.new_evening(session),
    "Players": lambda session: menus.players.players(session),
    "Records": lambda session: menus.records.RECORDS(session),
    "Reference": lambda session: menus.reference.REFERENCE(session),
    "Renege": lambda session: menus.events.renege(session),
    "Settings": lambda session: menus.settings.SETTINGS(session),
    "Summary": lambda session: menus.summary.SUMMARY(session),
}
_BEFORE_A_GAME = ("Players", "Game", "House rules", "Records", "Reference", "Summary", "Settings")
_DURING_A_GAME = (
    "Summary",
    "Reference",
    "Missed hand",
    "Change dealer",
    "Device moved",
    "Adjust score",
    "Players",
    "Records",
    "House rules",
    "Settings",
)


def items(session: "Session") -> "list[Item]":
    state = session.game.state
    listed = _hand_items(session) if state.dealer and not state.over else []
    if session.undone:
        redo: Item = ("Redo", "", lambda: _redo(session))
        listed.insert(1 if state.need == "trump" else 0, redo)
    if state.correcting is not None:
        return listed + [_entry(session, "Cancel correction", "cancel")]
    if not (state.dealer or state.round) and session.can_rotate:
        listed.append(("Rotate partners", "", lambda: menus.seating.rotate_partners(session)))
    applies = {
        "Missed hand": state.variant.has_points_keys and not state.over,
        "Device moved": len(state.chairs) == 4,
    }
    for label in _DURING_A_GAME if state.dealer else _BEFORE_A_GAME:
        if applies.get(label, True):
            listed.append(_link(session, label))
    listed[1:1] = _between_games(session) if state.over or not state.dealer else []
    if state.rules["hands"] and state.dealer and not state.over:
        listed.append(_entry(session, "End round now", "end_round"))
    listed.append(("New game", "", lambda: menus.events.new_game(session)))
    draw = session.draw
    if draw and (state.over or not session.game.entries or not state.dealer):
        _add_night_items(session, draw, listed)
    return listed


def _add_night_items(session: "Session", draw: "Draw", listed: "list[Item]") -> None:
    """Next round goes near the top while the night is on, and the rest at the foot."""
    from keeper.flow import rounds

    if rounds.following(session, draw):
        is_on = draw.round_of(session.game) or not draw.is_stale
        item: Item = ("Next round", "", lambda: menus.night.next_round(session, draw))
        listed.insert(1 if is_on else len(listed), item)
    listed.append(("Choose round", "", lambda: menus.night.choose_round(session, draw)))
    listed.append(("End the night", "", lambda: session.open(menus.night.end_the_night)))


def _redo(session: "Session") -> "Session":
    from keeper.flow import history  # At the top of the file, it would stay under every menu.

    return history.redo(session)


def _between_games(session: "Session") -> "list[Item]":
    switch: Item = ("Switch partners", "", lambda: menus.seating.switch_partners(session))
    return [switch, _link(session, "New evening")] if session.roster.text else [switch]


def _hand_items(session: "Session") -> "list[Item]":
    state = session.game.state
    hand, need = state.hand, state.need
    listed: list[Item] = []
    if need == "call":
        listed.append(("All passed", "", lambda: menus.events.all_passed(session)))
    listed += [_entry(session, label, *entry) for label, entry in state.variant.offers(hand)]
    if need == "trump":
        listed.append(_entry(session, "Skip trump", "trump", "unknown"))
    if state.variant.lone_defenders(hand):
        listed.append(_link(session, "Defend alone"))
    may_renege = state.variant.has_renege and not hand.result
    renege = [_link(session, "Renege")] if may_renege else []
    throw_ins = [_throw_in(session, "misdeal")]
    if need == "call" and hand.rules.get("farmers_hand") == "on":
        throw_ins.append(_throw_in(session, "farmers_hand"))
    return listed + (throw_ins + renege if need == "call" else renege + throw_ins)


def _link(session: "Session", label: str) -> "Item":
    return link(session, label, PAGES[label])


def _throw_in(session: "Session", reason: str) -> "Item":
    return _entry(session, words.title(reason, session.game.state.variant), "throw_in", reason)


def _entry(session: "Session", label: str, kind: str, *details: str) -> "Item":
    return label, "", lambda: session.enter(kind, *details)


MAIN_MENU = menu("Menu", items)
