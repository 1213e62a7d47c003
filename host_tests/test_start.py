"""start.py and the Makefile, in a made-up clone whose `pip` installs a command that echoes."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from host_tests import needs
from host_tests.needs import ROOT

TARGETS = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
# `python -m` looks in the working folder first, so these stand in for the real modules.
PIP = """
import pathlib, sys
if __name__ == "__main__":
    command = pathlib.Path(sys.executable).with_name("euchre-keeper")
    command.write_text(pathlib.Path("command.sh").read_text())
    command.chmod(0o755)
    print("installed")
"""
COMMAND = """#!/bin/sh
case $1 in
    fail) exit 1;;
    who) echo "$$ $EUCHRE_KEEPER_COMMAND";;
    *) echo "ran $*";;
esac
"""
OLD_PYTHON = f"""#!{sys.executable}
import platform, runpy, sys
sys.version_info, platform.python_version = (3, 9, 6), lambda: "3.9.6"
sys.argv.pop(0)
if sys.argv[0] == "-c":
    exec(sys.argv[1])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def clone(tmp_path):
    needs.posix("make and shell scripts")
    for name in ("Makefile", "start.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "pip.py").write_text(PIP, "utf-8")
    (tmp_path / "command.sh").write_text(COMMAND, "utf-8")
    (tmp_path / "ensurepip.py").touch()
    (tmp_path / "old-python").write_text(OLD_PYTHON, "utf-8")
    (tmp_path / "old-python").chmod(0o755)
    return tmp_path


def run(clone, *command):
    environment = {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)


def start(clone, *arguments):
    return run(clone, sys.executable, "start.py", *arguments)


@pytest.mark.parametrize("target", TARGETS)
def test_every_target_names_the_python_that_it_needs(clone, target):
    needed = re.search(r'requires-python = ">=(.*)"', (clone / "pyproject.toml").read_text("utf-8"))
    done = run(clone, "make", target, "PYTHON=./old-python")
    assert f"needs Python {needed[1]} or later" in done.stderr
    assert "is 3.9.6" in done.stderr
    assert not (clone / ".venv").exists()


@pytest.mark.parametrize("python", ["old-python", "removed-python"])
def test_a_venv_left_by_another_python_is_replaced(clone, python):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(clone / python)
    assert "ran sim" in run(clone, "make", "run", f"PYTHON={sys.executable}").stdout
    assert "ran flash" in run(clone, "make", "flash", "PYTHON=./old-python").stdout


def test_make_night_starts_the_organisers_page(clone):
    done = run(clone, "make", "night", f"PYTHON={sys.executable}", "ARGS=--no-browser")
    assert done.stdout.endswith("ran night --no-browser\n")


def test_it_installs_once_and_again_when_the_dependencies_change(clone):
    assert start(clone, "sim", "--port", "0").stdout == "installed\nran sim --port 0\n"
    assert start(clone, "flash").stdout == "ran flash\n"
    (clone / "pyproject.toml").write_text("changed", "utf-8")
    assert start(clone, "flash").stdout == "installed\nran flash\n"
    assert start(clone, "fail").returncode == 1


def test_the_command_takes_the_place_of_start_py_and_is_told_what_was_typed(clone):
    done = run(clone, "sh", "-c", 'echo $$; exec "$0" start.py who', sys.executable)
    started, _, command = done.stdout.splitlines()
    assert command == f"{started} python3 start.py"


def test_a_double_click_opens_the_clubs_page(clone):
    done = start(clone)
    assert (done.returncode, done.stdout) == (0, "installed\nran night\n")


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("command.sh", "#!/bin/sh\necho It is damaged. >&2; exit 1", "It is damaged."),
        ("pip.py", "if __name__ == '__main__': exit(1)", "The install failed"),
        ("command.sh", "not a program", "Exec format error"),
    ],
)
def test_a_failure_after_a_double_click_stays_until_enter_is_pressed(clone, file, text, reason):
    (clone / file).write_text(text, "utf-8")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "start.py"], cwd=clone, text=True, **pipes) as window:
        shown = ""
        while not shown.endswith("Press Enter to close."):
            shown += window.stdout.read(1) or pytest.fail("It did not wait.")
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(0.2)
        assert reason in window.communicate("\n")[1]
    assert window.returncode == 1
