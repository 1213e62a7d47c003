"""A table that keeps its score on a device, in rounds of two hands."""

from types import SimpleNamespace

import pytest

from euchre_keeper.install.ports import RASPBERRY_PI
from euchre_keeper.transfer.device import FolderDevice
from euchre_keeper.transfer.folder import sole_use
from host_tests.tools.night.organiser import DAY, Refused, play_round
from host_tests.tools.transfer.helpers import Table, game

HANDS = "N alone march, E made"  # 4 to 1


@pytest.fixture
def flash(club, tmp_path):
    club.begin(9, 4, hands=2)
    club.do("send", table=2, folder=str(tmp_path / "flash"))
    return tmp_path / "flash"


@pytest.fixture(params=["page", "command"])
def pull(request, club, flash):
    if request.param == "page":
        return lambda: club.do("pull", folder=str(flash))
    return lambda: club.run("pull", "--flash", flash).output


def games(club, round=1):
    return [(game["points"], game["pulled"]) for game in club.table(round, 2)["games"]]


def counted(club):
    """The four players' points in the report."""
    points = {line["name"]: line["points"] for line in club.reported()[-1]["standings"]}
    return [points[name] for name in club.table(1, 2)["seats"]]


def test_a_device_seats_the_drawn_four_and_its_rounds_come_in_hand_by_hand(club, flash, pull):
    for round in (1, 2):
        assert play_round(flash, HANDS) == club.table(round, 2)["seats"]
    pull()
    (game,) = club.table(2, 2)["games"]
    assert (game["points"], game["loners"], game["hands"]) == ([4, 1], [1, 0, 0, 0], 2)
    assert [each["missing"] for each in club.night["rounds"]] == [[1], [1], [1, 2], [1, 2]]
    assert club.agrees_with_the_report()


@pytest.mark.parametrize(
    ("steps", "loners"), [("type pull pull", 0), ("type pull pull", 1), ("pull type pull", 1)]
)
def test_a_table_that_was_typed_and_pulled_counts_once(club, flash, pull, steps, loners):
    play_round(flash, HANDS)
    for step in steps.split():
        pull() if step == "pull" else club.score(1, 2, 4, 1, loners=(loners, 0, 0, 0), sure=False)
    assert counted(club) == [4, 1, 4, 1]
    assert games(club) == [([4, 1], True)]


@pytest.mark.parametrize(("kept", "points"), [(0, [2, 1]), (1, [4, 1])])
def test_if_they_disagree_the_organiser_is_asked_once(club, flash, pull, kept, points):
    play_round(flash, HANDS)
    club.score(1, 2, 2, 1)
    assert "two different scores" in pull()
    assert counted(club) == [2, 1, 2, 1]
    club.restart()
    assert games(club) == [([2, 1], False), ([4, 1], True)]
    club.at_table("choose", 1, 2, game=club.table(1, 2)["games"][kept]["id"])
    assert "two different scores" not in pull()
    assert (counted(club), games(club)) == (points * 2, [(points, bool(kept))])


def test_typing_over_a_pulled_score_asks_first_and_outlasts_the_next_pull(club, flash, pull):
    play_round(flash, HANDS)
    pull()
    with pytest.raises(Refused, match="question: The device has 4 to 1"):
        club.score(1, 2, 2, 1, sure=False)
    club.score(1, 2, 2, 1)
    pull()
    assert games(club) == [([2, 1], False)]


def test_a_correction_on_the_device_ends_the_disagreement(club, flash, pull, rig):
    play_round(flash, HANDS)
    club.score(1, 2, 4, 2)
    pull()
    rig().do("UNDO; TR; wait 3000")
    pull()
    assert games(club) == [([4, 2], True)]


def test_a_pulled_score_that_was_taken_away_stays_out_until_it_is_reinstated(club, flash, pull):
    play_round(flash, HANDS)
    pull()
    (game,) = club.table(1, 2)["games"]
    club.at_table("clear", 1, 2, sure=True)
    pull()
    assert games(club) == []
    club.score(1, 2, 2, 1)
    assert "two different scores" in club.run("reinstate", game["id"]).output
    assert counted(club) == [2, 1, 2, 1]


