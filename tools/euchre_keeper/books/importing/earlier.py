"""The sheets that a collection has already taken, and which of them a new sheet is."""

import hashlib
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import log2

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing.facts import Facts, facts_of, linked
from euchre_keeper.books.importing.likeness import Sheet, evidence
from euchre_keeper.books.importing.pairing import Index, Pairs, are_other_nights
from euchre_keeper.books.record import WHOLE_NIGHT
from euchre_keeper.errors import UserError

# In bits of evidence.
_LIKELY, _RULED_OUT = 1, -3
_SURE = 4  # A few final scores, with no date to go by, agree by chance too often for less.
_SURE_OF_CARDS = 2 * _SURE  # Partners' cards tell one result twice.
_SURE_OF_ANOTHER_DATE = 8

_FEW, _SHORT = 2, 8  # games
_EASILY_REWRITTEN = 4  # final scores, of which a few edits may leave no trace


class Verdict(Enum):
    SAME = auto()
    UNCLEAR = auto()
    REDATED = auto()  # the same results under other dates
    OTHER = auto()


@dataclass
class Earlier:
    key: str  # what `--same-as` takes
    games: list[Facts]
    file: str = ""  # blank for a run of games whose sheet the collection does not know


@dataclass
class Match:
    earlier: Earlier
    pairs: Pairs
    verdict: Verdict


def new_key(seed: str, taken: Container[str]) -> str:
    while (key := hashlib.sha256(seed.encode()).hexdigest()[:6]) in taken:
        seed += "+"
    return key


def sheets_in(games: Collection, apart_from: Container[str]) -> list[Earlier]:
    """With their removed games. A device's games are in no sheet, and nor are a night's."""
    sheets: dict[str, Earlier] = {}
    unknown = []
    for id, record in (games | games.removed).items():
        source = games.sources.get(id)
        if id in apart_from or "device" in record.origin or (source and source.pulled):
            continue
        if source and source.sheet:
            sheet = sheets.setdefault(source.sheet, Earlier(source.sheet, [], source.file))
            sheet.games.append(facts_of(record))
        elif not record.night.startswith(WHOLE_NIGHT):
            unknown.append(facts_of(record))
    for run in _runs(unknown):
        key = new_key(run[0].id, sheets)
        sheets[key] = Earlier(key, run)
    for sheet in sheets.values():
        linked(sheet.games)
    return list(sheets.values())


def _runs(games: list[Facts]) -> Iterator[list[Facts]]:
    """Version 1 did not note sheets. Another begins with another date, or where a label repeats."""
    run: list[Facts] = []
    places: set[object] = set()
    for game in games:
        if run and (game.date != run[0].date or (game.has_hands and game.place in places)):
            yield run
            run, places = [], set()
        run.append(game)
        places.add(game.place)
    if run:
        yield run


def named(sheets: list[Earlier], games: list[Facts], keys: Sequence[str]) -> list[Match]:
    """The matches that the keeper has given."""
    by_key, index = {sheet.key: sheet for sheet in sheets}, Index(games)
    claimed: set[Facts] = set()
    matches = []
    for key in dict.fromkeys(keys):
        if key not in by_key:
            raise UserError(f"The collection has no sheet '{key}'. Import without --same-as first.")
        matches.append(Match(by_key[key], index.pair(by_key[key].games, claimed), Verdict.SAME))
        claimed.update(matches[-1].pairs.values())
    return matches


def judged(sheets: list[Earlier], games: list[Facts], file: str, replace: bool) -> list[Match]:
    """Each earlier sheet that the new one resembles. The likeliest has first pick of its games."""
    if not sheets:
        return []
    index, new = Index(games), Sheet(games)
    candidates = []
    for earlier in sheets:
        pairs = index.pair(earlier.games)
        if pairs or _same_results(earlier.games, games):
            old = Sheet(earlier.games)
            candidates.append((_rank(earlier, old, new, pairs, file), earlier, old, pairs))
    rivals = sum(bool(new.overlapping(old)) for _, _, old, _ in candidates)
    claimed: set[Facts] = set()
    matches = []
    for _, earlier, old, pairs in sorted(candidates, key=lambda each: each[0], reverse=True):
        if len(claimed) == len(games) and earlier.file:
            continue
        # Version 1 stored a mended game a second time, so two of its runs may claim one game.
        may_be_doubled = not earlier.file and all(game.has_hands for game in earlier.games)
        if not (may_be_doubled or claimed.isdisjoint(pairs.values())):
            pairs = index.pair(earlier.games, claimed)
        needed = _bits_needed(old, pairs, file == earlier.file, replace) + log2(max(rivals, 1))
        verdict = _verdict(old, new, pairs, needed, is_expected=replace or file == earlier.file)
        if claimed.issuperset(pairs.values()) and claimed and verdict is not Verdict.SAME:
            continue
        if verdict is Verdict.REDATED and replace:
            verdict = Verdict.SAME
        elif verdict is Verdict.REDATED and file == earlier.file:
            verdict = Verdict.UNCLEAR
        if verdict is Verdict.SAME:
            pairs = {was: now for was, now in _credible(pairs, old).items() if now not in claimed}
            claimed.update(pairs.values())
        matches.append(Match(earlier, pairs, verdict))
    if replace and all(match.verdict is Verdict.OTHER for match in matches):
        same_file_first = sorted(sheets, key=lambda sheet: sheet.file == file)[::-1]
        doubts = (Match(each, index.pair(each.games), Verdict.UNCLEAR) for each in same_file_first)
        return [doubt for doubt in doubts if _may_be_rewritten(doubt, new, file)]
    return matches


