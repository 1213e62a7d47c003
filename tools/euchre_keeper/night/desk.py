"""The one way in to a collection and its nights, for any number of tabs and other commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.saving import OpenCollection
from euchre_keeper.errors import UserError
from euchre_keeper.night.counting import follow_renames
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.shelf import Shelf, encoded


@dataclass
class Books:
    games: Collection
    nights: list[Evening]  # the latest first
    faults: list[str]  # of the nights that cannot be read

    def night(self, id: str) -> Evening:
        for night in self.nights:
            if night.id == id:
                return night
        raise UserError("There is no such night. Reload the page.")


class Desk:
    def __init__(self, collection: Path) -> None:
        self._kept = OpenCollection(collection)
        self.path = self._kept.path
        self._shelf = Shelf(self.path)
        self._turn = Lock()
        self._settled: Collection | None = None

    @contextmanager
    def reading(self) -> Iterator[Books]:
        with self._turn:
            games = self._kept.read()
            if games is not self._settled and self._shelf.nights()[0]:
                with self._kept.changing(for_undo=False) as games:
                    self._settle(games)
            yield self._books(games)

    @contextmanager
    def changing(self) -> Iterator[Books]:
        """All is on the disk when the block ends. It must raise UserError before it changes a game.

        Nights are written before the collection, since `settle` can work out the rest from them.
        """
        with self._turn, self._kept.changing() as games:
            self._settle(games)
            try:
                with self._saving(games) as books:
                    yield books
                return
            except UserError as error:
                refusal = error  # Raised in here, it would have the whole collection read again.
        raise refusal

    def _settle(self, games: Collection) -> None:
        """After a crash, or another command's change."""
        if games is not self._settled:
            for scores in Scores.of_each(games, self._books(games).nights):
                scores.settle()
            self._settled = games

    def _books(self, games: Collection) -> Books:
        nights, faults = self._shelf.nights()
        follow_renames(nights, games)
        return Books(games, nights, faults)

    @contextmanager
    def _saving(self, games: Collection) -> Iterator[Books]:
        books = self._books(games)
        before = {night.id: encoded(night) for night in books.nights}
        yield books
        for night in books.nights:
            if encoded(night) != before.get(night.id):
                self._shelf.save(night)
