"""Merges a backup's games into the collection, as if its device had been pulled.

A device is always pulled as it is now, but its files can come in any order. An old one must not
undo a correction or a new name.
"""

import hashlib
from dataclasses import replace
from datetime import date

from euchre_keeper.books.collection import Collection
from euchre_keeper.transfer import pull
from euchre_keeper.transfer.backup_contents import Backup
from euchre_keeper.transfer.stored import Stored


def is_behind(games: Collection, backup: Backup, found: Stored) -> bool:
    """Whether the collection may have later news of its device. A pull counts as later."""
    device = device_of(backup, found)
    return device in games.rosters and not 0 < games.saved.get(device, 0) <= backup.saved


def merge(
    games: Collection,
    backup: Backup,
    found: Stored,
    day: str | None,
    as_latest: bool,
    take: set[str],
) -> pull.Outcome:
    """`take` is as for a pull. With `as_latest`, the backup is believed even if it is behind."""
    device = device_of(backup, found)
    day = day or _day_of(backup)
    if as_latest or not is_behind(games, backup, found):
        outcome = pull.merge(games, found, device, day, take)
        saved = backup.saved
    else:
        saved = games.saved.get(device, 0)
        news = _news(games, found, device)
        outcome = pull.merge(games, news, device, day) if news.played else pull.Outcome()
        outcome.unchanged = len(found.played) - len(news.played)
    if saved:
        games.saved[device] = saved
    return outcome


def device_of(backup: Backup, found: Stored) -> str:
    """One that does not name its device shares its oldest game with the device's other backups."""
    return backup.device or hashlib.sha256(next(iter(found.played), "").encode()).hexdigest()[:12]


def _day_of(backup: Backup) -> str:
    """One that does not give its own day is taken to be from this computer's time zone."""
    here = date.fromtimestamp(backup.saved) if backup.saved else date.today()
    return backup.day or here.isoformat()


def _news(games: Collection, found: Stored, device: str) -> Stored:
    """The games that the collection lacks, and the players as it last heard of them."""
    names, ids = dict(found.names), dict(found.roster_ids)
    for key, player in games.rosters[device].items():
        number, (id, _, name) = int(key), player.partition(":")
        if ids.get(number, id) == id:
            names[number], ids[number] = name, id
    known = games.keys() | games.removed.keys()
    played = {id: game for id, game in found.played.items() if id not in known}
    return replace(found, played=played, names=names, roster_ids=ids)
