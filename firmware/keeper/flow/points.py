"""The keys of Score only, which also score a missed hand."""

from keeper.flow.view import BR, TR, Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.state import State
    from keeper.flow.session import Session
    from keeper.flow.view import Action


def loner_points(state: "State") -> int:
    """What holding a points key gives, or 0 where nobody can go alone."""
    rules = state.hand.rules
    return int(rules.get("lone_march", 4)) if len(state.sides[0]) > 1 else 0


def points_keys(session: "Session", give: "Callable[[tuple[int, ...]], Session]") -> "list[Key]":
    """Each side has the keys by its score: 1 above, 2 below, and a hold for a loner."""
    state = session.game.state
    loner = loner_points(state)

    def key_at(corner: int) -> Key:
        index = int(corner in (TR, BR))
        side = state.sides[index]

        def offer(points: int) -> "tuple[str, Action]":
            label = f"{session.initial(side)} +{points}"
            return label, lambda: give(state.variant.award(state.hand, side, points))

        label, action = offer(1 if corner <= TR else 2)
        return Key(label, action, side=index, hold=offer(loner) if loner and corner >= BR else None)

    return [key_at(corner) for corner in range(4)]
