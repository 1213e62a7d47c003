"""House rules and the device's own settings."""

from euchre import games as family
from euchre import rules
from euchre.game import Game
from keeper.flow import words
from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, link, menu
from keeper.flow.view import Key
from keeper.preferences import PREFERENCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.games.variant import Variant
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session
    from keeper.flow.view import View

    Allowed = tuple[str | int, ...] | range

# The board's own come after these.
_PREFERENCE_ORDER = ("brightness", "hold", "chance", "half_turn", "dim", "settled_view")
# The numbers that a list offers first. The rest follow, from the smallest.
_USUAL = {
    "target": (15, 11, 10, 7, 5),  # Up gives a longer game.
    "hands": (0, 8, 12),
    "lone_defence_points": (2, 4),
    "made_points": (1, 2),
    "march_points": (2, 3, 4),
    "euchre_points": (1, 2),
    "losing_score": (0, -30, -32, -50),
    "partners_best_times": (2, 3),
    "moon_times": (2, 3, 4),
    "little_pepper_points": (6, 7, 8),
    "big_pepper_points": (12, 14, 24),
}
_USUAL_TARGETS_WITH_BIDS = (52, 50, 32, 30)


def _usual_first(variant: "Variant", name: str, allowed: range) -> "tuple[int, ...]":
    with_bids = name == "target" and variant.step("bid")
    usual = _USUAL_TARGETS_WITH_BIDS if with_bids else _USUAL.get(name, ())
    first = [number for number in usual if number in allowed]
    return tuple(first + [number for number in sorted(allowed, key=abs) if number not in first])


def change(session: "Session", name: str, value: "str | int") -> "Session":
    if name != "side_size" or value == session.game.state.coming_rules[name]:
        return session.with_setting(name, value)
    from keeper.flow.afresh import asking_first  # Nothing carries to a table of another size.

    return asking_first(session, lambda: session.with_setting(name, value))


def setting_item(session: "Session", name: str, now: "str | int", allowed: "Allowed") -> "Item":
    """Select flips a setting with two values, and lists the values of any other."""
    variant = session.game.state.variant
    title, shown = words.title(name, variant), words.setting(name, now, variant)
    heading = (title, title.split()[0])

    def choice(value: "str | int") -> "Item":
        label = words.setting(name, value, variant)
        wordings = (label, "0") if value == 0 else label  # A key script may choose Off as 0.
        return wordings, "now" if value == now else "", lambda: change(session, name, value)

    def listed() -> "Session":
        values: tuple[str | int, ...]
        values = _usual_first(variant, name, allowed) if isinstance(allowed, range) else allowed
        items = Items(len(values), lambda index: choice(values[index]))
        return session.open(menu(heading, lambda _: items, values.index(now)))

    if len(allowed) == 2 and not isinstance(allowed, range):
        return title, shown, lambda: change(session, name, allowed[1 - allowed.index(now)])
    return title, shown, listed


def house_rules(
    session: "Session", make: "Callable[[Session, str, str | int, Allowed], Item]" = setting_item
) -> "list[Item]":
    state = session.game.state
    variant, items = state.variant, []
    hidden = variant.fixed if session.game.entries or state.round else ()
    for name in variant.settings:
        allowed = variant.allowed.get(name) or rules.setting_of(variant, name)[1]
        if name not in hidden and words.applies(name, state):
            items.append(make(session, name, state.coming_rules[name], allowed))
    return items


def games(session: "Session") -> "View":
    now = session.game.rules["game"]

    def item(game: str) -> "Item":
        def choose() -> "Session":
            chosen = session.with_setting("game", game).close()
            variant, chosen_rules = chosen.game.state.variant, chosen.game.rules
            lines = [words.rule(name, chosen_rules[name], variant) for name in variant.announced]
            return chosen.saying(*lines + ["Change it in House rules"]) if lines else chosen

        return words.setting("game", game), "now" if game == now else "", choose

    names = family.GAMES
    return menu("Game", lambda _: [item(game) for game in names], names.index(now))(session)


def _preferences(session: "Session") -> "list[Item]":
    items = []
    for name in _PREFERENCE_ORDER + session.extras:
        now, allowed = session.preferences[name], PREFERENCES[name][1]
        if name == "hold" and now != "off" and not session.extra_keys:
            allowed = allowed[:-1]  # Without a MENU key there would be no way to turn it on again.
        items.append(setting_item(session, name, now, allowed))
    items.append(("Self-test", "", lambda: session.close().but(errand="self_test")))
    items.append(link(session, "Erase past games", confirm_erase))
    return items


def _without_a_past(session: "Session") -> Game:
    """A finished game is a past one too. A game or a match that is under way goes on."""
    game = session.game
    if game.state.over:
        follow = game.rematch if session.in_a_match else game.new_game
        game = follow(session.new_id(game.id))
    opening, entries = [
        tuple([entry for entry in part if entry[0] != "series"])
        for part in (game.opening, game.entries)
    ]
    return Game(game.id, game.rules, opening, entries)


def confirm_erase(session: "Session") -> "View":
    def erase() -> "Session":
        erased = session.but(game=_without_a_past(session), previous=None, undone=())
        return erased.freeing_seats().close().but(errand="erase").saying("Past games erased")

    keys = [Key("Erase", erase), Key("Keep", session.back)]
    return question(keys, "Erase every past game?", "This cannot be undone.", "Pull them first!")


HOUSE_RULES = menu("House rules", house_rules)
SETTINGS = menu("Settings", _preferences)
