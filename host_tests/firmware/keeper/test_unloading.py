"""Only MicroPython unloads, so these run there."""

from host_tests import unix_port


def test_a_game_that_is_left_is_unloaded_once_undo_no_longer_reaches_it(tmp_path):
    assert unix_port.run("unloading.py", tmp_path).splitlines() == [
        "british variant",
        "british pepper variant",
        "pepper variant",
    ]
