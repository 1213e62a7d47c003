import pytest

from euchre_keeper.sim.pictures import picture
from keeper.flow import table
from keeper.flow.menus import summary
from keeper.hardware.boards import BOARDS
from keeper.render.font import Font
from keeper.storage.crash_log import CRASH_FILE
from keeper.storage.store import Store

OLEDS = [board for board in BOARDS if board.startswith("oled")]
every_board = pytest.mark.parametrize("board", BOARDS)


def failing(*_):
    raise RuntimeError("x" * 5000 + " went wrong")


def led_flashes(device, ms):
    levels = []
    for _ in range(ms // 50):
        device.device.run(50)
        levels.append(device.device.chip.led)
    return sum(now and not before for before, now in zip(levels, levels[1:], strict=False))


@pytest.mark.parametrize("board", OLEDS)
@pytest.mark.parametrize("at_power_on", [True, False], ids=["slow to start", "unplugged"])
def test_the_game_goes_on_without_a_display_and_the_picture_returns(rig, board, at_power_on):
    device = rig(board)
    panel = device.device.panel
    panel.plugged_in = False
    device.do(("cut;" if at_power_on else "") + "TL TR TR TR")
    assert led_flashes(device, 3200) in (3, 4)
    panel.reset()
    panel.plugged_in = True
    assert device.see("wait 1500; shot back; cut; wait 9000; shot fresh", "score") == [0, 2]
    assert device.pictures["back"] == device.pictures["fresh"]
    assert led_flashes(device, 3200) == 0


@pytest.mark.parametrize("board", OLEDS)
def test_a_display_that_lost_power_unnoticed_comes_back_too(rig, board):
    device = rig(board, half_turn="on")
    device.do("TL; shot before")
    device.device.panel.reset()
    device.do("wait 6500; shot after")
    assert device.pictures["after"] == device.pictures["before"]


@pytest.mark.parametrize("board", OLEDS)
def test_a_display_at_the_other_address_is_found(rig, board):
    device = rig(board)
    device.device.panel.address = 0x3D
    device.do("cut")
    assert picture(device.device.panel).getbbox()


@every_board
def test_a_fault_is_shown_and_logged_and_costs_only_that_press(rig, board, monkeypatch):
    device = rig(board, survives_faults=True, menu_hints=0)  # Using the menu would end its hint.
    device.do("TL TL TL TL; shot before")
    monkeypatch.setattr(summary, "row", failing)
    for _ in range(5):
        seen = device.see("choose Summary", "screen", "score", "notice")
        assert seen == ("deal", [1, 0], "Something went wrong / Game resumed")
    log = device.files.read(CRASH_FILE)
    assert log.endswith(b"went wrong\n")
    assert len(log) < 2000
    device.do("wait 5000; shot after")
    assert device.pictures["after"] == device.pictures["before"]


@every_board
@pytest.mark.parametrize(
    ("owner", "name"), [(table, "scoreboard"), (Font, "draw"), (Store, "save")]
)
def test_a_press_that_runs_out_of_room_once_is_not_lost(rig, board, monkeypatch, owner, name):
    def short_of_room(*_, **__):
        monkeypatch.setattr(owner, name, working)
        raise MemoryError

    working = getattr(owner, name)
    device = rig(board, survives_faults=True)
    device.do("TL TL TL")
    monkeypatch.setattr(owner, name, short_of_room)
    assert device.see("TL; wait 9000; shot after; cut; wait 9000; shot fresh", "score") == [1, 0]
    assert getattr(owner, name) is working
    assert device.pictures["after"] == device.pictures["fresh"]
    assert device.files.read(CRASH_FILE) is None


@every_board
def test_a_saved_game_that_crashes_the_app_is_set_aside(rig, board, monkeypatch):
    device = rig(board, survives_faults=True)
    device.do("TL TL")
    saved = device.files.read("data/game")
    monkeypatch.setitem(table._SCREENS, "trump", failing)
    screen, notice = device.see("cut; wait 1000", "screen", "notice")
    assert (screen, notice) == ("start", "Saved game would not run / It is kept aside")
    assert device.files.read("data/game.damaged1") == saved


@every_board
def test_an_app_that_cannot_run_at_all_stops_with_a_message(rig, board, monkeypatch):
    device = rig(board, survives_faults=True)
    monkeypatch.setitem(table._SCREENS, "dealer", failing)
    device.device.power_off()
    device.device.power_on()
    device.device.run(3000)
    assert device.device.supervisor.stopped
    assert picture(device.device.panel).getbbox()


@every_board
def test_ctrl_c_gets_past_the_supervisor(rig, board, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    device = rig(board, survives_faults=True)
    monkeypatch.setitem(table._SCREENS, "call", interrupt)
    with pytest.raises(KeyboardInterrupt):
        device.do("TL")


@every_board
def test_holding_tl_and_br_at_power_on_skips_the_app_and_says_so(rig, board, capsys):
    device = rig(board).device
    device.power_off()
    device.set_key("TL", True)
    device.set_key("BR", True)
    device.power_on()
    assert (device.supervisor.stopped, device.supervisor.app) == (True, None)
    assert "App skipped" in capsys.readouterr().out
    assert picture(device.panel).getbbox()


def test_nearly_full_storage_is_announced_and_games_are_erased_only_when_asked(rig, monkeypatch):
    device = rig(entry="points", target=5)
    device.do("TL BL BL BL; wait 1500; TL")
    monkeypatch.setattr(device.files, "free", lambda: 30_000)
    device.do("TL; wait 1500")
    assert device.see("", "notice").startswith("Storage nearly full")
    device.do("choose Settings; choose Erase past games; TR")
    assert len(device.archived()) == 1
    assert device.see("choose Erase past games; TL", "score") == [1, 0]
    assert device.archived() == []