def _may_be_rewritten(match: Match, new: Sheet, file: str) -> bool:
    """Whether a sheet that is said to be a correction could be this one, edited past knowing."""
    olds = match.earlier.games
    ours, theirs = ({s for game in games for s in game.stems} for games in (olds, new.games))
    if 2 * len(ours & theirs) < min(len(ours), len(theirs)):
        return False
    dates = {game.date for game in olds}
    same_night = any(date in new.dates for date in dates if date)
    if same_night or [game.play for game in olds] == [game.play for game in new.games]:
        return True
    if olds[0].has_hands or not ("" in dates or "" in new.dates):
        return False
    finals = sum(1 / 4 if game.is_card else 1 for game in olds)
    agreeing = sum(was.play == now.play for was, now in match.pairs.items())
    gained_dates = match.earlier.file == file and "" in dates and "" not in new.dates
    return gained_dates or finals <= _EASILY_REWRITTEN or agreeing >= 0.7 * len(olds)


def _bits_needed(old: Sheet, pairs: Pairs, same_file: bool, replace: bool) -> int:
    """Fewer if the date is the same, or if the file is and has at most the one edit expected."""
    first = old.games[0]
    if first.has_hands or any(was.date and was.date == now.date for was, now in pairs.items()):
        return _LIKELY
    edits = sum(_numbers_changed(was, pairs.get(was)) for was in old.games)
    if same_file and edits <= int(replace):
        return _LIKELY
    return _SURE_OF_CARDS if first.is_card else _SURE


def _numbers_changed(was: Facts, now: Facts | None) -> int:
    """A game that was deleted counts as one."""
    if now is None:
        return 1
    return sum(one != other for one, other in zip(was.play, now.play, strict=False))


def _rank(earlier: Earlier, old: Sheet, new: Sheet, pairs: Pairs, file: str) -> tuple[float, ...]:
    same_dates = sum(was.date == now.date for was, now in pairs.items())
    return _is_copy(old, new, pairs), evidence(old, new, pairs), same_dates, file == earlier.file


def _verdict(old: Sheet, new: Sheet, pairs: Pairs, needed: float, is_expected: bool) -> Verdict:
    """`is_expected` if the command or the file's name suggests an earlier sheet."""
    near = {was: now for was, now in pairs.items() if not are_other_nights(was, now)}
    agreeing = sum(was.play == now.play for was, now in near.items())
    bits = evidence(old, new, pairs)
    if _is_copy(old, new, pairs):
        return Verdict.SAME
    if near and bits >= needed:
        # A whole night of other final scores on the same date may be its second sitting.
        all_rescored = not (agreeing or old.games[0].has_hands) and len(near) > _FEW
        return Verdict.UNCLEAR if all_rescored else Verdict.SAME
    moved = len(near) < len(pairs)
    if moved and evidence(old, new, pairs, across_dates=True) >= _SURE_OF_ANOTHER_DATE:
        return Verdict.REDATED
    if near and bits > _RULED_OUT:
        return Verdict.UNCLEAR
    # Many edits to a short sheet break up its runs of results.
    shorter = min(len(old.games), len(new.games))
    if shorter <= _SHORT and 2 * agreeing > shorter and not old.games[0].is_card:
        return Verdict.UNCLEAR
    # Rows that were sorted, and have no labels, leave only their results to go by.
    if agreeing >= 0.95 * max(len(old.games), len(new.games)):
        return Verdict.UNCLEAR
    same_sitting = any(
        was.date and (was.date, was.place, was.players) == (now.date, now.place, now.players)
        for was, now in near.items()
    )
    if is_expected and (same_sitting or _same_results(old.games, new.games)):
        return Verdict.UNCLEAR
    return Verdict.OTHER


def _is_copy(old: Sheet, new: Sheet, pairs: Pairs) -> bool:
    """Whether the same people have the same results, in whatever order."""
    return len(old.games) == len(new.games) == len(pairs) and all(
        (was.players, was.play) == (now.players, now.play) and not are_other_nights(was, now)
        for was, now in pairs.items()
    )


def _same_results(olds: list[Facts], news: list[Facts]) -> bool:
    """Row for row, whoever is said to have played, and too many of them for chance."""
    return (
        len(olds) == len(news)
        and all(was.play == now.play for was, now in zip(olds, news, strict=True))
        and sum(len(game.play) for game in olds) > 2 * _FEW
    )


def _credible(pairs: Pairs, old: Sheet) -> Pairs:
    """A game has moved to another date only if its night's other games have a place too."""
    paired = Counter(was.date for was in pairs)
    return {
        was: now
        for was, now in pairs.items()
        if not are_other_nights(was, now) or 2 * paired[was.date] > old.dates[was.date]
    }
