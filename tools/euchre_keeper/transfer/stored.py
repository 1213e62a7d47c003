"""The games and names in a device's files, read with the firmware's own readers."""

from dataclasses import dataclass, field

from euchre import Game
from euchre.round import Round
from euchre_keeper.books.seatings import players_in
from euchre_keeper.transfer import full_names, game_dates
from euchre_keeper.transfer.backup_contents import is_a_day
from euchre_keeper.transfer.device import Tree
from keeper.storage import current, notation, records, roster
from keeper.storage.archive import ARCHIVE_FOLDER
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE, Roster
from keeper.storage.roster_ids import IDS_FILE

INHERITED = "+"  # begins the roster id of a player who was there before the roster had one


@dataclass
class Stored:
    played: dict[str, Game] = field(default_factory=dict)  # finished or abandoned, by id
    in_progress: Game | None = None
    names: dict[int, str] = field(default_factory=dict)  # by number, of those who have left too
    damaged_lines: dict[str, int] = field(default_factory=dict)  # by file of games
    roster_damaged: bool = False
    archived: set[str] = field(default_factory=set)  # the ids of the games past correcting
    roster_ids: dict[int, str] = field(default_factory=dict)  # by number, where there is one
    rounds: dict[str, Round] = field(default_factory=dict)  # by id, of games that a draw seated
    days: dict[str, str] = field(default_factory=dict)  # by id, of games that a phone dated

    def games(self) -> list[Game]:
        return [*self.played.values(), *([self.in_progress] if self.in_progress else [])]


def read(tree: Tree) -> Stored:
    players, damaged = read_roster(tree)
    full = full_names.decode(tree.get(full_names.FULL_NAMES_FILE, b""))
    names = {number: full.get(name, name) for number, _, name in players.players()}
    stored = Stored(names=names, roster_damaged=damaged)
    days = game_dates.decode(tree.get(game_dates.DATES_FILE, b""))
    stored.days = {id: day for id, day in days.items() if is_a_day(day)}
    if not damaged:
        stored.roster_ids = _roster_ids(list(names), tree.get(IDS_FILE, b"").splitlines())
    for path in sorted(tree):
        folder, _, name = path.rpartition("/")
        if folder == ARCHIVE_FOLDER and name.isdigit():
            _read_games(stored, path, tree[path].splitlines() or [b""])
    stored.archived = set(stored.played)
    if CURRENT_FILE in tree:
        _read_current(stored, tree[CURRENT_FILE].splitlines())
    return stored


def read_roster(tree: Tree) -> tuple[Roster, bool]:
    """The intact players, and whether the file is damaged."""
    if ROSTER_FILE not in tree:
        return Roster(), False
    return roster.decode(tree[ROSTER_FILE].splitlines())


def numbers_in(game: Game) -> set[int]:
    """Every roster number in a game, those of a seating that was later corrected too."""
    return {player for player in players_in(game) if isinstance(player, int)}


def _roster_ids(numbers: list[int], lines: list[bytes]) -> dict[int, str]:
    """For each player, the id that the roster took when they joined it. None if one is damaged."""
    ids: dict[int, str] = {}
    for line in lines:
        try:
            count, _, id = records.unpack_whole(line)[1].partition(" ")
            earlier = records.number(count)
        except records.DAMAGE:
            return {}
        inherited = dict.fromkeys(numbers[:earlier], INHERITED + id)
        ids = inherited | ids | dict.fromkeys(numbers[earlier:], id)
    return ids


def _add_played(stored: Stored, game: Game) -> None:
    """A `round` entry is lifted out, since a record keeps its place beside its game."""
    if game.state.round:
        stored.rounds[game.id] = game.state.round
        opening = tuple(entry for entry in game.opening if entry[0] != "round")
        game = Game(game.id, game.rules, opening, game.entries)
    stored.played[game.id] = game


def _read_games(stored: Stored, path: str, lines: list[bytes]) -> None:
    for line in lines:
        try:
            game = notation.read_game(records.unpack(line)[1])
        except records.DAMAGE:
            stored.damaged_lines[path] = stored.damaged_lines.get(path, 0) + 1
        else:
            _add_played(stored, game)


def _read_current(stored: Stored, lines: list[bytes]) -> None:
    # The game on the screen is decoded apart, so that damage to an earlier one does not cost it.
    on_screen = [line for line in lines if line.startswith((b"H", b"E")) and _is_intact(line)]
    _read_games(stored, CURRENT_FILE, [line for line in lines if line not in on_screen])
    found = current.decode(on_screen)
    game = found.game
    if found.damaged:
        stored.damaged_lines.setdefault(CURRENT_FILE, 1)  # Whole lines are missing.
    if game and game.state.over and game.state.correcting is None and not found.damaged:
        _add_played(stored, game)
    else:
        stored.in_progress = game


def _is_intact(line: bytes) -> bool:
    try:
        records.unpack(line)
    except records.DAMAGE:
        return False
    return True
