"""A board of a third size is one file, outside the package."""

import shutil

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.install.tree import FIRMWARE
from host_tests import booting, needs
from host_tests.built import fonts_in, holds
from host_tests.rig import Rig

BYTES_A_LINE = 96 * 16 // 8


@pytest.fixture
def board(tmp_path):
    shutil.copy(FIRMWARE / "keeper/render/fonts/text9.font", tmp_path / "tall_text.font")
    return shutil.copy(needs.ROOT / "host_tests/samples/tall_board.py", tmp_path)


def build(board, out):
    result = CliRunner().invoke(main, ["build", "--board", board, "--out", str(out)])
    files = [path for path in out.rglob("*") if path.is_file()]
    return result, {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


def test_it_gets_the_fonts_that_it_declares_and_no_others(board, tmp_path):
    result, tree = build(board, tmp_path / "built")
    assert fonts_in(tree) == {"text9"}
    assert holds(tree, "keeper/render/fonts/tall_text.font")
    assert "mip install tall_driver" in result.output


def test_a_hand_is_played_on_it_and_its_menu_has_the_rows_that_it_declares(pico, board, tmp_path):
    pico.load(build(board, tmp_path / "built")[1])
    booting.prepare(pico, None, "TL TR BL TR MENU")
    pico.plug_in()
    frame = bytes.fromhex(booting.printed(pico, "frame"))
    lines = [frame[at : at + BYTES_A_LINE] for at in range(0, len(frame), BYTES_A_LINE)]
    assert [any(line) for line in lines] == [True] * (1 + 7)
    assert Rig(None, files=booting.storage(pico, tmp_path / "copy")).see("", "score") == [0, 2]


def test_a_font_that_is_declared_and_missing_is_named(board, tmp_path):
    (tmp_path / "tall_text.font").unlink()
    result, tree = build(board, tmp_path / "built")
    assert (result.exit_code, tree) == (1, {})
    assert "tall_text.font" in result.output
