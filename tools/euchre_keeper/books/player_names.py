"""When two spellings are one player, when they may be, and when a name is nobody's."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from euchre_keeper import terminal

_PLAIN = str.maketrans(
    dict.fromkeys("’‘‛ʼ`´′", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{WORD JOINER}\N{BYTE ORDER MARK}", "")
)
_STAND_IN = r"(guest|visitor|sub|substitute|stand[- ]?in|fill[- ]?in|spare|ghost|dummy)"
_ONE_NAME = r"((?! and | with | - )[^&+/;,])+"
_GUEST = re.compile(
    r"[-?_.*/ ]+"
    rf"|[(\[]?({_STAND_IN}|bye|unknown|nobody|no[- ]one|none|vacant|empty|n/a|n\.a|t\.?b\.?[acd])"
    r"( player)?\.?([ #-]*\d+| [a-d])?[)\]]?"
    rf"|{_STAND_IN}( ?\d+)?( ?[(\[][^)\]]*[)\]]|( ?:| for) {_ONE_NAME})"  # Guest (Ed), Sub: Ed
    rf"|{_ONE_NAME} [(\[]{_STAND_IN}[)\]]"  # Ed (guest)
)
_SHORTEST_TYPO = 5  # Among shorter words, one letter makes another name: Dan and Don, Mary and Mark


@cache
def folded(name: str) -> str:
    """The key that all of a player's spellings share. It also sorts É beside E.

    This is Unicode's compatibility caseless match (section 3.13), with one kind of apostrophe,
    hyphen and space.
    """
    caseless = unicodedata.normalize("NFKD", name.translate(_PLAIN)).casefold()
    return " ".join(unicodedata.normalize("NFKD", caseless).split())


@cache
def is_guest(name: str) -> bool:
    """Whether it marks a seat and not a person, as Guest 2 and ? do. A blank is not a guest."""
    return bool(_GUEST.fullmatch(folded(name)))


def printable(text: str) -> str:
    """As it will be printed, and on one line, so that a table can be laid out round it."""
    return terminal.without_controls(text).replace("\n", terminal.MARK)


def near_pairs(names: Iterable[str], known: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each name with each other player's name that is one slip of the hand from it."""
    from rapidfuzz.distance import OSA  # Slow to import, and most commands meet no new name.
    from rapidfuzz.process import extract

    letters = list(map(_letters, known))
    for name in names:
        # By this measure, swapping two letters is one edit.
        close = extract(_letters(name), letters, scorer=OSA.distance, score_cutoff=1, limit=None)
        for _, _, index in close:
            if _could_be_a_slip(name, known[index]):
                yield name, known[index]


def _could_be_a_slip(name: str, other: str) -> bool:
    if folded(name) == folded(other) or is_guest(name) or is_guest(other):
        return False
    if _marks(name) != _marks(other):
        return False
    if _letters(name) == _letters(other):  # Zoe and Zoë, or Mary Ann and Maryann
        return bool(_letters(name))
    words, other_words = _words(name), _words(other)
    differing = words ^ other_words
    if len(words) != len(other_words) or not differing:  # Ann and Ann B
        return False
    # The same surname makes a slip likelier, in Jon Smith and John Smith.
    shares_a_name = any(len(word) > 2 for word in words & other_words)
    return max(map(len, differing)) >= _SHORTEST_TYPO - shares_a_name


def _marks(name: str) -> list[str]:
    """Numbers and signs, which people add on purpose, to tell Bo 2 or Bo+ from Bo."""
    return re.findall(r"\d+|[=+@#*]", name)


def _words(name: str) -> set[str]:
    return set(map(_letters, folded(name).split()))


@cache
def _letters(name: str) -> str:
    """Without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, folded(name)))
