"""How one game went, hand by hand, as data for the page's script."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import Any

from euchre.chance import chance_at, win_chance
from euchre.games.variant import Step, Variant
from euchre.hand import Hand
from euchre.state import State
from euchre.table import ALL_SEATS, seat_name
from euchre_keeper.books.known_hands import MOST_HANDS
from euchre_keeper.books.league import League
from euchre_keeper.books.record import Record
from euchre_keeper.plurals import counted
from keeper.flow import words


def _in_a_sentence(word: str | int, variant: Variant) -> str:
    return variant.report_words.get(str(word)) or words.title(word, variant).lower()


# Results that the report explains more fully than the device does.
WORDS = {"points": "points only", "missed": "entered late", "adjust": "score adjusted"}
WORDS |= {result: words.title(result).lower() for result in ("passed", "farmers_hand")}
# The entries that a hand's line tells in its own way, or leaves to the score.
_ROUTINE = {
    "call",
    "bid",
    "trump",
    "ordered_up",
    "alone",
    "defend_alone",
    "lone_defence",
    "result",
    "tricks",
    "no_tricks",
}


def story(record: Record, league: League) -> dict[str, Any]:
    """`played`, `scores` and `chances` begin before the first hand: they are one longer.

    A result without hands has only its final `scores`.
    """
    state = record.game.state
    start = (0,) * len(state.sides)
    points_by_side = zip(start, *[hand.points for hand in state.hands], strict=True)
    scores = [list(accumulate(points)) for points in points_by_side]
    is_card = state.winner == "none"  # It tells of one side only.
    sides = state.sides[:1] if is_card else state.sides
    if state.is_final_only:
        scores = [[points] for points in state.score[: len(sides)]]
    seats = "".join(sides)
    seated = dict(zip(seats, league.seated(state, seats), strict=True))
    if is_card and any(seated.values()):
        seated = {seat: name for seat, name in seated.items() if name}
        sides = ("".join(seated),)
    return {
        "label": _label(record),
        "date": record.date[:10],
        "seats": {
            seat: name or seat_name(seat, len(state.chairs)) for seat, name in seated.items()
        },
        "sides": sides,
        "winner": state.winner,
        **({"notes": notes} if (notes := _notes(state, league)) else {}),
        "hands": [_line(hand, state.variant) for hand in state.hands],
        "deals": _deals(record),
        "played": list(accumulate([hand.counts for hand in state.hands], initial=0)),
        "legs": state.legs_so_far() if state.rules["legs"] > 1 else [],
        "scores": scores,
        "chances": _chances(record, scores),
    }


def _label(record: Record) -> str:
    """Such as "Round 3, table 2", where that is known."""
    if not record.round:
        return record.label
    named = f"Round {record.round}" if record.round.isdecimal() else record.round
    return f"{named}, table {record.table}" if record.table else named


def _deals(record: Record) -> list[tuple[str, str, str]]:
    """Each hand's dealer, lone defender and trump, or "". A bid's trump is in the hand's line."""
    state = record.game.state
    dealer_known = record.origin.get("dealer_known") is not False
    return [
        (
            hand.dealer if dealer_known and hand.result != "adjust" else "",
            _key(hand.lone_defender),
            "" if hand.bid else _trump(hand.trump, state.variant),
        )
        for hand in state.hands
    ]


def _key(who: str) -> str:
    """One character: a seat's letter, or the number of a whole side."""
    return str(ALL_SEATS.index(who[0])) if who[1:] else who


@cache
def _trump(trump: str, variant: Variant) -> str:
    return "" if trump in ("", "unknown") else _in_a_sentence(trump, variant)


def _notes(state: State, league: League) -> list[str]:
    """What befell the game as a whole."""
    notes = []
    seatings = [players for _, players in state.earlier_players] + [state.players]
    for (until, before), after in zip(state.earlier_players, seatings[1:], strict=True):
        for seat, old, new in zip(state.chairs, before, after, strict=True):
            if new and new != old:
                whom = league.names[old] if old else seat_name(seat, len(state.chairs))
                notes.append(f"{league.names[new]} for {whom} from hand {state.number_of(until)}")
    for seats, count in state.loners:
        players = zip(seats, league.seated(state, seats), strict=True)
        who = " & ".join(name or seat_name(seat, len(state.chairs)) for seat, name in players)
        notes.append(f"{counted(count, 'loner')} for {who}")
    return notes + ["ended early"] * state.ended_early


@lru_cache(MOST_HANDS)
def _line(hand: Hand, variant: Variant) -> str:
    """The seat that it is about, or a space, and then what happened: "Nmarch, alone"."""
    told = () if hand.offender else _own_steps(variant)
    notes = "".join(_note(hand, step, variant) for step in told) if told else ""
    if hand.bid:
        bid = _in_a_sentence(hand.bid, variant)
        if hand.trump not in ("", "unknown"):
            bid += " in " + _in_a_sentence(hand.trump, variant)
        lost = ", " + words.short(hand.result, variant).lower() if hand.result == "euchred" else ""
        return f"{_key(hand.caller)}bid {bid}, took {hand.tricks}{lost}{notes}"
    alone = ", alone" if hand.alone and not hand.offender else ""
    seat = _key(hand.offender or hand.caller) or " "
    return seat + WORDS.get(hand.result, hand.result) + alone + notes


@cache
def _own_steps(variant: Variant) -> tuple[Step, ...]:
    return tuple(step for step in variant.steps if step.kind not in _ROUTINE)


def _note(hand: Hand, step: Step, variant: Variant) -> str:
    """Such as ", Benny turned up", for an entry of the game's own."""
    value = step.value(hand)
    if value == step.blank:
        return ""
    said = step.said or _in_a_sentence(step.kind, variant) + ": {}" * bool(step.details)
    return ", " + said.format(_in_a_sentence(value, variant))


def _chances(record: Record, scores: list[list[int]]) -> list[int | None]:
    """The first side's, in percent. Empty if the model covers no part of the game."""
    if record.origin.get("dealer_known") is False:
        return []
    state = record.game.state
    before_each_hand = zip(zip(*scores, strict=True), state.hands, strict=False)
    chances: list[int | None] = []
    for rules, hands in groupby(before_each_hand, lambda before: before[1].rules):
        chance = _chance_under(tuple(rules.items()))
        chances += [chance(score, hand.dealer) for score, hand in hands]
    if all(chance is None for chance in chances):
        return []
    return [*chances, _percent(win_chance(state))]


@cache
def _chance_under(rules: tuple[tuple[str, Any], ...]) -> Callable[..., int | None]:
    """A league meets the same two hundred positions again and again."""
    return cache(lambda score, dealer: _percent(chance_at(score, dealer, dict(rules))))


def _percent(chance: float | None) -> int | None:
    if chance is None:
        return None
    # Only a game that is over rounds to certainty.
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
