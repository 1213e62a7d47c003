"""This table's part in a night's draw: which round comes next, and seating it."""

from keeper.flow import menus
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import View
    from keeper.storage.draw import Draw


def played(session: "Session", draw: "Draw") -> "tuple[int, ...]":
    """The rounds that were finished here, the latest last. Undo can still reach some of them."""
    games = [game for game in (session.previous, session.game) if game and game.state.winner]
    return draw.played + tuple(filter(None, map(draw.round_of, games)))


def following(session: "Session", draw: "Draw") -> int:
    """The round that Next round seats, or 0. From a round that is only seated, it moves on."""
    done = played(session, draw)
    number = draw.round_after(draw.round_of(session.game) or (done[-1] if done else 0))
    while number in done:
        number = draw.round_after(number)
    return number


def due(session: "Session") -> int:
    """The round that the table is waiting for, or 0. A stale draw asks for nothing."""
    draw, game = session.draw, session.game
    if draw is None or (game.entries and not game.state.over):
        return 0
    if draw.round_of(game):
        return following(session, draw) if game.state.over else 0
    return 0 if draw.is_stale else following(session, draw)


def start_view(session: "Session", usual: "View") -> "View":
    """It names the round that is seated, or else says how to seat the one that is due."""
    round, hands = session.game.state.round, session.game.rules["hands"]
    if round:
        length = (f"{hands} hand" + "s" * (hands != 1),) if hands else ()
        return usual.but(lines=(f"Round {round.number}", f"Table {round.table}") + length)
    draw, number = session.draw, due(session)
    if not (draw and number):
        return usual
    has_just_declined = session.previous and draw.round_of(session.previous)
    keys = usual.keys if has_just_declined else [_asking(session, draw, key) for key in usual.keys]
    return usual.but(lines=(f"For round {number}:", "Menu, then", "Next round"), keys=keys)


def keys_after_a_game(session: "Session", usual: "list[Key]") -> "list[Key]":
    """For `over`. Next round takes the place of Rematch, so that habit does the right thing."""
    draw = session.draw
    if not (draw and due(session)):
        return usual
    rematch, summary, new_game, undo = usual
    next_round = Key("Next round", lambda: menus.night.next_round(session, draw))
    if draw.round_of(session.game):
        return [next_round, summary, _asking(session, draw, new_game), undo]
    has_chosen_this_game = draw.played or draw.other_games
    first = _asking(session, draw, rematch) if has_chosen_this_game else next_round
    return [first, summary, new_game, undo]


def _asking(session: "Session", draw: "Draw", key: Key) -> Key:
    """A key that begins a game outside the draw, which may be meant as the round that is due."""
    begin = key.action
    return key.but(action=lambda: menus.night.round_or(session, draw, begin)) if begin else key


def seat_next(session: "Session", draw: "Draw") -> "Session":
    number = following(session, draw)
    seated = seat(session, draw, number)
    if number > 1 and number - 1 not in draw.rounds() + list(played(session, draw)):
        return seated.saying(f"No round {number - 1} here", f"Next is round {number}")
    return seated


def seat(session: "Session", draw: "Draw", number: int) -> "Session":
    """Go to `start` with that round's players, the night's length and the table's other rules."""
    is_first = not played(session, draw)
    session = leave(session)
    state = session.game.state
    if len(state.sides) != 2 or state.variant.step("bid"):
        session = session.with_setting("game", "euchre").saying("Changed to Euchre")
    if session.game.rules["side_size"] != 2:  # A draw seats tables of four.
        session = session.with_setting("side_size", 2).saying("Changed to 2 a side")
    game = session.game
    place = draw.night, draw.date, number, draw.table, draw.edition
    displaced = game.rules["hands"], game.rules["legs"]
    game = game.with_rule("hands", draw.hands).with_rule("legs", 1)
    game = game.arrange("players", *draw.seatings[number - 1])
    if is_first:
        game = game.arrange("series", *game.state.no_series)  # Tonight begins with the night.
    return session.but(game=game.arrange("round", *place, *displaced))


def leave(session: "Session") -> "Session":
    """Go to `start` for an ordinary game, under the table's own rules."""
    game = session.game
    return session.begin(game.new_game(session.new_id(game.id)))


def at_power_on(session: "Session", draw: "Draw") -> "Session":
    """A draw may have come while the app was stopped. A round that has begun is left alone."""
    game, round = session.game, session.game.state.round
    if round and round.edition != draw.edition and not game.entries:
        is_this_table = round.table == draw.table and draw.round_of(game) in draw.rounds()
        if is_this_table:
            return seat(session, draw, round.number).saying("A new draw", "Check the seats")
        session = leave(session)
    number = due(session)
    if number:
        return session.saying(f"Table {draw.table}, round {number}", "Next round seats it")
    if game.entries and not (draw.is_stale or draw.round_of(game) or draw.played):
        return session.saying(f"Table {draw.table} has a draw", "Next round after this")
    return session
