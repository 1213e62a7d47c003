"""The quick reference, for the game, the rules and the trump of the moment."""

from euchre.table import SAME_COLOUR
from keeper.flow import words
from keeper.flow.menus.lists import menu, reading
from keeper.flow.view import SUIT_SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.state import State
    from keeper.flow.menus.lists import Item, Row
    from keeper.flow.session import Session


def _trumps(state: "State") -> "list[Row]":
    trump = state.hand.trump
    rows: list[Row] = list(state.variant.top_trumps)
    _, lowest = state.variant.cards(state.hand.rules)
    rest = "A K Q 10 9" if lowest == 9 else f"A K Q 10-{lowest}"
    if trump in state.variant.no_trump_orders:
        return [("No trump, no bowers", ""), ("Best first", state.variant.no_trump_orders[trump])]
    if trump not in SAME_COLOUR:
        return rows + [
            ("Right bower", "trump J"),
            ("Left bower", "J of colour"),
            ("Then", rest),
        ]
    sign, left = SUIT_SIGNS[trump], SUIT_SIGNS[SAME_COLOUR[trump]]
    return rows + [
        ("Right bower", "J" + sign),
        ("Left bower", "J" + left),
        ("Then", f"{rest} {sign}"),
    ]


def _scoring(state: "State") -> "list[Row]":
    rules = state.hand.rules
    end = [("Hands", rules["hands"]) if rules["hands"] else ("Game", rules["target"])]
    if rules.get("win_by_two") == "on" and not rules["hands"]:
        end.append(("win_by_two", "on"))
    return [
        (words.title(what, state.variant), str(points))
        for what, points in list(state.variant.scoring(rules)) + end
    ]


def _dealing(state: "State") -> "list[Row]":
    return [(line, "") for line in state.variant.dealing(state.hand.rules).split("|")]


def topics(session: "Session") -> "list[Item]":
    state = session.game.state
    return [
        ("Order of trumps", "", lambda: session.open(reading("Trumps", _trumps(state)))),
        ("Scoring", "", lambda: session.open(reading("Scoring", _scoring(state)))),
        ("Dealing and bidding", "", lambda: session.open(reading("Dealing", _dealing(state)))),
    ]


REFERENCE = menu("Reference", topics)
