"""Who is here tonight, a new evening, and substitutes."""

from euchre.table import ALL_SEATS
from keeper.flow import evening, menus
from keeper.flow.keys import question, seat_keys
from keeper.flow.menus.lists import Items, menu
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import View


def who_is_here(session: "Session") -> "Session":
    everyone = session.roster.numbers()

    def page_of(ticked: "tuple[int, ...]", at: int) -> "Page":
        def items(session: "Session") -> Items:
            def tick(players: "tuple[int, ...]", row: int) -> "Session":
                return session.but(here=players).turn_to(page_of(players, row))

            def item(row: int) -> "Item":
                if row == len(everyone):
                    return "Untick everyone", "", lambda: tick((), 0)
                if row > len(everyone):
                    return "Seat them", "", lambda: menus.seating.switch_partners(session.close())
                player = everyone[row]
                name = session.roster.short_name(player)
                if player not in ticked:
                    return name, "", lambda: tick(ticked + (player,), row)
                rest = tuple([other for other in ticked if other != player])
                return name, "here", lambda: tick(rest, row)

            in_play = session.game.state.dealer and not session.game.state.over
            return Items(len(everyone) + (1 if in_play else 2), item)

        return menu(f"{len(ticked)} here", items, at)

    return session.open(page_of(tuple(evening.here(session)), 0))


def new_evening(session: "Session") -> "View":
    # A draw that has not been started is for the evening that is beginning.
    draw = session.draw
    ends_the_night = draw is not None and menus.night.has_begun(session, draw)

    def begin() -> "Session":
        begun = evening.begin(
            menus.seating.at_start(menus.night.ended(session) if ends_the_night else session)
        )
        some_may_wait = session.roster.count() > len(session.game.state.chairs)
        return who_is_here(begun) if some_may_wait else begun.saying("A new evening")

    keys = [Key("Yes", begin), Key("No", session.back)]
    effect = "The draw is erased." if ends_the_night else "Tonight goes back to 0."
    return question(keys, "Start a new evening?", effect, "Records are kept.")


def substitute(session: "Session") -> "View":
    chairs = session.game.state.chairs
    if len(chairs) == 4:  # Each has a corner.
        keys = seat_keys(session, lambda seat: _who_takes(session, chairs.index(seat)))
        return question(keys, "Who gives up a seat?", "", "Undo cancels")

    def items(listing: "Session") -> Items:
        def item(row: int) -> "Item":
            return listing.name(chairs[row]), "", lambda: _who_takes(listing, row)

        return Items(len(chairs), item)

    return menu(("Who gives up a seat?", "Who leaves?", "Who?"), items)(session)


def _who_takes(at_table: "Session", seat: int) -> "Session":
    seated = evening.seated(at_table)
    others = [player for player in at_table.roster.numbers() if player not in seated]
    if not others:
        return at_table.back().saying("Add them first")

    def from_when(picking: "Session", player: int) -> "Session":
        seating = [each if each and each != player else 0 for each in at_table.game.state.players]
        seating[seat] = player

        def page(session: "Session") -> "View":
            joined = evening.welcoming(session, seating)
            keys = [
                Key("From now on", lambda: joined.enter("substitute", *seating)),
                Key("Whole game", lambda: menus.players.reseat(session, seating, closing=True)),
                Key("Back", session.back),
            ]
            name = session.roster.short_name(player)
            return question(keys, f"{name} sits in for", session.name(ALL_SEATS[seat]))

        return picking.open(page)

    return at_table.open(menus.picker.picker("Who sits in?", others, from_when))
