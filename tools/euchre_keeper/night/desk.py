"""The one way in to a collection and its nights, for any number of tabs and other commands.

They stay in memory until something else changes a file, so a score costs little however many
nights came before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock

from euchre_keeper.books import members
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.saving import Change, OpenCollection
from euchre_keeper.errors import UserError
from euchre_keeper.night.counting import follow_renames
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.night_files import NightFiles, encoded
from euchre_keeper.night.scores import Scores, ids_by_night


@dataclass
class Books:
    games: Collection
    nights: list[Evening]  # the latest first; to change one, get it from `night`
    faults: list[str]  # of the nights that cannot be read
    change: Change | None = None  # unless they are only being read
    headcounts: dict[str, int] = field(default_factory=dict)  # by id, once they have been wanted
    _copied: set[str] = field(default_factory=set)
    _scores: dict[str, Scores] = field(default_factory=dict)

    def call_step(self, what: str, *, runs_on: bool = False) -> None:
        """Tells `undo` what is being done: see `Change`."""
        if self.change:
            self.change.what, self.change.runs_on = what, runs_on

    def night(self, id: str) -> Evening:
        """A change works on a copy, which is saved if it comes to differ."""
        for at, night in enumerate(self.nights):
            if night.id == id:
                if self.change and id not in self._copied:
                    self._copied.add(id)
                    self.nights[at] = deepcopy(night)
                return self.nights[at]
        raise UserError("There is no such night. Reload the page.")

    def scores(self, night: Evening) -> Scores:
        if night.id not in self._scores or self._scores[night.id].night is not night:
            self._scores[night.id] = Scores(self.games, night, self.ids)
        return self._scores[night.id]

    def headcount(self, night: Evening) -> int:
        if night.id not in self.headcounts:
            self.headcounts[night.id] = len(night.players)
        return self.headcounts[night.id]

    @cached_property
    def ids(self) -> dict[str, list[str]]:
        """Of each night's games, as they were when this was first read."""
        return ids_by_night(self.games)

    @cached_property
    def names(self) -> list[str]:
        return list(members.names(self.games).values())


class Desk:
    def __init__(self, collection: Path) -> None:
        self._collection = OpenCollection(collection)
        self.path = self._collection.path
        self._night_files = NightFiles(self.path)
        self._turn = Lock()
        self._books = Books(Collection(), [], [])
        self._listing: object = None  # of the nights' files, when they were read or saved

    @contextmanager
    def reading(self) -> Iterator[Books]:
        with self._turn, self._collection.reading() as games:
            if self._is_behind(games) and not self._night_files.listing():
                self._catch_up(games)  # With no nights to settle, this makes no file.
            elif self._is_behind(games):
                with self._collection.changing("") as change:
                    self._catch_up(change.games)
            yield self._books

    @contextmanager
    def changing(self, what: str = "a change on the night page") -> Iterator[Books]:
        """It is all saved when the block ends, or none of it is if the block raises."""
        with self._turn, self._collection.locked():
            with self._collection.changing(what) as change:
                if self._is_behind(change.games):
                    self._catch_up(change.games)
                old, aliases = self._books, dict(change.games.aliases)
                books = Books(change.games, old.nights[:], old.faults, change)
                yield books
                change.beside |= self._changed_files(old.nights, books.nights)
            if books.games.aliases != aliases:
                follow_renames(books.nights, books.games)
            counts = {} if change.beside else old.headcounts
            self._books = Books(books.games, books.nights, books.faults, None, counts)
            self._listing = self._night_files.listing()

    def _changed_files(self, old: list[Evening], new: list[Evening]) -> dict[Path, bytes | None]:
        were, are = ({night.id: night for night in nights} for nights in (old, new))
        return {
            self._night_files.path_of(id): encoded(are[id]) if id in are else None
            for id in were | are
            if were.get(id) is not are.get(id) and were.get(id) != are.get(id)
        }

    def _is_behind(self, games: Collection) -> bool:
        return games is not self._books.games or self._listing != self._night_files.listing()

    def _catch_up(self, games: Collection) -> None:
        """After another command's change."""
        listing, (nights, faults) = self._night_files.listing(), self._night_files.nights()
        follow_renames(nights, games)
        for scores in Scores.of_each(games, nights):
            scores.settle()
        self._books, self._listing = Books(games, nights, faults), listing
