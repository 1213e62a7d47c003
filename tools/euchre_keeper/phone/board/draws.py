"""Takes a table's draw from a link, as a Pico takes it from `send`."""

import os

from euchre.game import Game
from euchre_keeper.errors import UserError
from euchre_keeper.phone.board import backups, zip_file
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import draw_link
from euchre_keeper.transfer.enrolment import Enrolment
from keeper import alphabet
from keeper.storage import current, draw, notation, records, roster
from keeper.storage.store import DRAW_FILE, ROUNDS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_keeper.transfer.device import Tree
    from euchre_keeper.transfer.enrolment import TableDraw

_RECENT_GAMES = 100  # are enough to say who has not played lately, and are quick to read


def take(tree: "Tree", fragment: str) -> "tuple[str, Tree]":
    """A question for the user, and the files to change if they agree. There may be none."""
    table = draw_link.decode(fragment, zip_file.inflated)
    players, is_damaged = roster.decode(tree.get(roster.ROSTER_FILE, b"").splitlines())
    if is_damaged and roster.ROSTER_FILE in tree:
        raise UserError("This phone's list of players is damaged. Restore a backup to mend it.")
    games = list(map(_numbers_in, backups.games_in(tree)[-_RECENT_GAMES:]))
    enrolled = Enrolment(table, tree, players, games, alphabet.lower, os.urandom(6).hex())
    changes = {name: data for name, data in enrolled.files if tree.get(name) != data}
    held, new = _held(tree), draw.decode([dict(enrolled.files)[DRAW_FILE]])
    game = _catch_up(new, tree)
    if held and _is_no_news(held, new) and set(changes) <= {DRAW_FILE}:
        return f"This phone already has this draw for table {table.table}.", {}
    paragraphs = [
        f"Keep score for table {table.table} on {table.date}?",
        _under_way(new, game),
        _seating(table, new, game),
        _replacing(held, new) if held else "",
        _names(enrolled),
    ]
    return "\n\n".join(filter(None, paragraphs)), changes


def _numbers_in(game: str) -> "list[int]":
    try:
        seats = notation.read_game(game.split(" ")).state.players
    except records.DAMAGE:
        return []
    return [number for number in seats if isinstance(number, int)]


def _held(tree: "Tree") -> "draw.Draw | None":
    try:
        return draw.decode([tree.get(DRAW_FILE, b"")])
    except records.DAMAGE:
        return None


def _catch_up(new: draw.Draw, tree: "Tree") -> Game:
    """Notes in the draw the rounds that were finished here, and returns the game on the screen."""
    draw.read_progress(new, [tree.get(ROUNDS_FILE, b"")])
    found = current.decode(tree.get(current.CURRENT_FILE, b"").splitlines())
    for game in (found.previous, found.game):
        if game and game.state.winner:
            new.note(game)
    return found.game or Game("")


def _place(each: draw.Draw) -> "tuple[str, int]":
    return each.night, each.table


def _seats(each: draw.Draw, number: int) -> "tuple[int, ...]":
    return each.seatings[number - 1] if number <= len(each.seatings) else ()


def _changed_rounds(held: draw.Draw, new: draw.Draw) -> "list[int]":
    numbers = sorted(set(held.rounds() + new.rounds()))
    return [number for number in numbers if _seats(held, number) != _seats(new, number)]


def _is_no_news(held: draw.Draw, new: draw.Draw) -> bool:
    """The board's code leaves out each round that has a score, such as those kept here."""
    is_alike = (_place(held), held.date, held.hands) == (_place(new), new.date, new.hands)
    changed = _changed_rounds(held, new)
    return is_alike and all(n in new.played and not _seats(new, n) for n in changed)


def _seating(table: "TableDraw", new: draw.Draw, game: Game) -> str:
    """Names the players of the round in hand, by which a table can tell that the code is theirs."""
    reached = new.round_of(game) or max(new.played or (0,))
    left = [number for number in new.rounds() if number >= reached and number not in new.played]
    if not left:
        return "It has no more rounds for this phone to play."
    north, east, south, west = table.seatings[left[0] - 1]
    seats = f"Round {left[0]} is {north} and {south} against {east} and {west}."
    may_be_late = not reached and len(left) > 1
    return seats + (" For a later round, press Menu, then Choose round." if may_be_late else "")


def _under_way(new: draw.Draw, game: Game) -> str:
    """A game that has begun is left alone, whatever the new draw says."""
    round = game.state.round
    if game.state.over or not game.entries:
        return ""
    if not (round and new.round_of(game)):
        return "The game on the screen is not part of this night. Finish it first, or abandon it."
    seats = _seats(new, round.number)
    if round.table == new.table and (not seats or set(seats) == set(game.state.players)):
        return f"Round {round.number} carries on."
    kept = "its old players" if round.table == new.table else f"table {round.table}'s players"
    remedy = "start it again" if seats else "abandon it"
    return f"Round {round.number} has begun with {kept}. To {remedy}, press Menu, then New game."


def _replacing(held: draw.Draw, new: draw.Draw) -> str:
    if _place(held) == _place(new):
        changed = [number for number in _changed_rounds(held, new) if number not in new.played]
        what = f"changes {_listed(changed)}" if changed else "replaces this table's draw"
        return f"It {what}. Rounds that were played are kept. If in doubt, scan the board's code."
    replaces = f"It replaces the draw for table {held.table} on {held.date}."
    if held.night == new.night and new.played:
        scored = _listed(sorted(new.played))
        return (
            f"{replaces} This phone has already scored {scored}, which will not count for "
            f"table {new.table}. If it had the wrong table, tell the organiser."
        )
    return replaces + (" This code is for an earlier night." if new.date < held.date else "")


def _listed(numbers: "list[int]") -> str:
    *others, last = map(str, numbers)
    return f"rounds {', '.join(others)} and {last}" if others else f"round {last}"


def _names(enrolled: Enrolment) -> str:
    added, removed = counted(len(enrolled.added), "name"), ", ".join(enrolled.removed)
    adds = f"This adds {added} to the phone, and keeps its games." if enrolled.added else ""
    return adds + (f" To make room, it will no longer list {removed}." if removed else "")
