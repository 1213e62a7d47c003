"""What people write round the names in a list: numbers, bullets, rules, a title and a total."""

import re
from collections.abc import Sequence

_RULED_LINE = re.compile(r"```\w*|[-=_*—]{3,}")
_MARK = re.compile(
    r"(?:[(#]?\d{1,3}\s?[-–.):]+(?!\d)|#\d{1,3}\s"  # 1.  1)  (1)  1 -  #1
    r"|[-–—*+>](?:\s|$)|[•◦▪●○·‣☐☑✓✔✅]\ufe0f?|\[[ xX]?\])"
    r"[\s\u2060]*"  # WhatsApp puts a word joiner after its marks.
)
# `1 Ann` and `-Ann` are marked only if the whole list is, since 4 Aces may be a team.
_WEAK_MARK = re.compile(r"\d{1,3}\s+|[-–*](?=[^\W\d])")
_PEOPLE = r"(?:players?|members?|people|names?|entrants?)"
_TOTAL = re.compile(
    rf"\W*(?:(?:(?:grand |sub ?)?totals?|count|sum|number of {_PEOPLE})(?: {_PEOPLE})?[\W\d]*"
    rf"{_PEOPLE}?|\d+ (?:total|{_PEOPLE}(?: in all| in total| total)?))\W*",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r":$|^#+ |\b(?:euchre|roster|club|league|tournament|season|tonight|players|members|names"
    r"|attendance|sign[- ]?ups?|(?:19|20)\d\d|\w+day(?:s|'s| night| evening| group| list))\b",
    re.IGNORECASE,
)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def unmarked(entries: Sequence[str]) -> list[str]:
    """The names alone. A ruled line, or a number with no name beside it yet, gives none."""
    entries = [entry for entry in entries if entry and not _RULED_LINE.fullmatch(entry)]
    names = list(map(name_alone, entries))
    if len(names) > 1 and all(map(_WEAK_MARK.match, names)):
        names = [_without(_WEAK_MARK, name) for name in names]
    return [name for name in names if name]


def name_alone(entry: str) -> str:
    """Without the number or bullet before it."""
    return _without(_MARK, _without(_MARK, entry))  # - [x] Ann


def _without(mark: re.Pattern[str], entry: str) -> str:
    return entry[found.end() :] if (found := mark.match(entry)) else entry


def titles(lines: Sequence[tuple[int, str]]) -> list[str]:
    """Those at the top that are no names, given each line with its number."""
    texts = [text for _, text in lines]
    marked = [bool(_MARK.match(text) or _WEAK_MARK.match(text)) for text in texts]
    first = marked.index(True) if any(marked) else 0
    if 0 < first < len(texts) - first and all(marked[first:]):  # the lines above a marked list
        return texts[:first]
    count = 0
    while count < len(texts) - 1 and not _MARK.match(texts[count]) and _TITLE.search(texts[count]):
        count += 1
    return texts[: count or _is_set_apart(lines)]


def _is_set_apart(lines: Sequence[tuple[int, str]]) -> bool:
    """Whether the first line is wordier than any name, and the list's only gap comes after it."""
    if len(lines) < 3:
        return False
    numbers = [number for number, _ in lines]
    first, *others = (len(text.split()) for _, text in lines)
    is_alone = numbers[1] > numbers[0] + 1 and numbers[-1] - numbers[1] == len(others) - 1
    return is_alone and first > max(2, *others)
