"""Whether a comma on a typed line is between two players, or inside a name such as Lee, Ann."""

import re
from collections.abc import Callable, Sequence

_QUOTED = r'["“][^"“”]*["”]'
_SUFFIX = r",\s*(?:Jr|Sr|Jnr|Snr|II|III|IV)\b(?=\.?\s*(?:,|$|and\s))"
_OWN_COMMAS = re.compile(rf"{_QUOTED}|{_SUFFIX}")
_BETWEEN_NAMES = re.compile(r",\s*and\s|,|\sand\s")


def count(line: str) -> int:
    """Those that could part two names."""
    return _masked(line).count(",")


def are_typed(text: str) -> bool:
    """A spreadsheet saves no space after the comma between two cells."""
    return ", " in _masked(text)


def parts(line: str) -> list[str]:
    """Ann, Bo and Cy are three. With no comma, Ann and Bo are left together as a pair."""
    gaps = _BETWEEN_NAMES.finditer(_masked(line)) if count(line) else ()
    edges = [0, *(edge for gap in gaps for edge in gap.span()), len(line)]
    return [line[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def names_on(lines: Sequence[str], warn: Callable[[str], None]) -> list[str]:
    """Commas part names, unless most of a list is like Lee, Ann. Either reading is pointed out."""
    doubtful = [line for line in lines if _could_be_one_name(line)]
    is_surname_first = len(doubtful) > max(1, len(lines) / 2)
    if is_surname_first:
        warn(
            f"Lines such as {doubtful[0]!r} were read as one player each. "
            "If they are two, give one name a line."
        )
    elif doubtful:
        warn(
            f"Read as two players: {' and '.join(map(repr, doubtful))}. "
            "If that is one name, put it in double quotes."
        )
    return [
        name[1:-1].strip() if re.fullmatch(_QUOTED, name) else name
        for line in lines
        for name in ([line] if is_surname_first and len(parts(line)) == 2 else parts(line))
    ]


def _could_be_one_name(line: str) -> bool:
    """Ann Lee, Bo Smith is taken for two."""
    found = parts(line)
    return len(found) == 2 and any(len(part.split()) == 1 for part in found)


def _masked(text: str) -> str:
    return _OWN_COMMAS.sub(lambda found: "_" * len(found[0]), text)
