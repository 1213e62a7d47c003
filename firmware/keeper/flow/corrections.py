"""Saying what a correction has changed, and asking who deals if that may have too."""

from keeper.flow import words
from keeper.flow.dealer import which_seat
from keeper.flow.keys import question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import View


def name_of(number: int) -> str:
    """A line of the summary that is not a counted hand has the number 0."""
    return f"Hand {number}" if number else "Entry"


def told(session: "Session") -> "Session":
    """The weightiest change comes first. Nobody may miss that the game has been reopened or cut
    short, so that notice stays."""
    state = session.game.state
    assert state.mend, "the latest entry mended a hand"
    number, was_removed, score, winner, hands = state.mend
    lines = [name_of(number) + (" removed" if was_removed else " corrected")]
    dropped = hands - len(state.hands)
    if state.winner and dropped > 0:
        lines += ["That ends it early", f"{dropped} later hand{'s' * (dropped > 1)} dropped"]
    elif winner and winner != state.winner:
        lines.append("The result changes" if state.winner else "The game goes on")
    elif winner != state.winner:
        lines.append("That ends the game")
    old, new = words.score(score), words.score(state.score)
    lines.append(f"Still {new}" if old == new else f"Was {old}, now {new}")
    if state.need == "call" and not state.dealer_in_doubt:
        lines.append(session.name(state.dealer) + " deals")
    stays = dropped > 0 or (winner and winner != state.winner)
    return (session.insisting if stays else session.saying)(*lines)


def who_deals(session: "Session") -> "View":
    state = session.game.state
    asked = "Who deals next?" if state.over else "Who dealt?" if state.hand.caller else "Who deals?"
    view = question([], asked, "The deal may", "have moved")
    return which_seat(session, lambda seat: session.enter("dealer", seat), view)
