"""No control character in what a user gave is printed."""

import re

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main

NAME = "A\x1b]0;title\x07\x9b2J\x08nn"
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@pytest.mark.parametrize(
    "words",
    [
        ["score", "cards.csv"],
        ["score", "bad.csv"],
        ["import", "bad.csv", "--collection", "."],
        ["players", NAME, "--flash", "flash"],
        ["players", "--remove", NAME, "--flash", "."],
        ["draw", NAME, NAME, "Bo", "Cy"],
        ["stats", "--from", NAME],
        ["stats", NAME],
    ],
    ids=lambda words: words[0],
)
def test_a_name_cannot_drive_the_terminal(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text(f"Name,Round 1,Round 2\n{NAME},5,6\nBo,7,8", "utf-8")
    (tmp_path / "bad.csv").write_text(f"Name,Round 1,Round 2\nBo,7,8\nCy,{NAME},6", "utf-8")
    printed = CliRunner().invoke(main, words, color=True, catch_exceptions=False).output
    assert "title" in printed
    assert not CONTROL.search(printed)
