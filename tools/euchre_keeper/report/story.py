"""How one game went, hand by hand, as data for the page's script."""

from functools import cache
from itertools import accumulate
from typing import Any

from euchre.chance import chance_at, win_chance
from euchre.hand import Hand
from euchre.table import SEAT_NAMES
from euchre_keeper.collection import Record
from euchre_keeper.report.league import League

# Results that players would not call by the core's word.
WORDS = {
    "passed": "all passed",
    "farmers_hand": "farmer's hand",
    "points": "points only",
    "missed": "entered late",
    "adjust": "score adjusted",
}
BIDS: dict[str | int, str] = {
    "partners_best": "partner's best",
    "little_pepper": "little pepper",
    "big_pepper": "big pepper",
}
TRUMPS = {"high": " in no trump", "low": " in no trump low", "unknown": ""}


def story(record: Record, league: League) -> dict[str, Any]:
    """`played`, `scores` and `chances` begin before the first hand: they are one longer."""
    state = record.game.state
    scores = [
        list(accumulate((hand.points[side] for hand in state.hands), initial=0))
        for side in range(len(state.sides))
    ]
    seats = "".join(state.sides)
    players = league.seated(state, seats)
    return {
        "label": record.label,
        "date": record.date[:10],
        "seats": {
            seat: name or SEAT_NAMES[seat] for seat, name in zip(seats, players, strict=True)
        },
        "sides": state.sides,
        "winner": state.winner,
        "hands": [_line(hand) for hand in state.hands],
        "played": list(accumulate((hand.counts for hand in state.hands), initial=0)),
        "legs": state.legs_so_far() if state.rules["legs"] > 1 else [],
        "scores": scores,
        "chances": _chances(record, scores),
    }


def _line(hand: Hand) -> str:
    """The seat that it is about, or a space, and then what happened: "Nmarch, alone"."""
    if hand.bid:
        bid = f"{BIDS.get(hand.bid, hand.bid)}{TRUMPS.get(hand.trump, ' in ' + hand.trump)}"
        return f"{hand.caller}bid {bid}, took {hand.tricks}" + ", set" * (hand.result == "euchred")
    alone = ", alone" if hand.alone and not hand.offender else ""
    benny = ", Benny turned up" if hand.benny and not hand.offender else ""
    seat = hand.offender or hand.caller or " "
    return seat + WORDS.get(hand.result, hand.result) + alone + benny


def _chances(record: Record, scores: list[list[int]]) -> list[int | None]:
    """The first side's, in percent. Empty if the model covers no part of the game."""
    if record.origin.get("dealer_known") is False:
        return []
    state = record.game.state
    before_each_hand = zip(zip(*scores, strict=True), state.hands, strict=False)
    chances = [
        _chance(score, hand.dealer, tuple(hand.rules.items())) for score, hand in before_each_hand
    ]
    if all(chance is None for chance in chances):
        return []
    return [*chances, _percent(win_chance(state))]


@cache  # A league meets the same two hundred positions again and again.
def _chance(score: tuple[int, ...], dealer: str, rules: tuple[tuple[str, Any], ...]) -> int | None:
    return _percent(chance_at(score, dealer, dict(rules)))


def _percent(chance: float | None) -> int | None:
    if chance is None:
        return None
    # Only a game that is over rounds to certainty.
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
