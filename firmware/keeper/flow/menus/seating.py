"""Seating the next game from those who are here."""

from euchre.table import ALL_SEATS
from keeper.flow import evening, menus
from keeper.flow.keys import question
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import View


def switch_partners(session: "Session") -> "Session":
    """From `start` or `over` to the start of a game that is seated from those who are here."""
    state = session.game.state
    if session.in_a_match:
        loss = "The match is not over."
    elif state.series_so_far()[0] > 1 and not any(state.players):
        loss = "The series goes to 0."
    else:
        return _seat_next(session)

    def confirm(session: "Session") -> "View":
        keys = [Key("Yes", lambda: _seat_next(session)), Key("No", session.close)]
        return question(keys, loss, "Switch partners?")

    return session.open(confirm)


def seat_next_game(session: "Session", seating: "list[int]") -> "Session":
    """Go to `start` with these players, clockwise, however they were chosen."""
    session = at_start(session)
    if seating != [player or 0 for player in session.game.state.players]:
        session = session.arrange("players", *seating).close()
    if len(seating) <= 4:  # The keys show who sits where.
        return session
    names = [session.name(seat) for seat in session.game.state.chairs]
    return session.insisting("Sit in this order:", *map(", ".join, zip(names[::2], names[1::2])))


def at_start(session: "Session") -> "Session":
    game = session.game
    return (
        session.begin(game.new_game(session.new_id(game.id)))
        if game.state.dealer or game.state.round
        else session.close()
    )


def _seat_next(session: "Session") -> "Session":
    state, here = session.game.state, evening.here(session)
    size = len(state.variant.seats(state.rules))
    if len(here) < size:
        count = session.roster.count()
        if count < size:
            return at_start(session).open(menus.players.players).saying("Names first")
        if session.ticked or count > size:
            return menus.attendance.who_is_here(session).saying(f"Tick {size}")
        here = session.roster.numbers()
    if len(here) > size:
        session = session.but(here=tuple(here))  # Whoever gives up a seat is still here.
    elif sorted(here) == sorted(evening.seated(session)):
        return rotate_partners(session)
    return _share_out(session, here, [])


def rotate_partners(session: "Session") -> "Session":
    """Among those who are seated. Of four, North stays and takes the next of the other three:
    AB-CD, AC-BD, AD-BC."""
    table = evening.seated(session)
    if len(table) == 2:
        return menus.attendance.who_is_here(session).saying("Tick a third")
    if len(table) == 3:
        return seat_next_game(session, _by_chair(session, [table[0], table[2], table[1]]))
    if len(table) > 4:  # Sides that have not finished a game are not among Tonight's.
        return _share_out(session, table, [] if session.game.state.winner else [tuple(table)])
    others = sorted(table[1:])
    mover = table.index(others[(others.index(table[2]) + 1) % 3])
    one, other = session.name("S"), session.name(ALL_SEATS[mover])
    table[2], table[mover] = table[mover], table[2]
    return seat_next_game(session, table).insisting(f"Swap: {one}, {other}")


def _share_out(session: "Session", here: "list[int]", tried: "list[tuple[int, ...]]") -> "Session":
    tonight, state = evening.tonight(session, scored=False), session.game.state
    from keeper.flow.rotation import next_table  # Only now, since reading Tonight needs its room.

    now = [state.players[ALL_SEATS.index(seat)] for seat in state.variant.seats(state.rules)]
    games = {player: totals[0] for player, totals in tonight.totals.items()}
    table = list(next_table(here, games, tonight.seatings + tried, len(now)))
    del tonight, games  # The next game needs their room.
    return seat_next_game(session, _by_chair(session, _fewest_moves(table, now)))


def _fewest_moves(table: "list[int]", now: "list[int]") -> "list[int]":
    """The same table, turned or mirrored so that as many as possible keep their chairs."""
    ways = [
        order[turn:] + order[:turn]
        for order in (table, list(reversed(table)))
        for turn in range(len(table))
    ]
    return max(ways, key=lambda way: sum([new == old for new, old in zip(way, now)]))


def _by_chair(session: "Session", table: "list[int]") -> "list[int]":
    state = session.game.state
    players = dict(zip(state.variant.seats(state.rules), table))
    return [players.get(seat, 0) for seat in state.chairs]
