"""The record of each player and partnership, in the game that is being played."""

from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, menu, reading
from keeper.flow.menus.picker import everyone, picker
from keeper.flow.view import NO_KEY, Key
from keeper.storage.tallies import Tallies, key_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.stats import Tally
    from keeper.flow.menus.lists import Item, Row
    from keeper.flow.session import Page, Session
    from keeper.flow.view import View


def players(session: "Session") -> "Session":
    def record(session: "Session", player: int, tallies: Tallies) -> "Page":
        tally, _ = tallies.get(key_of(session.game.rules["game"], player))
        return reading(session.roster.short_name(player), _rows(tally))

    return _ask_whose(session, "Whose record?", record)


def partnerships(session: "Session") -> "Session":
    def partners(session: "Session", player: int, tallies: Tallies) -> "Page":
        game, roster = session.game.rules["game"], session.roster
        _, bits = tallies.get(key_of(game, player))
        numbers = [number for number in range(4 * len(f"{bits:x}")) if bits >> number & 1]

        def items(session: "Session") -> Items:
            def item(index: int) -> "Item":
                name = roster.short_name(numbers[index])

                def record() -> "Page":
                    tally, _ = tallies.get(key_of(game, player, numbers[index]))
                    return reading((f"With {name}", name), _rows(tally))

                return "With " + name, "", lambda: _open(session, record)

            return Items(len(numbers), item)

        return menu(roster.short_name(player), items)

    return _ask_whose(session, "Whose partners?", partners)


def _ask_whose(
    session: "Session", words: str, page_for: "Callable[[Session, int, Tallies], Page]"
) -> "Session":
    def choose(session: "Session", player: int) -> "Session":
        def page() -> "Page":
            tallies = Tallies(session.store.files, session.store.archive)
            tallies.include_recent([game for game in (session.previous, session.game) if game])
            return page_for(session, player, tallies)

        return _open(session, page)

    return session.open(picker(words, everyone(session), choose))


def _open(session: "Session", make_page: "Callable[[], Page]") -> "Session":
    try:
        return session.open(make_page())
    except ValueError:
        return session.open(_counting)


def _counting(session: "Session") -> "View":
    keys = [NO_KEY, NO_KEY, Key("Back", session.back)]
    view = question(keys, "Counting past games", f"{session.store.percent_counted}%")
    view.waits_for_tallies = True
    return view


def _rows(tally: "Tally") -> "list[Row]":
    tenths = (20 * abs(tally.net) + tally.calls) // (2 * tally.calls) if tally.calls else 0
    net = f"{'-' if tally.net < 0 else '+'}{tenths // 10}.{tenths % 10}" if tally.calls else "-"
    return [
        (("Games won", "Won"), f"{tally.wins} of {tally.games}"),
        ("Calls", str(tally.calls)),
        (("Calls made", "Made"), _share(tally.made, tally.calls)),
        (("Net points a call", "Net a call"), net),
        ("Marches", _share(tally.marches, tally.calls)),
        ("Euchred", _share(tally.euchred, tally.calls)),
        ("Loners tried", str(tally.loners)),
        (("Loners swept", "Swept"), _share(tally.swept, tally.loners)),
    ]


def _share(count: int, of: int) -> str:
    return f"{count} ({(200 * count + of) // (2 * of)}%)" if of else "0"
