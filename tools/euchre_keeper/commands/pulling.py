"""What `pull` shares with an `import` of a backup."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from euchre_keeper.books import game_list, location, members, saving
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.player_names import printable
from euchre_keeper.night.counting import counting_once
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import backup as backup_file
from euchre_keeper.transfer import from_backup, pull, stored
from euchre_keeper.transfer.pull import Outcome
from keeper.storage.roster import ROSTER_FILE


def pull_device(
    found: stored.Stored,
    device: str,
    path: Path,
    day: str | None,
    take: Sequence[str],
    answers: Answers,
) -> None:
    with (
        saving.changing(path, "a pull") as records,
        members.warning_of_slips(records, path),
        counting_once(records, path, answers) as disputes,
    ):
        taken = {game_list.full_id(id, records) for id in take}
        outcome = pull.merge(records, found, device, day or date.today().isoformat(), taken)
        pull.settle_undone(records, found, device, outcome, answers)
        if day and not outcome.first_new:
            outcome.redated = pull.redate(records, found, device, day, answers)
    tell(outcome, found, disputes, records, path, day)


def import_backup(
    file: Path, path: Path, day: str | None, as_latest: bool, take: Sequence[str], answers: Answers
) -> None:
    backup = backup_file.read_whole(file)
    found = stored.read(backup.tree)
    with (
        saving.changing(path, f"the import of {file.name}") as records,
        members.warning_of_slips(records, path),
        counting_once(records, path, answers) as disputes,
    ):
        taken = {game_list.full_id(id, records) for id in take}
        is_behind = not as_latest and from_backup.is_behind(records, backup, found)
        outcome = from_backup.merge(records, backup, found, day, as_latest, taken)
        if not is_behind:
            device = from_backup.device_of(backup, found)
            pull.settle_undone(records, found, device, outcome, answers)
            if day and not outcome.first_new:
                outcome.redated = pull.redate(records, found, device, day, answers)
    if is_behind:
        click.echo(
            f"The collection may have later news of this device than {file.name} has, so only "
            "games that it lacked were taken. To take the file's corrections too, give --replace."
        )
    tell(outcome, found, disputes, records, path, day, "import")


def tell(
    outcome: Outcome,
    found: stored.Stored,
    disputes: list[str],
    records: Collection,
    collection_path: Path,
    day: str | None,
    verb: str = "pull",
) -> None:
    for dispute in disputes:
        warn(dispute)
    for path, count in found.damaged_lines.items():
        warn(f"skipped {counted(count, 'damaged line')} in {path}.")
    if found.roster_damaged:
        warn(f"{ROSTER_FILE} is damaged.")
    if outcome.nameless:
        warn(f"the device has no name for {', '.join(sorted(outcome.nameless))}.")
    for id in outcome.disputed:
        warn(
            f"game {id} was mended here or on a device, and this device has another version. "
            f"The collection keeps its own. To have the device's, {verb} with --take {id}."
        )
    for id, other in outcome.parted:
        click.echo(
            f"Games {other} and {id} began as one game in a backup, and were played out apart, "
            "so both count. If one was only a correction, `remove` the other."
        )
    for record in outcome.replayed:
        reinstate = location.command_for(collection_path, "reinstate", record.game.id)
        click.echo(
            f"Round {record.round} was played again at table {record.table}, and only the later "
            f"game counts. To count the earlier one too, run `{reinstate}`."
        )
    if outcome.redated:
        click.echo(f"Moved {counted(outcome.redated, 'game')} to {day}.")
    for old, new in sorted(outcome.renamed):
        click.echo(printable(f"{old} is now {new}."))
    click.echo(
        f"{verb.title()}ed {counted(outcome.added, 'new game')}; {outcome.updated:,} updated, "
        f"{outcome.unchanged:,} unchanged. "
        f"{collection_path} holds {counted(len(records), 'game')}."
    )
    if found.in_progress and found.in_progress.entries:
        click.echo(f"The game in progress can be {verb}ed once it is over.")


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)
