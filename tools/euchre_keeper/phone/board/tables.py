"""Summary, Tonight and past games, which a phone has room to show as tables."""

from euchre_keeper.phone.board import wording
from euchre_keeper.phone.board.describing import Table
from keeper.flow import card, corrections, menus
from keeper.flow.keys import question
from keeper.flow.menus.lists import link, menu
from keeper.flow.view import NO_KEY, Key, View, longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from euchre.game import Game
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Page, Session
    from keeper.flow.view import Action

    Row = tuple[Sequence[str], Action | None]

_GAMES_AT_ONCE = 10  # Each has to be replayed to be shown.


def _view(title: str, columns: "Sequence[str]", rows: "list[Row]", **fields: "Any") -> View:
    if not rows:
        return View("menu", [NO_KEY] * 4, aside=title, lines=("Nothing yet",))
    return View("menu", [NO_KEY] * 4, aside=title, table=Table(columns, rows), **fields)


def _hands(session: "Session", title: str, can_correct: bool, **fields: "Any") -> View:
    def row(index: int) -> "Row":
        label, score = menus.summary.row(session, index)
        mend = (lambda: session.open(_remedies(index, longest(label)))) if can_correct else None
        return (longest(label), score), mend

    state = session.game.state
    sides = " against ".join([session.name(side) for side in state.sides])
    rows = list(map(row, range(len(state.hands))))
    lines = (sides, "Touch a hand to correct it." if can_correct else "")
    return _view(title, ("Hand", "Score"), rows, lines=lines, **fields)


def summary(session: "Session") -> View:
    return _hands(session, "Summary", True)


def _remedies(index: int, told: str) -> "Page":
    def page(session: "Session") -> View:
        state = session.game.state
        name = corrections.name_of(state.number_of(index) if state.hands[index].counts else 0)
        *items, (label, _, remove) = menus.summary.remedies(session, index)

        def confirm(asking: "Session") -> View:
            keys = [Key("Remove", remove), Key("Keep", asking.back)]
            return question(keys, f"Remove {name.lower()}?", told)

        items.append(link(session, label, confirm))
        return menu(name, lambda _: items)(session).but(lines=(told,))

    return page


def tonight(session: "Session") -> View:
    state, figures, width = (
        session.game.state,
        menus.tonight.figures_of(session),
        menus.tonight.COLUMNS,
    )
    columns: Sequence[str] = ("Player", "Games", "Wins", "Points", "Loners")
    rows: list[Row] = []
    latest = session.game if session.game.entries else session.previous or session.game
    lines = [wording.heading(session, latest)]
    for at in range(0, len(figures), width):
        player, games, wins, points, loners = figures[at : at + width]
        name = session.roster.short_name(player)
        rows.append(([name] + list(map(str, (games, wins, points, loners))), None))
        lines.append(f"{name}: won {wins} of {games}, {card.figures(points, loners)}")
    if not any(state.players):
        sides = [(longest(name), won) for name, won, _ in menus.tonight.sides(session)]
        columns = columns if rows else ("Side", "Won")
        rows += [((name, won, "", "", "")[: len(columns)], None) for name, won in sides]
        lines += [f"{name}: won {won}" for name, won in sides]
    items = [link(session, "Start a new series", menus.tonight.new_series)]
    return _view("Tonight", columns, rows, items=items, share="\n".join(lines))


def past_games(skipped: int = 0) -> "Page":
    """The newest first, after that many."""

    def page(session: "Session") -> View:
        archived = session.store.count_archived()
        recent = menus.past_games.not_archived_yet(session)
        end = archived + len(recent) - skipped
        start = max(0, end - _GAMES_AT_ONCE)
        rows = []
        for at in range(end - 1, start - 1, -1):
            game = session.store.archived_game(at) if at < archived else recent[at - archived]
            rows.append(_past_game(session, at, game))

        def turn(label: str, step: int) -> "Item":
            return label, "", lambda: session.turn_to(past_games(skipped + step * _GAMES_AT_ONCE))

        items = [turn("Earlier games", 1)] * (start > 0) + [turn("Later games", -1)] * (skipped > 0)
        return _view("Past games", ("Game", "Day", "Result"), rows, items=items)

    return page


def _past_game(session: "Session", position: int, game: "Game | None") -> "Row":
    number = str(position + 1)
    if not game:
        return (number, "", "Damaged"), None
    past, state = session.but(game=game), game.state
    result = ", ".join(wording.standing(past)) + ("" if state.winner else " (abandoned)")
    share = wording.result(past) if state.winner else ""
    title = f"Game {number}: {wording.heading(past, game)}"

    def show_hands() -> "Session":
        return session.open(lambda _: _hands(past, title, False, share=share))

    return (number, wording.day(session, game), result), show_hands
