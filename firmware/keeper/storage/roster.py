"""The players' names. Games hold only their numbers, so a new name keeps the old record."""

from euchre.table import ALL_SEATS, seat_name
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
        self.text = " ".join(fields)  # One string takes half the RAM of 64.
        self._labelled: tuple[tuple[int, ...], tuple[dict[str, str], dict[str, str]]] = (
            (),
            ({}, {}),
        )
        self._staying: tuple[tuple[int, ...], list[int]] = (), []

    @property
    def fields(self) -> "tuple[str, ...]":
        return tuple(self.text.split(" ")) if self.text else ()

    def players(self) -> "list[tuple[int, str, str]]":
        """Number, short name and name, of those who have left too."""
        parts = (field.replace(NO_BREAK, " ").split(":", 2) for field in self.fields)
        return [(int(number), short, name) for number, short, name in filter(_is_whole, parts)]

    def with_players(self, players: "Iterable[tuple[int, str, str]]") -> "Roster":
        """A roster of these players instead, given as `players` returns them."""
        fields = [f"{n}:{short}:{name}".replace(" ", NO_BREAK) for n, short, name in players]
        return Roster(tuple(fields))

    def count(self) -> int:
        """How many players have not left."""
        return sum(["::" not in field for field in self.fields])

    def numbers(self) -> "list[int]":
        """Of the players who have not left, in order of short name."""
        from keeper.alphabet import folded

        # MicroPython calls a sort's key at every comparison, which would take 0.3 s here.
        parts = (field.split(":", 2) for field in self.fields)
        named = [
            (folded(part[1].replace(NO_BREAK, " ")), part[0])
            for part in parts
            if len(part) == 3 and part[1]
        ]
        return [int(number) for _, number in sorted(named) if number.isdigit()]

    def has(self, number: int) -> bool:
        """Whether this player is listed and has not left."""
        return self._find(f"{number}:") >= 0 and not self.has_left(number)

    def staying(self, numbers: "tuple[int, ...]") -> "list[int]":
        """Those of them that it has. One screen asks several times, at 3 ms a player."""
        if numbers != self._staying[0]:
            self._staying = numbers, list(filter(self.has, numbers))
        return self._staying[1]

    def has_left(self, number: int) -> bool:
        return self._find(f"{number}::") >= 0

    def short_name(self, number: int) -> str:
        start = self._find(f"{number}:")
        end = self.text.find(" ", start)
        parts = self.text[start : end if end >= 0 else None].split(":", 2)
        if start < 0 or not _is_whole(parts):
            return f"No. {number}"
        if parts[1]:
            return _with_its_cut_shown(parts[1], parts[2]).replace(NO_BREAK, " ")
        from keeper import names  # Few screens name a player who has left.

        short = names.short_name_of_leaver(self, number, parts[2].replace(NO_BREAK, " "))
        return _with_its_cut_shown(short.replace(" ", NO_BREAK), parts[2]).replace(NO_BREAK, " ")

    def labels(self, seating: "tuple[int, ...]") -> "tuple[dict[str, str], dict[str, str]]":
        """Short names, and initials that no other seat has: by seat and by side."""
        if seating != self._labelled[0]:
            names = [
                self.short_name(player) if player else seat_name(seat, len(seating))
                for player, seat in zip(seating, ALL_SEATS)
            ]
            is_named = any(seating)
            labels = (
                _by_seat(names, is_named),
                _by_seat(_initials([n.replace("…", "") or n for n in names]), is_named),
            )
            self._labelled = seating, labels
        return self._labelled[1]

    def _find(self, beginning: str) -> int:
        """Where the field that begins so is, or -1."""
        if self.text.startswith(beginning):
            return 0
        space = self.text.find(" " + beginning)
        return space + 1 if space >= 0 else -1


def _is_whole(parts: "list[str]") -> bool:
    return (
        len(parts) == 3 and parts[0] != "" and not parts[0].strip("0123456789") and parts[2] != ""
    )


def _with_its_cut_shown(short: str, name: str) -> str:
    """The file holds "Maximili" for Maximilian. A first name that is whole needs no mark."""
    head = short.split(NO_BREAK)[0]
    is_cut = name.startswith(head) and name[len(head) : len(head) + 1] not in NO_BREAK + ":"
    return head + "…" + short[len(head) :] if is_cut else short


def _by_seat(labels: "list[str]", is_named: bool) -> "dict[str, str]":
    found = dict(zip(ALL_SEATS, labels))
    for first in (0, 1):
        side, own = "".join(list(ALL_SEATS)[first : len(labels) : 2]), labels[first::2]
        # Three without names are "Left", and not "Left 1+Left 2+Left 3".
        found[side] = "+".join(own) if is_named or len(own) < 3 else own[0][:-1].strip()
    return found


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


def numbers_lost(file_names: "Iterable[str]") -> int:
    """How many numbers to pass over, given the files in data/. Games still hold the numbers of a
    roster that was damaged, and this is more than any club will have used."""
    return 200 * sum([name.startswith("players.damaged") for name in file_names])


def encode(roster: Roster) -> bytes:
    fields = list(roster.fields)
    lines = [records.pack("P", fields[at : at + _A_LINE]) for at in range(0, len(fields), _A_LINE)]
    return b"".join(lines + [records.pack("N", [str(len(fields))])])


def decode(lines: "Iterable[bytes]") -> "tuple[Roster, bool]":
    """The players whose lines are intact, and whether the file is damaged."""
    kept: list[str] = []
    count, expected, damaged = 0, None, False
    for line in lines:
        try:
            kind, text = records.unpack_whole(line)  # Taking 64 players apart would cost 60 ms.
        except records.DAMAGE:
            kind, text = "", ""
        if kind == "N":
            expected = text
        elif kind == "P" and text.count(":") >= 2 * (text.count(" ") + 1):
            kept.append(text)
            count += text.count(" ") + 1
        else:
            damaged = True
    return Roster(tuple(kept)), damaged or expected != str(count)
