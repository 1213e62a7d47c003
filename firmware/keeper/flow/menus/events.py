"""The questions behind the menu's items for things that happen at a table."""

from euchre.table import SEATS
from keeper.flow import menus
from keeper.flow.dealer import which_seat
from keeper.flow.keys import entering, question, seat_keys
from keeper.flow.menus.lists import link, menu, numbers
from keeper.flow.points import loner_points, points_keys
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session
    from keeper.flow.view import View

_WAY_OUT = "Undo cancels"  # These questions use all four keys.
_HIGHEST_SCORE = 199


def all_passed(session: "Session") -> "Session":
    state = session.game.state
    if state.hand.rules["stick_the_dealer"] == "on" and state.correcting is None:
        return session.open(_dealer_is_stuck)
    return session.enter("throw_in", "passed")


def _dealer_is_stuck(session: "Session") -> "View":
    dealer = session.game.state.dealer
    name = session.name(dealer)
    keys = [
        entering(session, "Dealer calls", "call", dealer),
        entering(session, "Throw in", "unstick"),
        Key("Back", session.back),
        entering(session, "Just this once", "throw_in", "passed"),
    ]
    return question(keys, name + " is stuck!", "Throw in turns off", "stick the dealer")


def renege(session: "Session") -> "View":
    state = session.game.state
    out = state.variant.sitting_out(state.hand)
    playing = tuple([seat for seat in state.variant.seats(state.rules) if seat not in out])
    return _who(session, "renege", "Who reneged?", playing)


def change_dealer(session: "Session") -> "View":
    view = question([], "Who deals?", "", _WAY_OUT)
    return which_seat(session, lambda seat: session.enter("dealer", seat), view)


def defend_alone(session: "Session") -> "View":
    state = session.game.state
    defenders = state.variant.lone_defenders(state.hand)
    asked = "Take back for whom?" if len(defenders) == 1 else "Who defends alone?"
    return _who(session, state.variant.defence_entry, asked, defenders)


def _who(session: "Session", kind: str, asked: str, seats: "tuple[str, ...]") -> "View":
    keys = seat_keys(session, lambda seat: session.enter(kind, seat), seats)
    return question(keys, asked, "", _WAY_OUT)


def device_moved(session: "Session") -> "View":
    dealer = session.game.state.dealer

    def key_at(corner: int) -> Key:
        return entering(session, "Here", "corner", SEATS[(SEATS.index(dealer) - corner) % 4])

    keys = [key_at(corner) for corner in range(4)]
    return question(keys, "Which key is nearest", session.name(dealer) + ", the dealer?", _WAY_OUT)


def missed_hand(session: "Session") -> "View":
    def who_deals(points: "tuple[int, ...]") -> "Session":
        def page(session: "Session") -> "View":
            view = question([], "Who is dealing now?", "", _WAY_OUT)
            return which_seat(session, lambda seat: session.enter("missed", seat, *points), view)

        return session.open(page)

    loner = loner_points(session.game.state)
    hint = f"Hold a bottom key for {loner}" if loner else ""
    return question(points_keys(session, who_deals), "Who scored that hand?", hint, _WAY_OUT)


def _sides(session: "Session") -> "list[Item]":
    state = session.game.state

    def item(side: str, now: int) -> "Item":
        def choose(score: int) -> "Session":
            if score == now:
                return session.close()
            return session.enter("adjust", *state.variant.award(state.hand, side[0], score - now))

        name = session.initial(side)
        allowed = range(min(now, state.variant.lowest_score), max(now, _HIGHEST_SCORE) + 1)
        return link(session, name, numbers(name + " score", allowed, now, choose), str(now))

    return [item(side, now) for side, now in zip(state.sides, state.score)]


ADJUST_SCORE = menu("Adjust score", _sides)


def new_game(session: "Session") -> "Session":
    draw = session.draw
    if draw and session.game.state.round:
        return menus.night.new_game(session, draw)
    if not session.game.state.dealer:  # This game is new already: the choice left is of which game.
        return session.open(menus.settings.games)
    from keeper.flow import afresh  # The other questions do not need it.

    return afresh.new_game(session)
