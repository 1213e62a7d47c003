"""Makes and opens the same backups as `backup` and `restore`."""

from euchre_keeper.errors import UserError
from euchre_keeper.phone.board import zip_file
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import backup_contents, backup_text
from euchre_keeper.transfer.backup_contents import Backup
from euchre_keeper.transfer.game_dates import DATES_FILE
from keeper.storage import current, notation, records, roster
from keeper.storage.archive import ARCHIVE_FOLDER
from keeper.storage.current import CURRENT_FILE
from keeper.storage.roster import ROSTER_FILE
from keeper.storage.store import DRAW_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_keeper.transfer.device import Tree

# A backup may be within its 16 MB and still have lines enough to stall the page for minutes.
_MOST_GAMES = 30_000
_MOST_LINES = 5_000  # in any one file outside the archive, but for the days
_MOST_DAYS_A_GAME = 4  # A game that is undone and played again is dated again.


def make(tree: "Tree", device: str, saved: float, day: str) -> bytes:
    if not tree:
        raise UserError("There are no games, names or settings to save yet.")
    members = backup_contents.members(Backup(tree, device, saved, day))
    return backup_text.wrap(zip_file.write(members))


def read(label: str, data: bytes) -> "Tree":
    try:
        archive = zip_file.Reader(backup_text.unwrap(label, data))
        tree = backup_contents.unpack(label, archive.sizes, archive.read).tree
    except zip_file.BadZipError as error:
        raise backup_contents.damaged(label, error)
    lines = {name: contents.count(b"\n") + contents.count(b"\r") for name, contents in tree.items()}
    archived = sum(lines.pop(name) for name in tree if name.startswith(ARCHIVE_FOLDER + "/"))
    dated = lines.pop(DATES_FILE, 0) // _MOST_DAYS_A_GAME
    if max(archived, dated) > _MOST_GAMES or max(lines.values(), default=0) > _MOST_LINES:
        raise UserError(f"{label} holds more than a phone can take, at most {_MOST_GAMES:,} games.")
    return tree


def summary(tree: "Tree") -> str:
    return f"{counted(len(set(games_in(tree))), 'game')} and {counted(_names(tree), 'name')}"


def unfinished(tree: "Tree") -> str:
    """A warning for whoever sends the file to the club, if `import` would pass over a game."""
    game = current.decode(tree.get(CURRENT_FILE, b"").splitlines()).game
    if game and game.entries and (not game.state.over or game.state.correcting is not None):
        return "The game on the screen is not over. For the club's records, save again once it is."
    return ""


def question(present: "Tree", backup: "Tree") -> str:
    """What to ask before a restore, or nothing if the phone has nothing to lose."""
    games, theirs = set(games_in(present)), set(games_in(backup))
    if not (games or _names(present)):
        return ""
    ids = set(map(_id, theirs))
    lost = len([game for game in games if _id(game) not in ids])
    changed = len(games - theirs) - lost
    loses_draw = DRAW_FILE in present and present[DRAW_FILE] != backup.get(DRAW_FILE)
    sentences = [
        f"This replaces the phone's {summary(present)} with the backup's {summary(backup)}.",
        f"You will lose {counted(lost, 'game')} that it lacks." if lost else "",
        f"It has another version of {counted(changed, 'game')}." if changed else "",
        "You will lose this table's draw." if loses_draw else "",
        "To keep a copy, choose Cancel and then Save." if lost or changed else "",
    ]
    return " ".join(filter(None, sentences))


def games_in(tree: "Tree") -> "list[str]":
    """Each intact game that has begun, oldest first, in notation. Playing them out is slow."""
    paths = sorted(path for path in tree if path.startswith(ARCHIVE_FOLDER + "/"))
    found = current.decode(tree.get(CURRENT_FILE, b"").splitlines())
    games = []
    for line in [line for path in paths for line in tree[path].splitlines()] + found.waiting:
        try:
            games.append(records.unpack_whole(line)[1])
        except records.DAMAGE:
            continue
    in_reach = [game for game in (found.previous, found.game) if game and game.entries]
    return games + [" ".join(notation.game_fields(game)) for game in in_reach]


def _names(tree: "Tree") -> int:
    players, _ = roster.decode(tree.get(ROSTER_FILE, b"").splitlines())
    return len(players.fields)


def _id(game: str) -> str:
    return game.partition(" ")[0]
