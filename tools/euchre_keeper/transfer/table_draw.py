"""Gives a device one table's part of a night's draw."""

import datetime
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from euchre_keeper.books.player_names import folded, printable
from euchre_keeper.draw import Round
from euchre_keeper.transfer import draw_link, players, stored
from euchre_keeper.transfer.device import Device
from euchre_keeper.transfer.enrolment import Enrolment, TableDraw
from keeper import names


@dataclass
class Sent:
    """What the device's roster had to do to take the draw, and how far the table has got."""

    added: list[str] = field(default_factory=list)
    stand_ins: dict[str, str] = field(default_factory=dict)  # what the screen shows, by name
    removed: list[str] = field(default_factory=list)  # to make room
    played: list[int] = field(default_factory=list)  # the night's rounds that it has finished

    def notes(self) -> list[str]:
        """Sentences for the organiser, about anything that is out of the ordinary."""
        notes = [
            f"The device shows {printable(name)} as {shown}. Their games still go to the full name."
            for name, shown in self.stand_ins.items()
        ]
        if self.removed:
            notes.append(
                f"A device holds {names.MOST_PLAYERS} players, so it no longer lists "
                f"{', '.join(self.removed)}. Their records are kept, and `players` adds them again."
            )
        return notes


def send(
    device: Device,
    *,
    night: str,
    date: str,
    table: int,
    hands: int,
    seatings: Sequence[Sequence[str]],
) -> Sent:
    """`seatings` has four names from North for every round from the first, or none if the table
    is idle in it. To redraw, send it all again with the same `night`.

    Pulled rounds have "night", "round" and "table" in their `origin`. If `date` is blank, the pull
    dates them.
    """
    wanted = _checked(night, date, table, hands, seatings)
    tree = device.read()
    held = stored.read(tree)
    games = map(stored.numbers_in, held.games())
    before = players.intact_roster(tree)
    enrolled = Enrolment(wanted, tree, before, games, folded, secrets.token_hex(6))
    for path, contents in enrolled.files:
        device.write(path, contents)
    return Sent(enrolled.added, enrolled.stand_ins, enrolled.removed, _rounds_played(held, night))


def link(
    page: str, *, night: str, date: str, table: int, hands: int, seatings: Sequence[Sequence[str]]
) -> str:
    """The address that does for the phone page at `page` what `send` does for a device."""
    tidied = [[printable(players.tidy(name)) for name in seating] for seating in seatings]
    return f"{page}#{draw_link.encode(_checked(night, date, table, hands, tidied))}"


def seatings_at(table: int, rounds: Sequence[Round]) -> list[tuple[str, ...]]:
    """For `send`. The table is idle in any round that has fewer tables, or that is left out."""
    seated = {each.number: each.tables[table - 1] for each in rounds if table <= len(each.tables)}
    return [seated.get(number, ()) for number in range(1, max(seated, default=0) + 1)]


def _rounds_played(held: stored.Stored, night: str) -> list[int]:
    finished = [round for id, round in held.rounds.items() if held.played[id].state.winner]
    return sorted({round.number for round in finished if round.night == night})


def _checked(
    night: str, date: str, table: int, hands: int, seatings: Sequence[Sequence[str]]
) -> TableDraw:
    drawable = {name: players.drawable(name) for seating in seatings for name in seating}
    date = date and datetime.date.fromisoformat(date).isoformat()
    wanted = TableDraw(night, date, table, hands, seatings, drawable)
    wanted.check(folded)
    return wanted
