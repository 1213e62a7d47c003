"""Tonight's series, past games, and the way to the players' records."""

from euchre.table import SEATS
from keeper.flow import words
from keeper.flow.menus.lists import Items, later, link, menu, reading
from keeper.storage import notation, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session
    from keeper.flow.view import Text


def _series(session: "Session") -> "list[Item]":
    state = session.game.state
    games, *wins = state.series_so_far()
    if any(state.players):
        tally = [(session.name(seat), seat) for seat in state.variant.seats(state.rules)]
    else:
        tally = [(session.initial(side), side[0]) for side in state.sides]
    rows = sorted([(-wins[SEATS.index(seat)], name) for name, seat in tally])
    items: list[Item] = [(name, f"{-won} of {games}", lambda: session) for won, name in rows]
    return items + [("Start a new series", "", lambda: session.arrange("series", 0, 0, 0, 0, 0))]


def _game_at(session: "Session", position: int) -> "Session | None":
    for _, line in session.store.archive.read(position, 1):
        try:
            return session.but(game=notation.read_game(records.unpack(line)[1]))
        except ValueError:
            pass
    return None


def _past_games(session: "Session") -> "Session":
    count = session.store.archive.count()
    rows: dict[int, tuple[Text, str]] = {}  # Each takes a replay of its game, so they are kept.

    def item(index: int) -> "Item":
        position = count - 1 - index
        if position not in rows:
            if len(rows) > 8:
                rows.clear()
            rows[position] = _result(_game_at(session, position), position + 1)
        return rows[position] + (lambda: hands(position),)

    def hands(position: int) -> "Session":
        past, row = _game_at(session, position), later("summary", "row")
        lines = [row(past, index) for index in range(len(past.game.state.hands))] if past else []
        back_here = session.open(menu("Past games", every_game, count - 1 - position))
        return back_here.open(reading(f"Game {position + 1}", lines or [("No hands", "")]))

    def every_game(_: "Session") -> Items:
        return Items(count, item)

    return session.open(menu("Past games", every_game))


def _result(past: "Session | None", number: int) -> "tuple[Text, str]":
    if past is None:
        return f"{number}. Damaged", ""
    state = past.game.state
    if state.winner in state.sides:
        who = past.initial(state.winner)
        wordings = (" and ".join(map(past.name, state.winner)) + " won", who + " won", who, "")
    else:
        wordings = ("Tie", "", "", "") if state.winner else ("Abandoned", "Aband.", "", "")
    return tuple([f"{number}. {wording}" for wording in wordings]), words.score(state.score)


def _items(session: "Session") -> "list[Item]":
    return [
        link(session, "Tonight's series", menu(("Games won", "Won"), _series)),
        ("Past games", "", lambda: _past_games(session)),
        ("Player records", "", lambda: later("standings", "players")(session)),
        ("Partnerships", "", lambda: later("standings", "partnerships")(session)),
    ]


RECORDS = menu("Records", _items)
