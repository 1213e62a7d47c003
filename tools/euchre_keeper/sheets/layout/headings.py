"""What the headings of a sheet of results mean, as people write them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from euchre_keeper.sheets import cells, sides
from euchre_keeper.sheets.hands import rows
from euchre_keeper.sheets.hands.rows import SKIP
from euchre_keeper.sheets.layout import columns

_LONGEST = 80  # of a heading, in characters
# Each word that a heading may hold, under the one that stands for it here.
_SYNONYMS = {
    "player": "players p name names member members person who entrant",
    "partner": "partners teammate mate",
    "opponent": "opponents opp opps opposing opposition against vs versus",
    "team": "teams pair pairs side sides partnership couple t",
    "score": "scores points point pts pt",
    "total": "totals sum tot",
    "loners": "loner lones lone alone alones",
    "date": "",
    "day": "timestamp when",
    "game": "games match g gm",
    "round": "rounds r rd rnd",
    "week": "wk night session",
    "table": "tbl",
    "winner": "winners winning win won",
    "loser": "losers losing lose lost loss",
    "home": "us we our",
    "away": "them they their visitor visitors visiting",
    "north": "n",
    "east": "e",
    "south": "s",
    "west": "w",
    "ns": "",
    "ew": "",
    "number": "no num nr id",
    "first": "1st",
    "last": "surname",
    "1": "one",
    "2": "two second 2nd",
    "3": "three third 3rd",
    "4": "four fourth 4th",
    "": "the of for final scored played made successful full and on",
}
_WORDS = {word: ours for ours, words in _SYNONYMS.items() for word in [ours, *words.split()]}
_ORDER = {"1": 0, "a": 0, "first": 0, "2": 1, "b": 1, "3": 2, "c": 2, "4": 3, "d": 3}
_NAMED_SIDES = (("home", "away"), ("winner", "loser"))
_OF_HANDS = {"caller", "trump", "bid", "tricks"}
_PEOPLE = {"player", "partner"}
# Headings of what is worked out from many games. Some only a table of standings has.
_WINS = re.compile(r"(?i)(total |games )?(wins|won)|w")
_OF_STANDINGS = re.compile(
    r"(?i)(total |games |matches )?(losses|lost|played)|games|matches|gp|pld|l|w ?[-/] ?l|record"
    r"|(win(ning)? ?)?(%|pct|percent(age)?|rate)"
)
_REMARK = re.compile(
    r"(?i)#?|no\.?|rank|place|pos(ition)?|prize|paid|notes?|comments?|totals?|sum|average|avg|best"
    r"|wins|ties|draws|hands?|tricks|euchres|marches|dealer|time|hearts|spades|clubs|diamonds"
)


class _Claim(NamedTuple):
    """That a column is ours of this name. `spare` counts the words which that leaves over."""

    name: str
    column: int
    spare: int


def understood(header: list[str], below: list[list[str]], size: int = 2) -> list[str] | None:
    """Our name for each column, if the headings make a sheet of results in only one way.

    `size` is how many players the rules give a side.
    """
    headings = list(map(_words, header))
    if _OF_HANDS.intersection(rows.columns_of(header)) or {("hand",), ("hand", "number")} & set(
        headings
    ):
        return None  # Its running scores would each be taken for a game.
    place = list(_claims_of_place(headings))
    is_dated = any(claim.name in ("round", "date") for claim in place)
    if are_standings(header):
        return _of_rounds(header, headings) or (
            _of_cards(header, place, below) if is_dated else None
        )
    cards = _of_cards(header, place, below)
    games = next(filter(_has_scores, _seatings(header, headings, place, size)), None)
    if games and not (cards and has_opponents(header) and "partner" not in cards):
        return games
    return _of_rounds(header, headings) or cards or _of_players(header, below, size)


def of_hands(header: list[str], size: int = 2) -> list[str]:
    """A sheet of hands names its games and players as a sheet of final scores may."""
    own = rows.columns_of(header)
    if "sheet_version" in own:
        return own
    if size == 1:
        own = [{"n_score": "ns_score", "e_score": "ew_score"}.get(name, name) for name in own]
    free = (SKIP, *columns.SEATS, *rows.SCORES)
    headings = [
        _words(text) if name in free else () for text, name in zip(header, own, strict=True)
    ]
    # A Round may number the hands or the bidding, and a Timestamp differs from hand to hand.
    place = [claim for claim in _claims_of_place(headings) if claim.name in headings[claim.column]]
    found = next(_seatings(header, headings, place, size), _settled(place, len(header)))
    for column, name in enumerate(found):
        is_running = name in rows.SCORES and re.search("(?i)score|total", header[column])
        is_wanted = is_running or name in ("date", "game", "ns", "ew", *columns.SEATS)
        if is_wanted and own[column] == SKIP and not {name, sides.FIRST_SEATS.get(name)} & set(own):
            own[column] = name
    return own


def are_standings(header: list[str]) -> bool:
    """Whether each row is a player's or a team's record over many games."""
    headings = list(map(_words, header))
    has_points = any(map(says_points, header))
    has_record = any(map(_OF_STANDINGS.fullmatch, header)) or (
        any(map(_WINS.fullmatch, header)) and not has_points
    )
    entrants = [words for words in headings if words and {"player", "team"} >= set(words)]
    return has_record and bool(entrants or _name_columns(headings)) and not has_opponents(header)


def has_opponents(header: list[str]) -> bool:
    """Whether each row is told from one side, so that the other may have a row too."""
    return any("opponent" in words and not _figure(words) for words in map(_words, header))


def says_winners(heading: str) -> bool:
    return "winner" in _words(heading)


def says_points(heading: str) -> bool:
    return _figure(_words(heading)) == "score"


def is_no_round(heading: str) -> bool:
    """Whether it heads a remark, or something that is worked out from the rounds."""
    is_known = _REMARK.fullmatch(heading) or _OF_STANDINGS.fullmatch(heading)
    return bool(is_known or {"total", "loners"}.intersection(_words(heading)))


def place_names(header: list[str]) -> list[str]:
    """Only the date, game, round and table, which are plain even where the rest is not."""
    return _settled(_claims_of_place(list(map(_words, header))), len(header))


def is_heading(cell: str) -> bool:
    words = _words(cell)
    return any(word.isalpha() and len(word) > 1 and word in _SYNONYMS for word in words) and all(
        word in _SYNONYMS or word in _ORDER or word.isdecimal() for word in words
    )


@lru_cache(1024)
def _words(heading: str) -> tuple[str, ...]:
    """In our words: Team1_FinalScore is team, 1 and score."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST]).casefold()
    text = re.sub(r"['’]s\b", "", text).replace("#", " number ")
    found = re.findall(r"\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", text)
    text = " ".join(filter(None, (_WORDS.get(word, word) for word in found)))
    text = re.sub(r"\b(team|player)([ab])\b", r"\1 \2", text)
    text = re.sub(r" number (?=\d)", " ", text)
    return tuple(text.replace("north south", "ns").replace("east west", "ew").split())


