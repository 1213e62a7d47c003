"""The quick reference, for the rules in force and the present trump."""

from euchre.table import SAME_COLOUR
from keeper.flow.menus.lists import menu, reading
from keeper.flow.words import SUIT_SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from keeper.flow.menus.lists import Item, Row
    from keeper.flow.session import Session


def _trumps(hand: "Hand") -> "list[Row]":
    if hand.trump not in SAME_COLOUR:
        return [("Right bower", "trump J"), ("Left bower", "J of colour"), ("Then", "A K Q 10 9")]
    sign = SUIT_SIGNS[hand.trump]
    return [
        ("Right bower", "J" + sign),
        ("Left bower", "J" + SUIT_SIGNS[SAME_COLOUR[hand.trump]]),
        ("Then", " ".join([rank + sign for rank in ("A", "K", "Q")])),
        ("", f"10{sign} 9{sign}"),
    ]


def _scoring(hand: "Hand") -> "list[Row]":
    rules = hand.rules
    rows: list[Row] = [
        ("Made: 3 or 4 tricks", "1"),
        ("March: all 5", "2"),
        ("March alone", "4"),
        ("Euchred: defenders", "2"),
    ]
    if rules["loner_euchred"] == 4:
        rows.append(("Loner euchred", "4"))
    if rules["defend_alone"] != "off":
        rows.append(("Euchre, one defender", "4"))
    if rules["super_euchre"] == "on":
        rows.append(("Euchre, no tricks", "4"))
    rows += [("Renege: other side", "2"), ("  if it is alone", "4")]
    return rows + [
        ("Hands", str(rules["hands"])) if rules["hands"] else ("Game", str(rules["target"]))
    ]


def _dealing(hand: "Hand") -> "list[Row]":
    stuck = hand.rules["stick_the_dealer"] == "on"
    lines = (
        "Use 24 cards: 9 to ace.",
        "Deal 5 each, in twos",
        "and threes. Turn up",
        "the next card.",
        "From the dealer's left,",
        "pass or order it up:",
        "the dealer takes it",
        "and discards one.",
        "If all pass, go round",
        "again: name any other",
        "suit. If all pass again,",
        "the dealer must call." if stuck else "the deal moves on.",
    )
    return [(line, "") for line in lines]


def _topics(session: "Session") -> "list[Item]":
    hand = session.game.state.hand
    return [
        ("Order of trumps", "", lambda: session.open(reading("Trumps", _trumps(hand)))),
        ("Scoring", "", lambda: session.open(reading("Scoring", _scoring(hand)))),
        ("Dealing and bidding", "", lambda: session.open(reading("Dealing", _dealing(hand)))),
    ]


REFERENCE = menu("Reference", _topics)
