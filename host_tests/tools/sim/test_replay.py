import json

import pytest
from click.testing import CliRunner
from PIL import Image

from euchre_keeper.cli import main


def replay(script, *arguments):
    return CliRunner().invoke(main, ["replay", "-", *map(str, arguments)], input=script)


def test_a_folder_keeps_the_game_between_runs(tmp_path):
    replay("TL\nTR TR TR\n", "--flash", tmp_path, "--set", "hands=12")
    shown = json.loads(replay("show", "--flash", tmp_path).stdout)
    assert (shown["score"], shown["rules"]["hands"]) == ([0, 2], 12)
    assert "Hand 2 of 12" in shown["text"]


def test_two_blank_devices_give_their_games_different_ids():
    assert len({json.loads(replay("TL\nshow").stdout)["id"] for _ in range(2)}) == 2


def test_a_shot_is_the_screen_at_its_own_size(tmp_path):
    replay(f"shot {tmp_path}/a b.png")
    assert Image.open(tmp_path / "a b.png").size == (128, 64)


def test_a_script_may_be_typed_loosely_and_saved_on_windows():
    script = "\ufeff# deal\r\n\r\n  tl\t# North\r\nCHOOSE  all   passed\r\ntr\r\nShow\r\n"
    assert json.loads(replay(script.encode()).stdout)["dealer"] == "E"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("TX", "unknown step 'TX': use TL, TR"),
        ("TL XX", "'XX' is not a key"),
        ("hold", "is not a key"),
        ("wait soon", "whole number of milliseconds"),
        ("wait -5", "whole number of milliseconds"),
        ("wait 999999999", "at most"),
        ("cut now", "takes nothing"),
        ("choose Farmer's hand", "is not in this menu, which lists All passed"),
        ("shot no/such/folder.png", "cannot write"),
    ],
)
def test_a_bad_line_is_named(line, message):
    result = replay(f"TL\n\n{line}\n")
    assert result.exit_code == 1
    assert "line 3: " in result.stderr
    assert message in result.stderr


def test_a_script_with_a_mistake_enters_nothing(tmp_path):
    replay("TL\nnonsense", "--flash", tmp_path)
    assert json.loads(replay("show", "--flash", tmp_path).stdout)["screen"] == "start"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("target=3", "5 to 99"),
        ("entry=x", "full, caller, points"),
        ("x=1", "hands"),
        ("x", "NAME="),
    ],
)
def test_a_bad_setting_gets_the_valid_values(setting, message):
    result = replay("show", "--set", setting)
    assert result.exit_code == 2
    assert message in result.stderr
