"""The JSON export: every game with all of its entries, as the collection holds it."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from euchre import EuchreError
from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.record import Record, ShapeError
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells

FORMAT = "euchre-keeper games"
VERSION = 1
DAMAGE = (ShapeError, EuchreError, cells.CellError)


def write(records: Iterable[Record], file: TextIO) -> None:
    games = ",\n".join(json.dumps(record.to_json(), ensure_ascii=False) for record in records)
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n')


def read(text: str) -> list[Record]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"is not JSON: {error}") from error
    ours = isinstance(data, dict) and data.get("format") == FORMAT
    if ours and data.get("version") != VERSION:
        raise UserError("is from a newer Euchre Keeper: upgrade to read it.")
    if not ours or not isinstance(data.get("games"), list):
        raise UserError("is not a JSON file that `export` wrote.")
    records, known = [], KnownHands()
    for number, game in enumerate(data["games"], 1):
        try:
            records.append(checked_record(game, known))
        except DAMAGE as error:
            raise UserError(f"has a damaged game, number {number}: {error}") from error
    return records


def checked_record(data: Any, known: KnownHands | None = None) -> Record:
    """Raises one of DAMAGE for anything that would later trip up a reader of the collection."""
    record = Record.from_json(data, known)
    if not (record.game.id and all(isinstance(name, str) for name in record.game.state.players)):
        raise ShapeError("its id and names must be text")
    record.date = record.date and cells.date(record.date)
    record.has_own_id = True
    return record
