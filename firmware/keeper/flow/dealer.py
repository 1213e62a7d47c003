"""Asking who deals: the `start` screen, and the keys for any such question."""

from euchre.table import SEATS
from keeper.flow.keys import seat_keys
from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.session import Session
    from keeper.flow.view import Text


def start(session: "Session", seats: "tuple[tuple[str, int | None], ...]") -> View:
    state = session.game.state
    lines: tuple[Text, ...] = ("Lay me on a", "table corner,", "top inwards")
    if state.chairs != SEATS:
        lines = (session.name(state.sides[0]), "against", session.name(state.sides[1]))
    if any(state.players) or session.roster.text and session.ticked:
        from keeper.flow import evening  # A table without names never loads it.

        lines = evening.seating_lines(session) or lines
    view = View(
        "start",
        (),
        lines=lines,
        aside=(state.variant.title, ""),
        headline="Who deals first?",
        seats=seats,
    )
    view = which_seat(session, lambda seat: session.enter("dealer", seat), view)
    if session.draw or state.round:
        from keeper.flow import rounds  # Most tables never have a draw.

        return rounds.start_view(session, view)
    return view


def which_seat(session: "Session", choose: "Callable[[str], Session]", view: View) -> View:
    """`view` with keys that pick one seat. Six outnumber the keys, so they are offered in turn."""
    state = session.game.state
    seats = state.chairs
    if len(seats) <= 4:
        return view.but(keys=seat_keys(session, choose))

    def key_for(at: int) -> Key:
        return Key(session.name(seats[at]), lambda: choose(seats[at]), side=at % 2)

    if not session.rows:
        return view.but(keys=list(map(key_for, range(len(seats)))))

    def offering(at: int) -> View:
        at %= len(seats)
        following = Key("Next name", lambda: session.close().open(lambda _: offering(at + 1)))
        return view.but(keys=[key_for(at), following, NO_KEY, NO_KEY])

    return offering(seats.index(state.dealer) if state.dealer else 0)