_Headings = list[tuple[str, ...]]


def _claim(name: str, column: int, words: Iterable[str], *expected: str) -> _Claim:
    return _Claim(name, column, sum(word not in expected for word in words))


def _settled(claims: Iterable[_Claim], width: int) -> list[str]:
    """Each name goes to its plainest heading, and to none if two are equally plain."""
    rivals: dict[str, list[_Claim]] = defaultdict(list)
    for claim in sorted(claims, key=lambda claim: claim.spare):
        rivals[claim.name].append(claim)
    names = [SKIP] * width
    for best, *others in rivals.values():
        if not others or others[0].spare > best.spare:
            names[best.column] = best.name
    return names


def _claims_of_place(headings: _Headings) -> Iterable[_Claim]:
    for column, words in enumerate(headings):
        rest = set(words) - {"number"}
        if "date" in rest:
            yield _claim("date", column, words, "date")
        elif rest == {"day"}:  # Beside a date, it is the day of the week or of the typing.
            yield _Claim("date", column, _LONGEST)
        elif len(rest) == 1 and (name := rest.pop()) in (*columns.PLACE, "loners"):
            yield _Claim(name, column, 0)


# A row for each game


def _seatings(
    header: list[str], headings: _Headings, place: list[_Claim], size: int
) -> Iterator[list[str]]:
    """Each way of naming the columns that gives both sides their people."""
    named = map(_by_name, _NAMED_SIDES)
    for way in (
        _by_opponent,
        _by_compass,
        _by_number,
        *named,
        _by_position,
        *[_by_turn] * (size == 1),
    ):
        claims = [*place, *way(_with_partners(headings))]
        if names := _whole_sides(_settled(claims, len(header)), header):
            yield names


