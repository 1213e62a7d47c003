"""One game's rows, as a record for the collection."""

import hashlib
import json
from functools import lru_cache
from typing import Any

from euchre import EuchreError
from euchre.hand import Hand
from euchre.state import State
from euchre_keeper.books.known_hands import MOST_HANDS, KnownHands
from euchre_keeper.books.record import Record
from euchre_keeper.sheets import cells
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.hands import extras
from euchre_keeper.sheets.hands.rows import Row
from euchre_keeper.sheets.hands.scorer import Scorer
from euchre_keeper.sheets.spreadsheet import RowError

_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def to_record(
    rows: list[Row],
    house_rules: dict[str, Any],
    last_leg: State | None = None,
    known: KnownHands | None = None,
) -> Record:
    """Raises RowError for the first row that cannot be."""
    row = first = rows[0]
    known = known or KnownHands()
    try:
        origin = cells.json_object(first.origin, "origin")
        own = cells.rules(first.rules)
        rules = house_rules
        if own:  # Rules that name the game, as an export's do, are the whole set.
            rules = known.rules(own if "game" in own else house_rules | own)
        if (first.fifth or first.sixth) and rules.get("side_size") == 2:
            rules = known.rules(rules | {"side_size": 3})
        scorer = Scorer(first, rules, known)
        if last_leg and last_leg.rules == rules:
            scorer.open_with("legs", *last_leg.legs_so_far())
        for row in rows:
            scorer.take(row)
        scorer.leave(row)
    except (CellError, EuchreError) as error:
        raise RowError(row.line, error) from error
    if not scorer.dealer_known and scorer.state.dealer:
        origin["dealer_known"] = False
    origin |= first.place
    game = scorer.game(first.id or _content_id(first, scorer.state))
    return Record(game, first.date, label_of(first), origin, has_own_id=bool(first.id))


def label_of(row: Row) -> str:
    return "" if row.game == row.id else row.game


def _content_id(first: Row, state: State) -> str:
    """Leaves out rules and points, so that a sheet read under other rules is the same games."""
    told = map(str, state.score) if state.is_final_only else map(_told, state.hands)
    names = first.names[: max(4, len(state.chairs))]
    about = _as_json([first.game, first.date, names])[1:-1].casefold()
    content = f"[{about}, [{', '.join(told)}]]"  # Collections hold ids made from just this JSON.
    return hashlib.sha256(content.encode()).hexdigest()[:16]


@lru_cache(MOST_HANDS)
def _told(hand: Hand) -> str:
    return _as_json(
        (hand.caller, hand.trump.replace("unknown", ""), hand.alone, hand.result, hand.offender)
        + (() if hand.caller or hand.offender else hand.points)
        + ((hand.bid, hand.tricks) if hand.bid else ())
        + tuple(extras.own(hand))
    ).casefold()
