"""A large club's made-up results: many players and nights, every game, and mistakes mended."""

import random
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from benchmarks.games import FIRST_NAMES, LAST_NAMES, MIX
from euchre import Game, make_rules
from euchre.games.bid import Bid
from euchre.state import State
from euchre.table import SEATS
from euchre_keeper.books.record import Record

PLAYERS = [
    f"{first} {last}-{other}"
    for first in FIRST_NAMES.split()
    for last in LAST_NAMES.split()
    for other in LAST_NAMES.split()[:5]
]
GAMES_A_NIGHT, PLAYERS_A_NIGHT = 40, 32
# The house rules of a night, and their share of the nights
RULES: list[tuple[dict[str, str | int], int]] = [
    ({}, 8),
    ({"hands": 8}, 3),
    ({"target": 11, "stick_the_dealer": "off"}, 2),
    ({"canadian_loner": "on", "super_euchre": "on"}, 2),
    ({"entry": "caller", "win_by_two": "on"}, 1),
    ({"game": "british"}, 1),
    ({"game": "cutthroat"}, 1),
    ({"game": "bid"}, 1),
    ({"game": "pepper"}, 1),
]
MISDEALT, CORRECTED = 0.02, 0.01  # of the hands


def records(count: int, players: Sequence[str] = PLAYERS) -> Iterator[Record]:
    chance = random.Random(3)
    choices, shares = zip(*RULES, strict=True)
    for number in range(count):
        night, table = divmod(number, GAMES_A_NIGHT)
        if not table:
            rules = make_rules(chance.choices(choices, shares)[0])
            present = chance.sample(players, PLAYERS_A_NIGHT)
        day = date(2021, 1, 5) + timedelta(weeks=night)
        game = _played(chance.randbytes(6).hex(), State(rules), chance.sample(present, 4), chance)
        yield Record(game, day.isoformat(), str(table + 1))


def _played(id: str, state: State, players: list[str], chance: random.Random) -> Game:
    rules, seats = state.rules, state.variant.seats(state.rules)
    names = [name if seat in seats else "" for seat, name in zip(SEATS, players, strict=True)]
    opening = ("players", *names), ("dealer", chance.choice(seats))
    for first in opening:
        state.enter(first)
    entries = []
    while not state.over:
        for entry in _next_entries(state, chance):
            state.enter(entry)
            entries.append(entry)
    return Game(id, rules, opening, tuple(entries), state)


def _next_entries(state: State, chance: random.Random) -> list[tuple[str | int, ...]]:
    variant, rules, need = state.variant, state.hand.rules, state.need
    if need == "call":
        if state.correcting is None and state.hands and chance.random() < CORRECTED:
            return [("correct", chance.randrange(len(state.hands)))]
        if chance.random() < MISDEALT:
            return [("throw_in", "misdeal")]
        return [("call", chance.choice(variant.seats(rules)))]
    if need == "result":
        ((alone, result),) = chance.choices(list(MIX), list(MIX.values()))
        goes_alone = alone and variant.step("alone") and not state.hand.alone
        return [("alone",), ("result", result)] if goes_alone else [("result", result)]
    if need == "trump":
        return [("trump", chance.choice(variant.trumps))]
    if isinstance(variant, Bid):
        if need == "bid":
            return [("bid", chance.choice(variant.bids(rules)[:4]))]
        return [("tricks", chance.randint(2, rules["tricks"]))]
    step = variant.step(need)
    assert step
    return [(need, chance.choice(step.answers))]
