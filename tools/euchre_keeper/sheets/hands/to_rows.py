"""A game as the rows of a scoresheet."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from euchre import make_rules
from euchre.hand import Hand
from euchre.rules import unusual
from euchre.state import State
from euchre_keeper.books.record import Record
from euchre_keeper.sheets.hands import extras
from euchre_keeper.sheets.hands.rows import VERSION, Row, score_columns
from euchre_keeper.sheets.hands.to_game import to_record
from euchre_keeper.sheets.spreadsheet import RowError

_DEFAULT_RULES = make_rules()


def exported(record: Record) -> list[Row]:
    """Rows that are certain to read back as this game.

    A few games cannot be played again from their rows, as when lone defenders were banned in the
    middle of a hand that had one, a correction was left open, or a substitute sat in. Those
    carry all their entries in the `record` column.
    """
    rows = to_rows(record)
    with suppress(RowError):
        again = to_record(rows, _DEFAULT_RULES)
        if to_rows(again) == rows and _standing(again.game.state) == _standing(record.game.state):
            return rows
    whole = record.to_json()
    entries = {part: whole[part] for part in ("rules", "opening", "entries")}
    return [rows[0]._replace(record=json.dumps(entries, separators=(",", ":"))), *rows[1:]]


def to_rows(record: Record) -> list[Row]:
    game, state = record.game, record.game.state
    origin = dict(record.origin)
    dealer_known = origin.pop("dealer_known", True)
    origin = {name: part for name, part in origin.items() if name not in ("round", "table")}
    north, east, south, west = state.players
    hands = list(state.hands)
    after = [("end_round",)] if state.ended_early else extras.after(state.hand)
    if not hands or hands[-1].rules != state.rules or (after and not state.ended_early):
        hands.append(Hand(state.dealer, state.rules))
    if state.next_rules != state.rules:
        hands.append(Hand(state.dealer, state.next_rules))
    rules = hands[0].rules
    changes = {"game": rules["game"], **dict(unusual(rules))}
    score = dict.fromkeys(score_columns(state.sides), 0)
    rows: list[Row] = []
    for hand in hands:
        if rows:
            changes = {} if hand.rules is rules else dict(_changes(rules, hand.rules))
        rules = hand.rules
        for column, points in zip(score, hand.points, strict=False):
            score[column] += points
        scores: dict[str, Any] = {column: str(points) for column, points in score.items()}
        row = Row(
            sheet_version=VERSION,
            game=record.label or game.id,
            date=record.date,
            north=north,
            east=east,
            south=south,
            west=west,
            dealer=hand.dealer if dealer_known else "",
            caller=hand.caller,
            trump="" if hand.trump == "unknown" else hand.trump,
            alone="yes" if hand.alone else "",
            result="" if hand.bid else hand.result or "unplayed",
            bid=str(hand.bid),
            tricks=str(hand.tricks) if hand.bid else "",
            benny="yes" if hand.benny else "",
            ordered_up=hand.ordered_up if dealer_known else "",
            lone_defender=hand.lone_defender,
            no_tricks=hand.no_tricks,
            offender=hand.offender,
            rules=" ".join([f"{name}={value}" for name, value in changes.items()]),
            id=game.id,
            origin=json.dumps(origin) if origin and not rows else "",
            record=extras.write(
                before=not rows and extras.before(state),
                after=len(rows) == len(hands) - 1 and after,
                own=extras.own(hand),
            ),
            round=record.round,
            table=record.table,
            **scores,
        )
        rows.append(row)
    if state.is_final_only:
        rows = [_with_the_result(rows[0], state)]
    return rows


def _with_the_result(row: Row, state: State) -> Row:
    is_card = state.winner == "none"
    points = [str(state.score[0]), "", ""] if is_card else map(str, state.score)
    scores: dict[str, Any] = dict(zip(score_columns(state.sides), points, strict=False))
    return row._replace(
        result="card" if is_card else "final",
        dealer="",
        loners=", ".join(f"{who}={count}" for who, count in state.loners),
        **scores,
    )


def _standing(state: State) -> object:
    """What two games with the same rows may still differ in."""
    return state.rules, state.winner, state.correcting, state.earlier_players


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    return ((name, value) for name, value in new.items() if old[name] != value)
