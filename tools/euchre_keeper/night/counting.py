"""Imports and pulls as the nights need them, with each table counted once and the byes right.

Both may raise QuestionError, after which the games are not to be saved.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from euchre import EuchreError
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing import by_id
from euchre_keeper.books.importing.by_sheet import SheetImport
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.importing.wording import Imported
from euchre_keeper.books.location import file_of
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.night_files import NightFiles
from euchre_keeper.night.scores import Scores


def import_sheet(
    games: Collection, path: Path, name: str, records: list[Record], replace: bool, answers: Answers
) -> Imported:
    """`name` is the file's, with its tab if one was chosen."""
    done, nights = Imported(), _nights(path, games)
    exported = games.under_present_names([record for record in records if record.has_own_id])
    by_id.take_export(games, exported, replace, done)
    new = {record.game.id for record in done.added}
    done.notes += by_id.admit(games, new, {night.id for night in nights}, answers)
    if rows := [_as_spelt_now(r.with_digest(), nights) for r in records if not r.has_own_id]:
        games.follow_former_ids()
        empty = [blank for scores in Scores.of_each(games, nights) for blank in scores.blanks()]
        SheetImport(games, name, rows, replace, answers, done).run(empty)
    done.notes += [f"Warning: {warning}" for warning in settle(games, _nights(path, games))]
    repeats = new - games.keys() - games.removed.keys()
    done.added = [record for record in done.added if record.game.id not in repeats]
    done.already_there += len(repeats)
    return done


@contextmanager
def counting_once(games: Collection, path: Path, answers: Answers) -> Iterator[list[str]]:
    """Goes round a pull. The list then has its warnings."""
    nights = _nights(path, games)
    for scores in Scores.of_each(games, nights):
        scores.reopen_disputes()
    before = {id: (record.date, record.night) for id, record in games.items()}
    warnings: list[str] = []
    yield warnings
    new = {id for id, record in games.items() if before.get(id) != (record.date, record.night)}
    warnings += by_id.admit(games, new, {night.id for night in nights}, answers)
    warnings += settle(games, _nights(path, games))


def settle(games: Collection, nights: list[Evening]) -> list[str]:
    """Follows any change to the games. Returns warnings, such as of a table that is in dispute."""
    warnings = []
    removed_byes = {id for id, record in games.removed.items() if record.is_bye}
    for scores in Scores.of_each(games, nights):
        scores.settle()
        date = scores.night.settings.date
        warnings += [
            f"table {table} has two different scores for round {round} of {date}. "
            "Only one counts. Run `night` to choose which."
            for round, table in scores.disputed()
        ]
    if removed_byes - games.removed.keys():
        warnings.append("a bye still scores by its night's rule. Run `night` to change the rule.")
    return warnings


def follow_renames(nights: list[Evening], games: Collection) -> None:
    """Earlier releases renamed a player in the collection, and not in the nights' files."""
    aliases = games.aliases_in_force() if nights else {}
    for night in nights:
        for name in night.players:
            new = aliases.get(folded(name), name)
            if new != name and night.spelling_of(new) in (None, name):
                night.respell(name, new)


def _as_spelt_now(row: Record, nights: list[Evening]) -> Record:
    """The cards may have been printed before a name was mended."""
    for night in nights:
        if night.respelt and night.settings.date == row.date:
            with suppress(EuchreError):  # Both spellings are at the table, so they are two people.
                row = row.renamed(night.respelt)
    return row


def _nights(path: Path, games: Collection) -> list[Evening]:
    nights, _ = NightFiles(file_of(path)).nights()
    follow_renames(nights, games)
    return nights
