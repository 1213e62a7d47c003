"""Puts the collection right: removes and reinstates games, renames players, undoes and redoes."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from euchre_keeper.books import game_list, members, saving
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.history import Step
from euchre_keeper.books.player_names import folded, is_guest, printable
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.night import naming
from euchre_keeper.night.club.notes import Note, warning
from euchre_keeper.night.counting import settle
from euchre_keeper.night.desk import Books, Desk
from euchre_keeper.plurals import counted

NO_GAMES = "There are no games in {}. Add some with `pull` or `import`."


class NotSure(UserError):
    """A question. Nothing was changed, and the same request, made `sure`, would be met."""

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(question)
        self.yes = yes


def remove(path: Path, ids: Sequence[str]) -> list[Note]:
    with _changing(path, f"removing {counted(len(set(ids)), 'game')}") as (books, notes):
        games = books.games
        records = [games.remove(id) for id in _found(ids, games, games, "is already removed")]
    return notes + _listed("Removed", records, games)


def reinstate(path: Path, ids: Sequence[str]) -> list[Note]:
    with _changing(path, f"reinstating {counted(len(set(ids)), 'game')}") as (books, notes):
        games = books.games
        found = _found(ids, games, games.removed, "is not removed")
        records = [games.bring_back(id) for id in found]
    return notes + _listed("Put back", records, games)


def rename(path: Path, old: str, new: str, *, sure: bool) -> list[Note]:
    """If `new` already plays, the two are merged, which needs `sure`."""
    new = " ".join(new.split())
    if not folded(new) or printable(new) != new:
        raise UserError("The new name must be ordinary text, and not blank.")
    if is_guest(old):
        raise UserError(
            f"{old} stands for anybody, and not for one player. "
            "Write the name in the sheet or in an export, and use `import --replace`."
        )
    with _changing(path, f"renaming {old} to {new}") as (books, notes):
        old, everyone = members.known_as(old, books.games), members.by_key(books.games)
        other = everyone.get(folded(new)) if folded(new) != folded(old) else None
        changed = naming.rename(books, old, new)
        if other and not sure:
            raise NotSure(
                f"{other.name} already has {counted(len(other.games), 'game')}, and {old} has "
                f"{len(everyone[folded(old)].games):,}. Are they one person?",
                f"Merge {old} into {new}",
            )
    done = f"Merged {old} into {new}" if other else f"Renamed {old} to {new}"
    return [*notes, Note(f"{done} in {counted(changed, 'game')}.")]


def undo(path: Path) -> Note:
    return _told("Undid", saving.undo(path))


def redo(path: Path) -> Note:
    return _told("Redid", saving.redo(path))


def time_of(step: Step) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(step.when))


def _told(verb: str, reversal: saving.Reversal) -> Note:
    step, added, removed, altered = reversal
    counts = {"put back": added, "took out": removed, "changed": altered}
    done = ", ".join(f"{how} {counted(count, 'game')}" for how, count in counts.items() if count)
    return Note(f"{verb} {step.what} ({time_of(step)}): {done or 'no game changed'}.")


@contextmanager
def _changing(path: Path, what: str) -> Iterator[tuple[Books, list[Note]]]:
    """After the block, the list has the nights' warnings."""
    if not path.exists():  # A mistyped path must not leave a folder and a lock behind.
        raise UserError(NO_GAMES.format(path))
    notes: list[Note] = []
    with Desk(path).changing(what) as books:
        yield books, notes
        notes += map(warning, settle(books.games, books.nights))


def _found(
    typed: Sequence[str], games: Collection, among: Mapping[str, Record], otherwise: str
) -> list[str]:
    ids = {game_list.full_id(short, games): short for short in typed}
    for id, short in ids.items():
        if id not in among:
            raise UserError(f"Game {short} {otherwise}. Nothing was changed.")
    return list(ids)


def _listed(done: str, records: list[Record], games: Collection) -> list[Note]:
    table = game_list.table(records, game_list.short_ids(games))
    return [Note(f"{done} {counted(len(records), 'game')}:"), *map(Note, table.splitlines())]
