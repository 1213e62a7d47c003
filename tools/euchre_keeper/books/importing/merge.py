"""Puts a sheet's games into the collection.

A game that has an id of its own, as an export's have, is the collection's game with that id. The
rest are judged together, as a sheet that may be another version of an earlier one.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from euchre import EuchreError
from euchre_keeper.books.collection import Collection, Source
from euchre_keeper.books.importing import earlier
from euchre_keeper.books.importing.earlier import Match, Verdict
from euchre_keeper.books.importing.facts import Facts, facts_of, linked, tells_the_same
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import WHOLE_NIGHT, Record
from euchre_keeper.books.seatings import players_in

_FEW = 2  # games, whose absence is an edit and never an extract


class Wishes(NamedTuple):
    file: str  # the sheet's file name
    replace: bool = False
    new: bool = False  # it is no earlier sheet, whatever it looks like
    same_as: Sequence[str] = ()  # the earlier sheets that it is, whatever it looks like


class UnclearError(Exception):
    """The sheet may or may not be an earlier one."""

    def __init__(self, matches: list[Match]) -> None:
        self.matches = matches


@dataclass
class Outcome:
    """Without `replace`, `changed` and `lost` are what it would have done."""

    added: list[Record] = field(default_factory=list)
    already_there: int = 0
    changed: list[tuple[Record, Record]] = field(default_factory=list)  # old and new
    lost: list[Record] = field(default_factory=list)  # from a sheet that had them
    held_back: list[Record] = field(default_factory=list)  # new, unless they are those edited
    removed: list[Record] = field(default_factory=list)  # by the keeper, and still in the sheet
    spared: dict[str, int] = field(default_factory=dict)  # by earlier sheet, not in this extract
    not_exported: list[Record] = field(default_factory=list)  # but in the collection
    lookalikes: list[Match] = field(default_factory=list)  # taken for other nights
    is_by_content: bool = False  # whether any game was known by its sheet, and not by its id
    corrects_nothing: bool = False  # though there were earlier sheets, and it was said to
    sheet: str = ""  # the key of the sheet that its games without ids are now in
    aliases: dict[str, str] = field(default_factory=dict)  # a name in the sheet, and who that is


def merge(games: Collection, records: list[Record], wishes: Wishes) -> Outcome:
    """Raises UnclearError, after which `games` is not to be saved."""
    outcome = Outcome()
    records = _under_present_names(records, games.aliases_in_force(), outcome)
    exported = _merge_by_id(games, [r for r in records if r.has_own_id], wishes, outcome)
    if rows := linked([facts_of(record) for record in records if not record.has_own_id]):
        sheets = earlier.sheets_in(games, apart_from=exported)
        if wishes.same_as:
            matches = earlier.named(sheets, rows, wishes.same_as)
        else:
            matches = earlier.judged(
                [] if wishes.new else sheets, rows, wishes.file, wishes.replace
            )
        if any(match.verdict is Verdict.UNCLEAR for match in matches):
            raise UnclearError(matches)
        same = [match for match in matches if match.verdict is Verdict.SAME]
        outcome.lookalikes = [match for match in matches if match.verdict is Verdict.REDATED]
        unused_key = earlier.new_key(rows[0].id, {sheet.key for sheet in sheets})
        source = Source(same[0].earlier.key if same else unused_key, wishes.file)
        lost = [] if exported else [g for m in same for g in _lost(m, games, rows, wishes, outcome)]
        pairs = {now: was for match in same for was, now in match.pairs.items()}
        outcome.sheet = source.sheet
        outcome.is_by_content = bool(same)
        outcome.corrects_nothing = bool(sheets) and not (same or exported or wishes.new)
        _compare(games, pairs, lost, outcome)
        (_replace if wishes.replace else _add)(games, rows, pairs, lost, source, outcome)
    return outcome


def _under_present_names(
    records: list[Record], aliases: dict[str, str], outcome: Outcome
) -> list[Record]:
    def renamed(record: Record) -> Record:
        names = {n: aliases[folded(n)] for n in players_in(record.game) if folded(n) in aliases}
        with suppress(EuchreError):  # Two merged players at one table are two people after all.
            record = record.renamed(names)
            outcome.aliases |= {old: new for old, new in names.items() if old != new}
        return record

    return list(map(renamed, records)) if aliases else records


def _merge_by_id(
    games: Collection, records: list[Record], wishes: Wishes, outcome: Outcome
) -> set[str]:
    """Returns their ids. An export may hold any part of a collection, so it removes nothing."""
    present_ids = {old: id for id, source in games.sources.items() for old in source.former_ids}
    ids = set()
    for record in records:
        id = record.game.id
        if id not in games and id not in games.removed:
            id = present_ids.get(id, id)
        ids.add(id)
        old = games.get(id) or games.removed.get(id)
        if old is None:
            games[id] = record
            outcome.added.append(record)
            continue
        if id in games.removed:
            outcome.removed.append(old)
            if not wishes.replace:
                continue
            games.bring_back(id)
        else:
            outcome.already_there += 1
        if not tells_the_same(old, record):
            outcome.changed.append((old, record))
            if wishes.replace:
                games[id] = _with_id(_in_place_of(old, record), id)
                games.sources.setdefault(id, Source()).mended = True
    if wishes.replace and outcome.already_there:
        dates = {games[id].date for id in ids}
        lacking = (record for id, record in games.items() if id not in ids)
        outcome.not_exported = sorted(lacking, key=lambda record: record.date not in dates)
    return ids


def _lost(
    match: Match, games: Collection, rows: list[Facts], wishes: Wishes, outcome: Outcome
) -> list[Facts]:
    """The earlier games that were deleted from the sheet, and not just left out of an extract."""
    olds = match.earlier.games
    missing = [game for game in olds if game not in match.pairs]
    if wishes.same_as:
        return missing
    if match.earlier.file:
        same_file = all(games.sources[game.id].file == wishes.file for game in missing)
        nights = {game.date for game in (*rows, *match.pairs)}
        spared = {game for game in missing if game.date not in nights}
        if len(spared) <= max(_FEW, len(olds) / (2 if same_file else 4)):
            spared = set()
        if not same_file and len(missing) > max(_FEW, len(olds) / 2):
            spared = set(missing)
    else:  # What lies before or after the sheet's games may have come from another sheet.
        places = [place for place, game in enumerate(olds) if game in match.pairs]
        ends = (olds[: places[0]], olds[places[-1] + 1 :]) if places else ()
        styles = set(map(_label_style, match.pairs))
        others = (end for end in ends if len(end) != 1 or _label_style(end[0]) not in styles)
        spared = {game for end in others for game in end}
    if spared:
        outcome.spared[match.earlier.key] = len(spared)
    return [game for game in missing if game not in spared]


def _label_style(game: Facts) -> str:
    """Games 3 and 12 are labelled alike, and the Final is not."""
    return re.sub(r"\d+", "0", game.place[0])


def _compare(
    games: Collection, pairs: dict[Facts, Facts], lost: list[Facts], outcome: Outcome
) -> None:
    outcome.lost = [game.record for game in lost if game.id in games]
    for now, was in pairs.items():
        if was.id in games.removed:
            outcome.removed.append(was.record)
            continue
        outcome.already_there += 1
        if not tells_the_same(was.record, now.record):
            outcome.changed.append((was.record, now.record))


def _add(
    games: Collection,
    rows: list[Facts],
    pairs: dict[Facts, Facts],
    lost: list[Facts],
    source: Source,
    outcome: Outcome,
) -> None:
    """Only the games that cannot be earlier ones, edited past knowing."""
    for game in (*pairs.values(), *lost):
        known = games.sources.get(game.id, Source())
        games.sources[game.id] = replace(known, sheet=source.sheet, file=source.file)
    unsettled = {game.date for game in lost}
    for now, was in pairs.items():
        if (was.date, was.place, was.players) != (now.date, now.place, now.players):
            unsettled |= {was.date, now.date}
    for row in rows:
        if row in pairs:
            continue
        if unsettled and (not row.date or unsettled & {row.date, ""}):
            outcome.held_back.append(row.record)
        else:
            outcome.added.append(_put(games, row.record, replace(source)))


def _replace(
    games: Collection,
    rows: list[Facts],
    pairs: dict[Facts, Facts],
    lost: list[Facts],
    source: Source,
    outcome: Outcome,
) -> None:
    """The sheet's games go where the first of the earlier ones was."""
    outgoing = {game.id for game in (*pairs.values(), *lost)}
    order = list(games)
    first = next((place for place, id in enumerate(order) if id in outgoing), len(order))
    old_sources = {id: games.sources.pop(id, Source()) for id in outgoing}
    for id in outgoing:
        del (games if id in games else games.removed)[id]
    for row in rows:
        record = _in_place_of(pairs[row].record, row.record) if row in pairs else row.record
        stored = _put(games, record, new_source := replace(source))
        if row in pairs:
            ids = [*old_sources[pairs[row].id].former_ids, pairs[row].id]
            new_source.former_ids = [id for id in ids if id != stored.game.id]
        else:
            outcome.added.append(stored)
    for id in order[first:]:
        if id not in outgoing:
            games[id] = games.pop(id)


def _in_place_of(old: Record, new: Record) -> Record:
    """A sheet knows nothing of the night that `night` ran, whose table must not go missing."""
    parts = ("night", "round", "table") if old.night.startswith(WHOLE_NIGHT) else ("apart",)
    kept = {part: old.origin[part] for part in parts if part in old.origin}
    return replace(new, origin=kept | new.origin)


def _put(games: Collection, record: Record, source: Source) -> Record:
    """Another night may have had the very same row, and so have taken its id."""
    id, count = record.game.id, 1
    while id in games or id in games.removed:
        count += 1
        id = f"{record.game.id}-{count}"
    games[id], games.sources[id] = _with_id(record, id), source
    return games[id]


def _with_id(record: Record, id: str) -> Record:
    return replace(record, game=record.game.with_id(id))
