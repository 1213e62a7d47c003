"""What a game holds besides its finished hands, as entries in the `record` column.

`before` is on a game's first row and `after` on its last. `own` is on any row whose hand has
entries that no column holds. None of them stops the rows being edited.
"""

import json
from contextlib import suppress
from functools import cache
from typing import Any

from euchre import EuchreError, games
from euchre.games.variant import Step, Variant
from euchre.hand import Hand
from euchre.state import State
from euchre_keeper.sheets import cells

Entries = list[tuple[Any, ...]]

_BEFORE = ("corner", "series", "legs")


def before(state: State) -> Entries:
    """What came from earlier games."""
    entries: Entries = [("corner", state.corner)] if state.corner != State.corner else []
    counts = {"series": state.series, "legs": state.legs}
    return entries + [(kind, *won) for kind, won in counts.items() if any(won)]


def after(hand: Hand) -> Entries:
    """The hand that was being entered when the game was left."""
    variant = games.load(hand.rules["game"])
    entries, so_far = [], Hand(hand.dealer, hand.rules)
    for step in variant.steps:
        if step.value(hand) != step.value(so_far):  # One entry may settle a later step too.
            entries.append(_entry(step, hand))
            with suppress(EuchreError):  # A rule has changed since, which `exported` will find.
                variant.take(so_far, step, entries[-1][1:])
    return entries


def own(hand: Hand) -> Entries:
    steps = _without_a_column(games.load(hand.rules["game"]))
    return [_entry(step, hand) for step in steps if step.value(hand) != step.blank]


@cache
def _without_a_column(variant: Variant) -> list[Step]:
    """The columns are the fields that every Hand has."""
    return [step for step in variant.steps if not hasattr(Hand, step.field)]


def _entry(step: Step, hand: Hand) -> tuple[Any, ...]:
    return (step.kind, step.value(hand)) if step.details else (step.kind,)


def write(**parts: object) -> str:
    parts = {name: part for name, part in parts.items() if part}
    return json.dumps(parts, separators=(",", ":")) if parts else ""


def read(cell: str, part: str, variant: Variant | None = None) -> Entries:
    if not cell:
        return []
    variants = [variant] if variant else games.every()
    steps = [step.kind for v in variants for step in v.steps]
    kinds = {"before": _BEFORE, "after": [*steps, "end_round"]}.get(part, steps)
    entries = cells.json_object(cell, "record").get(part, [])
    if not isinstance(entries, list) or not all(
        isinstance(entry, list) and entry and entry[0] in kinds for entry in entries
    ):
        raise cells.CellError("record is not as `export` wrote it: clear that cell")
    return list(map(tuple, entries))
