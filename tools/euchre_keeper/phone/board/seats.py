"""Players: a form with a name for each seat, over the rest of what the Pico's menu offers."""

from euchre import games
from euchre.errors import require
from euchre.table import seat_name
from euchre_keeper.phone.board import choices, whole_names
from euchre_keeper.phone.board.describing import Form
from keeper.flow import words
from keeper.flow.menus import players, settings
from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session


def page(session: "Session") -> View:
    state, roster = session.game.state, session.roster
    seats, seated = state.variant.seats(state.rules), dict(zip(state.chairs, state.players))
    fields: list[tuple[str, str, int | None]] = [
        (
            seat_name(seat, len(state.chairs)),
            session.name(seat) if seated[seat] else "",
            state.sides.index(state.side_of(seat)),
        )
        for seat in seats
    ]
    form = Form(
        fields,
        "Seat them",
        lambda typed: _seat(session, dict(zip(seats, map(whole_names.tidied, typed)))),
        [roster.short_name(player) for player in roster.numbers()],
        NO_KEY if any(state.players) else Key("Play without names", session.close),
    )
    in_the_form = [label for label, _, _ in fields] + ["Seat everyone"]
    others = [item for item in players.items_of(session) if item[0] not in in_the_form]
    items = _kind_of_table(session) + (others if roster.text else [])
    return View("menu", [NO_KEY] * 4, aside="Players", form=form, items=items)


def _kind_of_table(session: "Session") -> "list[Item]":
    game = session.game
    if game.entries or game.state.dealer or game.state.round:
        return []
    wanted = [words.title(name, game.state.variant) for name in ("side_size", "entry")]
    rules = [item for item in settings.house_rules(session, choices.setting) if item[0] in wanted]
    return rules + [choices.spread(session, "game", game.rules["game"], games.GAMES)]


def _seat(session: "Session", typed: "dict[str, str]") -> "Session":
    """A name that the phone knows is that player, and any other joins the roster."""
    from keeper import names

    before = players.seating_of(session)
    first_free = 1 + max(before + [session.store.numbers_lost()])
    seating: list[int] = []
    for seat, player in zip(session.game.state.chairs, before):
        name = typed.get(seat, "")
        if not name:
            player = 0
        elif not player or name != session.name(seat):
            session, held = whole_names.admitting(session, name)
            session = session.but(roster=names.add(session.roster, [held], first_free))
            player = names.owner(session.roster, held)
        require(not player or player not in seating, f"{name} has two seats. Tell them apart.")
        seating.append(player)
    if seating == before:
        return session.close()
    if not any(seating):
        return players.no_names(session, seating)
    return players.reseat(session, seating, closing=True)