def test_after_a_redraw_the_device_is_behind_until_it_is_sent_the_draw_again(club, flash, pull):
    play_round(flash, HANDS)
    pull()
    club.do("leave", names=club.table(2, 2)["seats"][:1], round=2)
    assert club.night["devices"][0]["behind"]
    club.do("send", table=2, folder=str(flash))
    assert not club.night["devices"][0]["behind"]
    assert play_round(flash, HANDS) == club.table(2, 2)["seats"]


def test_a_device_that_joins_late_begins_with_the_round_that_is_due(club, tmp_path):
    club.begin(9, 4, hands=2)
    for round in (1, 2):
        club.score_round(round, 2, 1)
    club.do("send", table=2, folder=str(flash := tmp_path / "flash"))
    assert not club.night["devices"][0]["behind"]
    assert play_round(flash, HANDS) == club.table(3, 2)["seats"]
    club.do("pull", folder=str(flash))
    assert (games(club, 1), games(club, 3)) == ([([2, 1], False)], [([4, 1], True)])


def test_a_device_that_is_sent_the_draw_again_skips_a_round_played_without_it(club, flash, pull):
    play_round(flash, HANDS)
    club.score(1, 2, 4, 1)
    club.score(2, 2, 2, 1)
    club.do("send", table=2, folder=str(flash))
    assert play_round(flash, HANDS) == club.table(3, 2)["seats"]
    pull()
    assert [games(club, round)[0][1] for round in (1, 2, 3)] == [True, False, True]


def test_a_device_that_played_the_old_seats_is_marked_until_the_score_is_typed(club, flash, pull):
    club.do("leave", names=club.table(1, 2)["seats"][:1], round=1)
    play_round(flash, HANDS)
    pull()
    assert not club.table(1, 2)["games"][0]["as_drawn"]
    club.score(1, 2, 4, 1)
    assert counted(club) == [4, 1, 4, 1]


@pytest.mark.parametrize("everywhere", [False, True])
def test_a_name_that_is_mended_after_the_draw_was_sent_is_one_player(club, flash, pull, everywhere):
    old = club.table(1, 2)["seats"][0]
    club.do("respell", name=old, new="Zoë", everywhere=everywhere)
    play_round(flash, HANDS)
    club.score(1, 2, 4, 1)
    pull()
    pull()
    assert (games(club), club.totals()["Zoë"]) == ([([4, 1], True)], 4)
    assert old not in club.totals()


def test_a_device_that_cannot_be_reached_is_named_and_nothing_changes(club, flash):
    before = club.night
    with pytest.raises(Refused, match="no folder called"):
        club.do("pull", folder=str(flash / "missing"))
    with pytest.raises(Refused, match="Pico"):
        club.do("send", table=1, folder="")
    with (
        sole_use(flash),
        pytest.raises(Refused, match="simulator is running. Stop it [^-]*-C[^-]*$"),
    ):
        club.do("send", table=1, folder=str(flash))
    assert club.night == before


def test_two_devices_that_played_one_table_count_once(club, flash, pull, tmp_path):
    club.do("send", table=2, folder=str(spare := tmp_path / "spare"))
    play_round(flash, HANDS)
    play_round(spare, "E march, E made")
    pull()
    club.do("pull", folder=str(spare))
    pull()
    assert games(club) == [([4, 1], True), ([0, 3], True)]
    club.at_table("choose", 1, 2, game=club.table(1, 2)["games"][1]["id"])
    pull()
    assert counted(club) == [0, 3, 0, 3]


def test_send_again_refuses_another_tables_device(club, flash):
    with pytest.raises(Refused, match="That is table 2's device"):
        club.do("send", table=1, folder=str(flash), again=True)
    club.do("send", table=2, folder=str(flash), again=True)
    club.do("send", table=1, folder=str(flash))
    assert [device["table"] for device in club.night["devices"]] == [1]


def test_a_pico_on_usb_takes_the_draw_and_gives_its_round(club, pico, port_listing, tmp_path):
    def plug_in(files, picos=1):
        pico.unplug()
        pico.load({"main.py": b"print('the app runs')"} | files)
        pico.plug_in()
        listed = [SimpleNamespace(device=pico.port, vid=RASPBERRY_PI, pid=5)] * picos
        port_listing.comports = lambda: listed

    club.begin(9, 4, hands=2)
    plug_in({})
    club.do("send", table=2)
    copy = FolderDevice(tmp_path / "copy")
    for name, contents in pico.files().items():
        copy.write(name, contents)
    assert play_round(tmp_path / "copy", HANDS) == club.table(1, 2)["seats"]
    plug_in(copy.read(), picos=2)
    with pytest.raises(Refused, match="one at a time"):
        club.do("pull")
    plug_in(copy.read())
    club.do("pull")
    assert games(club) == [([4, 1], True)]


