"""The phone's own pages, and which of the Pico's each stands in for. The rest come as they are."""

from euchre_keeper.phone.board import choices, seats, tables, wording
from keeper.flow import menus
from keeper.flow.menus import main, players, settings, summary, tonight
from keeper.flow.menus.lists import link, menu, reading
from keeper.flow.menus.shortcuts import shortcuts
from keeper.flow.view import BL, TL
from keeper.preferences import PREFERENCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import View


def _main_items(session: "Session") -> "list[Item]":
    say, keys = wording.for_a_phone(session), shortcuts(session).keys
    listed = [(say(label), value, action) for label, value, action in main.items(session)]
    by_label = {item[0]: item for item in listed}
    first: list[Item] = [
        by_label.get(key.label) or (key.label, "", key.action)
        for key in (keys[TL], keys[BL])
        if key.action
    ]
    return first + [item for item in listed if item not in first]


def _players(session: "Session") -> "View":
    return players.players(session) if session.game.state.over else seats.page(session)


def _records(session: "Session") -> "list[Item]":
    return [
        link(session, "Tonight", tonight.SERIES),
        link(session, "Past games", tables.past_games()),
        ("Player records", "", lambda: menus.standings.players(session)),
        ("Partnerships", "", lambda: menus.standings.partnerships(session)),
    ]


def _settings(session: "Session") -> "list[Item]":
    """The Pico's other settings are for its keys, its display and its battery."""
    return [
        choices.setting(session, "chance", session.preferences["chance"], PREFERENCES["chance"][1]),
        link(session, "Erase past games", settings.confirm_erase),
    ]


def _reference(session: "Session") -> "list[Item]":
    return [
        link(session, item[0], _dealing) if item[0] == "Dealing and bidding" else item
        for item in menus.reference.topics(session)
    ]


def _dealing(session: "Session") -> "View":
    """In whole sentences, where a Pico has short lines."""
    state = session.game.state
    text = state.variant.dealing(state.hand.rules).replace(".|", ".\n").replace("|", " ")
    return reading("Dealing", [(part, "") for part in text.split("\n")])(session)


MENU = menu("Menu", _main_items)
_OWN: "dict[Page, Page]" = {
    main.PAGES["House rules"]: menu(
        "House rules", lambda session: settings.house_rules(session, choices.setting)
    ),
    main.PAGES["Players"]: _players,
    main.PAGES["Records"]: menu("Records", _records),
    main.PAGES["Reference"]: menu("Reference", _reference),
    main.PAGES["Settings"]: menu("Settings", _settings),
    main.PAGES["Summary"]: tables.summary,
    players.players: _players,
    players.MENU: seats.page,
    summary.SUMMARY: tables.summary,
    tonight.SERIES: tables.tonight,
}


def with_own(session: "Session") -> "Session":
    return session.but(pages=tuple([_OWN.get(page, page) for page in session.pages]))
