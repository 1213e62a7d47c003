"""What a released version stored must open, whole, for ever. Never edit the samples."""

import shutil

from host_tests import needs
from host_tests.rig import Rig


def opened(name, tmp_path):
    shutil.copytree(needs.ROOT / "host_tests/samples" / name, tmp_path / "flash")
    return Rig(tmp_path / "flash")


def test_version_1_opens_whole(tmp_path):
    device = opened("version-1", tmp_path)
    shown = device.do("")
    assert (shown["score"], shown["dealer"], shown["id"]) == ([2, 8], "N", "ba7d98b0c193ee30")
    assert shown["notice"].startswith("Game resumed / Entry: points")
    assert device.app.session.preferences["hold"] == "long"
    finished, abandoned = device.archived()
    assert [(hand.result, hand.points) for hand in finished.state.hands] == [
        ("euchred", (0, 4)),
        ("euchred", (0, 4)),
        ("farmers_hand", (0, 0)),
        ("misdeal", (0, 0)),
        ("passed", (0, 0)),
        ("made", (1, 0)),
        ("renege", (2, 0)),
        ("missed", (2, 0)),
        ("points", (0, 4)),
    ]
    assert (finished.state.winner, abandoned.state.winner, abandoned.state.score) == (
        "EW",
        "",
        (1, 1),
    )
