"""Picks one of many by quarters, a corner for each: three presses reach any of 64."""

from keeper.flow.keys import question
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.session import Page, Session
    from keeper.flow.view import View


def roster_choices(session: "Session") -> "list[tuple[str, int]]":
    """The short name and number of each player who has not left, in order."""
    players = [(short, number) for number, short, _ in session.roster.players() if short]
    return sorted(players, key=lambda player: player[0].lower())


def picker(
    words: str, choices: "list[tuple[str, int]]", choose: "Callable[[Session, int], Session]"
) -> "Page":
    """`choose` gets the session with the picker closed."""

    def page(session: "Session") -> "View":
        size = (len(choices) + 3) // 4 or 1
        keys = [key_for(session, start, size) for start in range(0, len(choices), size)]
        return question(keys, words, "" if keys else "No names yet", "Undo cancels")

    def key_for(session: "Session", start: int, size: int) -> Key:
        group = choices[start : start + size]
        if len(group) == 1:
            return Key(group[0][0], lambda: choose(session.back(), group[0][1]))
        label = (
            _enough_of(choices, start, -1) + "-" + _enough_of(choices, start + len(group) - 1, 1)
        )
        return Key(label, lambda: session.turn_to(picker(words, group, choose)))

    return page


def _enough_of(choices: "list[tuple[str, int]]", index: int, step: int) -> str:
    """Enough of a name to tell it from its neighbour in the next group."""
    name = choices[index][0]
    other = choices[index + step][0] if 0 <= index + step < len(choices) else ""
    for length in (2, 3):
        if name[:length].lower() != other[:length].lower():
            return name[:length]
    return name[0] + "." + name[-2:] if "." in name or " " in name or "#" in name else name[:4]
