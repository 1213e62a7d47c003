"""Names, evenings and records at tables of two and six, and what asks before it clears."""

from collections import Counter

import pytest
from click.testing import CliRunner

from euchre_keeper.commands import transfer
from euchre_keeper.install import questions
from euchre_keeper.transfer.folder import Folder
from host_tests.firmware.keeper.flow.test_evening import NAMES, SWITCH, evening_of, run, tonight
from host_tests.rig import QUICK_GAME, Rig
from keeper.storage import draw
from keeper.storage.store import DRAW_FILE


def finish(device):
    """The top left key wins the game, at any table."""
    while not device.game.state.over:
        device.do("TL")
    return device.do("wait 1500")


def with_roster(path, count, **settings):
    run(transfer.players, *NAMES[:count], "--flash", path)
    return Rig(path, **settings)


@pytest.mark.parametrize(("side_size", "count"), [(1, 3), (1, 4), (1, 5), (3, 6), (3, 7)])
def test_everyone_has_played_as_often_after_n_games_through_power_cuts(tmp_path, side_size, count):
    device, sides = evening_of(count, tmp_path, side_size=side_size, target=5), set()
    for _ in range(count):
        shown = device.do("cut")
        assert sorted(shown["players"] + shown["waiting"]) == NAMES[:count]
        sides.add(frozenset(frozenset(shown["players"][side::2]) for side in (0, 1)))
        finish(device)
        shown = device.do(f"wait 6000; {SWITCH}")
    assert len(sides) == count
    assert Counter(row["games"] for row in shown["tonight"]) == {2 * side_size: count}


def test_six_are_seated_by_name_and_one_gives_up_a_seat_from_a_list(tmp_path):
    device = with_roster(tmp_path, 7, side_size=3)
    shown = device.do("choose Players; choose Seat everyone; TL; press Bo")
    assert shown["text"][:2] == ["Who sits Right 1?", "Next after Bo"]
    device.do("TL; press Ann; TL; press Cy; press Di; press Ed; press Flo; TL")
    shown = device.do("choose Players; choose Substitute; choose Flo; press Gus; press From now on")
    assert shown["players"] == ["Bo", "Ann", "Cy", "Di", "Ed", "Gus"]


def test_six_are_told_the_order_and_get_new_sides_even_before_a_game(tmp_path):
    device = evening_of(6, tmp_path, side_size=3)
    before = device.see("", "players")
    shown = device.do("choose Switch partners")
    assert set(shown["players"][::2]) not in (set(before[::2]), set(before[1::2]))
    assert shown["notice"].startswith("Sit in this order: / {}, {}".format(*shown["players"]))


def test_a_side_of_three_has_a_record_and_each_size_has_its_own(tmp_path):
    device = evening_of(6, tmp_path, side_size=3)
    seats = finish(device)["players"]
    partners = "+".join(sorted(set(seats[seats.index("Ann") % 2 :: 2]) - {"Ann"}))
    rows = device.see("choose Records; choose Partnerships; TL; press Ann", "rows")
    assert rows[0][0] == "With " + partners
    assert device.see("TR", "rows")[0][1].endswith("of 1")
    assert device.see("press Game; choose 2 a side", "rows")[0][1] == "0 of 0"


@pytest.mark.parametrize("side_size", [1, 3])
def test_a_draw_seats_four_on_a_device_that_was_set_to_another_size(tmp_path, side_size):
    with_roster(tmp_path, 6, side_size=side_size).do("wait 100")
    night = draw.Draw("n", "2026-03-06", 1, 8, [(1, 2, 3, 4)])
    Folder(tmp_path).write(DRAW_FILE, draw.encode(night))
    shown = Rig(tmp_path).do("choose Next round")
    assert (shown["players"], shown["notice"]) == (NAMES[:4], "Changed to 2 a side")


@pytest.mark.parametrize(
    "steps",
    [
        "hold TR; press Tonight; choose Start a new series",
        "choose New evening",
        "choose Players; press This one; choose No names",
        "choose Next round",
    ],
)
def test_whatever_clears_tonight_asks_first(tmp_path, steps):
    before = evening_of(4, tmp_path).see(QUICK_GAME, "tonight")
    night = draw.Draw("n", "2026-03-06", 1, 8, [(1, 2, 3, 4)])
    Folder(tmp_path).write(DRAW_FILE, draw.encode(night))
    device = Rig(tmp_path)
    assert device.see(steps, "screen", "tonight") == ("ask", before)
    assert device.see("press Yes", "tonight") == []


@pytest.mark.parametrize("count", [5, 6])
def test_a_rematch_gives_a_removed_players_seat_to_one_who_waited(tmp_path, count):
    shown = evening_of(count, tmp_path).do("TL")
    run(transfer.players, "--remove", shown["players"][1], "--flash", tmp_path)
    device, newcomer = Rig(tmp_path), shown["waiting"][-1]
    finish(device)
    shown = device.do("press Rematch" + f"; press {newcomer}" * (count > 5))
    assert (shown["screen"], shown["players"][1]) == ("deal", newcomer)
    assert tonight(finish(device))[newcomer][0] == 1


def test_four_names_are_seated_though_one_has_no_seat(tmp_path):
    device = with_roster(tmp_path, 4)
    device.do("choose Players; choose North; TL; press Ann; UNDO")
    assert sorted(device.see("choose Switch partners", "players")) == NAMES[:4]


def test_rename_and_remove_say_that_they_are_done(tmp_path):
    device = with_roster(tmp_path, 4)
    renaming = "choose Players; choose Rename a player; press Bo; TL TL TL BL TR"
    assert device.see(renaming, "notice") == "Renamed: Boa"
    assert device.see("choose Remove a player; press Cy; press Yes", "notice") == "Removed: Cy"


@pytest.mark.parametrize(
    ("arguments", "exit_code", "kept"),
    [
        (["Hal", "Ida", "Jo", "Kit"], 0, False),
        (["Ann", "Ida", "Jo", "Kit"], 1, True),
        (["Ann", "Ida", "Jo", "Kit", "--new-evening"], 0, False),
        (["Hal", "Ida", "Jo", "Kit", "--same-evening"], 0, True),
    ],
)
@pytest.mark.parametrize("then", ["", SWITCH])
def test_here_never_carries_last_weeks_tonight_on_unasked(
    tmp_path, arguments, exit_code, kept, then
):
    before = evening_of(4, tmp_path).see(f"{QUICK_GAME}; {then}", "tonight")
    assert run(transfer.players, "--here", *arguments, "--flash", tmp_path).exit_code == exit_code
    assert Rig(tmp_path).see("", "tonight") == (before if kept else [])


def test_at_a_terminal_here_asks_about_a_new_evening(tmp_path, monkeypatch):
    evening_of(4, tmp_path).do(QUICK_GAME)
    monkeypatch.setattr(questions, "at_terminal", lambda: True)
    arguments = ["--here", *NAMES, "--flash", str(tmp_path)]
    assert "has 1 game" in CliRunner().invoke(transfer.players, arguments, input="y\n").output
    assert Rig(tmp_path).see("", "tonight") == []
