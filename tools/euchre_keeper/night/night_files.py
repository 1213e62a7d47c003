"""The nights of a collection: one JSON file for each, in a folder beside it."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

from euchre_keeper.books.record import WHOLE_NIGHT
from euchre_keeper.draw import Round, knock_out
from euchre_keeper.errors import UserError
from euchre_keeper.night.evening import Clock, Evening, Loan
from euchre_keeper.night.settings import DRAWN, Settings

HEADER = {"format": "euchre-keeper night", "version": 2}
_VERSIONS = (1, 2)  # Version 2 adds all that has a default in `_decoded`, and more settings.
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

    def listing(self) -> set[tuple[object, ...]]:
        """It differs once any file has been changed."""
        found = os.scandir(self._folder) if self._folder.is_dir() else ()
        stats = ((each.name, each.stat()) for each in found if each.name.endswith(".json"))
        return {(name, stat.st_mtime_ns, stat.st_size, stat.st_ino) for name, stat in stats}

    def path_of(self, id: str) -> Path:
        return self._folder / f"{id}.json"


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
        "fixed": night.fixed,
        "listed": night.listed,
        "ended": night.ended,
        "away": night.away,
        "left": {name: [each.as_json() for each in was] for name, was in night.left.items()},
        "finalists": night.finalists,
        "pair_names": night.pair_names,
    }
    return f"{json.dumps(HEADER | fields, ensure_ascii=False)}\n".encode()


def _read(path: Path) -> Evening:
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] == HEADER["format"] and fields["version"] in _VERSIONS:
            return _decoded(path.stem, fields)
    except (ValueError, LookupError, TypeError, AttributeError, UserError) as error:
        raise UserError(
            f"{path} is damaged, so that night cannot be reopened. "
            "Its scores are safe in the collection. Delete the file to be rid of this message."
        ) from error
    raise UserError(f"{path} is from a newer Euchre Keeper: upgrade to open it.")


def _decoded(id: str, fields: dict[str, Any]) -> Evening:
    rounds = [Round.from_json(each) for each in fields["rounds"]]
    settings = Settings(**fields["settings"])
    sizes = {4} if settings.seating == DRAWN else {0, len(settings.seats)}
    if not rounds or any(len(seats) not in sizes for each in rounds for seats in each.tables):
        raise ValueError("a night has rounds, and a table has a player in each seat")
    if any(each.number != number for number, each in enumerate(rounds, 1)):
        raise ValueError("rounds are numbered from 1")
    pairs, finalists = (
        [[one, other] for one, other in fields.get(part, [])] for part in ("pairs", "finalists")
    )
    pair_names = {int(at): str(name) for at, name in fields.get("pair_names", {}).items()}
    if len(finalists) not in (0, *knock_out.SIZES) or pair_names.keys() - range(len(pairs)):
        raise ValueError("the pairs do not agree")
    return Evening(
        id,
        float(fields["begun"]),
        int(fields["seed"]),
        settings,
        rounds,
        pairs,
        dict(fields["respelt"]),
        {int(table): Loan(**loan) for table, loan in fields["loans"].items()},
        Clock(**fields["clock"]),
        bool(fields.get("fixed", pairs)),
        bool(fields.get("listed", True)),
        bool(fields.get("ended")),
        {int(round): list(names) for round, names in fields.get("away", {}).items()},
        {name: [*map(Round.from_json, was)] for name, was in fields.get("left", {}).items()},
        finalists,
        pair_names,
    )
