"""A game: its rules and the list of what happened. Everything else is derived from those."""

from euchre.errors import EuchreError, require
from euchre.games import load
from euchre.rules import make_rules, with_rule
from euchre.state import State
from euchre.table import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules
    from euchre.state import Entry

# A game to 99 takes at most 197 hands of four presses, but one that must be won by two has no end.
# The limit keeps it within a Pico's RAM.
MAX_ENTRIES = 1000


class Game:
    """Never changes: `add` and `undo` return another Game, so a refused entry leaves no trace.

    `opening` holds the entries that come from the game before (who deals, who sits where), which
    undo does not reach. docs/core.md lists the kinds of entry.
    """

    def __init__(
        self,
        id: str,
        rules: "Rules | None" = None,
        opening: "tuple[Entry, ...]" = (),
        entries: "tuple[Entry, ...]" = (),
        _state: "State | None" = None,
    ) -> None:
        self.id = id
        self.rules: Rules = rules if rules and _state else make_rules(rules)
        self.opening = opening
        self.entries = entries
        self.state = _state or State(self.rules)
        if _state is None:
            for entry in opening + entries:
                self.state.enter(entry)

    def add(self, kind: str, *details: "str | int") -> "Game":
        if len(self.entries) >= MAX_ENTRIES:
            raise EuchreError(f"a game holds at most {MAX_ENTRIES} entries")
        entry = (kind,) + details
        state = self.state.copy()
        state.enter(entry)
        if entry in self.entries:  # A long game repeats a few dozen entries, so hold each once.
            entry = self.entries[self.entries.index(entry)]
        return Game(self.id, self.rules, self.opening, self.entries + (entry,), state)

    def undo(self) -> "Game":
        require(self.entries, "there is nothing to undo")
        return Game(self.id, self.rules, self.opening, self.entries[:-1])

    def with_id(self, id: str) -> "Game":
        return Game(id, self.rules, self.opening, self.entries, self.state)

    def with_rule(self, name: str, value: "str | int") -> "Game":
        """Change a house rule. Once the game has begun, the change is an entry like any other.

        Once the game is over it is for the next one, even if a correction reopens this one.
        """
        state = self.state
        rules = with_rule(state.next_rules, name, value)
        if rules == state.next_rules and rules[name] == state.coming_rules[name]:
            return self
        if self.entries:
            return self.add("next_rule" if state.winner else "rule", name, rules[name])
        return self._follow(self.id, rules, True)

    def arrange(self, kind: str, *details: "str | int") -> "Game":
        """Like `add`, for `players` or `series`, which do not count as beginning a game."""
        game = self.add(kind, *details)
        return game if self.entries else game._follow(self.id, self.rules, True)

    @property
    def house_rules(self) -> "Rules":
        """The next game's. A round's length is the night's, and ends with it."""
        state = self.state
        if state.round:
            return state.round.house_rules(state.rules, state.next_rules)
        return state.next_rules

    def rematch(self, id: str) -> "Game":
        """The next game with the same players and rules. The deal keeps rotating."""
        return self._follow(id, self.house_rules, True)

    def new_game(self, id: str) -> "Game":
        """The next game with the same players and rules, and nobody dealing yet."""
        return self._follow(id, self.house_rules, False)

    def _follow(self, id: str, rules: "Rules", is_rematch: bool) -> "Game":
        state = _out_of_empty_seats(_resized(self.state, rules), rules)
        opening: list[Entry] = []
        if state.corner != "N":
            opening.append(("corner", state.corner))
        if any(state.players):
            opening.append(("players",) + state.players)
        if state.round and id == self.id and rules["game"] == self.rules["game"]:
            opening.append(state.round.entry)
        # Without names, only a rematch says that the same people are still playing.
        series = state.series_so_far()
        if series[0] and rules["game"] == self.rules["game"] and (is_rematch or any(state.players)):
            opening.append(("series",) + series)
        elif state.evening_begins and (id == self.id or not self.entries):
            opening.append(("series",) + state.no_series)  # The game that said so is not kept.
        same_sides = (rules["game"], load(rules["game"]).sides(rules)) == (
            self.rules["game"],
            self.state.sides,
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
