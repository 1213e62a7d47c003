"""Adds a sheet, a phone's file or a device's games to the collection.

Each way in may raise QuestionError, and has then changed nothing.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from euchre_keeper.books import game_list, members, saving
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.location import command_for
from euchre_keeper.books.record import Record
from euchre_keeper.night.club.notes import Note, Offer, warning
from euchre_keeper.night.counting import counting_once, import_sheet
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import backup as backup_file
from euchre_keeper.transfer import from_backup, pull, stored
from keeper.storage.roster import ROSTER_FILE


def add_sheet(
    sheet: Path, tab: str | None, records: list[Record], path: Path, replace: bool, answers: Answers
) -> list[Note]:
    name = f"{sheet.name} ({tab})" if tab else sheet.name  # Each tab is a sheet of its own.
    with saving.changing(path, f"the import of {sheet.name}") as games:
        known = set(members.by_key(games))
        done = import_sheet(games, path, name, records, replace, answers)
    return [
        *_slips(known, games, path),
        *map(Note, done.results()),
        *(Note(line, is_warning=True) for line in done.warnings()),
    ]


def add_device(
    found: stored.Stored,
    device: str,
    path: Path,
    day: str | None,
    take: Sequence[str],
    answers: Answers,
) -> list[Note]:
    with saving.changing(path, "a pull") as games, counting_once(games, path, answers) as disputes:
        known, taken = set(members.by_key(games)), {game_list.full_id(id, games) for id in take}
        outcome = pull.merge(games, found, device, day or date.today().isoformat(), taken)
        pull.settle_undone(games, found, device, outcome, answers)
        if day and not outcome.first_new:
            outcome.redated = pull.redate(games, found, device, day, answers)
    return [
        *_slips(known, games, path),
        *map(warning, disputes),
        *_told(outcome, found, games, path, day, "pull"),
    ]


def add_backup(
    file: Path, path: Path, day: str | None, as_latest: bool, take: Sequence[str], answers: Answers
) -> list[Note]:
    backup = backup_file.read_whole(file)
    found = stored.read(backup.tree)
    with (
        saving.changing(path, f"the import of {file.name}") as games,
        counting_once(games, path, answers) as disputes,
    ):
        known, taken = set(members.by_key(games)), {game_list.full_id(id, games) for id in take}
        is_behind = not as_latest and from_backup.is_behind(games, backup, found)
        outcome = from_backup.merge(games, backup, found, day, as_latest, taken)
        if not is_behind:
            device = from_backup.device_of(backup, found)
            pull.settle_undone(games, found, device, outcome, answers)
            if day and not outcome.first_new:
                outcome.redated = pull.redate(games, found, device, day, answers)
    behind = Note(
        f"The collection may have later news of this device than {file.name} has, so only "
        "games that it lacked were taken.",
        advice=" To take the file's corrections too, give --replace.",
        offer=Offer("Take the file’s corrections too", {"replace": True}),
    )
    return [
        *_slips(known, games, path),
        *([behind] if is_behind else []),
        *map(warning, disputes),
        *_told(outcome, found, games, path, day, "import"),
    ]


def _slips(known: set[str], games: Collection, path: Path) -> Iterator[Note]:
    for new, other in members.slips(known, games):
        yield warning(
            f"{new} is a new name, and much like {other}.",
            f" If they are one player:\n    {members.rename_command(new, other, path)}",
            Offer(f"Merge {new} into {other}", {"old": new, "new": other, "sure": True}, "rename"),
        )


def _told(
    outcome: pull.Outcome,
    found: stored.Stored,
    games: Collection,
    path: Path,
    day: str | None,
    verb: str,
) -> Iterator[Note]:
    for file, count in found.damaged_lines.items():
        yield warning(f"skipped {counted(count, 'damaged line')} in {file}.")
    if found.roster_damaged:
        yield warning(f"{ROSTER_FILE} is damaged.")
    if outcome.nameless:
        yield warning(f"the device has no name for {', '.join(sorted(outcome.nameless))}.")
    for id in outcome.disputed:
        yield warning(
            f"game {id} was mended here or on a device, and this device has another version. "
            "The collection keeps its own.",
            f" To have the device's, {verb} with --take {id}.",
            Offer("Take the device’s version", {"take": [id]}),
        )
    for id, other in outcome.parted:
        yield Note(
            f"Games {other} and {id} began as one game in a backup, and were played out apart, "
            "so both count.",
            advice=" If one was only a correction, `remove` the other.",
            offer=Offer(f"Remove {other}: {id} corrects it", {"ids": [other]}, "remove"),
        )
    for record in outcome.replayed:
        reinstate = command_for(path, "reinstate", record.game.id)
        yield Note(
            f"Round {record.round} was played again at table {record.table}, and only the later "
            "game counts.",
            advice=f" To count the earlier one too, run `{reinstate}`.",
            offer=Offer("Count the earlier one too", {"ids": [record.game.id]}, "reinstate"),
        )
    if outcome.redated:
        yield Note(f"Moved {counted(outcome.redated, 'game')} to {day}.")
    for old, new in sorted(outcome.renamed):
        yield Note(f"{old} is now {new}.")
    yield Note(
        f"{verb.title()}ed {counted(outcome.added, 'new game')}; {outcome.updated:,} updated, "
        f"{outcome.unchanged:,} unchanged.",
        advice=f" {path} holds {counted(len(games), 'game')}.",
    )
    if found.in_progress and found.in_progress.entries:
        yield Note(f"The game in progress can be {verb}ed once it is over.")
