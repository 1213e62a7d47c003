"""What a game holds besides its finished hands, as entries in the `record` column.

`before` is on a game's first row and `after` on its last. Neither stops the rows being edited.
"""

import json
from typing import Any

from euchre.hand import Hand
from euchre.state import State
from euchre_keeper.sheets import cells

Entries = list[tuple[Any, ...]]

_KINDS = {
    "before": ("corner", "series", "legs"),
    "after": ("benny", "call", "bid", "trump", "ordered_up", "alone", "defend_alone", "result"),
}


def before(state: State) -> Entries:
    """What came from earlier games."""
    entries: Entries = [("corner", state.corner)] if state.corner != State.corner else []
    counts = {"series": state.series, "legs": state.legs}
    return entries + [(kind, *won) for kind, won in counts.items() if any(won)]


def after(hand: Hand) -> Entries:
    """The hand that was being entered when the game was left."""
    if not hand.caller:
        return []
    entries: Entries = [("benny",) if hand.benny else ("call", hand.caller)]
    for kind in ("bid", "trump", "ordered_up"):
        if answer := getattr(hand, kind):
            entries.append((kind, answer))
    if hand.alone and not hand.bid and hand.ordered_up != "yes":
        entries.append(("alone",))
    if hand.lone_defender:
        entries.append(("defend_alone", hand.lone_defender))
    return [*entries, ("result", hand.result)] if hand.result else entries


def write(**parts: object) -> str:
    parts = {name: part for name, part in parts.items() if part}
    return json.dumps(parts, separators=(",", ":")) if parts else ""


def read(cell: str, part: str) -> Entries:
    if not cell:
        return []
    entries = cells.json_object(cell, "record").get(part, [])
    if not isinstance(entries, list) or not all(
        isinstance(entry, list) and entry and entry[0] in _KINDS[part] for entry in entries
    ):
        raise cells.CellError("record is not as `export` wrote it: clear that cell")
    return list(map(tuple, entries))
