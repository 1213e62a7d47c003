"""A game as the rows of a scoresheet."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import compress, dropwhile, zip_longest
from operator import itemgetter
from sys import intern
from typing import Any

from euchre import Game, make_rules
from euchre.hand import Hand
from euchre.state import State
from euchre_keeper.books.known_hands import MOST_HANDS, KnownHands, unusual_rules
from euchre_keeper.books.record import Record
from euchre_keeper.sheets.hands import extras
from euchre_keeper.sheets.hands.rows import VERSION, Row, score_columns
from euchre_keeper.sheets.hands.to_game import to_record
from euchre_keeper.sheets.spreadsheet import RowError

_DEFAULT_RULES = make_rules()
_SETTING_UP = {"players", "dealer", "corner", "series", "legs", "round"}
_PLAY = {"call", "bid", "trump", "ordered_up", "alone", "result", "tricks", "no_tricks", "throw_in"}


def exported(record: Record, known: KnownHands | None = None) -> list[Row]:
    """Rows that are certain to read back as this game.

    A few games cannot be played again from their rows, as when lone defenders were banned in the
    middle of a hand that had one, a correction was left open, or a substitute sat in. Those
    carry all their entries in the `record` column.
    """
    rows = to_rows(record)
    if _is_plain(record.game):  # Playing every game again took most of an export's time.
        return rows
    with suppress(RowError):
        again = to_record(rows, _DEFAULT_RULES, known=known)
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
    hands = list(state.hands)
    after = [("end_round",)] if state.ended_early else extras.after(state.hand)
    if not hands or hands[-1].rules != state.rules or (after and not state.ended_early):
        hands.append(Hand(state.dealer, state.rules))
    if state.next_rules != state.rules:
        hands.append(Hand(state.dealer, state.next_rules))
    rules = hands[0].rules
    changes = {"game": rules["game"], **unusual_rules(rules)}.items()
    of_the_game = Row(
        sheet_version=VERSION,
        game=record.label or game.id,
        date=record.date,
        id=game.id,
        round=record.round,
        table=record.table,
    ).with_names(state.players)
    score = dict.fromkeys(map(Row._fields.index, score_columns(state.sides)), 0)
    rows: list[Row] = []
    for hand in hands:
        cells: list[Any] = list(of_the_game)
        for column, cell in _cells_of(hand, bool(dealer_known)):
            cells[column] = cell
        for column, points in zip_longest(score, hand.points, fillvalue=0):
            score[column] += points
            cells[column] = intern(str(score[column]))
        row = Row._make(cells)
        if hand.rules is not rules:
            row = row._replace(rules=_as_cell(_changes(rules, hand.rules)))
            rules = hand.rules
        rows.append(row)
    before, last = extras.before(state), len(hands) - 1
    rows[0] = rows[0]._replace(rules=_as_cell(changes), origin=json.dumps(origin) if origin else "")
    for index in {0, last} if before or after else ():
        own = extras.own(hands[index])
        cell = extras.write(before=index == 0 and before, after=index == last and after, own=own)
        rows[index] = rows[index]._replace(record=cell)
    if state.is_final_only:
        rows = [_with_the_result(rows[0], state)]
    return rows


@lru_cache(MOST_HANDS)
def _cells_of(hand: Hand, dealer_known: bool) -> list[tuple[int, Any]]:
    """Those that a hand fills, each with its place in a Row."""
    row = Row(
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
        record=extras.write(own=extras.own(hand)),
    )
    return list(compress(enumerate(row), row))


def _as_cell(rules: Iterable[tuple[str, Any]]) -> str:
    return " ".join([f"{name}={value}" for name, value in rules])


def _is_plain(game: Game) -> bool:
    """Whether it was set up and then played to its end, with only what a row's columns tell."""
    kinds = map(itemgetter(0), game.opening + game.entries)
    return game.state.over and _PLAY.issuperset(dropwhile(_SETTING_UP.__contains__, kinds))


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
