"""The nights of a collection: one JSON file for each, in a folder beside it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from euchre_keeper.books.record import WHOLE_NIGHT
from euchre_keeper.draw import Round
from euchre_keeper.errors import UserError
from euchre_keeper.night.evening import Clock, Evening, Loan, Settings

HEADER = {"format": "euchre-keeper night", "version": 1}
_FILES = f"{WHOLE_NIGHT}????????.json"  # and not a copy that a syncing program leaves beside one


class NightFiles:
    def __init__(self, collection: Path) -> None:
        self._folder = collection.with_name(f"{collection.name}.nights")

    def nights(self) -> tuple[list[Evening], list[str]]:
        """The latest first, and what is wrong with each file that cannot be read."""
        found, faults = [], []
        for path in self._folder.glob(_FILES):
            try:
                found.append(_read(path))
            except UserError as error:
                faults.append(str(error))
        return sorted(found, key=lambda night: -night.begun), faults

    def path_of(self, night: Evening) -> Path:
        return self._folder / f"{night.id}.json"


def encoded(night: Evening) -> bytes:
    fields = {
        "begun": night.begun,
        "seed": night.seed,
        "settings": asdict(night.settings),
        "rounds": [each.as_json() for each in night.rounds],
        "pairs": night.pairs,
        "respelt": night.respelt,
        "loans": {table: loan._asdict() for table, loan in night.loans.items()},
        "clock": asdict(night.clock),
    }
    return f"{json.dumps(HEADER | fields, ensure_ascii=False)}\n".encode()


def _read(path: Path) -> Evening:
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] == HEADER["format"] and fields["version"] == HEADER["version"]:
            return _decoded(path.stem, fields)
    except (ValueError, LookupError, TypeError, AttributeError, UserError) as error:
        raise UserError(
            f"{path} is damaged, so that night cannot be reopened. "
            "Its scores are safe in the collection. Delete the file to be rid of this message."
        ) from error
    raise UserError(f"{path} is from a newer Euchre Keeper: upgrade to open it.")


def _decoded(id: str, fields: dict[str, Any]) -> Evening:
    rounds = [Round.from_json(each) for each in fields["rounds"]]
    if not rounds or any(len(seats) != 4 for each in rounds for seats in each.tables):
        raise ValueError("a night has rounds, and a table has four seats")
    if any(each.number != number for number, each in enumerate(rounds, 1)):
        raise ValueError("rounds are numbered from 1")
    return Evening(
        id,
        float(fields["begun"]),
        int(fields["seed"]),
        Settings(**fields["settings"]),
        rounds,
        list(fields["pairs"]),
        dict(fields["respelt"]),
        {int(table): Loan(**loan) for table, loan in fields["loans"].items()},
        Clock(**fields["clock"]),
    )
