"""The night's file, and the real command when it is killed or asked by a stranger."""

import itertools
import json
import random
import shutil
import threading
from http.client import HTTPConnection, HTTPException

import pytest

from euchre_keeper import safe_file
from host_tests import needs
from host_tests.browsing import PATIENCE_S
from host_tests.tools.night.organiser import Organiser, Refused

SAMPLE = needs.ROOT / "host_tests/samples/night-1"


def ask(server, path, fields=None, **headers):
    """The status and the body of the answer."""
    link = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_S)
    try:
        body = fields and json.dumps(fields)
        headers = {"Content-Type": "application/json"} | headers
        link.request("POST" if fields else "GET", path, body, headers)
        answer = link.getresponse()
        return answer.status, answer.read()
    finally:
        link.close()


def score_fields(night, round, table, points):
    seen = night["rounds"][round - 1]["tables"][table - 1]["stamp"]
    place = {"night": night["id"], "round": round, "table": table, "seen": seen}
    return place | {"points": points, "loners": [0] * 4, "sure": True}


def scores_in(night):
    return {
        (round["number"], table["number"]): game["points"]
        for round in night["rounds"]
        for table in round["tables"]
        for game in table["games"]
    }


@pytest.mark.parametrize("seed", range(3))
def test_killed_at_any_moment_it_comes_back_with_every_accepted_score(club, start, seed):
    chance, accepted = random.Random(seed), {}
    club.begin(13, 8)
    for _ in range(3):
        server, night = start(), club.night
        killer = threading.Timer(chance.uniform(0, 0.2), server.kill)
        for count in itertools.count():
            place = chance.randint(1, 8), chance.randint(1, 3)
            points = [chance.randint(0, 16), chance.randint(0, 16)]
            try:
                status, body = ask(server, "/score", score_fields(night, *place, points))
                night = json.loads(body)["state"]["night"]
            except (OSError, HTTPException, json.JSONDecodeError):
                break
            accepted[place] = points
            if count == 0:
                killer.start()
        killer.join()
        club.restart()
        assert scores_in(club.night) in (accepted, accepted | {place: points})
        assert club.agrees_with_the_report()
        accepted = scores_in(club.night)


def test_a_score_that_the_disk_cannot_take_is_not_called_saved(club, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    club.begin(4, 1)
    with monkeypatch.context() as patch:
        patch.setattr(safe_file, "write", full)
        with pytest.raises(Refused, match="No space left"):
            club.score(1, 1, 9, 4)
    assert club.night["rounds"][0]["missing"] == [1]


def test_two_programs_on_one_collection_do_not_overwrite_each_other(club):
    club.begin(8, 1)
    other, seen = Organiser(club.path), club.table(1, 1)["stamp"]
    other.score(1, 1, 9, 4)
    club.score(1, 2, 5, 8)
    with pytest.raises(Refused, match="conflict"):
        club.score(1, 1, 6, 7, seen=seen)
    assert scores_in(other.night) == {(1, 1): [9, 4], (1, 2): [5, 8]}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "elsewhere.example"},
    ],
    ids=str,
)
def test_another_origin_can_neither_read_nor_change_the_night(club, server, headers):
    club.begin(4, 1)
    fields = score_fields(club.night, 1, 1, [9, 4])
    for path in ("/", "/board", "/state", f"/paper?night={club.night['id']}"):
        assert ask(server, path, **headers)[0] in (400, 403)
    assert ask(server, "/score", fields, **headers)[0] in (400, 403)
    assert ask(server, "/score", fields, **{"Content-Type": "text/plain"})[0] == 415
    assert not club.games()
    assert ask(server, "/score", fields, Origin=server.address.rstrip("/"))[0] == 200


def test_ctrl_c_stops_it_quietly(server):
    assert ask(server, "/state")[0] == 200
    assert server.ctrl_c() == (0, "")


def test_a_damaged_collection_is_reported_before_any_page_opens(club, start):
    club.path.write_text("Ann, Bo", "utf-8")
    status, errors = start().outcome()
    assert (status, "is not a collection" in errors) == (1, True)


@pytest.fixture
def kept(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "kept")
    return Organiser(tmp_path / "kept/club.jsonl")


def test_version_1_of_a_night_opens_whole(kept):
    night = kept.night
    settings = {"date": "2026-03-06", "hands": 2, "bye": "fixed", "bye_points": 2, "minutes": 10}
    settings |= {"seating": "drawn", "game": "euchre", "house": {}}
    assert (night["settings"], night["clock"]["used"]) == (settings, 90)
    assert night["pairs"][0] == ["Zoë", "Bo"]
    assert night["devices"] == [{"table": 2, "folder": "", "behind": True}]
    assert [game["points"] for game in kept.table(1, 2)["games"]] == [[2, 1], [4, 1]]
    assert kept.totals() == {
        "Cy & Di": 3,
        "Bo & Zoë": 2,
        "Ed & Flo": 2,
        "Ida & Jo": 1,
        "Gus & Hal": 0,
    }
    assert kept.agrees_with_the_report()
    kept.score_round(2, 1, 2)
    kept.score_round(3, 1, 2)
    assert kept.night["over"]


def test_version_2_of_a_night_opens_whole(tmp_path):
    shutil.copytree(SAMPLE.with_name("night-2"), tmp_path / "kept")
    night = Organiser(tmp_path / "kept/club.jsonl").night
    assert (night["label"], night["settings"]["house"]) == ("Cup, 2026-03-06", {"target": 36})
    assert (night["bracket"]["champion"], night["ranked_by"]) == ("The Bowers", "wins")


def test_a_copy_of_a_nights_file_is_not_another_night(kept):
    (file,) = kept.path.parent.glob("*.nights/*.json")
    shutil.copy(file, file.with_stem(f"{file.stem} (conflicted copy)"))
    assert [night["id"] for night in kept.state["nights"]] == [file.stem]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"version": 1', '"version": 3', "from a newer Euchre Keeper"),
        ('"rounds"', "", "is damaged"),
        ('"hands": 2, "bye"', '"hands": "two", "bye"', "is damaged"),
        ('"round": 2', '"round": 7', "is damaged"),
    ],
)
def test_a_night_that_cannot_be_opened_is_named_and_left_alone(kept, old, new, fault):
    reported, (file,) = kept.reported(), kept.path.parent.glob("*.nights/*.json")
    file.write_text(text := file.read_text("utf-8").replace(old, new), "utf-8")
    assert kept.night is None
    assert fault in kept.state["faults"][0]
    kept.begin(4, 1)
    assert (kept.reported(), file.read_text("utf-8")) == (reported, text)
