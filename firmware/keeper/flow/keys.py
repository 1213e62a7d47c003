"""Sets of corner keys that several screens share."""

from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from keeper.flow.session import Session
    from keeper.flow.view import Text


def entering(
    session: "Session", label: str, kind: str, *details: "str | int", **fields: "Any"
) -> Key:
    return Key(label, lambda: session.enter(kind, *details), **fields)


def undo(session: "Session") -> "Session":
    from keeper.flow import history  # The first picture does not need it.

    return history.undo(session)


def seat_keys(
    session: "Session", choose: "Callable[[str], Session]", seats: "tuple[str, ...]" = ()
) -> "list[Key]":
    """On each key, whoever it stands for; only those of `seats`, if it is given."""
    state = session.game.state
    offered = set("".join(seats or state.variant.seats(state.rules)))

    def key_for(who: str) -> Key:
        if offered.isdisjoint(who):
            return NO_KEY
        label = session.initial if len(who) > 1 and any(state.players) else session.name
        return Key(label(who), lambda: choose(who), side=state.sides.index(state.side_of(who)))

    return [key_for(session.seat_at(corner)) for corner in range(4)]


def question(keys: "list[Key]", *lines: "Text") -> View:
    """Answers fill the corners clockwise from the top left."""
    return View("ask", keys + [NO_KEY] * (4 - len(keys)), lines=lines)
