"""The record of each player and partnership: in the game that is being played, or in another."""

from euchre import games
from keeper.flow import words
from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, link, menu, reading
from keeper.flow.menus.picker import everyone, picker
from keeper.flow.view import NO_KEY, Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.game import Game
    from euchre.stats import Tally
    from keeper.flow.menus.lists import Item, Row
    from keeper.flow.session import Page, Session, Standings
    from keeper.flow.view import Text, View

_NO_PARTNERS = ("None. Try another game", "None. Other games")


def players(session: "Session") -> "Session":
    def choose(session: "Session", player: int) -> "Session":
        return session.open(_record(session, session.game.rules["game"], player))

    return session.open(picker("Whose record?", everyone(session), choose))


def partnerships(session: "Session") -> "Session":
    def choose(session: "Session", player: int) -> "Session":
        return session.open(_partners(session, session.game.rules["game"], player))

    return session.open(picker("Whose partners?", everyone(session), choose))


def _once_counted(
    session: "Session", game: str, make: "Callable[[Standings], Page | None]"
) -> "Page":
    """The page that `make` gives. Until it can give one, this shows how far the counting is."""

    def waiting(session: "Session") -> "View":
        percent = session.store.percent_counted
        page = None if percent else make(session.store.standings(game, _unarchived(session)))
        if page:
            return page(session)
        keys = [NO_KEY, NO_KEY, Key("Back", session.back)]
        lines = ("Counting past games", f"{percent}%", "On USB, flash is quicker")
        return question(keys, *lines).but(waits_for_tallies=True)

    return make(session.store.standings(game, _unarchived(session))) or waiting


def _unarchived(session: "Session") -> "list[Game]":
    return [each for each in (session.previous, session.game) if each]


def _record(session: "Session", game: str, player: int, partner: int = 0) -> "Page":
    name = session.roster.short_name(partner or player)
    title = ("With " + name, name) if partner else name
    others = _games(game, lambda session, other: _record(session, other, player, partner))

    def screenful(rows: "list[Row]", at: int) -> "Page":
        def page(session: "Session") -> "View":
            view = reading(title, rows, at)(session)
            _, count = view.page

            def turn(label: str, step: int) -> Key:
                turned = screenful(rows, (at + step) % count)
                return Key(label, lambda: session.turn_to(turned)) if count > 1 else NO_KEY

            change = Key("Game", lambda: session.open(others))
            keys = [turn("Up", -1), change, Key("Back", session.back), turn("Down", 1)]
            return view.but(keys=keys, prompt=_name_of(game))

        return page

    def make(standings: "Standings") -> "Page | None":
        tally = standings.record(player, partner)
        return None if tally is None else screenful(_rows(tally, partner != 0), 0)

    return _once_counted(session, game, make)


def _partners(session: "Session", game: str, player: int) -> "Page":
    name = session.roster.short_name(player)
    others = _games(game, lambda session, other: _partners(session, other, player))

    def listing(partners: "list[int]") -> "Page":
        def item(session: "Session", index: int) -> "Item":
            if index == len(partners):
                return link(session, "Another game" if partners else _NO_PARTNERS, others)
            partner = partners[index]
            label = "With " + session.roster.short_name(partner)
            return label, "", lambda: session.open(_record(session, game, player, partner))

        def items(session: "Session") -> Items:
            return Items(len(partners) + 1, lambda index: item(session, index))

        return menu(name, items, note=lambda *_: _name_of(game))

    def make(standings: "Standings") -> "Page | None":
        partners = standings.partners(player)
        return None if partners is None else listing(partners)

    return _once_counted(session, game, make)


def _games(shown: str, page_for: "Callable[[Session, str], Page]") -> "Page":
    """Choosing one turns the page beneath to that game. The game on the table stays as it is."""

    def item(session: "Session", game: str) -> "Item":
        def choose() -> "Session":
            return session.back().turn_to(page_for(session, game))

        return words.setting("game", game), "shown" if game == shown else "", choose

    def items(session: "Session") -> "list[Item]":
        return [item(session, game) for game in games.GAMES]

    return menu(("Records of", "Records"), items, games.GAMES.index(shown))


def _name_of(game: str) -> "Text":
    title = words.setting("game", game)
    return title, title.split()[0], title[:4] + "."


def _rows(tally: "Tally", pair: bool) -> "list[Row]":
    tenths = (20 * abs(tally.net) + tally.calls) // (2 * tally.calls) if tally.calls else 0
    net = f"{'-' if tally.net < 0 else '+'}{tenths // 10}.{tenths % 10}" if tally.calls else "-"
    # A pair's loners include 4s entered as points alone, where those that failed leave no trace.
    swept = str(tally.swept) if pair else _share(tally.swept, tally.loners)
    return [
        (("Games won", "Won"), f"{tally.wins} of {tally.games}"),
        ("Calls", str(tally.calls)),
        (("Calls made", "Made"), _share(tally.made, tally.calls)),
        (("Net points a call", "Net a call"), net),
        ("Marches", _share(tally.marches, tally.calls)),
        ("Euchred", _share(tally.euchred, tally.calls)),
        ("Loners tried", str(tally.loners)),
        (("Loners swept", "Swept"), swept),
    ]


def _share(count: int, of: int) -> str:
    return f"{count} ({(200 * count + of) // (2 * of)}%)" if of else "0"