def _has_scores(names: list[str]) -> bool:
    return columns.shape_of(names) is columns.Shape.GAMES and (
        "score" not in names or not {"ns_score", "ew_score"}.intersection(names)
    )


def _with_partners(headings: _Headings) -> _Headings:
    """After Winner, both Partner and a second Winner mean the winner's partner."""
    return [
        (*before, "partner")
        if words and words in (before, ("partner",)) and not _figure(words + before)
        else words
        for before, words in pairwise([(), *headings])
    ]


def _by_opponent(headings: _Headings) -> Iterable[_Claim]:
    """Player 1, Player 2 and Points, and then the same of the Opponent."""
    if not any("opponent" in words for words in headings):
        return
    scores = [n for n, words in enumerate(headings) if words == ("score",)]
    has_own_score = len(scores) < 2 and any({"opponent", "score"} <= set(w) for w in headings)
    own_words = {"team", *_PEOPLE, *_ORDER, *(("score", "total") if has_own_score else ())}
    for column, words in enumerate(headings):
        if "opponent" in words:
            yield _of_a_side(1, column, tuple(word for word in words if word != "opponent"))
        elif words == ("loners",):  # They are those of whoever the row is for.
            yield _Claim("n_loners" if ("player",) in headings else "ns_loners", column, 0)
        elif words and own_words.issuperset(words):
            yield _of_a_side(0, column, words)
    if len(scores) == 2:
        yield from _plain_scores(headings)


def _by_compass(headings: _Headings) -> Iterable[_Claim]:
    for column, words in enumerate(headings):
        for who in {"ns", "ew", *columns.SEATS[:4]}.intersection(words):
            figure = _figure(words)
            name = f"{who if len(who) == 2 else who[0]}_{figure}" if figure else who
            yield _claim(name, column, words, who, figure, "team", "player")
    yield from _plain_scores(headings)


def _by_number(headings: _Headings) -> Iterable[_Claim]:
    """Team A Player 2, Pair 1, Score B, Player 1A, or Player 1 with Partner 1."""
    has_partners = any("partner" in words for words in headings)
    for column, words in enumerate(headings):
        marks = [n for n, word in enumerate(words) if word in _ORDER]
        if "team" in words:
            at = words.index("team")
            marks.sort(key=lambda n: (n != at + 1, n != at - 1))
        elif not (len(marks) == 2 or _figure(words) or (has_partners and _PEOPLE & set(words))):
            continue
        if marks and (side := _ORDER[words[marks[0]]]) < 2:
            yield _of_a_side(side, column, words[: marks[0]] + words[marks[0] + 1 :])
    yield from _plain_scores(headings)


def _by_name(sides: tuple[str, str]) -> Callable[[_Headings], Iterable[_Claim]]:
    def claims(headings: _Headings) -> Iterable[_Claim]:
        for column, words in enumerate(headings):
            for side, word in enumerate(sides):
                if word in words:
                    yield _of_a_side(side, column, tuple(w for w in words if w != word))
        yield from _plain_scores(headings)

    return claims


def _by_position(headings: _Headings) -> Iterable[_Claim]:
    """Player 1 to Player 4 do not say who are partners, unless the scores stand between them."""
    people, scores = [], []
    for column, words in enumerate(headings):
        rest = set(words) - set(_ORDER)
        if rest and rest <= {"team", "score"} and "score" in rest:
            scores.append(column)
        elif rest and rest <= {"team", *_PEOPLE}:
            people.append(column)
    if len(people) in (2, 4, 6) and len(scores) == 2:
        half = len(people) // 2
        seats = columns.SEATS[: len(people)]
        seats = ("ns", "ew") if half == 1 else seats[::2] + seats[1::2]
        is_parted = any(people[half - 1] < score < people[half] for score in scores)
        if is_parted and "partner" not in headings[people[half]]:
            for name, column in zip((*seats, "ns_score", "ew_score"), people + scores, strict=True):
                yield _Claim(name, column, 0)


