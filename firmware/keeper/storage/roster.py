"""The players' names. Games hold only their numbers, so a new name keeps the old record."""

from euchre.table import SEAT_NAMES, SEATS
from keeper.storage import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

ROSTER_FILE = "data/players"
_A_LINE = 8  # One checksum for each player would slow the boot, and one for all would risk all.
NO_BREAK = "\u00a0"  # stands for a space inside a field


class Roster:
    """Never changes. keeper.names adds, renames and removes."""

    def __init__(self, fields: "tuple[str, ...]" = ()) -> None:
        """Each field is `number:short name:name`. A player who has left has no short name."""
        self.fields = fields
        self._labelled: tuple[tuple[int, ...], tuple[list[str], list[str]]] = ((), ([], []))

    def players(self) -> "list[tuple[int, str, str]]":
        """Number, short name and name, of those who have left too."""
        parts = [field.replace(NO_BREAK, " ").split(":", 2) for field in self.fields]
        return [(int(number), short, name) for number, short, name in parts]

    def short_name(self, number: int) -> str:
        start = f"{number}:"
        for field in self.fields:
            if field.startswith(start):
                _, short, name = field.split(":", 2)
                return (short or name[:5]).replace(NO_BREAK, " ")
        return f"No. {number}"

    def labels(self, seating: "tuple[int, ...]") -> "tuple[list[str], list[str]]":
        """For each seat, a short name and an initial that no other seat has."""
        if seating != self._labelled[0]:
            names = [self.short_name(n) if n else SEAT_NAMES[s] for n, s in zip(seating, SEATS)]
            self._labelled = seating, (names, _initials(names))
        return self._labelled[1]


def _initials(names: "list[str]") -> "list[str]":
    """First letters. Names that start alike add a letter that differs, or failing that a number."""
    initials = []
    for seat, name in enumerate(names):
        alike = [other for other in names if other[0] == name[0]]
        initial = name[0] if len(alike) == 1 else name[0] + str(seat + 1)
        for at in range(1, max(map(len, alike)) if len(alike) > 1 else 0):
            if len({other[at : at + 1].strip() for other in alike}) == len(alike):
                initial = name[0] + name[at : at + 1].strip()
                break
        initials.append(initial)
    return initials


def encode(roster: Roster) -> bytes:
    fields = list(roster.fields)
    lines = [records.pack("P", fields[at : at + _A_LINE]) for at in range(0, len(fields), _A_LINE)]
    return b"".join(lines) + records.pack("N", [str(len(fields))])


def decode(lines: "Iterable[bytes]") -> "tuple[Roster, bool]":
    """The players whose lines are intact, and whether the file is damaged."""
    kept: list[str] = []
    count, damaged = None, False
    for line in lines:
        try:
            kind, fields = records.unpack(line)
        except ValueError:
            kind, fields = "", []
        if kind == "N":
            count = fields
        elif kind == "P" and all([_is_a_player(field.split(":", 2)) for field in fields]):
            kept += fields
        else:
            damaged = True
    return Roster(tuple(kept)), damaged or count != [str(len(kept))]


def _is_a_player(parts: "list[str]") -> bool:
    return len(parts) == 3 and parts[0].isdigit() and bool(parts[2])
