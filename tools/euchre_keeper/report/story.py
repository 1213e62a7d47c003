"""How each game went, hand by hand, as short codes that unfold.js reads."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from operator import add, attrgetter
from typing import Any, TypeVar

from euchre.chance import chance_at, win_chance
from euchre.games.variant import Step, Variant
from euchre.hand import Hand
from euchre.state import State
from euchre.table import ALL_SEATS, seat_name
from euchre_keeper.books.league import League
from euchre_keeper.books.record import Record
from euchre_keeper.plurals import counted
from euchre_keeper.report.tables import stage_name
from keeper.flow import words

T = TypeVar("T")
_Score = tuple[int, ...]
_FIRST_CODE = ord("#")  # the letter that stands for 0
_NO_CHANCE = " "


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


class Numbering(dict[T, int]):
    """Gives each new thing the next number."""

    def __missing__(self, thing: T) -> int:
        self[thing] = len(self)
        return self[thing]


class Stories:
    """A hand is two letters: one for what happened and its points, and one for its deal."""

    def __init__(self, league: League, names: Numbering[str]) -> None:
        self._league, self._names = league, names
        self._dates: Numbering[str] = Numbering()
        self._plays: Numbering[tuple[str, tuple[int, ...], int]] = Numbering()
        self._deals: Numbering[tuple[str, str, str]] = Numbering()
        self._code = cache(self._new_code)  # Games share their hands: see KnownHands.

    def legend(self) -> dict[str, Any]:
        """What the codes so far stand for."""
        return {"dates": list(self._dates), "plays": list(self._plays), "deals": list(self._deals)}

    def of(self, record: Record) -> list[Any]:
        """Its label, date, sides, their players, the winner, hands, chances, and anything rare."""
        state, league = record.game.state, self._league
        is_card = state.winner == "none"  # It tells of one side only.
        sides = state.sides[:1] if is_card else state.sides
        seats = "".join(sides)
        seated = dict(zip(seats, league.seated(state, seats), strict=True))
        if is_card and any(seated.values()):
            seated = {seat: name for seat, name in seated.items() if name}
            sides = ("".join(seated),)
        chairs, variant = len(state.chairs), state.variant
        dealer_known = record.origin.get("dealer_known") is not False
        rare = {
            "final": state.is_final_only and state.score[: len(sides)],
            "legs": state.rules["legs"] > 1 and state.legs_so_far(),
            "notes": _notes(state, league),
            "unnamed": "".join([seat for seat, name in seated.items() if not name]),
        }
        story = [
            _label(record),
            self._dates[record.date[:10]],
            " ".join(sides),
            [self._names[name or seat_name(seat, chairs)] for seat, name in seated.items()],
            state.winner,
            "".join([self._code(hand, variant, dealer_known) for hand in state.hands]),
            _chances(state) if dealer_known else "",
        ]
        return [*story, {k: v for k, v in rare.items() if v}] if any(rare.values()) else story

    def _new_code(self, hand: Hand, variant: Variant, dealer_known: bool) -> str:
        play = _line(hand, variant), hand.points, int(hand.counts)
        deal = (
            hand.dealer if dealer_known and hand.result != "adjust" else "",
            _key(hand.lone_defender),
            "" if hand.bid else _trump(hand.trump, variant),  # A bid's trump is in its line.
        )
        return chr(_FIRST_CODE + self._plays[play]) + chr(_FIRST_CODE + self._deals[deal])


def _label(record: Record) -> str:
    """Such as "Round 3, table 2", where that is known."""
    if record.stage:
        return stage_name(record.stage)
    if not record.round:
        return record.label
    named = f"Round {record.round}" if record.round.isdecimal() else record.round
    return f"{named}, table {record.table}" if record.table else named


def _key(who: str) -> str:
    """One character: a seat's letter, or the number of a whole side."""
    return str(ALL_SEATS.index(who[0])) if who[1:] else who


@cache
def _trump(trump: str, variant: Variant) -> str:
    return "" if trump in ("", "unknown") else _in_a_sentence(trump, variant)


def _notes(state: State, league: League) -> list[str]:
    """What befell the game as a whole."""
    if not (state.earlier_players or state.loners or state.ended_early):
        return []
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


def _chances(state: State) -> str:
    """The first side's, before each hand and at the end. Blank if the model covers no part."""
    if not state.variant.chance_assumes:
        return ""
    chances, score = "", (0,) * len(state.sides)
    for rules, hands in groupby(state.hands, attrgetter("rules")):
        step = _step_under(tuple(rules.items()))
        for hand in hands:
            chance, score = step(score, hand.dealer, hand.points)
            chances += chance
    return chances + _percent(win_chance(state)) if chances.strip(_NO_CHANCE) else ""


@cache
def _step_under(rules: tuple[tuple[str, Any], ...]) -> Callable[..., tuple[str, _Score]]:
    """Gives the chance before a hand and the score after it. The same few recur again and again."""
    chance = cache(lambda score, dealer: _percent(chance_at(score, dealer, dict(rules))))
    return cache(
        lambda score, dealer, points: (chance(score, dealer), tuple(map(add, score, points)))
    )


def _percent(chance: float | None) -> str:
    """As one letter. Only a game that is over rounds to certainty."""
    if chance is None:
        return _NO_CHANCE
    percent = round(100 * chance)
    return chr(_FIRST_CODE + (percent if chance in (0, 1) else min(99, max(1, percent))))
