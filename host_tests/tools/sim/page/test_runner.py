"""Edges are queued before the device starts, so all arrive at once and only their stamps count."""

import pytest

from euchre_keeper.sim.page.runner import Runner, Tab
from euchre_keeper.transfer.folder import Folder
from keeper import upkeep
from keeper.hardware.boards import BOARDS
from keeper.supervisor import Supervisor


@pytest.fixture
def runner(tmp_path):
    return Runner("oled", Folder(tmp_path))


def play(runner, *presses):
    tab = Tab()
    for key, down_at, up_at in presses:
        runner.key(tab, key, True, down_at)
        runner.key(tab, key, False, up_at)
    return finish(runner)


def finish(runner):
    with runner:
        pass
    return runner.next_state(None, 0)


def test_a_click_that_takes_no_time_is_a_tap(runner):
    assert play(runner, ("TL", 0, 0))["screen"] == "deal"


@pytest.mark.parametrize(("gap", "screen"), [(150, "deal"), (290, "deal"), (310, "trump")])
def test_the_double_tap_guard_sees_the_true_gap(runner, gap, screen):
    assert play(runner, ("TL", 0, 0), ("TL", gap, gap))["screen"] == screen


@pytest.mark.parametrize(
    ("length", "screen"), [(550, "deal"), (650, "start"), (1150, "start"), (1250, "shortcuts")]
)
def test_a_hold_is_told_from_a_tap_by_its_true_length(runner, length, screen):
    assert play(runner, ("TR", 0, length))["screen"] == screen


def test_clicks_at_one_instant_keep_their_order(runner):
    state = play(runner, ("BR", 0, 0), ("TL", 0, 0), ("TR", 0, 0))
    assert "North called" in state["words"]
    assert "Trump: hearts" in state["words"]


def test_a_tab_that_leaves_lets_go_of_its_own_keys_only(runner):
    leaving, staying = Tab(), Tab()
    runner.key(leaving, "BL", True, 0)
    runner.key(staying, "BR", True, 0)
    runner.leave(leaving)
    assert finish(runner)["held"] == ["BR"]


def test_the_last_press_before_stopping_is_saved(runner, tmp_path):
    play(runner, ("TR", 0, 0))
    assert "East deals" in finish(Runner("oled", Folder(tmp_path)))["words"]


@pytest.mark.parametrize("board", BOARDS)
def test_undo_and_menu_work_on_every_board(board, tmp_path):
    runner = Runner(board, Folder(tmp_path))
    state = play(runner, ("TL", 0, 0), ("TR", 500, 500), ("UNDO", 900, 900), ("MENU", 1300, 1300))
    assert state["screen"] == "menu"
    assert "Redo" in state["words"]


@pytest.mark.parametrize("board", ["display-2.8", "oled"])
@pytest.mark.parametrize("name", ["UNDO", "MENU"])
def test_undo_and_menu_only_wake_a_dark_screen(board, name, tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "DIM_MS", 3000)
    monkeypatch.setattr(upkeep, "DARK_MS", 3000)
    state = play(Runner(board, Folder(tmp_path)), ("TL", 0, 0), (name, 6000, 6000))
    assert state["screen"] == "deal"
    assert state["brightness"]


def test_a_self_test_at_power_on_runs_through_to_the_game(runner):
    holder, tab = Tab(), Tab()
    runner.power(False)
    runner.key(holder, "TL", True, 0)
    runner.key(holder, "TR", True, 0)
    runner.power(True)
    runner.leave(holder)
    for index, name in enumerate(["UNDO", "TL", "TR", "BR", "BL", "UNDO", "MENU", "TL"]):
        runner.key(tab, name, index > 0, 500 * index)
        runner.key(tab, name, False, 500 * index + 80)
    state = finish(runner)
    assert (state["screen"], state["fault"]) == ("start", "")


def test_a_crash_in_the_firmware_switches_off_and_says_why(runner, monkeypatch):
    monkeypatch.setattr(Supervisor, "step", lambda _: 1 // 0)
    state = play(runner, ("TL", 0, 0))
    assert not state["on"]
    assert "ZeroDivisionError" in state["fault"]
