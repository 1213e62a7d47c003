"""What a phone says in place of a Pico's words, and the text that it shares."""

from keeper.flow.points import loner_points
from keeper.flow.view import longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.game import Game
    from keeper.flow.session import Session
    from keeper.flow.view import Text

# Each is a whole line. An empty one is left out.
_LINES = {
    "Lay me on a": "",
    "table corner,": "",
    "top inwards": "",
    "Undo cancels": "",
    "On USB, flash is quicker": "",
    "One press a hand": "One touch a hand",
    "Pull them first!": "Save a backup first!",
    "Send it again": "Scan its code again",
    "Device moved": "Phone moved",
    "Undid: Device moved": "Undid: Phone moved",
    "Redid: Device moved": "Redid: Phone moved",
}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def for_a_phone(session: "Session") -> "Callable[[Text], str]":
    loner = loner_points(session.game.state)
    hints = (f"Hold +2 for {loner}", f"Hold a bottom key for {loner}")  # Those are buttons here.

    def say(text: "Text") -> str:
        line = longest(text)
        return "" if line in hints else _LINES.get(line, line)

    return say


def day(session: "Session", game: "Game") -> str:
    """Such as 2 Jan 2027, which reads the same in every country."""
    store = session.store
    parts = store.day_of(game).split("-") if hasattr(store, "day_of") else []
    if len(parts) != 3 or not "".join(parts).isdigit() or not "01" <= parts[1] <= "12":
        return ""
    return f"{parts[2].lstrip('0')} {_MONTHS.split()[int(parts[1]) - 1]} {parts[0]}"


def heading(session: "Session", game: "Game") -> str:
    return ", ".join(filter(None, [game.state.variant.title, day(session, game)]))


def standing(session: "Session") -> "list[str]":
    """Each side with its score, the highest first."""
    state = session.game.state
    order = sorted([(side != state.winner, -n, side) for side, n in zip(state.sides, state.score)])
    return [f"{session.name(side)} {-points}" for _, points, side in order]


def result(session: "Session") -> str:
    return "\n".join([heading(session, session.game)] + standing(session))
