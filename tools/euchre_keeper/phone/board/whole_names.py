"""Names as they were typed. One that a Pico could not hold or draw has a stand-in in the roster,
as when a computer sends it, so a backup is safe on any device."""

from euchre.errors import require
from euchre_keeper.transfer import full_names
from euchre_keeper.transfer.full_names import FULL_NAMES_FILE
from keeper import alphabet
from keeper.storage.roster import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from keeper.flow.session import Session
    from keeper.storage.files import Files

    Labels = dict[str, str]

_LONGEST = 100  # letters, as in a draw


class WholeRoster(Roster):
    """It gives the whole name wherever the flow asks for a short one or an initial."""

    def __init__(self, fields: "tuple[str, ...]", known: "dict[str, str]") -> None:
        super().__init__(fields)
        self.known = known  # by stand-in
        self._names = {number: known.get(name, name) for number, _, name in self.players()}

    def with_players(self, players: "Iterable[tuple[int, str, str]]") -> Roster:
        return WholeRoster(super().with_players(players).fields, self.known)

    def short_name(self, number: int) -> str:
        return self._names.get(number) or super().short_name(number)

    def numbers(self) -> "list[int]":
        named = [(alphabet.folded(self._names[n]), n) for n, short, _ in self.players() if short]
        return [number for _, number in sorted(named)]

    def labels(self, seating: "tuple[int, ...]") -> "tuple[Labels, Labels]":
        names, _ = super().labels(seating)
        for side in names:
            if len(side) > 1 and "+" in names[side]:
                names[side] = " & ".join([names[seat] for seat in list(side)])
        return names, names


def read(files: "Files", roster: Roster) -> Roster:
    return WholeRoster(roster.fields, full_names.decode(files.read(FULL_NAMES_FILE) or b""))


def write(files: "Files", before: Roster, after: Roster) -> None:
    if known_to(after) != known_to(before):
        files.write(FULL_NAMES_FILE, full_names.encode(known_to(after)))


def known_to(roster: Roster) -> "dict[str, str]":
    return roster.known if isinstance(roster, WholeRoster) else {}


def tidied(typed: str) -> str:
    return " ".join(typed.split())


def admitting(session: "Session", name: str) -> "tuple[Session, str]":
    """The session with any stand-in noted, and what the roster is to hold for this name."""
    from euchre_keeper.transfer.enrolment import shown_names

    require(len(name) <= _LONGEST, f"A name has at most {_LONGEST} letters")
    roster, known = session.roster, known_to(session.roster)
    drawable = tidied("".join(filter(_is_drawn, name)))
    held = shown_names([(name, drawable)], roster, known, alphabet.lower)[name]
    if held not in known and alphabet.lower(held) == alphabet.lower(name):
        return session, name
    known = dict(known)
    known[held] = name
    return session.but(roster=WholeRoster(roster.fields, known)), held


def _is_drawn(letter: str) -> bool:
    return letter <= "~" or alphabet.folded(letter)[0] in "abcdefghijklmnopqrstuvwxyz"
