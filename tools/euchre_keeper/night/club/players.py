"""What the Players page shows and does."""

from pathlib import Path
from typing import Any

from euchre_keeper.books import members
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import is_guest
from euchre_keeper.night.club import mending
from euchre_keeper.night.club.notes import Note
from euchre_keeper.night.form import Form


def everyone(games: Collection) -> list[dict[str, Any]]:
    listed = []
    for _, member in sorted(members.by_key(games).items()):
        played = [games[id] for id in member.games if not games[id].is_bye]
        if not is_guest(member.name):
            last = max((record.date[:10] for record in played), default="")
            listed.append({"name": member.name, "games": len(played), "last": last})
    return listed


def rename(path: Path, form: Form) -> list[Note]:
    return mending.rename(path, form.text("old"), form.text("new"), sure=form.flag("sure"))
