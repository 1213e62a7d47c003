import os
import subprocess
import sys

from euchre_keeper.install.tree import MANIFEST, compile_app, for_board
from host_tests.needs import ROOT


def test_an_installed_wheel_builds_the_same_tree_outside_the_checkout(tmp_path):
    site = tmp_path / "site"

    def run(*command):
        # The path puts the wheel's packages ahead of the checkout's editable ones.
        environment = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    where = "from euchre_keeper.install.tree import FIRMWARE; print(FIRMWARE)"
    assert run(sys.executable, "-c", where).strip() == str(site)

    run(site / "bin/euchre-keeper", "build", "--board", "oled", "--out", "pico")
    expected = for_board(compile_app(), "oled")
    assert (tmp_path / "pico" / MANIFEST).read_bytes() == expected[MANIFEST]
