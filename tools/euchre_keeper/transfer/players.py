"""Changes to a device's roster, with the Unicode that the device itself cannot handle."""

import secrets
import unicodedata
from collections.abc import Iterator

from euchre_keeper.errors import UserError
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import enrolment, stored
from euchre_keeper.transfer.device import Device, Tree
from keeper import names
from keeper.alphabet import LONGEST_NAME
from keeper.storage import records
from keeper.storage.roster import ROSTER_FILE, Roster

# The fonts have these: Latin-1, Latin Extended-A, and Romanian's two with a comma.
LATIN = "".join(c for c in map(chr, [*range(0xC0, 0x180), *range(0x218, 0x21C)]) if c.isalpha())
_DRAWABLE = frozenset(map(chr, range(0x20, 0x7F))) | frozenset(LATIN)
# What phones and word processors make of ' " and -, and the invisible marks they leave behind.
_PLAIN = str.maketrans("‘’ʼ´“”‐‑–", "''''\"\"---", "\u00ad\u200b\u200e\u200f\ufeff")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name.translate(_PLAIN)).split())


def drawable(name: str) -> str:
    """As much of the name as the screens can draw."""
    parts = (c if c in _DRAWABLE else unicodedata.normalize("NFKD", c) for c in tidy(name))
    return " ".join("".join(filter(_DRAWABLE.__contains__, "".join(parts))).split())


def checked(given: list[str]) -> list[str]:
    """The names, tidied. One error lists all that the device cannot take."""
    tidied = [tidy(name) for name in given]
    faults = [f"{name!r} {wrong}" for name in tidied if (wrong := fault(name))]
    if faults:
        raise UserError("\n".join([*faults[:10], "No names were changed."]))
    return tidied


def intact_roster(tree: Tree) -> Roster:
    roster, damaged = stored.read_roster(tree)
    if damaged:
        raise UserError(
            f"{ROSTER_FILE} is damaged or from a newer version, so it is left as it is. "
            "`restore` a backup to mend it."
        )
    return roster


def add(roster: Roster, new: list[str], tree: Tree) -> Roster:
    spellings = {_key(name): name for _, _, name in roster.players()}
    wanted = list(dict.fromkeys(spellings.setdefault(_key(name), name) for name in new))
    total = len({name for _, _, name in names.present(roster)} | set(wanted))
    if total > names.MOST_PLAYERS:
        raise UserError(
            f"That would make {total} players, and a device holds {names.MOST_PLAYERS}. "
            "No names were changed."
        )
    held = [number for game in stored.read(tree).games() for number in stored.numbers_in(game)]
    return names.add(roster, wanted, enrolment.first_free(tree, held))


def rename(roster: Roster, old: str, new: str) -> Roster:
    number = number_of(roster, old)
    for other, short, name in roster.players():
        if other != number and _key(name) == _key(new):
            owner = "another player" if short else "a removed player, whose games still use it"
            raise UserError(f"The name {name!r} belongs to {owner}.")
    return names.rename(roster, number, new)


def remove(roster: Roster, name: str) -> Roster:
    return names.remove(roster, number_of(roster, name))


def save(device: Device, tree: Tree, before: Roster, after: Roster) -> None:
    for path, contents in enrolment.roster_files(tree, before, after, secrets.token_hex(6)):
        device.write(path, contents)


def changes(before: Roster, after: Roster) -> Iterator[str]:
    old, new = ({n: name for n, _, name in names.present(roster)} for roster in (before, after))
    for number, name in (old | new).items():
        if number not in new:
            yield f"Removed {name}."
        elif before.has_left(number):
            yield f"Added {name}, who had been removed. Their record is kept."
        elif number not in old:
            yield f"Added {name}."
        elif old[number] != name:
            yield f"{old[number]} is now {name}."
    yield f"The device has {counted(len(new), 'player')}."


def here_file(roster: Roster, here: list[str]) -> bytes:
    """The file that says that these players, and no others, are here tonight."""
    numbers = dict.fromkeys(number_of(roster, name) for name in here)
    return records.pack("A", [str(number) for number in numbers])


def number_of(roster: Roster, wanted: str) -> int:
    for number, _, name in names.present(roster):
        if _key(name) == _key(wanted):
            return number
    raise UserError(f"The device has no player called {wanted!r}. `players` lists them.")


def _key(name: str) -> str:
    return tidy(name).casefold()


def fault(name: str) -> str:
    """Why a device cannot take this name, or "" if it can."""
    if not name:
        return "is empty."
    if len(name) > LONGEST_NAME:
        return f"has {len(name)} letters, and the most is {LONGEST_NAME}."
    if missing := dict.fromkeys(letter for letter in name if letter not in _DRAWABLE):
        return (
            f"has {', '.join(map(repr, missing))}, which the screens cannot draw: "
            "they have ASCII and the accented Latin letters of Europe."
        )
    if not any(letter.isalnum() for letter in name):
        return "has no letter or digit."
    return ""
