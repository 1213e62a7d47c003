"""The marks that teach the holds for Undo and Menu."""

from host_tests.rig import Rig
from keeper.storage.settings import SETTINGS_FILE

UNDO, MENU = "TL; lean TL 1300;", "lean TR 1300; press Back;"


def hints(device, steps):
    device.do(steps)
    return device.app.view.holds


def test_each_hint_goes_after_three_uses_and_stays_away_after_a_power_cut(rig):
    device = rig("display-2.8")
    assert hints(device, UNDO * 2 + MENU * 2) == ("Undo", "Menu")
    assert hints(device, UNDO) == ("", "Menu")
    assert hints(device, "cut") == ("", "Menu")
    assert hints(device, MENU) == ()
    assert hints(device, "cut") == ()


def test_a_half_held_key_brings_its_hint_back_until_the_hold_is_used(rig):
    device = rig("display-2.8", undo_hints=0, menu_hints=0)
    assert hints(device, "lean TL 850") == ("Undo", "")
    assert hints(device, "TL; wait 9000") == ("Undo", "")
    assert hints(device, "lean TL 1300") == ()


def test_holds_that_are_learnt_leave_the_settings_file_alone(tmp_path):
    device = Rig(tmp_path, "display-2.8")
    device.do(UNDO * 3 + MENU * 3)
    before = (tmp_path / SETTINGS_FILE).stat().st_mtime_ns
    device.do(UNDO + MENU + "lean TL 850;" + UNDO)
    assert (tmp_path / SETTINGS_FILE).stat().st_mtime_ns == before
