"""What one game hands on to the next: seats, series, legs and the deal. No hand loads it."""

from euchre.game import Game
from euchre.games import load
from euchre.state import State
from euchre.table import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules
    from euchre.state import Entry


def follow(game: Game, id: str, rules: "Rules", is_rematch: bool) -> Game:
    state = _out_of_empty_seats(_resized(game.state, rules), rules)
    opening: list[Entry] = []
    if state.corner != "N":
        opening.append(("corner", state.corner))
    if any(state.players):
        opening.append(("players",) + state.players)
    if state.round and id == game.id and rules["game"] == game.rules["game"]:
        opening.append(state.round.entry)
    # Without names, only a rematch says that the same people are still playing.
    series = state.series_so_far()
    if series[0] and rules["game"] == game.rules["game"] and (is_rematch or any(state.players)):
        opening.append(("series",) + series)
    elif state.evening_begins and (id == game.id or not game.entries):
        opening.append(("series",) + state.no_series)  # The game that said so is not kept.
    same_sides = (rules["game"], load(rules["game"]).sides(rules)) == (
        game.rules["game"],
        game.state.sides,
    )
    legs = state.legs_so_far()
    if (
        is_rematch
        and same_sides
        and any(legs)
        and not state.match_over
        and 2 * max(legs) < rules["legs"]
    ):
        opening.append(("legs",) + legs)
    if is_rematch and state.dealer in load(rules["game"]).seats(rules):
        opening.append(("dealer", state.dealer))
    return Game(id, rules, tuple(opening))


def _resized(state: State, rules: "Rules") -> State:
    """At a table of another size the first seats keep their players, and nothing else carries."""
    if load(rules["game"]).chairs(rules) == state.chairs:
        return state
    other = State(rules)
    other.players = (state.players + other.players)[: len(other.chairs)]
    other.evening_begins = state.evening_begins
    return other


def _out_of_empty_seats(state: State, rules: "Rules") -> State:
    """Whoever sat where these rules leave a corner empty moves to a seat that has no name."""
    variant, players = load(rules["game"]), list(state.players)
    if variant.empty_seats(rules) == state.variant.empty_seats(state.rules):
        return state
    free = [SEATS.index(seat) for seat in variant.seats(rules) if not players[SEATS.index(seat)]]
    for empty, seat in zip(map(SEATS.index, variant.empty_seats(rules)), free):
        players[empty], players[seat] = players[seat], players[empty]
    before, state = state.playing(state.players), state.copy()
    state.players = tuple(players)
    after = State(rules).playing(state.players)
    if any(after) and all([player in before for player in after if player]):
        wins = [state.series[1 + before.index(player)] if player else 0 for player in after]
        state.series = state.series[:1] + tuple(wins)
    else:  # Someone comes in who has not played these games.
        state.series = state.no_series
    return state
