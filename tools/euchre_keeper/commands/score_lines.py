"""What `score` prints for each game."""

import json
from typing import Any

from euchre.state import State
from euchre.table import seat_name
from euchre_keeper.books.record import Record


def as_json(record: Record) -> str:
    state = record.game.state
    line: dict[str, Any] = {
        "game": record.label or record.game.id,
        "score": state.score,
        "winner": state.winner or None,
        "hands": state.hands_played,
    }
    if state.rules["legs"] > 1:
        line["legs"] = state.legs_so_far()
    if state.winner == "none":
        line |= {"score": state.score[:1], "winner": None, "player": "".join(state.players)}
    place = {"round": record.round, "table": record.table}
    return json.dumps(line | {name: value for name, value in place.items() if value})


def as_words(record: Record, number: int) -> str:
    """`number` is the game's among those of its sheet."""
    state = record.game.state
    title = _title(record, number)
    if state.winner == "none":
        return f"{title}: {''.join(state.players)} {state.score[0]}."
    sides = {side: _people(state, side) for side in state.sides}
    scores = ", ".join(f"{sides[s]} {n}" for s, n in zip(state.sides, state.score, strict=True))
    end = {"": "Unfinished", "tie": "Tied"}.get(state.winner) or f"Won by {sides[state.winner]}"
    if state.is_final_only:
        return f"{title}: {scores}. {end}."
    hands = f"{state.hands_played} hand{'' if state.hands_played == 1 else 's'}"
    legs = f" Legs {'-'.join(map(str, state.legs_so_far()))}." if state.rules["legs"] > 1 else ""
    return f"{title}: {scores}. {end} after {hands}.{legs}"


def _people(state: State, side: str) -> str:
    """A sheet of results may never mention seats, so a guest's partner stands alone."""
    names = {seat: state.players[state.chairs.index(seat)] for seat in side}
    if state.is_final_only and any(names.values()):
        return " & ".join(filter(None, names.values()))
    return " & ".join(name or seat_name(seat, len(state.chairs)) for seat, name in names.items())


def _title(record: Record, number: int) -> str:
    if not record.game.state.is_final_only:
        return f"Game {record.label or record.game.id}"
    label = record.label or ("" if record.is_round else str(number))
    parts = {"round": record.round, "table": record.table, "game": label}
    words = [record.date] + [f"{name} {value}" for name, value in parts.items() if value]
    title = ", ".join(filter(None, words)) or f"card {number}"
    return title[0].upper() + title[1:]
