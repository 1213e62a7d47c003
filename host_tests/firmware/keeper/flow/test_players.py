import random

import pytest

from euchre import EuchreError
from euchre_keeper.transfer.folder import Folder
from host_tests.rig import QUICK_GAME, Rig
from keeper import names
from keeper.render.font import font
from keeper.storage import roster
from keeper.storage.roster import Roster

FOUR = ["Ada", "Bo", "Cy", "Di"]
SEAT_THEM = "choose Players; choose Seat everyone; press Ada; press Cy; press Bo"
ALIKE = [
    "Christopher",
    "Christophe",
    "Chris Brown",
    "Chris Bell",
    "Chris",
    "Wm Wm Wm Wm",
    "Zoë",
    "Zoe",
]


def with_names(path, people, board="oled"):
    Folder(path).write(roster.ROSTER_FILE, roster.encode(names.add(Roster(), people)))
    return Rig(path, board)


def test_the_seating_is_remembered_and_a_game_still_starts_with_one_press(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; {QUICK_GAME}; BR; cut")
    assert device.see("", "keys") == {"TL": "Ada", "TR": "Cy", "BR": "Bo", "BL": "Di"}
    assert device.see("TR", "screen", "dealer") == ("deal", "E")


def test_any_of_64_players_is_three_presses_away(tmp_path):
    device = with_names(tmp_path, [f"{a}{b}" for a in "ABCDEFGH" for b in "abcdefgh"])
    device.do("choose Players; choose Seat everyone; BL BL BL" + "; TL TL TL" * 3)
    assert device.see("", "players") == ["Hh", "Aa", "Ab", "Ac"]
    with pytest.raises(EuchreError, match="At most 64"):
        names.add(device.app.session.roster, ["One more"])


def test_partners_rotate_through_all_three_pairings_and_the_series_follows_the_players(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(SEAT_THEM)
    partners = []
    for _ in range(3):
        shown = device.do(f"{QUICK_GAME}; BR; choose Rotate partners; cut")
        partners.append(shown["players"][2])
    assert partners == ["Cy", "Di", "Bo"]
    assert device.see("choose Rotate partners", "notice").startswith("Swap: Bo, Cy")
    rows = device.see("choose Records; choose Tonight's series", "rows")
    assert rows == [["Ada", "3 of 3"], ["Bo", "1 of 3"], ["Cy", "1 of 3"], ["Di", "1 of 3"]]


def test_seating_corrected_in_mid_game_holds_for_the_whole_game(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; TL TL TL TR; choose Players; choose North; press Ada…; press Bo")
    rows = device.see("MENU; choose Records; choose Player records; press Bo", "rows")
    assert rows[1:] == [["Calls", "1"], ["Calls made", "1 (100%)"], ["Net points a call", "+2.0"]]


def test_a_renamed_player_keeps_their_record(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; {QUICK_GAME}; BR TL")
    device.do("choose Players; choose Rename a player; press Ada; TR TR TL BL TR; cut")
    rows = device.see("choose Records; choose Player records; press Adam", "rows")
    assert rows[0] == ["Games won", "1 of 1"]


def test_names_that_start_alike_stay_apart_and_fit_a_key():
    everyone = names.add(Roster(), ALIKE)
    shorts = [short for _, short, _ in everyone.players()]
    assert len(set(shorts)) == len(ALIKE)
    assert max(font("text9").width(short) for short in shorts) <= 48
    chance = random.Random(1)
    for _ in range(200):
        _, initials = everyone.labels(tuple(chance.sample(range(len(ALIKE) + 1), 4)))
        assert len({initials[seat] for seat in "NESW"}) == 4


def test_a_damaged_roster_is_set_aside_and_its_numbers_are_not_given_out_again(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.files.write(roster.ROSTER_FILE, b"?" * 100)
    assert device.see("cut", "notice").startswith("Players file damaged")
    device.do("choose Players; choose Add a name; TL TL TL BL TR")
    assert device.app.session.roster.players()[0][0] > len(FOUR)
    assert device.files.read("data/players.damaged1") == b"?" * 100


def test_the_chance_is_in_the_summary_and_on_the_deal_screen_when_asked_for(rig):
    device = rig()
    assert not any("%" in text for text in device.see("TL", "text"))
    assert "N+S 51% to win" in rig(chance="on").see("", "text")
    assert "E+W 58% to win" in device.see("TR TL TL; choose Summary", "text")


def test_seating_after_a_game_asks_which_game_is_meant(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; {QUICK_GAME}; choose Players; press Next game")
    device.do("choose Seat everyone; press Di; press Ada; press Bo; TL")
    assert device.see("", "players") == ["Di", "Ada", "Bo", "Cy"]
    assert device.archived()[0].state.players == (1, 3, 2, 4)


def test_past_games_include_the_one_just_finished(tmp_path):
    device = with_names(tmp_path, FOUR)
    rows = device.see(f"{SEAT_THEM}; {QUICK_GAME}; choose Records; choose Past games", "rows")
    assert rows[:2] == [["Ada+Bo", "won 12"], ["Cy+Di", "0"]]


def test_a_player_removed_between_games_leaves_their_seat(tmp_path):
    steps = f"{SEAT_THEM}; choose Players; choose Remove a player; press Ada; press Yes"
    assert with_names(tmp_path, FOUR).see(steps, "players") == [None, "Cy", "Bo", "Di"]


def test_four_names_alike_at_both_ends_need_no_numbers():
    alike = [f"{a} {b}" for a in ("Christopher", "Christine") for b in ("Adams", "Allen")]
    shorts = [short for _, short, _ in names.add(Roster(), alike).players()]
    assert [short[-5:] for short in shorts] == ["er Ad", "er Al", "ne Ad", "ne Al"]
