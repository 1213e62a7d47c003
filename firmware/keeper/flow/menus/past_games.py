"""Past games from the newest, one to a screen, since each has to be replayed to be shown."""

from keeper.flow import menus, words
from keeper.flow.menus.lists import long_reading, reading
from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game
    from keeper.flow.menus.lists import Row
    from keeper.flow.session import Page, Session


def newest(session: "Session") -> "Session":
    archived = session.store.count_archived()
    count = archived + len(not_archived_yet(session))
    return session.open(
        _page(count - 1, archived, count) if count else reading("Past games", [("None yet", "")])
    )


def not_archived_yet(session: "Session") -> "list[Game]":
    return [
        game
        for game in (session.previous, session.game if session.game.state.over else None)
        if game
    ]


def _game_at(session: "Session", position: int, archived: int) -> "Game | None":
    if position >= archived:
        return not_archived_yet(session)[position - archived]
    return session.store.archived_game(position)


def _page(position: int, archived: int, count: int) -> "Page":
    title = f"Game {position + 1}"

    def page(session: "Session") -> View:
        def turn(label: str, step: int) -> Key:
            return Key(
                label, lambda: session.turn_to(_page((position + step) % count, archived, count))
            )

        game = _game_at(session, position, archived)
        hands = NO_KEY
        if game and game.state.hands:
            sheet = _hands(title, session.but(game=game))
            hands = Key("Hands", lambda: session.open(sheet))
        return View(
            "menu",
            [turn("Later", 1), hands, Key("Back", session.back), turn("Earlier", -1)],
            aside=title,
            rows=tuple(_result(session.but(game=game))) if game else (("Damaged", ""),),
            page=(count - 1 - position, count),
        )

    return page


def _result(past: "Session") -> "list[Row]":
    state = past.game.state
    ending = "" if state.winner in state.sides else "Tie" if state.winner else "Abandoned"
    rows: list[Row] = [
        (
            (past.name(side), past.initial(side)),
            ("won " if side == state.winner else "") + str(points),
        )
        for side, points in zip(state.sides, state.score)
    ]
    return rows + [(words.setting("game", state.rules["game"]), ending)]


def _hands(title: str, past: "Session") -> "Page":
    """Rows are made a screenful at a time, since the longest game's would fill a Pico."""
    count = len(past.game.state.hands)
    return long_reading(title, count, lambda part: [menus.summary.row(past, at) for at in part])
