"""Processor time of the club's page, on a night that follows five years of weekly ones."""

import random
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.club import PLAYERS
from euchre_keeper.draw import draw
from euchre_keeper.night import server
from euchre_keeper.night.desk import Desk
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.settings import Settings
from euchre_keeper.night.tables import Score

NIGHTS, ROUNDS, NAMES = 250, 8, PLAYERS[:18]


def club_page() -> dict[str, str]:
    """Each request whole, with the view that it returns."""
    times: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "club.jsonl")
        write_nights(path)
        client = server.create_app(Desk(path)).test_client()

        def timed(what: str, request: Callable[[], Any], status: int = 200) -> Any:
            start = time.process_time()
            answer = request()
            times.setdefault(what, []).append(time.process_time() - start)
            assert answer.status_code == status, answer.text
            return answer.json

        set_up = vars(Settings("2026-03-06")) | {"names": NAMES, "rounds": ROUNDS}
        night = client.post("/begin", json=set_up).get_json()["state"]["night"]
        for round in night["rounds"]:
            for table in round["tables"]:
                place = {"night": night["id"], "round": round["number"], "table": table["number"]}
                fields = place | {"seen": table["stamp"], "loners": [0] * 4}
                post = partial(client.post, "/score")
                timed("questioning a score", partial(post, json=fields | {"points": [70, 6]}), 422)
                timed("saving a score", partial(post, json=fields | {"points": [7, 6]}))
                timed("refreshing the board", partial(client.get, "/state"))
    return {
        f"median with {NIGHTS} past nights, {what}": f"{1000 * median(each):.0f} ms"
        for what, each in times.items()
    }


def write_nights(path: Path) -> None:
    chance, rounds = random.Random(1), draw(NAMES, ROUNDS, 1)
    with Desk(path).changing() as books:
        for number in range(NIGHTS):
            day = date(2021, 1, 5) + timedelta(weeks=number)
            night = Evening(f"n-{number:08x}", number, 1, Settings(day.isoformat()), rounds)
            books.nights.insert(0, night)
            scores = Scores(books.games, night, {night.id: []})
            for each in rounds:
                for table in range(1, len(each.tables) + 1):
                    points = chance.randint(4, 12), chance.randint(4, 12)
                    scores.enter(each.number, table, Score(points, (0,) * 4))
            scores.settle()