def _by_turn(headings: _Headings) -> Iterable[_Claim]:
    """Where nobody has a partner, Player 1 and Player 2 are opponents, as are North and South."""
    marks = {*_ORDER, *columns.SEATS}
    people: list[int] = []
    scores: list[int] = []
    for column, words in enumerate(headings):
        if words and {"team", "player", "score", *marks}.issuperset(words):
            (scores if "score" in words else people).append(column)
    if len(people) == 2:
        for column, words in enumerate(headings):
            if words in (("ns", "score"), ("ew", "score")):
                yield _Claim("_".join(words), column, 0)
        for pair, column in zip(("ns", "ew"), people, strict=True):
            yield _Claim(pair, column, 0)
            own = marks.intersection(headings[column])
            for score in scores:
                if own and own == marks.intersection(headings[score]):
                    yield _Claim(f"{pair}_score", score, 0)
        yield from _plain_scores(headings)


def _figure(words: tuple[str, ...]) -> str:
    return "loners" if "loners" in words else "score" if {"score", "total"} & set(words) else ""


def _of_a_side(side: int, column: int, words: tuple[str, ...]) -> _Claim:
    """`words` are the heading's, less the one that told the side."""
    pair, *seats = columns.PAIRS[side]
    order = [_ORDER[word] % 2 for word in words if _ORDER.get(word, 4) < 2 + 2 * side]
    seat = seats[order[0]] if order else seats[1] if "partner" in words else ""
    figure = _figure(words)
    name = f"{seat[:1] or pair}_{figure}" if figure else seat or pair
    if figure != "score" and any(_ORDER.get(word) == 2 for word in words):
        name = f"{'xy'[side]}_loners" if figure else columns.SEATS[4 + side]
    return _claim(name, column, words, figure, "team", *_PEOPLE, *_ORDER)


def _plain_scores(headings: _Headings) -> Iterable[_Claim]:
    """One column headed Score holds both, as 10-8. Of two, each is that of a side in turn."""
    found = [n for n, words in enumerate(headings) if words in (("score",), ("result",))]
    if len(found) <= 2:
        names = ["score"] if len(found) == 1 else ["score_1", "score_2"]
        yield from (_Claim(name, column, 0) for name, column in zip(names, found, strict=False))


def _whole_sides(names: list[str], header: list[str]) -> list[str] | None:
    """The names once each side has its people, and nothing twice over."""

    def rename(old: str, new: str) -> None:
        if old in names:
            names[names.index(old)] = SKIP if new in names else new

    if sum(seat in names and f"{seat[0]}_score" in names for seat in columns.SEATS[:4]) == 3:
        return names  # Cutthroat
    if "east" not in names:  # The second side's people may be Player 3 and Player 4.
        rename("sixth", "east")
        rename("y_loners", "e_loners")
    starts = {}
    for pair, first, second in columns.PAIRS:
        if second in names and first not in names:
            rename(pair, first)  # Team 1, and its Partner
        elif pair in names and first not in names and header[names.index(pair) + 1 :][:1] == [""]:
            names[names.index(pair) + 1] = second  # A heading is merged across two columns.
            rename(pair, first)
        if first in names and second in names:
            is_score = pair in names and _words(header[names.index(pair)]) == (pair,)
            rename(pair, f"{pair}_score" if is_score else SKIP)
        elif first in names or second in names or pair not in names:
            return None
        starts[pair] = names.index(first if first in names else pair)
    for number, pair in enumerate(sorted(starts, key=starts.__getitem__), 1):
        rename(f"score_{number}", f"{pair}_score")
    if "ns_score" in names and "ew_score" in names:
        rename("score", SKIP)
    return [SKIP if re.fullmatch(r"._score", name) else name for name in names]


# A row for each player


def _name_columns(headings: _Headings) -> list[int]:
    """One column, or two where the first and last names are apart."""
    plain = [set(words) - {"player"} if words else None for words in headings]
    if {"first"} in plain and {"last"} in plain:
        return [plain.index({"first"}), plain.index({"last"})]
    found = [column for column, rest in enumerate(plain) if rest == set()]
    return found if len(found) == 1 else []


