"""The built tree on the real interpreter, with its own framebuf. This proves the stand-ins too."""

from hashlib import sha256

import pytest

from benchmarks.long_game import neck_and_neck
from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.tree import compile_app, for_board
from euchre_keeper.transfer.folder import Folder
from host_tests import needs, unix_port
from host_tests.record_screens import SCRIPTS, shoot, stock
from keeper.hardware.boards import BOARDS
from keeper.storage import current


@pytest.fixture(scope="module")
def app():
    return compile_app()


def stored(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def compare(script, board, tmp_path, first_on_path=()):
    (tmp_path / "real").mkdir(exist_ok=True)
    stock(script, tmp_path / "real")
    printed = unix_port.run(
        "replay.py", script, board, tmp_path / "real", first_on_path=first_on_path
    )
    pictures = shoot(script, board, tmp_path / "host").pictures
    expected = {name: sha256(image.tobytes()).hexdigest() for name, image in pictures.items()}
    shots = [line.split()[1:] for line in printed.splitlines() if line.startswith("shot ")]
    assert dict(shots) == expected
    assert stored(tmp_path / "real") == stored(tmp_path / "host") != {}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_micropython_draws_the_same_pixels_and_stores_the_same_bytes(script, board, app, tmp_path):
    write_folder(for_board(app, board), tmp_path / "built")
    compare(script, board, tmp_path, [tmp_path / "built"])


def test_a_game_so_long_that_micropython_packs_it_is_mended_won_and_archived_alike(app, tmp_path):
    steps = (
        "choose Summary; shot summary; TR; choose Remove it; shot removed; UNDO; TL; wait 3000; "
        "shot over; TL; cut; TL; choose Records; choose Past games; press Hands; shot past"
    )
    script = tmp_path / "long.keys"
    script.write_text(steps.replace("; ", "\n"))
    for side in ("real", "host"):
        game = neck_and_neck("points", 301)
        Folder(tmp_path / side).write("data/game", current.encode(game, None, []))
    write_folder(for_board(app, "display-2.8"), tmp_path / "built")
    compare(script, "display-2.8", tmp_path, [tmp_path / "built"])
    assert "data/archive/000000" in stored(tmp_path / "real")


def test_the_real_ssd1306_driver_draws_what_its_stand_in_does(tmp_path):
    compare(SCRIPTS[0], "oled", tmp_path, [needs.ssd1306_driver().parent])
