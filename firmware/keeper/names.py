"""Changing the roster, and short names that tell its players apart on a small screen."""

from euchre.errors import EuchreError, require
from euchre.game import Game
from keeper.alphabet import LONGEST_NAME, folded, lower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.storage.roster import Roster

MOST_PLAYERS = 64
TAKEN = "That name is taken"
_WAYS = 6  # of shortening a name. The last holds the player's number, so it never clashes.
_ROOM = 86  # A key's label, in tenths of an average letter.


def present(roster: "Roster") -> "list[tuple[int, str, str]]":
    """Number, short name and name of those who have not left, in order of name."""
    return sorted([player for player in roster.players() if player[1]], key=lambda p: folded(p[2]))


def owner(roster: "Roster", name: str) -> int:
    """The number of the player who has this name, even if they have left, or else 0."""
    players = roster.players()
    index = _index_of(players, _tidy(name))
    return 0 if index is None else players[index][0]


def add(roster: "Roster", names: "list[str]", first_free: int = 1) -> "Roster":
    """A name that is there already is not added again, and one who had left comes back.

    New players are numbered from `first_free` at least: pass one more than any that a game holds.
    """
    players, names = roster.players(), [_tidy(name) for name in names]
    for name in names:
        index = _index_of(players, name)
        if index is not None:
            number, _, name = players[index]
            players[index] = (number, name, name)
        else:
            players.append((max([first_free] + [player[0] + 1 for player in players]), name, name))
    return roster.with_players(_shortened(players, names))


def rename(roster: "Roster", number: int, name: str) -> "Roster":
    name, players = _tidy(name), roster.players()
    index = _index_of(players, name, apart_from=number)
    if index is not None:
        _, short, _ = players[index]
        raise EuchreError(TAKEN if short else TAKEN + ", by a removed player")
    changed = [name] + [old for n, _, old in players if n == number]
    players = [(number, name, name) if player[0] == number else player for player in players]
    return roster.with_players(_shortened(players, changed))


def remove(roster: "Roster", number: int) -> "Roster":
    """The name stays in the file, for the games that they played."""
    players = [(n, "" if n == number else short, name) for n, short, name in roster.players()]
    return roster.with_players(_shortened(players, [name for n, _, name in players if n == number]))


def unseated(game: Game, roster: "Roster") -> Game:
    """A game that has not begun, with a free seat for each player who has left.

    The series and the match stand, except that whoever takes the seat starts with no wins.
    """
    stays = [not roster.has_left(player) for player in game.state.players]
    chairs = len(stays)

    def kept(by_seat: "tuple[int, ...]") -> "tuple[int, ...]":
        return tuple([each if stay else 0 for each, stay in zip(by_seat, stays)])

    opening = [
        entry[:-chairs] + kept(entry[-chairs:]) if entry[0] in ("players", "series") else entry
        for entry in game.opening
    ]
    return Game(game.id, game.rules, tuple(opening))


def short_name_of_leaver(roster: "Roster", number: int, name: str) -> str:
    """The file holds none for them. This is one that could stand for nobody else in it."""
    start = ":" + name[0].lower()
    alike = [field for field in roster.fields if start in field.lower()]
    others = [player for player in type(roster)(tuple(alike)).players() if player[0] != number]
    taken = [lower(short) for _, short, _ in others]
    whole = _shorten(name, number, 0)
    if whole:
        return _shorten(name, number, _WAYS - 1) if lower(whole) in taken else whole
    for other, _, other_name in others:
        if lower(other_name[:2]) == lower(name[:2]):
            taken += [lower(_shorten(other_name, other, way)) for way in range(_WAYS - 1)]
    for way in range(1, _WAYS):
        short = _shorten(name, number, way)
        if short and lower(short) not in taken:
            break
    return short


def _index_of(
    players: "list[tuple[int, str, str]]", name: str, apart_from: int = 0
) -> "int | None":
    wanted = lower(name)
    for index, (number, _, other) in enumerate(players):
        if number != apart_from and len(other) == len(name) and lower(other) == wanted:
            return index
    return None


def _tidy(name: str) -> str:
    name = " ".join(name.replace("\u00a0", " ").split())
    require(name, "The name is empty")
    require(len(name) <= LONGEST_NAME, f"At most {LONGEST_NAME} letters")
    require(all([" " <= letter != "\x7f" for letter in name]), "That is not a name")
    return name


def _shortened(
    players: "list[tuple[int, str, str]]", changed: "list[str]"
) -> "list[tuple[int, str, str]]":
    """The players, with short names worked out afresh: for each, the first way that is free.
    Only a name that starts like a changed one can be affected, and all 64 would take a second."""
    present = sum([bool(short) for _, short, _ in players])
    require(present <= MOST_PLAYERS, f"At most {MOST_PLAYERS} players")
    starts = {_start_of(name) for name in changed}
    affected = [player for player in players if _start_of(player[2]) in starts]
    waiting = [index for index, (_, short, _) in enumerate(affected) if short]
    leavers = [name for _, short, name in affected if not short]
    shorts = [""] * len(affected)
    for way in range(_WAYS):
        for index in waiting:
            number, _, name = affected[index]
            shorts[index] = _shorten(name, number, way)
        if waiting and way < _WAYS - 1:
            waiting = _clashing(waiting, shorts, leavers)
    fresh = {number: short for (number, _, _), short in zip(affected, shorts)}
    return [(number, fresh.get(number, short), name) for number, short, name in players]


def _start_of(name: str) -> str:
    """The letter that begins each of its short names."""
    return lower((name.lstrip(": ") or "?")[0])


def _clashing(indexes: "list[int]", shorts: "list[str]", leavers: "list[str]") -> "list[int]":
    """Those whose short name is empty, or is another's, or is a leaver's name."""
    used = [lower(short) for short in shorts + leavers]
    return [index for index in indexes if not shorts[index] or used.count(used[index]) > 1]


def _shorten(name: str, number: int, way: int) -> str:
    name = name.replace(":", " ")
    words = name.split() or ["?"]
    if way == 0:
        return name.strip() if _cut(name) == name else ""
    if way == 1:
        return _cut(words[0])
    if way == 2:
        return _cut(words[0], " " + words[-1][0]) if len(words) > 1 else ""
    tails = (
        "." + words[-1][-3:],
        f".{words[0][-2:]} {words[-1][:2]}",
        f"#{number}",
    )
    return _cut(words[0], tails[way - 3])


def _cut(head: str, tail: str = "") -> str:
    room = _ROOM - sum(map(_width, tail))
    for index, letter in enumerate(head):
        room -= _width(letter)
        if room < 0:
            return head[:index].rstrip(" -") + tail
    return head + tail


def _width(letter: str) -> int:
    if letter in "MWmwÆæŒœŴŵĲßÞŊŋ@%":
        return 19 if letter > "z" else 16
    return 7 if letter in "ijlftr .-'" else 10 if "a" <= letter <= "z" else 12
