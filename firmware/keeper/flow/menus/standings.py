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

    League = tuple[str, int]  # a game, and the players on a side

_NO_PARTNERS = ("None. Try another game", "None. Other games")


def players(session: "Session") -> "Session":
    def choose(session: "Session", player: int) -> "Session":
        return session.open(_record(session, _playing(session), player))

    return session.open(picker("Whose record?", everyone(session), choose))


def partnerships(session: "Session") -> "Session":
    def choose(session: "Session", player: int) -> "Session":
        return session.open(_partners(session, _playing(session), player))

    return session.open(picker("Whose partners?", everyone(session), choose))


def _playing(session: "Session") -> "League":
    rules = session.game.rules
    return rules["game"], rules.get("side_size", 2)


def _once_counted(
    session: "Session", league: "League", make: "Callable[[Standings], Page | None]"
) -> "Page":
    """The page that `make` gives. Until it can give one, this shows how far the counting is."""

    game, side_size = league

    def read(session: "Session") -> "Page | None":
        return make(session.store.standings(game, _unarchived(session), side_size))

    def waiting(session: "Session") -> "View":
        percent = session.store.percent_counted
        page = None if percent else read(session)
        if page:
            return page(session)
        keys = [NO_KEY, NO_KEY, Key("Back", session.back)]
        lines = ("Counting past games", f"{percent}%", "On USB, flash is quicker")
        return question(keys, *lines).but(waits_for_tallies=True)

    return read(session) or waiting


def _unarchived(session: "Session") -> "list[Game]":
    return [each for each in (session.previous, session.game) if each]


def _names(session: "Session", players: "tuple[int, ...]") -> str:
    return "+".join([session.roster.short_name(player) for player in players])


def _record(
    session: "Session", league: "League", player: int, partners: "tuple[int, ...]" = ()
) -> "Page":
    name = _names(session, partners or (player,))
    title = ("With " + name, name) if partners else name
    others = _leagues(league, lambda session, other: _record(session, other, player, partners))

    def screenful(rows: "list[Row]", at: int) -> "Page":
        def page(session: "Session") -> "View":
            view = reading(title, rows, at)(session)
            _, count = view.page

            def turn(label: str, step: int) -> Key:
                turned = screenful(rows, (at + step) % count)
                return Key(label, lambda: session.turn_to(turned)) if count > 1 else NO_KEY

            change = Key("Game", lambda: session.open(others))
            keys = [turn("Up", -1), change, Key("Back", session.back), turn("Down", 1)]
            return view.but(keys=keys, prompt=_name_of(league))

        return page

    def make(standings: "Standings") -> "Page | None":
        tally = standings.record(player, *partners)
        return None if tally is None else screenful(_rows(tally, bool(partners)), 0)

    return _once_counted(session, league, make)


def _partners(session: "Session", league: "League", player: int) -> "Page":
    name = session.roster.short_name(player)
    others = _leagues(league, lambda session, other: _partners(session, other, player))

    def listing(partners: "list[tuple[int, ...]]") -> "Page":
        def item(session: "Session", index: int) -> "Item":
            if index == len(partners):
                return link(session, "Another game" if partners else _NO_PARTNERS, others)
            side = partners[index]
            names = _names(session, side)
            return (
                ("With " + names, names),
                "",
                lambda: session.open(_record(session, league, player, side)),
            )

        def items(session: "Session") -> Items:
            return Items(len(partners) + 1, lambda index: item(session, index))

        return menu(name, items, note=lambda *_: _name_of(league))

    def make(standings: "Standings") -> "Page | None":
        partners = standings.partners(player)
        return None if partners is None else listing(partners)

    return _once_counted(session, league, make)


def _leagues(shown: "League", page_for: "Callable[[Session, League], Page]") -> "Page":
    """Choosing a game or a size turns the page beneath to it. The game on the table stays."""
    game, size = shown

    def item(session: "Session", label: str, league: "League") -> "Item":
        def choose() -> "Session":
            name, side_size = league
            if side_size != 2 and "side_size" not in games.load(name).settings:
                side_size = 2
            return session.back().turn_to(page_for(session, (name, side_size)))

        return label, "shown" if league == shown else "", choose

    def items(session: "Session") -> "list[Item]":
        listed = [item(session, words.setting("game", each), (each, size)) for each in games.GAMES]
        return listed + [item(session, f"{n} a side", (game, n)) for n in (1, 2, 3) if n != size]

    return menu(("Records of", "Records"), items, games.GAMES.index(game))


def _name_of(league: "League") -> "Text":
    game, size = league
    title = words.setting("game", game)
    if size == 2:
        return title, title.split()[0], title[:4] + "."
    return f"{title}, {size} a side", f"{title[:4]}. {size}v{size}", f"{title[:2]}. {size}v{size}"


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
