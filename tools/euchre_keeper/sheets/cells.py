"""What people write in a cell, as the core spells it."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from euchre.games.variant import Variant
from euchre.hand import THROWN_IN
from euchre.table import ALL_SEATS, SEAT_NAMES
from euchre_keeper.books.player_names import folded
from euchre_keeper.sheets import dates


class CellError(ValueError):
    """Says what is wrong with a row; whoever catches it knows the line."""


def _spellings(**meanings: str) -> dict[str, str]:
    return {
        word: meaning for meaning, words in meanings.items() for word in [meaning, *words.split()]
    }


_NOTHING = dict.fromkeys(["", "-", "–", "—", "?", "n/a", "na", "none", "nobody", "unknown"], "")
_ANSWERS = _NOTHING | _spellings(yes="y x t true 1 ✓ ✔ alone loner", no="n f false 0")
_SUITS = _NOTHING | _spellings(
    spades="spade s ♠ ♤", hearts="heart h ♥ ♡ ❤", clubs="club c ♣ ♧", diamonds="diamond d ♦ ♢"
)
_NO_TRUMP = ("no_trump", "no_trumps", "notrump", "notrumps", "nt", "no")
_HEIGHTS = _spellings(high="hi", low="lo")
_TRUMPS = (
    _SUITS
    | _HEIGHTS
    | dict.fromkeys(_NO_TRUMP, "high")
    | {f"{none}_{word}": height for none in _NO_TRUMP for word, height in _HEIGHTS.items()}
    | {f"{word}_{none}": height for none in _NO_TRUMP for word, height in _HEIGHTS.items()}
)
_RESULTS = _spellings(
    made="make",
    march="marched sweep swept",
    euchred="euchre set",
    passed="pass all_passed",
    misdeal="",
    farmers_hand="farmer's_hand farmer’s_hand",
    renege="reneged",
    points="",
    missed="",
    adjust="",
    unplayed="",
    final="",
    card="",
)
BOTH_SCORES = re.compile(r"(-?\d{1,3}) *(?:[-–—:/]|to) *(-?\d{1,3})")
# Max, Min, Lo and Best may be players, so those need a second word.
_SUMMARY = re.compile(
    r"(?i)((grand|round|night|sub)[ -]?)?"
    r"((totals?|sum|averages?|avg|mean|median|high(est)?|low(est)?|maximum|minimum)"
    r"( (points|scores?|game|round))?|(max|min|best|top|hi|lo) (points|scores?|game|round))[.:]?"
)
_SAT_OUT = re.compile(r"(?i)-*|[–—x/]|n/?a|bye|out|sat out|abs(ent)?|dnp|away")
_BROKEN_FORMULA = re.compile(r"#(N/A|NAME\?|[A-Z/0]+!)")
_SEATS = {word.lower(): seat for seat, name in SEAT_NAMES.items() for word in (seat, name)}


@lru_cache(1024)
def _word(cell: str) -> str:
    return cell.casefold().replace(" ", "_").rstrip("\ufe0e\ufe0f")  # Phones add these to symbols.


@lru_cache(1024)
def _phrase(cell: str) -> str:
    """Without its punctuation: "No-trump (low)" is no_trump_low."""
    return "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", cell.casefold())))


def check_formulas(row: Iterable[str]) -> None:
    if broken := next(filter(_BROKEN_FORMULA.fullmatch, row), None):
        raise CellError(f"a formula has given {broken}")


def is_blank(cell: str) -> bool:
    return _word(cell) in _NOTHING


def sat_out(cell: str) -> bool:
    return bool(_SAT_OUT.fullmatch(cell))


def _one_of(meanings: dict[str, str], cell: str, column: str) -> str:
    meaning = meanings.get(_word(cell))
    if meaning is None:
        allowed = ", ".join(filter(None, dict.fromkeys(meanings.values())))
        found = f"'{cell}'" if cell else "blank"
        raise CellError(f"{column} must be one of {allowed}; not {found}")
    return meaning


def result(cell: str) -> str:
    return _one_of(_RESULTS, cell, "result")


def lone_result(cell: str) -> str:
    """The result in a cell that also says "alone", such as Lone march, or else ""."""
    words = _phrase(cell).split("_")
    rest = [word for word in words if word not in ("lone", "alone", "loner", "solo")]
    found = _RESULTS.get("_".join(rest), "") if rest != words else ""
    is_unclear = found == "made" and "loner" in words  # To "make a loner" is often to march.
    return found if found in ("made", "march", "euchred") and not is_unclear else ""


@cache
def _own_words(variant: Variant) -> dict[str, str]:
    """By each way of writing it: a bid or a trump as the game spells it."""
    words = [*variant.trumps, *variant.words, *variant.spellings]
    shown = {_phrase(title): word for word, title in variant.words.items()}
    return shown | {word: word for word in words} | _spellings(**variant.spellings)


def trump(cell: str, variant: Variant | None = None) -> str:
    if variant and (own := _own_words(variant).get(_phrase(cell), "")) in variant.trumps:
        return own
    return cell and (_TRUMPS.get(_phrase(cell)) or _one_of(_TRUMPS, cell, "trump"))


def bid(cell: str, variant: Variant) -> str | int:
    """Gives a cell that is no bid back as it is: the core knows which bids to list instead."""
    with suppress(CellError):
        tricks = number(cell, "bid")
        return "" if tricks is None else tricks
    return _own_words(variant).get(_phrase(cell)) or cell


def thrown_in(cell: str) -> str:
    """Why the hand was thrown in, if that is what the cell says."""
    meaning = _RESULTS.get(_word(cell), "")
    return meaning if meaning in THROWN_IN else ""


def answer(cell: str, column: str) -> str:
    """Gives "yes", "no", or "" when the cell says neither."""
    return cell and _one_of(_ANSWERS, cell, column)


@cache
def letters(chairs: int) -> tuple[str, ...]:
    """Those that may stand for a player. At a table of six, so may a whole side's."""
    seats = ALL_SEATS[:chairs]
    return seats + (_sides(chairs) if chairs == len(ALL_SEATS) else ())


