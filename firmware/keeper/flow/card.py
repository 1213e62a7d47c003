"""What each player writes on their tally card after a round of hands."""

from euchre.stats import tallies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session


def rows(session: "Session") -> "tuple[tuple[str, str], ...]":
    """A name and its figures for each seat, the highest score first."""
    state = session.game.state
    found = tallies(session.game, unnamed=True)
    players = dict(zip(state.chairs, state.players))
    sides = sorted([(-points, index) for index, points in enumerate(state.score)])
    return tuple(
        [
            (session.name(seat), figures(state.score[side], found[(players[seat] or seat,)].loners))
            for _, side in sides
            for seat in state.sides[side]
        ]
    )


def figures(points: int, loners: int) -> str:
    text = f"{points} pt" + "s" * (points != 1)
    return text + f", {loners} loner" + "s" * (loners != 1) if loners else text
