"""The screen of a game that is over."""

from keeper.flow import words
from keeper.flow.keys import undo
from keeper.flow.table import scoreboard
from keeper.flow.view import Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import Text, View


def view_of(session: "Session") -> "View":
    game = session.game
    state = game.state
    keys = [
        Key(
            "Rematch" if state.rules["legs"] == 1 or state.match_over else "Next leg",
            lambda: session.begin(game.rematch(session.new_id(game.id))),
        ),
        Key("Summary", lambda: _summary(session)),
        Key("New game", lambda: _new_game(session)),
        Key("Undo", lambda: undo(session)),
    ]
    if session.draw:
        from keeper.flow import rounds

        keys = rounds.keys_after_a_game(session, keys)
    tied = state.winner == "tie"
    headline: Text = "A tie"
    if not tied:
        verb = " win!" if len(state.winner) > 1 else " wins!"
        winners = state.winner if len(state.winner) < 3 else [state.winner]
        names = " and ".join([session.name(who) for who in winners])
        headline = (names + verb, session.initial(state.winner) + verb)
    rows: tuple[tuple[str, str], ...] = ()
    if state.rules["hands"]:
        from keeper.flow import card  # Most tables play to a score.

        rows = card.rows(session)
    return scoreboard(
        session,
        "over",
        keys,
        "" if tied else state.winner[0],
        headline=headline,
        tallies=_tallies(session),
        aside=_games_won(session),
        rows=rows,
        prompt=("For your cards", "Your cards", "Cards", "") if rows else "",
    )


def _new_game(session: "Session") -> "Session":
    from keeper.flow import afresh  # The winning press has no time to load it.

    return afresh.new_game(session)


def _games_won(session: "Session") -> "Text":
    state = session.game.state
    if state.round:
        return (f"Round {state.round.number}", "")
    if state.rules["legs"] > 1:
        legs = words.score(state.legs_so_far())
        return (("Match " if state.match_over else "Legs ") + legs, legs, "")
    games, *wins = state.series_so_far()
    if games > 1 and wins[2:] == wins[:-2] and len(state.sides) == 2:  # Partners have stayed so.
        series = words.score(tuple(wins[:2]))
        return ("Series " + series, series, "")
    return ""


def _tallies(session: "Session") -> "tuple[tuple[str, tuple[int, ...]], ...]":
    """The loners that each side played, and, where calls were entered, the euchres that it made."""
    state = session.game.state
    if len(state.sides) > 2:
        return ()
    loners, euchres, called = [0, 0], [0, 0], False
    for hand in state.hands:
        if hand.caller:
            called, makers = True, state.sides.index(state.side_of(hand.caller))
            loners[makers] += hand.alone and not hand.offender
            euchres[1 - makers] += hand.result == "euchred"
        elif hand.is_side_loner:
            loners[hand.points.index(max(hand.points))] += 1
    has_loners = state.variant.allows_loners(state.rules) and (called or any(loners))
    rows = (("Loners", tuple(loners)),) if has_loners else ()
    return rows + (("Euchres", tuple(euchres)),) if called else rows


def _summary(session: "Session") -> "Session":
    from keeper.flow.menus.summary import SUMMARY  # No hand needs the menus: they load on demand.

    return session.open(SUMMARY)
