"""What `show` prints."""

from euchre.chance import win_chance
from euchre.table import SAME_COLOUR
from keeper.flow import evening
from keeper.flow.view import KEY_NAMES, longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from keeper.app import App
    from keeper.flow.view import View

_TONIGHT = ("name", "games", "wins", "points", "loners")


def status(app: "App", view: "View | None" = None) -> "dict[str, Any]":
    """Keys go by their wired names, which the half turn does not change."""
    view, game = view or app.view, app.session.game
    state = game.state
    hand, variant = state.hand, state.variant
    dealer = None if state.over else state.dealer or None
    names = {number: name for number, _, name in app.session.roster.players()}
    rows = [[longest(label), value] for label, value in view.rows]
    words = (view.correcting, view.headline) + view.lines + (view.aside, view.prompt)
    return {
        "screen": view.screen,
        "score": list(state.score),
        "dealer": dealer,
        "dealer_name": app.session.name(dealer) if dealer else None,
        "caller": hand.caller or None,
        "trump": hand.trump if hand.trump not in ("", "unknown") else None,
        "alone": hand.alone,
        "sitting_out": list(variant.sitting_out(hand)),
        "leader": variant.leader(hand) or None if hand.caller else None,
        "left_bower": SAME_COLOUR.get(hand.trump),
        "winner": state.winner or None,
        "keys": {KEY_NAMES[key]: view.keys[app.corner(key)].label or None for key in range(4)},
        "game": variant.name,
        "bid": hand.bid or None,
        "legs": list(state.legs_so_far()) if state.rules["legs"] > 1 else None,
        "win_chance": win_chance(state),
        "players": [names.get(player) for player in state.players],
        "waiting": [names[player] for player in evening.waiting(app.session)],
        "tonight": [
            dict(zip(_TONIGHT, (names.get(row[0], f"No. {row[0]}"),) + row[1:]))  # noqa: B905
            for row in evening.standings(app.session)
        ],
        "id": game.id,
        "hands": state.hands_played,
        "rules": state.next_rules,
        "text": [longest(text) for text in words if longest(text)],
        "notice": " / ".join(app.notice) or view.notice or None,
        "settled": view.settled,
        "rows": rows or None,
        "selected": None if view.cursor is None else rows[view.cursor][0],
    }