def _of_cards(header: list[str], place: list[_Claim], below: list[list[str]]) -> list[str] | None:
    headings = list(map(_words, header))
    claims = [claim for claim in place if claim.name != "loners"]
    opponents = []
    for column, words in enumerate(headings):
        rest = set(words) - {"player", "round", "game", "team"}
        if rest and rest <= {"score", "total"}:  # Beside Points, a Total is a running one.
            claims.append(_Claim("points", column, int("total" in rest)))
        elif rest == {"partner"}:
            claims.append(_Claim("partner", column, 0))
        elif rest - set(_ORDER) == {"opponent"}:
            opponents.append(column)
        elif rest and rest <= {"loners", "number", "total"}:
            claims.append(_claim("loners", column, words, "loners"))
        elif rest - {"number"} == {"week"}:
            claims.append(_Claim("round", column, 1))
    names = _settled(claims, len(headings))
    for name, found in (("player", _name_columns(headings)), ("opponent", opponents)):
        for column in found:
            names[column] = name
    is_placed = any(name in names for name in ("round", "game", "date"))
    are_totals = not any(  # They are a night's, unless other figures could change their meaning.
        name == SKIP and not is_no_round(heading) and cells.whole(cell) is not None
        for row in below
        for name, heading, cell in zip(names, header, row, strict=False)
    )
    return names if (is_placed or are_totals) and {"player", "points"} <= set(names) else None


def _of_rounds(header: list[str], headings: _Headings) -> list[str] | None:
    claims = []
    for column, words in enumerate(headings):
        numbers = [word for word in words if word.isdecimal()]
        rest = set(words) - {*numbers, "score"}
        if columns.may_be_a_date(header[column]):
            claims.append(_Claim(header[column], column, 0))
        elif len(numbers) == 1 and len(numbers[0]) < 4:
            kinds = rest - {"round", "game", "total"} or {"round"}
            if len(kinds) == 1 and columns.NUMBERED.fullmatch(
                name := f"{min(kinds)}_{int(numbers[0])}"
            ):
                claims.append(_Claim(name, column, int("total" in rest)))
        elif rest - {"total", "number"} == {"loners"}:
            claims.append(_Claim("loners", column, 0))
        elif rest in ({"total"}, {"date"}):
            claims.append(_Claim(min(rest), column, 0))
    names = _settled(claims, len(header))
    rounds = list(filter(columns.is_a_round, names))
    if len(rounds) != len({claim.name for claim in claims if columns.is_a_round(claim.name)}):
        return None  # Two columns have the same heading.
    players = _name_columns(headings)
    if not players and not header[0] and rounds[:2] == names[1:3] and any(map(is_heading, header)):
        players = [0]  # The corner of a grid is often left empty.
    for column in players:
        names[column] = "player"
    is_of_cards = ("round",) in headings
    return names if players and rounds and not is_of_cards else None


# A column for each player


def _of_players(header: list[str], below: list[list[str]], size: int) -> list[str] | None:
    """Beside only a date, the columns may as well be Fees and Raffle, unless they pair up."""
    names = as_players(header, below, size)
    if names is None or {"round", "game"}.intersection(names):
        return names
    points = [
        [cell for cell, name in zip(row, names, strict=False) if columns.is_a_players(name)]
        for row in below
    ]
    return names if 2 * sum(cells.pair_up(row, size) for row in points) >= len(points) else None


def as_players(header: list[str], below: list[list[str]], size: int = 2) -> list[str] | None:
    """Any word could be a name, so the cells must bear it out: each column holds points."""
    names = [name if name in columns.PLACE else SKIP for name in place_names(header)]
    if not {"round", "game", "date"}.intersection(names):
        return None
    for column, heading in enumerate(header):
        if names[column] != SKIP or is_no_round(heading):
            continue
        written = [row[column] for row in below if row[column:] and not cells.sat_out(row[column])]
        if written and all(cells.whole(cell) is None for cell in written):
            continue
        is_a_name = heading[0].isalpha() and len(sides.names_in(heading)) == 1
        if not is_a_name or is_heading(heading) or _figure(_words(heading)):
            return None
        names[column] = f"points_{column + 1}"
    has_points = any(cells.whole(cell) is not None for row in below for cell in row[1:])
    return names if has_points and sum(map(columns.is_a_players, names)) > min(size, 2) else None
