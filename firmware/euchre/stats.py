"""What a game adds to the records of its players and sides."""

from euchre.table import ALL_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from euchre.game import Game
    from euchre.hand import Hand

# Tallies are stored in this order.
COUNTS = (
    "games",
    "wins",
    "ties",
    "points",
    "calls",
    "made",
    "marches",
    "euchred",
    "loners",
    "swept",
    "net",
)


class Tally:
    """Games, wins, ties and points are of finished games only.

    The rest are of calls that were played out, so a hand that was thrown in, ended by a renege
    or entered as points alone is in no rate. `net` is the callers' points less the defenders'.
    A loner that is known only by its side, as in Score only, counts for everyone on that side.

    Two more counts come only from results without hands, and are not stored. `cards` is how many
    of `games` were lone tally cards, which are neither won, tied nor lost. `written_loners` is how
    many of `loners`, and of `swept`, were written beside a final score. Nobody writes down those
    that failed, so take it from both before working out a rate.
    """

    games = wins = ties = points = calls = made = marches = euchred = loners = swept = net = 0
    cards = written_loners = 0

    def __init__(self, counts: "Iterable[int]" = ()) -> None:
        if counts:  # The host makes six blank ones for every game.
            for name, count in zip(COUNTS, counts):
                setattr(self, name, count)

    def counts(self) -> "list[int]":
        return [getattr(self, name) for name in COUNTS]

    def __add__(self, other: "Tally") -> "Tally":
        total = Tally([mine + theirs for mine, theirs in zip(self.counts(), other.counts())])
        total.cards = self.cards + other.cards
        total.written_loners = self.written_loners + other.written_loners
        return total


def tallies(game: "Game", unnamed: bool = False) -> "dict[tuple[Any, ...], Tally]":
    """By `(player,)`, and by a side's partners in sorted order.

    Seats with no name are left out, unless `unnamed` makes each a player called after its seat.
    A call counts for whoever had the seat then, and the game for those who finished it.
    """
    state = game.state
    found: dict[tuple[Any, ...], Tally] = {}
    ends = [(min(until, len(state.hands)), players) for until, players in state.earlier_players]
    start = 0
    for spell, (end, players) in enumerate(ends + [(len(state.hands), state.players)]):
        if unnamed:
            players = tuple([player or seat for player, seat in zip(players, ALL_SEATS)])
        finished = bool(state.winner) and spell == len(ends)
        if end > start or spell == len(ends):
            for side in range(len(state.sides)):
                hands = state.hands[start:end]  # A long game's stay packed, as a Pico needs.
                for seats, who in _entrants(state.sides[side], players):
                    tally = _tally(game, side, seats, hands, finished)
                    found[who] = found[who] + tally if who in found else tally
        start = max(start, end)
    return found


def _entrants(side: str, seating: "tuple[Any, ...]") -> "list[tuple[str, tuple[Any, ...]]]":
    """Each named player of a side and their partnership, with the seats that they hold."""
    players = [seating[ALL_SEATS.index(seat)] for seat in side]
    entrants: list[tuple[str, tuple[Any, ...]]] = [
        (seat, (player,)) for seat, player in zip(side, players) if player
    ]
    if len(entrants) == len(side) > 1:
        players.sort(key=lambda player: (isinstance(player, str), player))  # numbers first
        entrants.append((side, tuple(players)))
    return entrants


def _tally(game: "Game", side: int, seats: str, hands: "Iterable[Hand]", finished: bool) -> Tally:
    state, tally = game.state, Tally()
    if finished:
        tally.games, tally.points = 1, state.score[side]
        tally.wins = int(state.winner == state.sides[side])
        tally.ties = int(state.winner == "tie" and state.score[side] == max(state.score))
    if state.is_final_only:
        tally.cards = int(state.winner == "none")
        written = sum([count for who, count in state.loners if who in seats])
        tally.loners = tally.swept = tally.written_loners = written
    for hand in hands:
        caller = hand.caller
        if not caller:
            if hand.points[side] and hand.is_side_loner:
                tally.loners += 1
                tally.swept += 1
        elif caller in seats and not hand.offender:
            marched = hand.result == "march"
            tally.calls += 1
            tally.made += hand.result != "euchred"
            tally.euchred += hand.result == "euchred"
            tally.marches += marched
            tally.loners += hand.alone
            tally.swept += hand.alone and marched
            tally.net += hand.points[side] - max(hand.points[:side] + hand.points[side + 1 :])
        elif hand.alone and caller == state.sides[side] and not hand.offender:
            tally.loners += 1
            tally.swept += hand.result == "march"
    return tally
