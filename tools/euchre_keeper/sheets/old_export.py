"""What an earlier export holds that a new one lacks.

The two are compared as they are written, and not as games: reading a game passes over a note in a
spare column, which is the user's all the same.
"""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from euchre_keeper.plurals import counted
from euchre_keeper.sheets import json_games

_NOT_AN_EXPORT = "is not as `export` wrote it"


def loss(old: Path, new: bytes) -> str:
    """As words to follow the old file's name, which are empty if nothing would be lost."""
    parts, noun = (_games, "game") if new.startswith(b"{") else (_rows, "row")
    if old.stat().st_size > 2 * len(new) + 1_000_000:  # It need not be read, however large it is.
        return "holds far more than the new export"
    if new.startswith(contents := old.read_bytes()):
        return ""
    try:
        # Hashes, because the rows of 10,000 games would take more memory than the games do.
        lost = Counter(map(hash, parts(contents))) - Counter(map(hash, parts(new)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, csv.Error):
        return _NOT_AN_EXPORT
    return f"has {counted(lost.total(), noun)} that the new export lacks" if lost else ""


def _rows(contents: bytes) -> Iterator[object]:
    """The cells go by their headings, since only some exports have the last few columns."""
    rows = csv.reader(io.TextIOWrapper(io.BytesIO(contents), "utf-8-sig", newline=""))
    headings = next(rows, [])
    if headings[:2] != ["sheet_version", "game"]:
        raise ValueError(headings)
    for cells in filter(any, rows):
        yield tuple(
            pair for pair in zip_longest(headings, cells) if pair[1] and pair[0] != "origin"
        )


def _games(contents: bytes) -> Iterator[object]:
    """Of a game's `origin`, only the round and the table are more than bookkeeping."""
    export = json.loads(contents)
    games = export.pop("games")
    if export != {"format": json_games.FORMAT, "version": json_games.VERSION}:
        raise ValueError(export)
    for game in games:
        game["origin"] = [game["origin"].get(part) for part in ("round", "table")]
        yield json.dumps(game, sort_keys=True)
