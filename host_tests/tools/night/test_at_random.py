from contextlib import suppress
from random import Random

import pytest

from euchre_keeper.books import collection, saving
from host_tests.tools.night.organiser import NAMES, Organiser, Refused


def stored_by(club):
    return club.path.read_bytes() if club.path.exists() else b""


def do_something(club, chance):
    night = club.night
    name, other = chance.sample(NAMES, 2)
    round = chance.choice(night["rounds"] or [{"number": 1, "tables": [], "byes": []}])
    if chance.random() < 0.55 and round["tables"]:
        table = chance.choice(round["tables"])
        seats = table["seats"] or chance.sample(round["byes"][:4] + NAMES[-4:], 4)
        points = chance.sample(range(11), 2)
        return club.score(round["number"], table["number"], *points, seats=seats)
    card = chance.choice([*night["cards"], {"name": name, "stamp": ""}])
    first = night["scored"] + 1
    action, fields = chance.choice(
        [
            ("card", {"name": card["name"], "seen": card["stamp"], "points": first, "loners": 0}),
            (
                "clear",
                {"round": 1, "table": 1, "seen": night["rounds"] and club.table(1, 1)["stamp"]},
            ),
            ("arrive", {"names": [name], "round": first}),
            ("leave", {"names": [name], "round": first}),
            ("come-back", {"name": chance.choice(night["left"] or [name])}),
            (
                "stand-in",
                {"round": round["number"], "name": name, "other": chance.choice([other, ""])},
            ),
            ("respell", {"name": name, "new": other}),
            ("settings", night["settings"] | {"rounds": chance.randint(1, 3)}),
            ("knock-out", {"size": chance.choice([0, 2, 4])}),
            ("name-pair", {"players": chance.choice(night["pairs"] or [[name]]), "name": other}),
            (chance.choice(["end", "reopen"]), {}),
        ]
    )
    return club.do(action, sure=True, **fields)


@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize("seating", ["drawn", "tables", "cards"])
def test_what_is_in_memory_is_always_what_was_saved(club, seating, fixed):
    chance = Random(0)
    club.begin(8, 2, fixed=fixed, seating=seating, hands=chance.choice([0, 8]))
    for _ in range(30):
        before, steps = club.night, saving.steps(club.path)
        with suppress(Refused):
            do_something(club, chance)
        stored = stored_by(club)
        assert Organiser(club.path).night == club.night
        assert stored == stored_by(club)
        assert stored in (b"", collection.encoded(club.games()))
        if saving.steps(club.path)[0].when != steps[0].when and chance.random() < 0.2:
            saving.undo(club.path)
            assert club.night == before
