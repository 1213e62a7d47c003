"""Who sits where, and the roster."""

from euchre.errors import require
from euchre.table import ALL_SEATS, seat_name
from keeper.flow import menus
from keeper.flow.keys import question
from keeper.flow.menus.lists import link, menu
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import View


def seating_of(session: "Session") -> "list[int]":
    return [player or 0 for player in session.game.state.players]


def reseat(session: "Session", seating: "list[int]", closing: bool = False) -> "Session":
    """A side keeps its legs only while it is the same people, so losing them needs a yes."""
    from keeper.flow import evening

    seated = evening.welcoming(session, seating).arrange("players", *seating)
    done = seated.close() if closing else seated
    if any(seated.game.state.legs) or not any(session.game.state.legs):
        return done

    def confirm(asking: "Session") -> "View":
        keys = [Key("Yes", lambda: done), Key("No", asking.back)]
        return question(keys, "New sides start", "the match again.", "Change seats?")

    return session.open(confirm)


def _ask_seats(
    session: "Session",
    seats: "tuple[str, ...]",
    seating: "list[int]",
    among: "list[int]",
    chosen: "tuple[int, ...]" = (),
) -> "Session":
    """Ask for each of these seats in turn. One player for one seat needs no asking."""
    left = [player for player in among if player not in chosen]
    if len(left) == len(seats) - len(chosen) == 1:
        chosen, left = chosen + (left[0],), []
    so_far = list(seating)
    for seat, player in zip(seats, chosen):
        so_far[ALL_SEATS.index(seat)] = player
    if len(chosen) == len(seats) or not left:
        return reseat(session, so_far, closing=True)

    def choose(session: "Session", player: int) -> "Session":
        return _ask_seats(session.back(), seats, seating, among, chosen + (player,))

    def earlier(session: "Session") -> "View":
        """It is made again for Undo, since keeping each seat's pages took 9 KB at six."""
        asking = _ask_seats(session.back(), seats, seating, among, chosen[:-1])
        return menus.picker.with_a_key_for(asking, chosen[-1])

    seat = seats[len(chosen)]
    return session.open(
        menus.picker.seat_picker(seat, so_far, left, choose, earlier if chosen else None)
    )


def fill(session: "Session", seats: "tuple[str, ...]") -> "Session":
    """Give these seats, whose players have been removed, to those who are waiting."""
    from keeper.flow import evening

    waiting = evening.waiting(session)
    if not waiting:
        return session
    in_order = [player for player in session.roster.numbers() if player in waiting]
    filled = _ask_seats(session, seats, seating_of(session), in_order)
    return filled if filled.pages else filled.insisting(f"{filled.name(seats[0])} sits in")


def _one_seat(session: "Session", seat: str) -> "Item":
    index = ALL_SEATS.index(seat)

    def choose(session: "Session", player: int) -> "Session":
        seating = seating_of(session)
        if player and player in seating:  # The two change places.
            seating[seating.index(player)] = seating[index]
        seating[index] = player
        return reseat(session.back(), seating)

    def ask() -> "Session":
        return session.open(
            menus.picker.seat_picker(
                seat, seating_of(session), session.roster.numbers() + [0], choose
            )
        )

    players = session.game.state.players
    return seat_name(seat, len(players)), session.name(seat) if players[index] else "", ask


def _add(session: "Session", name: str) -> "Session":
    from keeper import names  # It is large, and needed only for the moment of a change.

    known = names.owner(session.roster, name)
    require(not known or session.roster.has_left(known), names.TAKEN)
    first_free = 1 + max(seating_of(session) + [session.store.numbers_lost()])
    session = session.but(roster=names.add(session.roster, [name], first_free))
    if known:
        return session.saying("Added back: " + session.roster.short_name(known), "Record kept")
    return session


def _rename(session: "Session", player: int) -> "Session":
    def save(session: "Session", name: str) -> "Session":
        from keeper import names

        roster = names.rename(session.roster, player, name)
        return session.but(roster=roster).saying("Renamed: " + roster.short_name(player))

    name = [name for number, _, name in session.roster.players() if number == player][0]
    return session.open(menus.spelling.spelling(name, save))


def _remove(session: "Session", player: int) -> "Session":
    def confirm(session: "Session") -> "View":
        def remove() -> "Session":
            from keeper import names

            removed = session.back().but(roster=names.remove(session.roster, player))
            return removed.saying("Removed: " + name).freeing_seats()

        keys = [Key("Yes", remove), Key("No", session.back)]
        name = session.roster.short_name(player)
        return question(keys, f"Remove {name}?", "Their games are kept.")

    return session.open(confirm)


def no_names(session: "Session", nobody: "list[int]") -> "Session":
    state = session.game.state
    if not (any(state.players) and (state.hands or state.series[0])):
        return reseat(session, nobody, closing=True)

    def confirm(asking: "Session") -> "View":
        keys = [Key("Yes", lambda: session.arrange("players", *nobody).close())]
        loss = "The series goes to 0." if state.series[0] else ""
        lines = "Take the names off?", "Nobody gets this game.", loss
        return question(keys + [Key("No", asking.back)], *lines)

    return session.open(confirm)


def items_of(session: "Session") -> "list[Item]":
    state = session.game.state
    count = session.roster.count()
    add: Item = ("Add a name", str(count), lambda: session.open(menus.spelling.spelling("", _add)))
    if count == 0 and not any(state.players):
        return [add]
    seats, nobody = state.variant.seats(state.rules), [0] * len(state.chairs)

    def whom(words: str, choose: "Callable[[Session, int], Session]") -> "Page":
        return lambda session: menus.picker.picker(words, session.roster.numbers(), choose)(session)

    items: list[Item] = [
        add,
        (
            "Seat everyone",
            "",
            lambda: _ask_seats(session, seats, nobody, session.roster.numbers()),
        ),
    ]
    if count >= len(seats):
        items.reverse()
        items.append(("Who is here", "", lambda: menus.attendance.who_is_here(session)))
    if state.dealer and not state.over:
        items.append(("Substitute", "", lambda: session.open(menus.attendance.substitute)))
    return (
        items
        + [_one_seat(session, seat) for seat in seats]
        + [
            ("No names", "", lambda: no_names(session, nobody)),
            link(session, "Rename a player", whom("Rename whom?", _rename)),
            link(session, "Remove a player", whom("Remove whom?", _remove)),
        ]
    )


MENU = menu("Players", items_of)


def players(session: "Session") -> "View":
    """Once a game is over, new seats are more likely meant for the next one."""
    if not session.game.state.over:
        return MENU(session)

    def seat_the_next() -> "Session":
        if session.in_a_match:
            next_leg = session.begin(session.game.rematch(session.new_id(session.game.id)))
            return next_leg.close().open(MENU)
        from keeper.flow.afresh import asking_first

        return asking_first(session, lambda: _next_game(session).open(MENU))

    keys = [
        Key("Next game", seat_the_next),
        Key("This one", lambda: session.turn_to(MENU)),
        Key("Back", session.back),
    ]
    return question(keys, "Seat the next game,", "or correct this one?")


def _next_game(session: "Session") -> "Session":
    return session.begin(session.game.new_game(session.new_id(session.game.id)))
