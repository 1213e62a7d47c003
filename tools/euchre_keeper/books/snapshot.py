"""A collection at one moment, which tells what has changed since and encodes only that."""

from dataclasses import dataclass

from msgspec.json import encode

from euchre import Game
from euchre_keeper.books.collection import FIRST_LINE, Collection, game_line, other_lines
from euchre_keeper.books.record import Record


@dataclass(slots=True)
class _Entry:
    game: Game  # which never changes
    rest: bytes  # all else that its line says
    contents: object  # None for a removed game
    line: bytes = b""  # once it has been wanted


class Snapshot:
    def __init__(self, games: Collection, earlier: "Snapshot | None" = None) -> None:
        self._games, self._club = games, games.club
        self._entries: dict[str, _Entry] = {}
        known = earlier._entries if earlier else {}
        removed = {id: record for id, record in games.removed.items() if id not in games}
        for counts, records in ((True, games), (False, removed)):
            for id, r in records.items():
                rest = encode((r.date, r.label, r.origin, games.sources.get(id), counts))
                entry = known.get(id)
                if entry is None or entry.game is not r.game or entry.rest != rest:
                    entry = _Entry(r.game, rest, contents_of(r) if counts else None)
                self._entries[id] = entry

    def encoded(self) -> bytes:
        """As `collection.encoded`. The games must not have changed since this was taken."""
        for id, entry in self._entries.items():
            if not entry.line:
                entry.line = encode(game_line(self._games, id)) + b"\n"
        lines = [entry.line for entry in self._entries.values()]
        return b"".join(
            [FIRST_LINE, *lines, *(encode(o) + b"\n" for o in other_lines(self._games))]
        )

    def differs_from(self, other: "Snapshot") -> bool:
        """In what a keeper would call a change, as against the collection's own bookkeeping."""
        return self._club != other._club or self._contents() != other._contents()

    def _contents(self) -> dict[str, object]:
        return {id: entry.contents for id, entry in self._entries.items() if entry.contents}


def contents_of(r: Record) -> object:
    return r.date, r.label, r.round, r.table, r.game.rules, r.game.opening, r.game.entries
