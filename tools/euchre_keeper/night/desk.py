"""The one way in to a collection and its nights, for any number of tabs and other commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.saving import Change, OpenCollection
from euchre_keeper.errors import UserError
from euchre_keeper.night.counting import follow_renames
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.night_files import NightFiles, encoded
from euchre_keeper.night.scores import Scores


@dataclass
class Books:
    games: Collection
    nights: list[Evening]  # the latest first
    faults: list[str]  # of the nights that cannot be read
    change: Change | None = None  # unless they are only being read

    def call_step(self, what: str, *, runs_on: bool = False) -> None:
        """Tells `undo` what is being done: see `Change`."""
        if self.change:
            self.change.what, self.change.runs_on = what, runs_on

    def night(self, id: str) -> Evening:
        for night in self.nights:
            if night.id == id:
                return night
        raise UserError("There is no such night. Reload the page.")


class Desk:
    def __init__(self, collection: Path) -> None:
        self._collection = OpenCollection(collection)
        self.path = self._collection.path
        self._night_files = NightFiles(self.path)
        self._turn = Lock()
        self._settled: Collection | None = None

    @contextmanager
    def reading(self) -> Iterator[Books]:
        with self._turn, self._collection.reading() as games:
            if games is not self._settled and self._night_files.nights()[0]:
                with self._collection.changing("") as change:
                    games = change.games
                    self._settle(games)
            yield self._books(games)

    @contextmanager
    def changing(self, what: str = "a change on the night page") -> Iterator[Books]:
        """It is all saved when the block ends, which may raise UserError until a game changes."""
        with self._turn, self._collection.changing(what) as change:
            self._settle(change.games)
            books = replace(self._books(change.games), change=change)
            before = {night.id: encoded(night) for night in books.nights}
            try:
                yield books
            except UserError as error:
                refusal = error  # Raised in here, it would have the whole collection read again.
                change.what = ""
            else:
                for night in books.nights:
                    if (contents := encoded(night)) != before.get(night.id):
                        change.beside[self._night_files.path_of(night)] = contents
                return
        raise refusal

    def _settle(self, games: Collection) -> None:
        """After another command's change."""
        if games is not self._settled:
            for scores in Scores.of_each(games, self._books(games).nights):
                scores.settle()
            self._settled = games

    def _books(self, games: Collection) -> Books:
        nights, faults = self._night_files.nights()
        follow_renames(nights, games)
        return Books(games, nights, faults)