def test_a_pulled_rounds_points_go_with_a_seat_that_is_changed(club, flash, pull):
    north = play_round(flash, HANDS)[0]
    pull()
    club.do("stand-in", round=1, name=north, other="Zed")
    pull()
    assert games(club, 1) == [([4, 1], False)]
    assert (club.totals()["Zed"], club.totals()[north]) == (4, 0)
    assert club.agrees_with_the_report()


def test_a_pulled_round_keeps_its_hands_when_partners_change_chairs(club, flash, pull):
    north, _, south, _ = play_round(flash, HANDS)
    pull()
    club.do("stand-in", round=1, name=north, other=south)
    assert games(club, 1) == [([4, 1], True)]


def test_a_pull_says_why_it_filled_in_no_table(club, flash, tmp_path):
    assert "has no games yet" in club.do("pull", folder=str(tmp_path))
    play_round(flash, HANDS)
    club.begin(8, 2)
    assert "1 round from another night's draw" in club.do("pull", folder=str(flash))
    assert "another night" not in club.do("pull", folder=str(flash))
    kitchen = Table(tmp_path / "kitchen", "Ann", "Bo", "Cy", "Di").save(game("friendly"))
    assert "1 game outside the draw" in club.do("pull", folder=str(kitchen.path))


@pytest.fixture
def undrawn(club, tmp_path):
    """The command that pulls table 2's 10 to 0 from a device that was never sent the draw."""
    club.begin(8, 2)
    device = Table(tmp_path / "undrawn", *club.table(1, 2)["seats"]).save(game("ten-nil"))
    return "pull", "--flash", device.path, "--date"


@pytest.mark.parametrize("points", [10, 9])
@pytest.mark.parametrize("is_same", [True, False])
def test_a_device_without_the_draw_that_meets_a_typed_score_asks(club, undrawn, points, is_same):
    club.score(1, 2, points, 0)
    same = club.asked(*undrawn, DAY)
    club.run(*undrawn, DAY, *(same if is_same else ["--new"]))
    club.run(*undrawn[:-1])
    assert len(club.games()) == (1 if is_same else 2)
    assert games(club) == [([10, 0], True) if is_same else ([points, 0], False)]


@pytest.mark.parametrize("points", [10, 9])
def test_a_score_that_meets_a_game_from_a_device_without_the_draw_asks(club, undrawn, points):
    club.run(*undrawn, DAY)
    with pytest.raises(Refused, match="without the draw has 10 to 0"):
        club.score(1, 2, points, 0, sure=False)
    club.score(1, 2, points, 0)
    club.run(*undrawn, DAY)
    assert (len(club.games()), games(club)) == (1, [([points, 0], points == 10)])


@pytest.mark.parametrize("day", ["2026-03-05", "2026-03-07"])
def test_a_device_without_the_draw_on_another_day_has_another_game(club, undrawn, day):
    club.score(1, 2, 10, 0)
    club.run(*undrawn, day)
    assert (len(club.games()), games(club)) == (2, [([10, 0], False)])


@pytest.mark.parametrize(("answer", "count"), [("same", 1), ("other", 2)])
def test_a_pulls_question_is_answered_on_the_page(club, undrawn, answer, count):
    club.score(1, 2, 10, 0)
    request = {"night": club.night["id"], "folder": str(undrawn[2])}
    asked = club.client.post("/pull", json=request).json
    assert (asked["kind"], len(club.games())) == ("choice", 1)
    club.post("pull", **request, **{answer: [asked["choices"][0]["key"]]})
    assert len(club.games()) == count


@pytest.mark.parametrize("rules", [{"game": "bid"}, {"house": {"lone_march": 5}}])
def test_a_night_whose_rules_a_draw_cannot_carry_is_not_sent_to_a_device(club, tmp_path, rules):
    club.begin(4, 2, **{"game": "euchre", "house": {}} | rules)
    assert not club.night["takes_devices"]
    with pytest.raises(Refused, match="under Euchre's usual rules"):
        club.do("send", table=1, folder=str(tmp_path / "flash"))
