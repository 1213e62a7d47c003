"""The players' names. Games hold only their numbers, so a new name keeps the old record."""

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
        self._seated: dict[int, str] = {}

    def players(self) -> "list[tuple[int, str, str]]":
        """Number, short name and name, of those who have left too."""
        parts = [field.replace(NO_BREAK, " ").split(":", 2) for field in self.fields]
        return [(int(number), short, name) for number, short, name in parts]

    def short_name(self, number: int) -> str:
        if number not in self._seated:
            if len(self._seated) > 16:
                self._seated.clear()
            start = f"{number}:"
            found = [field for field in self.fields if field.startswith(start)]
            _, short, name = found[0].split(":", 2) if found else ("", f"No. {number}", "")
            self._seated[number] = (short or name[:5]).replace(NO_BREAK, " ")
        return self._seated[number]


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
