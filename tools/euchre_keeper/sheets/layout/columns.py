"""Our names for a sheet's columns, and the shape of sheet that a list of them makes."""

import re
from collections.abc import Sequence
from enum import Enum

from euchre_keeper.errors import UserError
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.rows import SKIP

WIDEST = 500  # columns
ROWS_SAMPLED = 50  # to see what a column holds
SEATS = rows.SEATS
PAIRS = (("ns", "north", "south"), ("ew", "east", "west"))  # sharing a cell, or with one each
PLACE = ("date", "game", "round", "table")
LONERS = (
    "n_loners",
    "e_loners",
    "s_loners",
    "w_loners",
    "x_loners",
    "y_loners",
    "ns_loners",
    "ew_loners",
)
# On a sheet with a column for each round: round_3, week_3, and loners_3 or table_3 beside them.
NUMBERED = re.compile(r"(round|week|loners|table|partner)_(\d+)")
_DATE = re.compile(r"\d+([-/.])\d+\1\d+( [\d:]+)?|(?=.*\d{4})(?=.*\d\b.*\d|.*\d[a-z]{2}\b).*")
_MONTH = re.compile(r"(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")
_DAY = r"\d\d?(st|nd|rd|th)?"
# As a spreadsheet shows a date without its year, or without its format: 4-Mar, 3/4 or 45720.
_PART_OF_A_DATE = re.compile(
    rf"{_MONTH.pattern}[a-z]*[-. ]+{_DAY}|{_DAY}[- ]{_MONTH.pattern}[a-z]*|\d\d?/\d\d?|[34]\d{{4}}"
)
_LONGEST_DATE = 40  # characters
_MAY_REPEAT = (SKIP, "player", "opponent")


class Shape(Enum):
    HANDS = "a row for each hand"
    GAMES = "a row for each game"
    CARDS = "a row for each player and round"
    ROUNDS = "a row for each player, with a column for each round"
    PLAYERS = "a row for each round, with a column for each player"


_NAMES = {
    Shape.HANDS: (*rows.COLUMNS, "ns", "ew"),
    Shape.GAMES: (*PLACE, *SEATS, "ns", "ew", *rows.SCORES, "score", *LONERS, "loners"),
    Shape.CARDS: (*PLACE, "player", "partner", "opponent", "points", "loners"),
    Shape.ROUNDS: ("date", "player", "loners", "total"),
    Shape.PLAYERS: PLACE,
}


def looks_like_a_date(text: str) -> bool:
    found = _DATE.fullmatch(text.lower()) if len(text) <= _LONGEST_DATE else None
    return bool(found and (found[1] or _MONTH.search(text.lower())))


def may_be_a_date(text: str) -> bool:
    """Part of one is enough, so that the keeper can be told what is wrong with it."""
    return looks_like_a_date(text) or bool(_PART_OF_A_DATE.fullmatch(text.lower()))


def is_a_round(name: str) -> bool:
    """Whether this column holds the points of one round, or of one whole night."""
    return name.startswith(("round_", "week_")) or may_be_a_date(name)


def is_a_players(name: str) -> bool:
    """Whether this column holds the points of the player whose name heads it."""
    return bool(re.fullmatch(r"points_\d+", name))


def shape_of(names: Sequence[str]) -> Shape | None:
    """None if something that every such sheet needs is missing."""
    given = set(names)
    scores = len(given.intersection(rows.SCORES))
    if rows.has_hands(given):
        return Shape.HANDS
    if "player" not in given:
        if any(map(is_a_players, given)):
            return Shape.PLAYERS
        return Shape.GAMES if scores > 1 or "score" in given else None
    if "points" in given:
        return Shape.CARDS
    return Shape.ROUNDS if any(map(is_a_round, given)) else None


def belongs(name: str, shape: Shape) -> bool:
    if is_a_players(name):
        return shape is Shape.PLAYERS
    of_a_round = NUMBERED.fullmatch(name) or looks_like_a_date(name)
    return name in _NAMES[shape] or (shape is Shape.ROUNDS and bool(of_a_round))


def repeated(names: Sequence[str]) -> str:
    """The first name that is given to two columns, if any is."""
    return next((name for name in names if name not in _MAY_REPEAT and names.count(name) > 1), "")


def parsed(text: str) -> list[str]:
    """What was typed after --columns. Raises UserError unless it makes a sheet of some shape."""
    names = [_name(word.strip().lower()) for word in text.split(",")]
    for plain in ("round", "points"):  # `player,round,round` is two rounds.
        if "player" in names and (names.count(plain) > 1 or not shape_of(names)):
            numbers = iter(range(1, len(names)))
            names = [f"round_{next(numbers)}" if name == plain else name for name in names]
    if "player" not in names and names.count("points") > 1:
        names = [f"points_{n}" if name == "points" else name for n, name in enumerate(names, 1)]
    for name in names:
        if name != SKIP and not any(belongs(name, shape) for shape in Shape):
            usual = [*PLACE, *SEATS[:4], "ns_score", "ew_score", "player", "points", "loners"]
            raise UserError(f"no column is called '{name}'. Use {', '.join(usual)}, or - to skip.")
    if twice := repeated(names):
        raise UserError(f"'{twice}' is given twice.")
    shape = shape_of(names)
    if not shape:
        raise UserError(
            "it needs ns_score and ew_score, or player and points, "
            "or player and rounds such as round_1, or caller and result."
        )
    for name in names:
        if name != SKIP and not belongs(name, shape):
            raise UserError(f"a sheet with {shape.value} has no '{name}': skip it with -.")
    return names


def _name(word: str) -> str:
    if number := re.fullmatch(r"(?:r|round)?[ _]?(\d{1,3})", word):
        return f"round_{int(number[1])}"
    if looks_like_a_date(word):
        return word
    word = re.sub(r"^([nesw])(?:orth|ast|outh|est)_", r"\1_", word.replace(" ", "_"))
    return word or SKIP
