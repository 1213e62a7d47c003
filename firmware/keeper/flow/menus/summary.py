"""The game hand by hand, and correcting any hand of it."""

from euchre.chance import chance_at
from keeper.flow import corrections, words
from keeper.flow.menus.lists import Items, link, menu
from keeper.flow.view import SUIT_SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.state import State
    from keeper.flow.menus.lists import Item, Row
    from keeper.flow.session import Session

_WITH_A_LONER = {"made": "lone made", "march": "lone march", "euchred": "lone euchred"}


def _score_after(session: "Session", index: int) -> "tuple[int, ...]":
    so_far = [hand.points for hand in session.game.state.hands[: index + 1]]
    return tuple([sum(points) for points in zip(*so_far)])


def _trump(state: "State", trump: str) -> str:
    if trump in ("", "unknown"):
        return ""
    return SUIT_SIGNS.get(trump) or " " + words.short(trump, state.variant)


def row(session: "Session", index: int) -> "Row":
    """One hand, and the score after it."""
    state = session.game.state
    hand, number = state.hands[index], state.number_of(index)
    value = words.score(_score_after(session, index))
    who, call = hand.offender or hand.caller, ""
    if hand.offender:
        results = ("reneged", "reneg.")
    elif hand.bid:
        call = f" {words.brief_bid(hand.bid)}{_trump(state, hand.trump)}"
        results = (f"took {hand.tricks}", f"/{hand.tricks}")
    elif hand.caller:
        call = _trump(state, hand.trump)
        loner = _WITH_A_LONER.get(hand.result) if hand.alone else None
        results = (loner, hand.result + "*") if loner else (hand.result, hand.result[:4] + ".")
    elif hand.result == "points":
        best = max(hand.points)
        who = state.sides[hand.points.index(best)]
        results = (
            (f"loner +{best}", f"+{best}*") if hand.is_side_loner else (words.signed(best), "")
        )
    else:
        call = words.title(hand.result, state.variant)
        return (call, call.split()[0]) if not hand.counts else (
            f"{number}. {call}",
            f"{number}.",
        ), value
    name, initial = session.names_in(index, who)
    wordings = [f"{number}. {name}{call} {results[0]}"]
    wordings += [f"{number}. {initial}{call} {result}" for result in results + ("",)]
    return tuple(wordings + [f"{number}."]), value


def _hands(session: "Session") -> Items:
    def item(index: int) -> "Item":
        label, value = row(session, index)
        state = session.game.state
        name = corrections.name_of(state.number_of(index) if state.hands[index].counts else 0)
        page = menu(name, lambda session: remedies(session, index))
        return link(session, label, page, value)

    return Items(len(session.game.state.hands), item)


def remedies(session: "Session", index: int) -> "list[Item]":
    removal: Item = ("Remove it", "", lambda: session.enter("remove", index))
    if session.game.state.hands[index].result == "adjust":
        return [removal]
    return [("Enter it again", "", lambda: session.enter("correct", index)), removal]


def _chance(session: "Session", index: int) -> "tuple[str, ...]":
    """After this hand."""
    state = session.game.state
    following = (state.hands + (state.hand,))[index + 1]
    if following.rules["target"] > words.LONGEST_WITH_ODDS:
        return ("",)
    chance = chance_at(_score_after(session, index), following.dealer, following.rules)
    return words.odds([session.initial(side) for side in state.sides], chance)


SUMMARY = menu("Summary", _hands, -1, _chance)
