"""Beginning a game that is no rematch, which may clear a game, a match or a series."""

from keeper.flow import words
from keeper.flow.keys import question
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import Action


def new_game(session: "Session") -> "Session":
    game = session.game
    return asking_first(session, lambda: session.begin(game.new_game(session.new_id(game.id))))


def asking_first(session: "Session", begin: "Action") -> "Session":
    """`begin` starts a game that is no rematch. Ask, if that would clear anything."""
    state, lines = session.game.state, []
    if session.game.entries and not state.over:
        lines.append("Abandon this game?")
    if session.in_a_match:
        lines.append(f"Legs {words.score(state.legs_so_far())} go to 0.")
    if state.series_so_far()[0] > 1 and not any(state.players):  # One game is not yet a series.
        lines.append("The series goes to 0.")
    if not lines:
        return begin()
    if state.over or not session.game.entries:
        lines.insert(0, "Start a new game?")
    keys = [Key("Yes", begin), Key("No", session.close)]
    return session.open(lambda _: question(keys, *lines))
