"""What the collection calls a device's players, and which of them the device has renamed.

A pulled record's `origin` holds the device's id, and under `players` the roster number of each
name in its game. That is how a new name reaches a game that the device no longer has.
"""

from dataclasses import replace

from euchre import EuchreError, Game
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.books.seatings import reseated
from euchre_keeper.transfer.stored import INHERITED, Stored, numbers_in

_PLACE = ("night", "round", "table")


class Names:
    """Making one brings the collection's memory of the device's roster up to date."""

    def __init__(self, games: Collection, stored: Stored, device: str) -> None:
        self.renamed: set[tuple[str, str]] = set()  # old name and new
        self.nameless: set[str] = set()  # what stands for a name that the roster has lost
        self._device, self._on_device = device, stored.names
        last = games.rosters.get(device, {})
        present = {
            str(n): f"{stored.roster_ids.get(n, '')}:{name}" for n, name in stored.names.items()
        }
        games.rosters[device] = last | present if stored.roster_damaged else present
        earlier = [record for record in games.values() if record.origin.get("device") == device]
        if not stored.roster_damaged:
            _forget_strangers(earlier, stored, last)
        known = {n: name for record in earlier for name, n in numbers_of(record).items()}
        aliases = games.aliases_in_force()
        self._new = {
            n: aliases.get(folded(name), name)
            for n, name in stored.names.items()
            if n not in known or last.get(str(n), "").partition(":")[2] != name
        }
        self._names = known | self._new

    def followed(self, record: Record) -> Record:
        """With the names that have changed on the device since the last pull."""
        numbers = numbers_of(record)
        names = {old: self._new[n] for old, n in numbers.items() if self._new.get(n, old) != old}
        try:
            record = record.renamed(names) if names else record
        except EuchreError:  # A mend has already seated someone of that name.
            return record
        self.renamed.update(names.items())
        return record

    def record_of(self, game: Game, old: Record) -> Record:
        """A device's game with names for its numbers, and whatever else `old` knows."""
        seated: dict[str, int] = {}
        for number in sorted(numbers_in(game)):
            # Two players may have been merged, or a lost name may have gone to someone else.
            choices = self._names.get(number), self._on_device.get(number)
            name = next((name for name in choices if name and name not in seated), "")
            stand_in = f"No. {number} ({self._device[:4]})"  # unlike another device's No. 7
            if name in ("", stand_in):
                self.nameless.add(stand_in)
            seated[name or stand_in] = number
        named = reseated(game, {number: name for name, number in seated.items()})
        place = {part: old.origin[part] for part in _PLACE if part in old.origin}
        origin = place | {"device": self._device, "players": seated}
        return replace(old, game=named.with_id(old.game.id), origin=origin)


def numbers_of(record: Record) -> dict[str, int]:
    """By name. An edited export may have put anything there."""
    numbers = record.origin.get("players")
    pairs = numbers.items() if isinstance(numbers, dict) else ()
    return {name: number for name, number in pairs if isinstance(number, int)}


def _forget_strangers(earlier: list[Record], stored: Stored, last: dict[str, str]) -> None:
    """A wiped or restored device gives old numbers to other people, who are not renamed players.

    Games that it no longer has lose those numbers, and so keep their names for good.
    """
    held = {game.id for game in stored.games()}
    seems_the_same = any(record.game.id in held for record in earlier) or _continues(
        stored.names, {player for record in earlier for player in numbers_of(record).items()}
    )

    def is_the_same(number: int) -> bool:
        was, now = last.get(str(number), "").partition(":")[0], stored.roster_ids.get(number, "")
        if now and (was or not now.startswith(INHERITED)):
            return was == now
        return seems_the_same and number in stored.names

    for record in earlier:
        numbers = numbers_of(record)
        kept = {name: number for name, number in numbers.items() if is_the_same(number)}
        if kept != numbers and record.game.id not in held:
            record.origin = record.origin | {"players": kept}


def _continues(names: dict[int, str], players: set[tuple[str, int]]) -> bool:
    """For a roster that had no id: it never drops a number or moves a name, and most names stay."""
    changed = [(name, number) for name, number in players if names.get(number) != name]
    return 2 * len(changed) < len(players) and all(
        number in names and name not in names.values() for name, number in changed
    )
