"""What the buttons of the Files page do."""

from collections.abc import Callable
from pathlib import Path

import click

from euchre import make_rules
from euchre_keeper.books import saving
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.errors import UserError
from euchre_keeper.night import devices
from euchre_keeper.night.club import archive, intake, mending
from euchre_keeper.night.club.notes import Note, Offer
from euchre_keeper.night.form import Form
from euchre_keeper.sheets import dates, files, settings
from euchre_keeper.sheets.layout import columns
from euchre_keeper.transfer import backup, players, stored
from euchre_keeper.transfer.device import opened


def add(file: Path, path: Path, form: Form) -> list[Note]:
    if archive.is_one(file):
        raise UserError(f"{file.name} is a backup of a whole club. Use Restore for it.")
    day, replace, answers = _day(form), form.flag("replace"), _answers(form)
    if backup.is_meant_as_one(file):
        return intake.add_backup(file, path, day, replace, form.texts("take", 0), answers)
    remarks: list[str] = []
    rules, tab = make_rules(settings.parsed(form.texts("set", 0))), form.text("tab") or None
    named = columns.parsed(form.text("columns")) if form.text("columns") else []
    records = files.read(file, rules, remarks.append, named, day or "", tab)
    if not (all(record.date for record in records) or form.flag("undated")):
        return [
            Note(
                f"{file.name} has games with no date. When were they played?",
                True,
                offer=Offer("Add them on this day", {"date": ""}, typed="date"),
            ),
            Note(
                "Games with no date count in no season.",
                True,
                offer=Offer("Add them with no date", {"undated": True}),
            ),
        ]
    return [*intake.add_sheet(file, tab, records, path, replace, answers), *map(Note, remarks)]


def restore(file: Path, path: Path, form: Form) -> list[Note]:
    return [Note(archive.restore(file, path, sure=form.flag("sure")))]


def pull(path: Path, form: Form) -> list[Note]:
    with opened(None, _folder(form)) as device:
        id, found = device.id(), stored.read(device.read())
    return intake.add_device(found, id, path, _day(form), form.texts("take", 0), _answers(form))


def send_names(_path: Path, form: Form) -> list[Note]:
    if not (names := players.checked(form.texts("names", 0))):
        raise UserError("Tick the names to send.")
    with devices.opened_to_write(_folder(form)) as device:
        tree = device.read()
        before = players.intact_roster(tree)
        after = players.add(before, names, tree)
        players.save(device, tree, before, after)
    return [Note(" ".join(players.changes(before, after)))]


def undo(path: Path, form: Form) -> list[Note]:
    return _reverse("undo", mending.undo, path, form)


def redo(path: Path, form: Form) -> list[Note]:
    return _reverse("redo", mending.redo, path, form)


def next_steps(path: Path) -> dict[str, str]:
    """What `undo` and `redo` would reverse, or blank."""
    return {
        verb: f"{step.what} ({mending.time_of(step)})" if step else ""
        for verb, step in zip(("undo", "redo"), saving.next_steps(path), strict=True)
    }


def _reverse(verb: str, reverse: Callable[[Path], Note], path: Path, form: Form) -> list[Note]:
    if form.text("seen") != next_steps(path)[verb]:
        raise UserError(f"Something else has changed since. See what {verb.title()} says now.")
    return [reverse(path)]


def _answers(form: Form) -> Answers:
    return Answers(frozenset(form.texts("same_as", 0)), frozenset(form.texts("other_than", 0)))


def _day(form: Form) -> str | None:
    try:
        return str(dates.DAY(form.text("date"))) if form.text("date") else None
    except click.BadParameter as error:
        raise UserError(error.message) from error


def _folder(form: Form) -> Path | None:
    folder = devices.folder_in(form)
    if folder and not folder.is_dir():
        raise UserError(f"There is no folder called {folder}.")
    return folder