def _sides(chairs: int) -> tuple[str, ...]:
    return tuple("".join(ALL_SEATS[first:chairs:2]) for first in (0, 1))


@lru_cache(1024)
def seat(cell: str, column: str, names: tuple[str, ...]) -> str:
    """The seat meant by a letter, a compass point or a player's name, or "" for nobody.

    `names` has a place for each chair.
    """
    word, ours = _word(cell), letters(len(names))
    named = zip(ALL_SEATS, names, strict=False)
    found = {seat for seat, name in named if name and _word(folded(name)) == _word(folded(cell))}
    if (letter := _SEATS.get(word, word.upper())) in ours:
        found.add(letter)
    if len(found) > 1:
        seats = " or ".join(SEAT_NAMES.get(seat, seat) for seat in ours if seat in found)
        raise CellError(f"{column} '{cell}' could be {seats}: write the seat another way")
    if not found and word not in _NOTHING:
        allowed = ", ".join([*ours, *filter(None, names)])
        raise CellError(f"{column} must be one of {allowed}; not '{cell}'")
    return found.pop() if found else ""


def at_table(who: str, chairs: int) -> str:
    """NS and EW stand for the two sides, whatever their size."""
    return _sides(chairs)[who == "EW"] if who in ("NS", "EW") else who


@lru_cache(1024)
def number(cell: str, column: str) -> int | None:
    if _word(cell) in _NOTHING:
        return None
    found = whole(cell)
    if found is None:
        raise CellError(f"{column} must be a whole number; not '{cell}'")
    return found


@lru_cache(1024)
def whole(cell: str) -> int | None:
    """The whole number that a cell holds, however a spreadsheet has formatted it."""
    text = cell.replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[+-]?(\d{1,9}(\.0{1,2})?|\d(\.\d{1,15})?[eE]\+0\d)", text):
        return None
    value = Decimal(text)
    return int(value) if value == int(value) else None


def pair_up(row: Iterable[str], size: int = 2) -> bool:
    """Whether its numbers are a table's points in one game: `size` of each side's score."""
    points = sorted(found for found in map(whole, row) if found is not None)
    return len(points) == 2 * size and points == [points[0]] * size + [points[-1]] * size


def date(cell: str) -> str:
    try:
        return dates.read(cell)
    except dates.DateError as error:
        raise CellError(error) from error


def is_of_a_hand(cell: str) -> bool:
    """Whether it could be a caller, a bid or a result, which no heading of theirs could."""
    is_a_word = _word(cell) in _RESULTS or _word(cell) in _SEATS
    return is_a_word or cell.isdecimal() or bool(lone_result(cell))


@lru_cache(1024)
def is_summary(cell: str) -> bool:
    """Whether it labels a row that is worked out from the others, such as Total."""
    return bool(_SUMMARY.fullmatch(cell))


def summary_left_out(line: int, label: str) -> str:
    return f"Leaving out line {line}: '{label}' is a summary, not a result."


def loners(cell: str, names: tuple[str, ...]) -> list[tuple[str, int]]:
    """Whose they were and how many, from a cell such as "Ann, Bo 2" or "N=1, EW=2"."""
    found = []
    for part in filter(None, map(str.strip, re.split("[,;&]", cell))):
        counted = part not in names and re.fullmatch(r"(.*?)[ =:(]+[x×]?(\d{1,3})\)?", part[:200])
        who, count = (counted[1], int(counted[2])) if counted else (part, 1)
        is_ours = who in (*letters(len(names)), "NS", "EW")
        if who := at_table(who, len(names)) if is_ours else seat(who, "loners", names):
            found.append((who, count))
    return found


def json_object(cell: str, column: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        found = json.loads(cell or "{}")
        if isinstance(found, dict):
            return found
    raise CellError(f"{column} is not as `export` wrote it: clear that cell")


def rules(cell: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in cell.lower().split()]
    if not all(name and value for name, _, value in pairs):
        raise CellError(f"rules are written like 'target=11 win_by_two=on'; not '{cell}'")
    return {name: value for name, _, value in pairs}
