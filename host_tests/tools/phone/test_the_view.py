"""What the phone's Python tells the page, and what it stores."""

import random
import re

import pytest

from benchmarks.games import storage
from euchre_keeper.transfer import full_names, game_dates
from host_tests.needs import ROOT
from host_tests.rig import Rig
from host_tests.tools.phone.hand_held import HandHeld
from host_tests.tools.phone.tab import files_in

FOUR = ("Ann", "Bo", "Cy", "Di")
UNUSUAL = ("Анна", "李小龍", "👩‍👩‍👧 Mum", "Maria " + "de los Ángeles " * 4 + "García")
OF_A_PICO = re.compile(
    r"\b(hold|press|brightness|LED|self-test|half turn|dim|USB|lay me|device|pull|flash)\b|…", re.I
)


@pytest.fixture
def held(tmp_path):
    return HandHeld(tmp_path / "phone")


def lone_marches(held, count, name="Ann"):
    for _ in range(count):
        held.touch(name, "Spades", "Alone", "March +4")


def test_the_first_visit_seats_the_names_that_are_typed(held):
    assert held.view["is_first_visit"]
    held.submit(*FOUR)
    assert [key["label"] for key in held.view["keys"]] == list(FOUR)
    held.act("power_on")
    assert (held.view["screen"], held.view["is_first_visit"]) == ("start", False)


def test_a_name_in_two_seats_is_refused_with_what_was_typed(held):
    held.submit("Ann", "Bo", "ann", "")
    form = held.view["form"]
    assert "two seats" in form["error"]
    assert [field["value"] for field in form["fields"]] == ["Ann", "Bo", "ann", ""]
    assert "data/players" not in files_in(held.folder)


def test_six_players_are_all_offered_the_deal_at_once(held):
    held.touch("Players a side: 3")
    held.submit(*FOUR, "Ed", "Flo")
    assert [label for label, _ in held.buttons()] == [*FOUR, "Ed", "Flo"]
    held.touch("Flo")
    assert held.view["dealer"] == "Flo"


def test_any_name_is_shown_and_stored_whole_and_a_pico_can_play_on(held):
    held.submit(*UNUSUAL)
    held.act("power_on")
    held.touch(UNUSUAL[3])
    assert held.view["scores"][0]["name"] == f"{UNUSUAL[0]} & {UNUSUAL[2]}"
    stand_ins = full_names.decode(files_in(held.folder)[full_names.FULL_NAMES_FILE])
    assert sorted(stand_ins.values()) == sorted(UNUSUAL)
    pico = Rig(held.folder)
    assert [key.label for key in pico.app.view.keys][:3] == ["Player 1", "Player 2", "Mum"]
    assert pico.see("TL TL TR", "score") == [2, 0]


def test_a_renamed_player_keeps_their_seat(held):
    held.submit(*UNUSUAL)
    held.touch("Menu", "Players", "Rename a player", "Анна")
    assert held.view["form"]["fields"][0]["value"] == "Анна"
    held.submit("李小龍")
    assert "taken" in held.view["form"]["error"]
    held.submit("Аня")
    held.act("power_on")
    assert held.view["keys"][0]["label"] == "Аня"


def test_a_touch_on_a_view_that_has_gone_does_nothing(held):
    held.submit(*FOUR)
    stale = held.view["stamp"]
    held.touch("Ann")
    assert held.call("press", 0, stale)["view"] is None


def test_a_game_has_the_day_of_its_first_hand_even_if_it_is_mended_later(held):
    held.submit(*FOUR)
    held.touch("Ann")
    held.today = "2027-03-05"
    lone_marches(held, 1)
    held.today = "2027-03-06"
    lone_marches(held, 2)
    held.touch("Undo", "March +4")
    assert held.view["share"] == "Euchre, 5 Mar 2027\nAnn & Cy 12\nBo & Di 0"
    held.touch("Tonight")
    assert held.cells()[0] == ["Ann", "1", "1", "12", "3"]
    assert "Ann: won 1 of 1, 12 pts, 3 loners" in held.view["share"]
    held.act("back")
    held.touch("Rematch")
    lone_marches(held, 3, "Bo")
    held.act("power_on")
    held.touch("Menu", "Records", "Past games")
    assert held.cells() == [
        ["2", "6 Mar 2027", "Bo & Di 12, Ann & Cy 0"],
        ["1", "5 Mar 2027", "Ann & Cy 12, Bo & Di 0"],
    ]


