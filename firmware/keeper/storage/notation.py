"""Games as short text, so that a game fits the 512 bytes that littlefs rewrites cheaply.

An entry is a letter and then its details, with commas between them: `cEtharM` is East calling
hearts, going alone and marching. These tables are the stored format: only ever add to them.

What the tables cannot say is spelt out, as in `*trump,stars`. Text that would be misread is
written as an apostrophe and its UTF-8 in hex. In a long game, `^12` repeats the entry at that
position, counting from 0.

The readers raise BadTextError for text that is not this notation.
"""

from euchre.game import Game
from euchre.rules import unusual
from keeper.storage.records import BadTextError, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules
    from euchre.state import Entry

KINDS = {
    "dealer": "d",
    "call": "c",
    "trump": "t",
    "alone": "a",
    "result": "r",
    "points": "p",
    "throw_in": "i",
    "unstick": "u",
    "renege": "g",
    "defend_alone": "f",
    "ordered_up": "o",
    "no_tricks": "z",
    "missed": "m",
    "adjust": "j",
    "rule": "R",
    "corner": "C",
    "reopen": "O",
    "cancel": "X",
    "strike": "S",
    "players": "P",
    "series": "T",
    "legs": "L",
    "benny": "B",
    "bid": "b",
    "tricks": "k",
    "correct": "K",
    "remove": "V",
    "next_rule": "n",
    "lone_defence": "F",
    "end_round": "e",
    "substitute": "s",
    "round": "D",
}
WORDS = {
    "spades": "s",
    "hearts": "h",
    "clubs": "c",
    "diamonds": "d",
    "unknown": "u",
    "high": "H",
    "low": "L",
    "made": "m",
    "march": "M",
    "euchred": "e",
    "passed": "p",
    "yes": "y",
    "no": "n",
}
# Entries of a fixed length need no space after them. That keeps a game's record short.
_LENGTHS = {"a": 1, "c": 2, "t": 2, "r": 2, "o": 2, "z": 2, "f": 2, "F": 2}
_SPELT_OUT = "*"
_AGAIN = "^"
_LONG_GAME = 200  # entries. A Pico has no room for a line with hundreds of long ones.
_KINDS_BY_LETTER = {letter: kind for kind, letter in KINDS.items()}
_WORDS_BY_LETTER = {letter: word for word, letter in WORDS.items()}


def entry_fields(entries: "tuple[Entry, ...]") -> "list[str]":
    fields: list[str] = []
    known: dict[str, str] = {}  # A long game fits a Pico only if what repeats is held once.
    texts: dict[Entry, str] = {}
    joins = False
    for position, entry in enumerate(entries):
        text = texts.get(entry)
        if not text:
            text = texts[entry] = _entry_text(entry)
            if len(entries) > _LONG_GAME and len(text) > len("^999"):
                texts[entry] = _AGAIN + str(position)
        follows, joins = joins, text[0] in _LENGTHS
        if follows:
            text = fields.pop() + text
        fields.append(text if joins else known.setdefault(text, text))
    return fields


def _entry_text(entry: "Entry") -> str:
    details = [WORDS.get(detail) or _written(detail) for detail in entry[1:]]
    letter = KINDS.get(entry[0], "")
    text = letter + ",".join(details)
    if letter and len(text) == _LENGTHS.get(letter, len(text)) and details != [""]:
        return text
    return _SPELT_OUT + ",".join([_quoted(entry[0])] + details)


def read_entries(fields: "list[str]") -> "tuple[Entry, ...]":
    entries: list[Entry] = []
    known: dict[str, Entry] = {}  # so that an entry which repeats is read and held once
    for field in fields:
        start = 0
        while start < len(field):
            text = field[start : start + (_LENGTHS.get(field[start]) or len(field))]
            start += len(text)
            if text not in known:
                known[text] = _entry_in(text, entries)
            entries.append(known[text])
    return tuple(entries)


def _entry_in(text: str, earlier: "list[Entry]") -> "Entry":
    letter, rest = text[0], text[1:]
    details = rest.split(",") if rest else []
    if letter in _KINDS_BY_LETTER:
        kind = _KINDS_BY_LETTER[letter]
    elif letter == _SPELT_OUT and details:
        kind = _unquoted(details.pop(0))
    elif letter == _AGAIN and 0 <= number(rest) < len(earlier):
        return earlier[number(rest)]
    else:
        raise BadTextError("unknown entry " + text)
    return (kind,) + tuple([_detail(detail) for detail in details])


def _written(detail: "str | int | None") -> str:
    if not isinstance(detail, str):
        return "" if detail is None else str(int(detail))
    return _quoted(detail, detail in _WORDS_BY_LETTER or _is_number(detail))


def _detail(text: str) -> "str | int":
    return _WORDS_BY_LETTER.get(text) or (int(text) if _is_number(text) else _unquoted(text))


def _is_number(text: str) -> bool:
    digits = text[1:] if text.startswith("-") else text
    return 0 < len(digits) < 100 and not digits.strip("0123456789")


def _quoted(text: str, always: bool = False) -> str:
    plain = text.isalpha() or not [c for c in text if c <= " " or c in ",=/"]
    return "'" + text.encode().hex() if always or not plain or text.startswith("'") else text


def _unquoted(text: str) -> str:
    if not text.startswith("'"):
        return text
    try:
        return bytes.fromhex(text[1:]).decode()
    except ValueError:
        raise BadTextError("unreadable text " + text)


def setting_fields(settings: "list[tuple[str, str | int]]") -> "list[str]":
    return [f"{name}={_quoted(str(value))}" for name, value in settings]


def read_settings(fields: "list[str]") -> "Rules":
    settings = {}
    for field in fields:
        if field.count("=") != 1:
            raise BadTextError("not a setting: " + field)
        name, value = field.split("=")
        settings[name] = _unquoted(value)
    return settings


def head_fields(game: Game) -> "list[str]":
    """The id, the unusual rules and the opening."""
    id = _quoted(game.id, not game.id)
    return [id] + setting_fields(unusual(game.rules)) + entry_fields(game.opening)


def read_head(fields: "list[str]", entries: "tuple[Entry, ...]" = ()) -> Game:
    id, rules, opening = _parts_of_head(fields)
    return Game(id, rules, opening, entries)


def _parts_of_head(fields: "list[str]") -> "tuple[str, Rules, tuple[Entry, ...]]":
    if not fields:
        raise BadTextError("the game has no id")
    rules = read_settings([field for field in fields[1:] if "=" in field])
    opening = read_entries([field for field in fields[1:] if "=" not in field])
    return _unquoted(fields[0]), rules, opening


def game_fields(game: Game) -> "list[str]":
    return head_fields(game) + ["/"] + entry_fields(game.entries)


def read_game(fields: "list[str]") -> Game:
    if "/" not in fields:
        raise BadTextError("the record is not a game")
    divide = fields.index("/")
    id, rules, opening = _parts_of_head(fields[:divide])
    return Game(id, rules, opening, read_entries(fields[divide + 1 :]))
