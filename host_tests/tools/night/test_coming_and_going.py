"""Late arrivals, leavers, stand-ins and names."""

from collections import Counter

import pytest

from host_tests.tools.night.organiser import NAMES, Refused


def seats(club):
    return [[table["seats"] for table in each["tables"]] for each in club.night["rounds"]]


def rounds_of(club, name):
    return next(each["rounds"] for each in club.night["players"] if each["name"] == name)


def partnerships(club):
    tables = [table for each in seats(club) for table in each]
    return Counter(frozenset(table[side::2]) for table in tables for side in (0, 1))


def test_only_the_rounds_to_come_are_redrawn_and_nobody_has_a_partner_twice(club):
    club.begin(13, 8)
    club.score_round(1, 7, 7)
    club.score_round(2, 6, 6)
    before = seats(club)
    club.do("arrive", names=["Zed"], round=3)
    assert seats(club)[:2] == before[:2]
    before = seats(club)
    club.do("leave", names=["Ann"], round=6)
    assert seats(club)[:5] == before[:5]
    assert (rounds_of(club, "Ann"), rounds_of(club, "Zed")) == ([1, 2, 3, 4, 5], [3, 4, 5, 6, 7, 8])
    assert max(partnerships(club).values()) == 1
    byes = Counter(name for each in club.night["rounds"] for name in each["byes"])
    assert max(byes.values()) == 1


def test_a_leaver_keeps_their_points_and_can_come_back(club):
    club.begin(8, 4)
    club.score_round(1, 7, 7)
    club.do("leave", names=["Ann"], round=2)
    club.score_round(2, 6, 6)
    assert club.totals()["Ann"] == 7
    with pytest.raises(Refused, match="question: .* Is this the same Ann"):
        club.do("arrive", names=[" ANN "], round=4)
    assert rounds_of(club, "Ann") == [1]
    club.do("arrive", names=[" ANN "], round=4, sure=True)
    assert rounds_of(club, "Ann") == [1, 4]


@pytest.mark.parametrize(
    ("action", "names", "round", "message"),
    [
        ("leave", ["Ann"], 1, "Round 1 has scores"),
        ("leave", ["Ann"], 2, "leaves 3 players for round 2"),
        ("leave", ["Zed"], 2, "Zed is not in the draw"),
        ("arrive", ["ann"], 2, "Ann is already in the draw"),
        ("arrive", ["Zed"], 4, "from 1 to 3"),
        ("arrive", [" "], 2, "A name has 1 to 60"),
        ("arrive", [f"Player {n}" for n in range(125)], 2, "4 to 128 players, not 129"),
    ],
)
def test_a_redraw_that_cannot_be_made_changes_nothing(club, action, names, round, message):
    club.begin(4, 3)
    club.score(1, 1, 7, 6)
    before = club.night
    with pytest.raises(Refused, match=message):
        club.do(action, names=names, round=round)
    assert club.night == before


def test_fixed_partners_stay_together_and_one_left_alone_takes_the_next_to_arrive(club):
    club.begin(8, 5, fixed=True)
    club.do("leave", names=["Ann"], round=2)
    club.do("arrive", names=["Zed"], round=3)
    pairs = [*zip(NAMES[:8:2], NAMES[1:8:2], strict=True), ("Bo", "Zed")]
    assert set(partnerships(club)) == set(map(frozenset, pairs))
    assert "Bo" in club.night["rounds"][1]["byes"]


def test_a_seats_points_go_with_it_and_a_guest_is_not_ranked(club):
    club.begin(5, 1, bye="fixed", bye_points=3)
    north, east, south, west = club.table(1, 1)["seats"]
    (resting,) = club.night["rounds"][0]["byes"]
    club.score(1, 1, 9, 4)
    club.do("stand-in", round=1, name=north, other=resting)
    club.do("stand-in", round=1, name=east)
    assert club.totals() == {resting: 9, south: 9, west: 4, north: 3}
    assert club.agrees_with_the_report()


def test_rounds_are_added_and_dropped_at_the_end(club):
    club.begin(8, 3)
    before = seats(club)
    club.score_round(2, 7, 6)
    club.settings(rounds=5)
    assert (seats(club)[:3], len(seats(club))) == (before, 5)
    with pytest.raises(Refused, match="Round 2 has scores"):
        club.settings(rounds=1)
    club.settings(rounds=2)
    assert seats(club) == before[:2]


@pytest.mark.parametrize(("how", "last_week"), [({"tonight_only": True}, "Ann"), ({}, "Anne")])
def test_a_mended_name_keeps_its_points(club, how, last_week):
    club.begin(4, 1, date="2026-02-27")
    club.score(1, 1, 5, 5)
    club.begin(4, 2)
    club.score(1, 1, 7, 7)
    club.do("respell", name="Ann", new="Anne", **how)
    club.score(2, 1, 6, 6)
    assert club.totals() == dict.fromkeys(["Anne", "Bo", "Cy", "Di"], 13)
    assert club.reported()[0]["winners"] == [last_week, "Bo", "Cy", "Di"]
    with pytest.raises(Refused, match="Bo is already here"):
        club.do("respell", name="Anne", new="bo")


@pytest.mark.parametrize("bye", [{}, {"bye": "fixed", "bye_points": 5}])
def test_a_newcomer_with_a_renamed_players_old_name_gets_none_of_their_byes(club, bye):
    club.begin(5, 2, **bye)
    club.score(1, 1, 7, 7)
    club.score(2, 1, 7, 7)
    (old,), before = club.night["rounds"][0]["byes"], club.totals()
    club.run("rename", old, "Zed")
    club.begin([old, "Pat", "Ray", "Sue"], 1, date="2026-03-13")
    club.score(1, 1, 9, 4)
    club.restart()
    assert club.night
    before["Zed"] = before.pop(old)
    assert {line["name"]: line["points"] for line in club.reported()[0]["standings"]} == before


def test_the_night_follows_a_rename_at_the_command_line_and_its_undo(club):
    club.begin(4, 2)
    club.score(1, 1, 7, 7)
    club.run("rename", "Ann", "Anne")
    assert "Anne" in club.table(2, 1)["seats"]
    club.run("undo")
    club.score(2, 1, 6, 6)
    assert club.totals() == dict.fromkeys(NAMES[:4], 13)
