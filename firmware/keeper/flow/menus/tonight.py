"""Tonight: how each player stands, best first."""

from array import array

from keeper.flow import card, evening
from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, link, menu, reading
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import Text, View


COLUMNS = 5  # player, games, wins, points and loners


def figures_of(session: "Session") -> "array[int]":
    """Row after row, in a third of the room that 64 tuples would take."""
    rows = evening.standings(session)
    listed = [row[0] for row in rows]
    rows += [(player, 0, 0, 0, 0) for player in evening.here(session) if player not in listed]
    is_named = any(session.game.state.players)
    return array("i", (figure for row in rows if is_named or any(row[1:]) for figure in row))


def _tonight(session: "Session") -> "View":
    """The figures are read once, and not again as the cursor moves."""
    figures = figures_of(session)
    count = len(figures) // COLUMNS

    def row(index: int) -> "array[int]":
        return figures[index * COLUMNS : (index + 1) * COLUMNS]

    def items(session: "Session") -> "Items":
        rest = [] if any(session.game.state.players) else sides(session)
        rest.append(link(session, "Start a new series", new_series))

        def item(index: int) -> "Item":
            return _player(session, *row(index)) if index < count else rest[index - count]

        return Items(count + len(rest), item)

    def note(session: "Session", index: int) -> "Text":
        if index >= count:
            return ""
        _, _, _, points, loners = row(index)
        return (card.figures(points, loners), f"{points} pts", "")

    return menu("Tonight", items, note=note)(session)


def new_series(session: "Session") -> "View":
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


def sides(session: "Session") -> "list[Item]":
    """A table without names has only its series."""
    state = session.game.state
    games, *wins = state.series_so_far()
    won = dict(zip(state.chairs, wins))
    rows = sorted([(-won[side[0]], session.initial(side)) for side in state.sides])
    return [(name, f"{-count} of {games}", lambda: session) for count, name in rows]


SERIES: "Page" = _tonight
