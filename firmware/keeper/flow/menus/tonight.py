"""Tonight: how each player stands, best first."""

from keeper.flow import card, evening
from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, link, menu, reading
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import Text, View


def _tonight(session: "Session") -> "View":
    """The figures are read once, and not again as the cursor moves."""
    rows = evening.standings(session)
    listed = [row[0] for row in rows]
    rows += [(player, 0, 0, 0, 0) for player in evening.here(session) if player not in listed]
    if not any(session.game.state.players):
        rows = [row for row in rows if any(row[1:])]

    def items(session: "Session") -> "Items":
        sides = [] if any(session.game.state.players) else _sides(session)

        def item(index: int) -> "Item":
            if index < len(rows):
                return _player(session, *rows[index])
            return (sides + [link(session, "Start a new series", _new_series)])[index - len(rows)]

        return Items(len(rows) + len(sides) + 1, item)

    def note(session: "Session", index: int) -> "Text":
        if index >= len(rows):
            return ""
        _, _, _, points, loners = rows[index]
        return (card.figures(points, loners), f"{points} pts", "")

    return menu("Tonight", items, note=note)(session)


def _new_series(session: "Session") -> "View":
    begin = Key("Yes", lambda: evening.begin(session.back()).turn_to(SERIES))
    keys = [begin, Key("No", session.back)]
    return question(keys, "Start a new series?", "Tonight goes back to 0.", "Records are kept.")


def _player(
    session: "Session", player: int, games: int, wins: int, points: int, loners: int
) -> "Item":
    name = session.roster.short_name(player)
    figures = (("Games", games), ("Wins", wins), ("Points", points), ("Loners", loners))
    page = reading(name, [(label, str(count)) for label, count in figures])
    won = f"{wins} of {games}"
    return link(
        session,
        name,
        page,
        f"{card.figures(points, 0)}, {won}" if session.game.state.rules["hands"] else won,
    )


def _sides(session: "Session") -> "list[Item]":
    """A table without names has only its series."""
    state = session.game.state
    games, *wins = state.series_so_far()
    won = dict(zip(state.chairs, wins))
    rows = sorted([(-won[side[0]], session.initial(side)) for side in state.sides])
    return [(name, f"{-count} of {games}", lambda: session) for count, name in rows]


SERIES: "Page" = _tonight
