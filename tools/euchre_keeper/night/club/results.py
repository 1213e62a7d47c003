"""What the Results page shows and does."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from euchre_keeper.books import ranking, saving
from euchre_keeper.books.outcomes import night_key
from euchre_keeper.night import actions, labels
from euchre_keeper.night.club import mending
from euchre_keeper.night.club.notes import Note
from euchre_keeper.night.desk import Books, Desk
from euchre_keeper.night.form import Form
from euchre_keeper.plurals import counted

# By action, the button that says yes, and what is said afterwards.
_WORDS = {
    "name-night": ("Name the night", "The name is saved."),
    "join": ("Join the nights", "The nights are now one. You can undo that on the Files page."),
    "delete": ("Delete the night", "The night is deleted. You can undo that on the Files page."),
}


def contents(books: Books) -> dict[str, Any]:
    club, today = books.games.club, date.today().isoformat()
    begun = [season for season in club.seasons if season.first <= today]
    return {
        "club": club.to_json(),
        "season": max(begun, key=lambda season: season.first).name if begun else "",
        "nights": sorted(_nights(books), key=lambda night: night["date"], reverse=True),
        "has_games": bool(books.games),
        "orders": [[order, ranking.in_words(order)] for order in ranking.ORDERS],
        "ties": [[tie, ranking.in_words(tie)] for tie in ranking.TIES],
    }


def _nights(books: Books) -> list[dict[str, Any]]:
    """Those that were run here, and each other day that has games."""
    names, label_of = books.games.club.night_names, labels.of(books.nights, books.games)
    days = {night_key(record): record.date[:10] for record in books.games.values() if record.date}
    run_here = {night.id: night.settings.date for night in books.nights}
    return [
        {
            "key": key,
            "date": day,
            "name": names.get(key, ""),
            "label": label_of.get(key) or f"{day} {names.get(key, '')}".rstrip(),
            "has_games": key in days,
            "was_run_here": key in run_here,
        }
        for key, day in (run_here | days).items()
    ]


def set_up_club(path: Path, settings: Mapping[str, Any]) -> list[Note]:
    with saving.changing(path, "a change to the club’s settings") as games:
        games.club = games.club.changed(settings)
    return [Note("The club’s settings are saved.")]


def change_night(action: str, desk: Desk, form: Form) -> list[Note]:
    """One that came from a sheet or a device has no file, and so is not the desk's to change."""
    with desk.reading() as books:
        was_run_here = any(night.id == form.text("night") for night in books.nights)
    if not was_run_here and action != "join":
        (_delete_day if action == "delete" else _name_day)(desk.path, form)
    else:
        try:
            with desk.changing() as books:
                actions.act(action, books, form)
        except actions.Question as question:
            raise mending.NotSure(str(question), _WORDS[action][0]) from question
    return [Note(_WORDS[action][1])]


def _name_day(path: Path, form: Form) -> None:
    with saving.changing(path, "naming a night") as games:
        games.club = games.club.with_night_named(form.text("night"), form.text("name"))


def _delete_day(path: Path, form: Form) -> None:
    """Its games are removed, so that they stay out when their sheet is added again."""
    with saving.OpenCollection(path).reading() as games:
        ids = [id for id, record in games.items() if night_key(record) == form.text("night")]
    if not form.flag("sure"):
        question = f"Delete that night’s {counted(len(ids), 'game')}?"
        raise mending.NotSure(question, _WORDS["delete"][0])
    mending.remove(path, ids)
