"""What an import did and did not do, and the words for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from euchre_keeper.books.game_list import result
from euchre_keeper.books.importing.comparing import Match, hands
from euchre_keeper.books.record import Record
from euchre_keeper.plurals import counted

_MOST_LISTED = 10


@dataclass
class Imported:
    added: list[Record] = field(default_factory=list)
    already_there: int = 0
    replaced: list[Match] = field(default_factory=list)
    taken_out: list[Record] = field(default_factory=list)
    removed: int = 0  # by the user, and so left out
    differences: list[str] = field(default_factory=list)  # which --replace would take
    notes: list[str] = field(default_factory=list)

    def results(self) -> Iterator[str]:
        unfinished = sum(not record.game.state.winner for record in self.added)
        note = f" ({unfinished} unfinished)" if unfinished else ""
        added = counted(len(self.added), "game")
        yield f"Imported {added}{note}; {self.already_there:,} already there."
        yield from listed("Replaced {} with the sheet's version.", map(difference, self.replaced))
        yield from listed(
            "Took out {} that the sheet no longer has.", map(described, self.taken_out)
        )

    def warnings(self) -> Iterator[str]:
        if self.removed:
            yield f"Left out {counted(self.removed, 'game')} that you had removed."
        heading = "The sheet differs in {}. To take its version, add --replace."
        yield from listed(heading, self.differences)
        yield from self.notes


def listed(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing if there are no lines. Their count goes in the heading's braces."""
    lines = [f"  {line}" for line in lines]
    more = ["  and more"] if len(lines) > _MOST_LISTED else []
    return lines and [heading.format(counted(len(lines), "game")), *lines[:_MOST_LISTED], *more]


def beside(news: Sequence[Record], olds: Sequence[Record]) -> Iterator[str]:
    for title, records in ("New", news), ("Already there", olds):
        scored = (record for record in records if any(record.game.state.score))
        yield from (f"  {title}: {described(record)}" for record in islice(scored, 3))


def described(record: Record) -> str:
    place = {"game": record.label, "round": record.round, "table": record.table}
    parts = [record.date, *(f"{name} {value}" for name, value in place.items() if value)]
    return " ".join(filter(None, [*parts, f"({result(record.game.state)})"]))


def difference(match: Match) -> str:
    was, now = ("; ".join(map(described, records)) for records in (match.old, match.new))
    if was != now:
        return f"{was} is now {now}"
    agree = [one == other for one, other in zip(*(hands(m[0]) for m in match), strict=False)]
    return f"{was}: " + (
        "its loners or rules differ" if all(agree) else f"hand {agree.index(False) + 1} differs"
    )
