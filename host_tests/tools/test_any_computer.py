"""The command in a process of its own, on computers that differ from the developer's."""

import os
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from host_tests.needs import ROOT
from host_tests.tools.install.helpers import image_for

NAME = "Łucja"
COLLECTION = ["--collection", "club.jsonl"]


@pytest.fixture
def run(tmp_path):
    sheet = (
        f"north,east,south,west,caller,result\n{NAME},Bob,Cy,Dee,N,march\n" + ",,,,N,march\n" * 4
    )
    (tmp_path / "sheet.csv").write_text(sheet, "utf-8")

    def run(*arguments, without=(), **environment):
        program = (
            f"import sys; sys.modules.update(dict.fromkeys({without!r}));"
            "from euchre_keeper.cli import main; main()"
        )
        return subprocess.run(
            [sys.executable, "-c", program, *arguments],
            cwd=tmp_path,
            env=os.environ | environment,
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_redirected_output_is_utf_8_whatever_the_code_page(run):
    run("import", "sheet.csv", *COLLECTION)
    for command in (
        ["players", NAME, "--flash", "flash"],
        ["score", "sheet.csv"],
        ["stats", *COLLECTION],
    ):
        assert NAME in run(*command, PYTHONIOENCODING="cp1252").stdout
    assert NAME in run("score", NAME, PYTHONIOENCODING="cp1252").stderr


@pytest.mark.parametrize(
    "command",
    [
        ["--help"],  # It imports every command.
        ["players", "Ann", "--flash", "flash"],
    ],
    ids=" ".join,
)
def test_what_needs_no_pico_works_without_the_port_listing_or_the_compiler(run, command):
    done = run(*command, without=["serial.tools.list_ports", "mpy_cross"])
    assert (done.returncode, done.stderr) == (0, "")


def test_advice_names_the_command_as_it_was_typed(run, tmp_path):
    (tmp_path / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2", "utf-8")
    (tmp_path / "plain.uf2").write_bytes(image_for("pico"))
    done = run("flash", "--drive", ".", "--image", "plain.uf2", EUCHRE_KEEPER_COMMAND="py start.py")
    assert "run `py start.py flash`" in done.stdout


def test_without_the_compiler_build_says_what_cannot_be_done(run, tmp_path):
    done = run("build", "--board", "oled", "--out", "pico", without=["mpy_cross"])
    assert done.stderr.startswith("Error: `build`, `flash` and `doctor` need")
    assert not (tmp_path / "pico").exists()


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "armv7l", True),
        ("linux", "armv6l", False),
        ("linux", "riscv64", False),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_the_compiler_is_required_only_where_it_has_a_wheel(system, machine, has_wheel):
    tomllib = pytest.importorskip("tomllib", reason="Python 3.10 cannot read TOML")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (compiler,) = (r for r in map(Requirement, project["dependencies"]) if r.name == "mpy-cross")
    computer = {"sys_platform": system, "platform_machine": machine}
    assert compiler.marker.evaluate(computer) == has_wheel
