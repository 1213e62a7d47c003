"""The built tree on the real interpreter, started as a Pico starts it: by main.py."""

from hashlib import sha256

import pytest
from click.testing import CliRunner

from benchmarks.games import storage
from euchre_keeper.cli import main
from euchre_keeper.install.tree import compile_app, for_board
from host_tests import booting
from host_tests.rig import Rig
from host_tests.tools.install.helpers import CALLED, DRIVER
from keeper.hardware.boards import BOARDS
from keeper.storage.crash_log import CRASH_FILE

A_HAND = "TL TR BL BR TR"  # North deals, and East marches alone in diamonds.


def check_the_hand(pico, board, tmp_path):
    glass = booting.printed(pico, "glass")
    twin = Rig(tmp_path / "twin", board)
    twin.do(f"wait {booting.FIRST_PRESS_MS}; {A_HAND}; wait {booting.REST_MS}")
    assert glass == sha256(twin.device.panel.rgb()).hexdigest()
    assert CRASH_FILE not in pico.files()
    resumed = Rig(None, board, files=booting.storage(pico, tmp_path / "copy"))
    assert resumed.see("", "score", "dealer") == ([0, 4], "E")


@pytest.mark.parametrize("board", BOARDS)
def test_main_starts_the_app_and_a_hand_is_shown_and_saved(pico, board, tmp_path):
    pico.load(for_board(compile_app(), board))
    booting.prepare(pico, board, A_HAND)
    pico.plug_in()
    check_the_hand(pico, board, tmp_path)


@pytest.mark.parametrize("board", BOARDS)
def test_flash_leaves_the_app_running_and_a_hand_is_shown_and_saved(pico, board, tmp_path):
    pico.load({DRIVER: CALLED})
    booting.prepare(pico, board, A_HAND)
    pico.plug_in()
    flashed = CliRunner().invoke(main, ["flash", "--port", pico.port, "--board", board])
    assert flashed.exit_code == 0, flashed.output
    check_the_hand(pico, board, tmp_path)


@pytest.mark.parametrize("board", ["oled", "display-2.8"])
def test_on_too_small_a_heap_it_says_what_to_do_and_touches_no_data(pico, board):
    data = storage(2)
    pico.load(for_board(compile_app(), board) | data)
    booting.prepare(pico, board, A_HAND)
    pico.prelude += booting.A_PICO_WS_HEAP
    pico.plug_in()
    pico.wait_for(b"Too little memory Connect USB and run euchre-keeper flash")
    pico.wait_for(b">>> ")
    assert {name: saved for name, saved in pico.files().items() if "data/" in name} == data
