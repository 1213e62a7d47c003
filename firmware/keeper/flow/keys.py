"""Sets of corner keys that several screens share."""

from keeper.flow import words
from keeper.flow.view import BR, NO_KEY, TR, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from keeper.flow.session import Session
    from keeper.flow.view import Action, Text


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


def which_seat(session: "Session", choose: "Callable[[str], Session]", view: View) -> View:
    """`view` with keys that pick one seat. Six outnumber the keys, so they are offered in turn."""
    state = session.game.state
    seats = state.chairs
    if len(seats) <= 4:
        return view.but(keys=seat_keys(session, choose))

    def offering(at: int) -> View:
        at %= len(seats)
        name = Key(session.name(seats[at]), lambda: choose(seats[at]), side=at % 2)
        following = Key("Next name", lambda: session.close().open(lambda _: offering(at + 1)))
        return view.but(keys=[name, following, NO_KEY, NO_KEY])

    return offering(seats.index(state.dealer) if state.dealer else 0)


def points_keys(session: "Session", give: "Callable[[tuple[int, ...]], Session]") -> "list[Key]":
    """Each side has the keys by its score: 1 above, 2 below, and a hold for a loner."""
    state = session.game.state
    loner = words.loner_points(state)

    def key_at(corner: int) -> Key:
        index = int(corner in (TR, BR))
        side = state.sides[index]

        def offer(points: int) -> "tuple[str, Action]":
            label = f"{session.initial(side)} +{points}"
            return label, lambda: give(state.variant.award(state.hand, side, points))

        label, action = offer(1 if corner <= TR else 2)
        return Key(label, action, side=index, hold=offer(loner) if loner and corner >= BR else None)

    return [key_at(corner) for corner in range(4)]


def question(keys: "list[Key]", *lines: "Text") -> View:
    """Answers fill the corners clockwise from the top left."""
    return View("ask", keys + [NO_KEY] * (4 - len(keys)), lines=lines)
