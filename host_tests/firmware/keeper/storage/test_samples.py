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


def test_version_1_with_players_tallies_and_every_game_opens_whole(tmp_path):
    device = opened("version-1-league", tmp_path)
    assert device.see("", "game", "players") == ("pepper", ["Zoë", "William", "Ada", "Al"])
    assert [(game.rules["game"], game.state.score) for game in device.archived()] == [
        ("euchre", (10, 0)),
        ("euchre", (0, 0)),
        ("cutthroat", (10, 2, 2)),
        ("british", (12, 0)),
        ("british", (0, 0)),
        ("bid", (40, -28)),
        ("pepper", (0, 30)),
    ]
    rows = device.see("choose Records; choose Player records; press William", "rows")
    assert rows[:2] == [["Games won", "1 of 1"], ["Calls", "2"]]
    assert device.app.store.rules_last_used("british")["legs"] == 3
