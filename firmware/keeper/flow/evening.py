"""Who is here tonight, who sits out, and how they stand."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import Text
    from keeper.storage.tonight import Tonight


def seated(session: "Session") -> "list[int]":
    """Whoever has a seat in this game, clockwise."""
    state = session.game.state
    return [player for player in state.playing(state.players) if player]


def here(session: "Session") -> "list[int]":
    """Those who are ticked, or if nobody is, those who are seated."""
    return session.ticked or [n for n in session.game.state.players if session.roster.has(n)]


def welcoming(session: "Session", seating: "list[int]") -> "Session":
    """Whoever is given a seat is here."""
    known = session.ticked
    arrived = [player for player in seating if player and player not in known]
    return session.but(here=tuple(known + arrived)) if known and arrived else session


def waiting(session: "Session") -> "list[int]":
    """Those who are here and sit this game out."""
    playing = seated(session)
    return [player for player in here(session) if player not in playing]


def without_leavers(session: "Session") -> "Session":
    """Before a game, free the seats of removed players. `start` says how to fill them, but a
    rematch goes straight to the deal."""
    from keeper import names
    from keeper.flow import menus

    before = session.game.state
    session = session.but(game=names.unseated(session.game, session.roster))
    held = zip(before.chairs, before.playing(before.players), session.game.state.players)
    freed = tuple([seat for seat, was, now in held if was and not now])
    return menus.players.fill(session, freed) if before.dealer and freed else session


def seating_lines(session: "Session") -> "tuple[Text, ...]":
    """For `start`, whose keys show who sits where: who sits out, or else the partnerships."""
    state, out, present = session.game.state, waiting(session), here(session)
    if not out:
        sides = [(session.name(side), session.initial(side)) for side in state.sides]
        return (sides[0], "against", sides[1]) if all(state.players) and len(sides) == 2 else ()
    seats = len(state.variant.seats(state.rules))
    if len(present) - len(out) < seats <= len(present):  # A seat is free, or its player has left.
        return "To take seats:", "Menu, then", ("Switch partners", "Switch")
    names = [session.roster.short_name(player) for player in (out[:5] if session.rows else out)]
    if len(out) < 3 or not session.rows:
        return ("Sitting out:",) + tuple(names)
    first = _listed(names[:1], "Out: ")
    if len(out) == 3:
        return first, names[1], names[2]
    last = _listed(names[3:]) if len(out) < 6 else f"+{len(out) - 3} more"
    return first, _listed(names[1:3]), last


def _listed(names: "list[str]", heading: str = "") -> "Text":
    """Longest first. A name that is cut ends in a dot, or Christine would pass for Chris."""

    def cut_to(most: int) -> str:
        return ", ".join([name if len(name) <= most else name[: most - 1] + "." for name in names])

    return tuple([heading + cut_to(most) for most in (12, 6, 4, 3)])


def tonight(session: "Session", scored: bool = True) -> "Tonight":
    """Unless `scored`, only the numbers of games and the seatings are up to date."""
    unarchived = [game for game in (session.previous, session.game) if game]
    return session.store.tonight(unarchived, scored)


def standings(session: "Session") -> "list[tuple[int, ...]]":
    """Player, games, wins, points and loners, best first: by points after a round, else by wins."""
    by_points = session.game.state.rules["hands"]
    ranked = []
    for player, (games, wins, points, loners) in tonight(session).totals.items():
        merit = (-points, -wins, games) if by_points else (-wins, games, -points)
        ranked.append(merit + (player, games, wins, points, loners))
    return [row[3:] for row in sorted(ranked)]


def begin(session: "Session") -> "Session":
    """A new evening. A game that is over belongs to the last one."""
    return session.arrange("series", *session.game.state.no_series)