def test_a_new_evening_is_suggested_only_on_a_later_day(held):
    held.submit(*FOUR)
    held.touch("Ann")
    lone_marches(held, 3)
    held.act("power_on")
    assert held.view["notices"] == []
    held.today = "2027-01-09"
    held.act("power_on")
    assert held.view["notices"] == ["New evening? See Menu"]
    held.touch("Menu", "New evening", "Yes")
    held.act("power_on")
    assert held.view["notices"] == []


def test_version_1_of_the_days_is_read_whole():
    sample = (ROOT / "host_tests/samples/game-dates-1").read_bytes()
    days = {"0123456789ab": "2027-01-01", "ba9876543210": "2026-12-31"}
    assert game_dates.decode(sample) == days
    assert {game: game_dates.day_of(sample, game) for game in days} == days
    assert game_dates.decode(sample.replace(b"12-31", b"12-30")).keys() == {"0123456789ab"}


def test_removing_a_hand_asks_first_and_names_it(held):
    held.submit(*FOUR)
    held.touch("Ann")
    lone_marches(held, 2)
    held.touch("Menu", "Summary", "2. Ann♠ lone march", "Remove it")
    assert held.view["lines"] == ["Remove hand 2?", "2. Ann♠ lone march"]
    assert held.view["keys"][0]["erases"]
    held.touch("Remove")
    assert [score["points"] for score in held.view["scores"]] == [4, 0]


def test_erasing_past_games_takes_their_days_and_spares_the_game_in_hand(held):
    held.submit(*FOUR)
    held.touch("Ann")
    lone_marches(held, 3)
    held.touch("Rematch")
    lone_marches(held, 1)
    held.touch("Menu", "Settings", "Erase past games", "Erase")
    files = files_in(held.folder)
    assert not [name for name in files if "archive/" in name]
    assert list(game_dates.decode(files[game_dates.DATES_FILE])) == [held.phone.session.game.id]


def test_records_are_counted_when_asked_for_and_every_past_game_can_be_reached(tmp_path):
    for name, contents in storage(25).items():
        if name != "data/tallies":
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(contents)
    held = HandHeld(tmp_path)
    held.touch("Menu", "Records", "Player records")
    assert len(held.buttons()) == 64
    held.touch("Bartholomew Abel")
    assert held.cells()[0][0] == "Games won"
    held.touch("Menu", "Records", "Past games", "Earlier games", "Earlier games")
    assert [cells[0] for cells in held.cells()] == list("54321")


def test_a_fault_closes_the_menus_and_keeps_the_game(held, monkeypatch):
    held.submit(*FOUR)
    monkeypatch.setattr("keeper.flow.menus.main.items", None)
    held.touch("Ann", "Bo")  # Working out the menu ahead meets the fault too, and tells nobody.
    assert not held.view["notices"]
    held.call("menu")
    assert (held.view["screen"], held.view["notices"][0]) == ("trump", "Something went wrong")


@pytest.mark.parametrize("seed", range(6))
def test_no_screen_is_a_dead_end_cuts_a_name_or_speaks_of_a_pico(held, seed):
    chance = random.Random(seed)
    for _ in range(400):
        view, buttons, roll = held.view, held.buttons(), chance.random()
        said = [view[part] for part in ("title", "headline", "aside", "prompt")]
        said += view["lines"] + view["notices"] + [label for label, _ in buttons]
        assert not list(filter(OF_A_PICO.search, said))
        assert buttons or view["depth"]
        if view["form"] and roll < 0.4:
            held.submit(*chance.sample([*FOUR, *UNUSUAL, ""], len(view["form"]["fields"])))
        elif roll > 0.85 and not view["depth"]:
            held.touch("Menu")
        elif roll > 0.93 or not buttons:
            held.act("back")
        else:
            held.press(chance.choice(buttons)[1])
