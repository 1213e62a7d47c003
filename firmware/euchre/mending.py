"""The part of State that changes a hand already played. Most games never load it."""

from euchre.errors import EuchreError, require
from euchre.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.state import State


def enter_correct(state: "State", index: int) -> None:
    enter_reopen(state, index)
    state._rules_if_resumed = state.rules
    state._moves_the_deal = True


def enter_remove(state: "State", index: int) -> None:
    old = _hand_at(state, index)
    if old.result != "adjust":
        _move_the_deal(state, index, old.dealer)
    state._rules_if_resumed = state.rules
    _replace(state, index, ())


def _move_the_deal(state: "State", index: int, dealer: str) -> None:
    """`dealer` now follows hands[index]. If anyone has dealt since, the core cannot know whether
    the table followed the cards or the device."""
    was, later = state._dealer_after(state.hands[index]), state.hands[index + 1 :] + state._surplus
    is_latest = all(hand.result == "adjust" for hand in later)
    if is_latest and not state.hand.caller and state.dealer == was:
        state.hand.dealer = dealer
    elif dealer != was:
        state.dealer_in_doubt = True


def enter_reopen(state: "State", index: int) -> None:
    """Set the present hand aside. The entries that follow replace hands[index]."""
    old = _hand_at(state, index)
    require(old.result != "adjust", "an adjustment can only be struck out")
    state.correcting = index
    state._moves_the_deal = False
    state._waiting = state.hand
    state.hand = Hand(old.dealer, old.rules)


def enter_cancel(state: "State") -> None:
    if state._waiting is None:
        raise EuchreError("no hand is being corrected")
    state.hand = state._waiting.copy()
    state.correcting = state._waiting = None


def finish(state: "State", index: int) -> None:
    """The hand that was being entered again is complete."""
    hand = state.hand
    enter_cancel(state)
    if state._moves_the_deal:
        _move_the_deal(state, index, state._dealer_after(hand))
    _replace(state, index, (hand,))


def enter_strike(state: "State", index: int) -> None:
    _hand_at(state, index)
    _replace(state, index, ())


def _hand_at(state: "State", index: int) -> Hand:
    state._require_no_correction()
    require(isinstance(index, int) and 0 <= index < len(state.hands), "there is no such hand")
    return state.hands[index]


def _replace(state: "State", index: int, new: "tuple[Hand, ...]") -> None:
    """Count the game again. The first side to go out wins, even if that is now earlier."""
    number = state.number_of(index) if state.hands[index].counts else 0
    state.mend = number, not new, state.score, state.winner, len(state.hands) - (not new)
    hands = state.hands[:index] + new + state.hands[index + 1 :] + state._surplus
    state.earlier_players = tuple(
        [(until - (not new and index < until), who) for until, who in state.earlier_players]
    )
    state.score = (0,) * len(state.sides)
    counted = 0
    for hand in hands:
        ended = state.variant.winner(state.score, hands[:counted], hand.rules)
        if ended and hand.result != "adjust":
            break
        state.score = tuple(map(sum, zip(state.score, hand.points)))
        counted += 1
    state.hands, state._surplus = hands[:counted], hands[counted:]
    state._decide()
