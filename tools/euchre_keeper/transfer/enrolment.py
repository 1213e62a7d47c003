"""Finds a draw's players a place in a device's roster, and works out the files that say so.

The phone page runs this too: keep to what MicroPython has. Whatever needs Unicode's tables is
handed in.
"""

from euchre.rules import SHARED
from euchre_keeper.errors import UserError
from euchre_keeper.transfer import full_names
from keeper import names
from keeper.alphabet import LONGEST_NAME
from keeper.storage import draw, roster_ids
from keeper.storage import roster as roster_file
from keeper.storage.store import DRAW_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from euchre_keeper.transfer.device import Tree
    from keeper.storage.roster import Roster

    Key = Callable[[str], str]  # gives what all the spellings of one name share

MOST_ROUNDS = 100
MOST_HANDS = int(SHARED["hands"][1][-1])
_LONGEST_NIGHT = 40
_NIGHT_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.:-"


class TableDraw:
    """`seatings` has four names from North for every round from the first, or none if the table is
    idle in it. `drawable` gives as much of each name as the screens can draw."""

    def __init__(
        self,
        night: str,
        date: str,
        table: int,
        hands: int,
        seatings: "Sequence[Sequence[str]]",
        drawable: "dict[str, str]",
    ) -> None:
        self.night, self.date, self.table, self.hands = night, date, table, hands
        self.seatings, self.drawable = seatings, drawable

    def players(self) -> "list[str]":
        """In the order in which they first sit down."""
        seated = [name for seating in self.seatings for name in seating]
        return [name for at, name in enumerate(seated) if seated.index(name) == at]

    def numbered(self, numbers: "dict[str, int]") -> draw.Draw:
        seats = [tuple(numbers[name] for name in seating) for seating in self.seatings]
        return draw.Draw(self.night, self.date, self.table, self.hands, seats)

    def check(self, key: "Key") -> None:
        table, rounds = self.table, len(self.seatings)
        if not 0 < len(self.night) <= _LONGEST_NIGHT or self.night.strip(_NIGHT_LETTERS):
            raise UserError("Name the night briefly, in plain letters, digits, dots and dashes.")
        if not 0 <= self.hands <= MOST_HANDS:
            raise UserError(
                f"A device plays at most {MOST_HANDS} hands in a round, not {self.hands}."
            )
        if rounds > MOST_ROUNDS:
            raise UserError(f"A device holds {MOST_ROUNDS} rounds, and this draw has {rounds}.")
        if not any(self.seatings):
            raise UserError(f"Table {table} does not play in this draw.")
        for number, seating in enumerate(self.seatings, 1):
            if seating and not len(seating) == len(set(map(key, seating)) - {""}) == 4:
                raise UserError(f"Table {table} needs four different players in round {number}.")
        if (players := len(set(map(key, self.players())))) > names.MOST_PLAYERS:
            raise UserError(
                f"Table {table} seats {players} players, and a device holds {names.MOST_PLAYERS}. "
                "So does a phone. Draw 16 rounds or fewer, or use the tally cards."
            )


class Enrolment:
    """`games` has the roster numbers in each of the device's games, oldest first."""

    def __init__(
        self,
        table: TableDraw,
        tree: "Tree",
        before: "Roster",
        games: "Iterable[Iterable[int]]",
        key: "Key",
        random: str,
    ) -> None:
        wanted = table.players()
        known = full_names.decode(tree.get(full_names.FULL_NAMES_FILE, b""))
        shown = shown_names([(name, table.drawable[name]) for name in wanted], before, known, key)
        on_screen = [shown[name] for name in wanted]
        last_played = {number: at for at, game in enumerate(games, 1) for number in game}
        roster, self.removed = _with_room(before, set(map(key, on_screen)), last_played, key)
        roster = names.add(roster, on_screen, first_free(tree, last_played))
        numbers = {name: names.owner(roster, shown[name]) for name in wanted}
        self.added = [name for name in wanted if not before.has(numbers[name])]
        self.stand_ins = {name: shown[name] for name in wanted if key(shown[name]) != key(name)}

        # The draw goes last, so that a pulled cable never leaves it naming players who are absent.
        self.files: list[tuple[str, bytes]] = []
        if any(known.get(short) != name for name, short in self.stand_ins.items()):
            known.update({short: name for name, short in self.stand_ins.items()})
            self.files.append((full_names.FULL_NAMES_FILE, full_names.encode(known)))
        self.files += roster_files(tree, before, roster, random)
        self.files.append((DRAW_FILE, draw.encode(table.numbered(numbers))))


def first_free(tree: "Tree", held: "Iterable[int]") -> int:
    """The first number that no game can hold, given those that the readable ones do."""
    lost = roster_file.numbers_lost(path.partition("/")[2] for path in tree)
    return max([lost] + list(held)) + 1


def roster_files(
    tree: "Tree", before: "Roster", after: "Roster", random: str
) -> "list[tuple[str, bytes]]":
    """What to write, in order, to change the roster."""
    if after.fields == before.fields:
        return []
    files = [(roster_file.ROSTER_FILE, roster_file.encode(after))]
    if line := roster_ids.line(before, after, random, roster_ids.IDS_FILE in tree):
        files.append((roster_ids.IDS_FILE, tree.get(roster_ids.IDS_FILE, b"") + line))
    return files


def shown_names(
    players: "list[tuple[str, str]]", roster: "Roster", known: "dict[str, str]", key: "Key"
) -> "dict[str, str]":
    """Each player's name on the device, given their own and as much of it as a device draws.

    A stand-in is never a name that is someone else's.
    """
    on_device = [name for _, _, name in roster.players()]
    by_player = {key(known.get(name, name)): name for name in on_device}
    taken = set(map(key, on_device + list(known)))
    reserved = {key(name) for name, _ in players}
    shown = {}
    for name, drawable in players:
        choice = by_player.get(key(name), drawable)
        fits = key(choice) == key(name) and len(choice) <= LONGEST_NAME and _is_named(choice)
        if key(name) not in by_player and (not fits or key(choice) in taken):
            choice = _stand_in(choice, taken | reserved, key)
        shown[name] = by_player[key(name)] = choice
        taken.add(key(choice))
    return shown


def _stand_in(drawable: str, taken: "set[str]", key: "Key") -> str:
    """As much of the name as fits, numbered if that is taken."""
    stem = drawable[: LONGEST_NAME - len(" 999")].rstrip()
    stem, choice = (stem, stem) if _is_named(stem) else ("Player", "Player 1")
    number = 1
    while key(choice) in taken:
        number += 1
        choice = f"{stem} {number}"
    return choice


def _is_named(drawable: str) -> bool:
    """Whether it has a letter or a digit. All that the screens draw beyond ASCII is letters."""
    return any(letter.isalpha() or letter.isdigit() or letter > "~" for letter in drawable)


def _with_room(
    roster: "Roster", needed: "set[str]", last_played: "dict[int, int]", key: "Key"
) -> "tuple[Roster, list[str]]":
    """Less as many players as must go, starting with those who have not played for longest."""
    others = [(n, name) for n, _, name in names.present(roster) if key(name) not in needed]
    excess = max(0, len(needed) + len(others) - names.MOST_PLAYERS)
    # With each one's place in the alphabet, because MicroPython's sort is not stable.
    order = sorted((last_played.get(n, 0), at, n, name) for at, (n, name) in enumerate(others))
    for _, _, number, _ in order[:excess]:
        roster = names.remove(roster, number)
    return roster, [name for _, _, _, name in order[:excess]]
