"""What a phone says in place of a Pico's words, and the text that it shares."""

from keeper.flow import words
from keeper.flow.points import loner_points
from keeper.flow.view import longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.game import Game
    from keeper.flow.session import Session
    from keeper.flow.view import Key, Text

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
    "NT: in Menu": "Trump?",
    "Which key is nearest": "Which corner is nearest",
    "Throw in turns off": "“Throw in” turns off",
    "stick the dealer": "“Stick the dealer”.",
    "Device moved": "Phone moved",
    "Undid: Device moved": "Undid: Phone moved",
    "Redid: Device moved": "Redid: Phone moved",
}
_KEYS = {"Ptnr's best": "Partner's best", "Little pep.": "Little pepper", "Game": "Other games"}
_ENTRIES = {"full": "Full record", "caller": "No suit", "points": "Score only"}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def for_a_phone(session: "Session") -> "Callable[[Text], str]":
    state = session.game.state
    loner, bid = loner_points(state), state.hand.bid
    hints = (f"Hold +2 for {loner}", f"Hold a bottom key for {loner}")  # Those are buttons here.

    def say(text: "Text") -> str:
        line = longest(text)
        if bid and isinstance(bid, str):
            for cut in (words.brief_bid(bid), words.short(bid, state.variant).lower()):
                if line.endswith("bid " + cut):
                    return line[: -len(cut)] + words.title(bid, state.variant).lower()
        return "" if line in hints else _LINES.get(line, line)

    return say


def label(key: "Key") -> str:
    """A key that has a side may bear a player's name, which stays as it is."""
    return _KEYS.get(key.label, key.label) if key.side is None else key.label


def choice(session: "Session", setting: str, value: "str | int") -> str:
    own = _ENTRIES.get(str(value)) if setting == "entry" else None
    return own or words.setting(setting, value, session.game.state.variant)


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
