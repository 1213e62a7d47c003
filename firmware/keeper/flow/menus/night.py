"""The menu's items at a table that has a night's draw."""

from keeper.flow import rounds
from keeper.flow.keys import question
from keeper.flow.menus.lists import Items, menu
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session
    from keeper.flow.view import Action, View
    from keeper.storage.draw import Draw


def next_round(session: "Session", draw: "Draw") -> "Session":
    """The four who arrive at a table may not know that the last four have pressed it."""

    def seat() -> "Session":
        return rounds.seat_next(session, draw)

    seated = draw.round_of(session.game)
    if seated and not session.game.entries:
        return _asking(session, seat, f"Round {seated} is not played.", "Skip it?")
    return _minding_losses(session, draw, seat)


def new_game(session: "Session", draw: "Draw") -> "Session":
    """On a night, New game is more often a habit than a wish to leave the draw."""
    game, number = session.game, draw.round_of(session.game)
    if number in draw.rounds() and game.entries and not game.state.over:
        again = f"Start round {number} again?"
        return _asking(session, lambda: rounds.seat(session, draw, number), again)
    if game.entries and not game.state.over:
        return _asking(session, lambda: rounds.leave(session), "Abandon this game?")
    if rounds.due(session) or (number and not game.entries):
        return round_or(session, draw, lambda: rounds.leave(session))
    return rounds.leave(session)


def round_or(session: "Session", draw: "Draw", other_game: "Action") -> "Session":
    """Asks which is meant: the round that is due or seated, or a game outside the draw."""
    due = rounds.due(session)
    number = due or draw.round_of(session.game)

    def ask(asking: "Session") -> "View":
        stay = Key("Next round", lambda: next_round(session, draw))
        keys = [
            stay if due else Key(f"Round {number}", session.close),
            Key("Other game", other_game),
            Key("Back", asking.back),
            Key("End night", lambda: asking.turn_to(end_the_night)),
        ]
        return question(keys, f"Round {number} is next.")

    return session.open(ask)


def has_begun(session: "Session", draw: "Draw") -> bool:
    return bool(rounds.played(session, draw))


def ended(session: "Session") -> "Session":
    """Without the draw. The rounds that were played are kept, like any other games."""
    game = session.game
    is_only_seated = game.state.round and not game.entries
    return (rounds.leave(session) if is_only_seated else session.close()).but(errand="end_night")


def end_the_night(session: "Session") -> "View":
    keys = [Key("Yes", lambda: ended(session).saying("The night is over")), Key("No", session.back)]
    return question(keys, "End the night?", "The draw is erased.", "Games are kept.")


def choose_round(session: "Session", draw: "Draw") -> "Session":
    numbers, played = draw.rounds(), rounds.played(session, draw)
    now = draw.round_of(session.game)

    def choose(choosing: "Session", number: int) -> "Session":
        def seat() -> "Session":
            return rounds.seat(session, draw, number)

        if number in played:
            return _asking(choosing, seat, f"Play round {number} again?", "Its score is replaced.")
        return _minding_losses(choosing, draw, seat)

    def items(choosing: "Session") -> Items:
        def item(row: int) -> "Item":
            number = numbers[row]
            mark = "played" if number in played else "now" if number == now else ""
            return f"Round {number}", mark, lambda: choose(choosing, number)

        return Items(len(numbers), item)

    likeliest = rounds.due(session) or now
    at = numbers.index(likeliest) if likeliest in numbers else 0
    return session.open(menu(f"Table {draw.table}", items, at))


def _minding_losses(session: "Session", draw: "Draw", seat: "Action") -> "Session":
    """Seating a round ends a match, and the night's first begins a new evening."""
    losses = ["The match is not over."] if session.in_a_match else []
    if not has_begun(session, draw):
        from keeper.flow import evening  # No later round needs it.

        if evening.tonight(session, scored=False).games:
            losses.append("Tonight goes back to 0.")
    return _asking(session, seat, *losses + ["Seat the round?"]) if losses else seat()


def _asking(session: "Session", act: "Action", *lines: str) -> "Session":
    return session.open(lambda asking: question([Key("Yes", act), Key("No", asking.back)], *lines))
