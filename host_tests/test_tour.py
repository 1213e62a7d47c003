"""The benchmarks' tour: on the simulator, and on the unix build in a heap like a Pico's."""

import subprocess
import sys
from pathlib import Path
from traceback import walk_stack

import pytest

from benchmarks import tour, unix_heap
from benchmarks.budgets import LEAST_FREE_KIB
from euchre_keeper.install.tree import compile_app, compile_module, for_board
from host_tests import needs
from keeper.flow import menus

SCREENS = {"start", "deal", "trump", "play", "over", "shortcuts", "menu", "ask"}
FIRMWARE = str(needs.ROOT / "firmware")
# A Pico's stack holds about 28. `Supervisor.run` takes one, and an import at the deepest four.
MOST_CALLS_IN_A_STEP = 23


def test_the_tour_shows_every_screen_and_runs_every_menu_within_a_picos_stack():
    data, views, files, depths = tour.club(27), [], set(), set()

    def note(frame, event, _):
        if event == "call" and FIRMWARE in (file := frame.f_code.co_filename):
            if frame.f_code.co_name != "<module>":
                files.add(file)
            if "/euchre/" in file:  # The deepest calls are those that replay a game.
                depths.add(
                    sum(FIRMWARE in each.f_code.co_filename for each, _ in walk_stack(frame))
                )

    sys.setprofile(note)
    try:
        tour.rehearse("oled", data, 1, lambda device: views.append(device.view))
    finally:
        sys.setprofile(None)
    assert max(depths) <= MOST_CALLS_IN_A_STEP
    assert {view.screen for view in views} == SCREENS
    assert {view.screen for view in views if view.settled} == {"deal", "play"}
    assert any(view.screen == "over" and view.rows for view in views)
    assert set(Path(menus.__file__).parent.glob("[a-z]*.py")) <= set(map(Path, files))


def fits(app):
    needs.micropython()
    try:
        return unix_heap.least_free(for_board(app, unix_heap.BOARD)) >= LEAST_FREE_KIB * 1024
    except RuntimeError as error:
        if "MemoryError" not in str(error):
            raise
        return False


@pytest.mark.parametrize(("growth", "expected"), [(0, True), (30_000, False)])
def test_three_tours_fit_the_heap_and_30_kb_more_would_not(tmp_path, growth, expected):
    name = "keeper/preferences.py"
    ballast = "".join(f"_{n} = {str(n).ljust(300)!r}\n" for n in range(growth // 300))
    (tmp_path / "keeper").mkdir()
    source = Path(FIRMWARE, name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(source + ballast, encoding="utf-8")
    grown = {"keeper/preferences.mpy": compile_module(tmp_path, name)}
    assert fits(compile_app() | grown) == expected


DEEPEST_IMPORT = """
import inspect, sys
import euchre_keeper.sim
depths = []
def note(frame, event, _):
    if event == "call" and frame.f_code.co_name == "<module>":
        frames = [each for each in inspect.stack(0) if each.filename.startswith(sys.argv[2])]
        depths.append(len(frames))
sys.setprofile(note)
import keeper.hardware.boards
__import__("keeper.hardware.boards." + sys.argv[1])
import keeper.supervisor
print(max(depths))
"""


@pytest.mark.parametrize("board", ["oled", "display_2_8"])
def test_no_chain_of_imports_at_power_on_outgrows_a_picos_stack(board):
    """On the emulated chip a chain of 11 modules under a board's `build` stopped the boot."""
    depth = subprocess.check_output([sys.executable, "-c", DEEPEST_IMPORT, board, FIRMWARE])
    assert 3 < int(depth) <= 9
