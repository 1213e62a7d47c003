import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.errors import UserError
from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.imports import dotted
from euchre_keeper.install.tree import MANIFEST, chip_that_runs, compile_app, for_board
from host_tests import needs
from host_tests.built import files_in, fonts_in
from keeper.hardware.boards import BOARDS


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_modules_are_compiled_but_main_and_viper_stay_source(firmware):
    assert set(for_board(compile_app(firmware), "oled")) == {
        "main.py",
        "board.txt",
        "euchre/__init__.mpy",
        "keeper/__init__.mpy",
        "keeper/app.mpy",
        "keeper/manifest.json",
        "keeper/render/__init__.mpy",
        "keeper/render/big.font",
        "keeper/render/fast.py",
    }


def test_a_build_does_not_depend_on_where_the_source_lies(firmware, tmp_path):
    assert compile_app(shutil.copytree(firmware, tmp_path / "else where")) == compile_app(firmware)


def test_the_real_firmware_compiles_to_bytecode_for_any_processor():
    headers = {data[:3] for name, data in compile_app().items() if name.endswith(".mpy")}
    assert headers == {b"M\x06\x00"}  # Magic, format version, no native architecture.


def test_micropython_imports_what_build_writes(tmp_path):
    CliRunner().invoke(main, ["build", "--board", "oled", "--out", str(tmp_path)])
    command = [needs.micropython(), "-c", "import euchre, keeper; print(keeper.__file__)"]
    assert subprocess.check_output(command, cwd=tmp_path) == b"keeper/__init__.mpy\n"
    assert (tmp_path / "board.txt").read_text() == "oled"


def test_a_syntax_error_names_its_file_and_line(firmware):
    (firmware / "keeper/app.py").write_text("x = 1\ny = = 2\n")
    with pytest.raises(UserError, match=r'keeper/app.py", line 2'):
        compile_app(firmware)


def test_what_only_mypy_needs_is_left_out_and_a_traceback_names_the_file(firmware, tmp_path):
    source = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nraise KeyError\n"
    (firmware / "keeper/app.py").write_text(source)
    compiled = compile_app(firmware)["keeper/app.mpy"]
    assert b"typing" not in compiled
    (tmp_path / "app.mpy").write_bytes(compiled)
    run = subprocess.run(
        [needs.micropython(), "-c", "import app"], cwd=tmp_path, capture_output=True
    )
    assert b'"keeper/app.py"' in run.stdout + run.stderr


def test_a_second_build_removes_only_its_own_stale_files(tmp_path):
    old = {"main.py": b"1", "keeper/gone/a.mpy": b"a", "keeper/edited.py": b"b"}
    write_folder(for_board(old, "oled"), tmp_path)
    theirs = {"keeper/edited.py": b"changed", "keeper/notes.txt": b"mine", "photo": b"jpeg"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    new = for_board({"main.py": b"2"}, "oled")
    write_folder(new, tmp_path)
    assert contents(tmp_path) == {**new, **theirs}
    assert not (tmp_path / "keeper/gone").exists()


def test_a_file_of_the_users_is_never_overwritten(tmp_path):
    (tmp_path / "main.py").write_bytes(b"mine")
    with pytest.raises(UserError, match="would be overwritten"):
        write_folder(for_board({"keeper/a.mpy": b"a", "main.py": b"ours"}, "oled"), tmp_path)
    assert contents(tmp_path) == {"main.py": b"mine"}


@pytest.mark.parametrize("manifest", ["", "[1]", json.dumps({"mine": "0"})])
def test_a_manifest_that_no_build_wrote_is_left_alone(tmp_path, manifest):
    (tmp_path / "keeper").mkdir()
    (tmp_path / MANIFEST).write_text(manifest)
    with pytest.raises(UserError, match="would be overwritten"):
        write_folder(for_board({}, "oled"), tmp_path)


def test_an_unknown_board_gets_the_list_of_boards(tmp_path):
    result = CliRunner().invoke(main, ["build", "--board", "plasma", "--out", str(tmp_path)])
    assert result.exit_code != 0
    assert "oled" in result.stderr


@pytest.mark.parametrize(("chip", "mpy"), [("rp2040", 0x1306), ("rp2350", 0x1F06)])
def test_for_a_chip_viper_is_compiled_to_what_its_micropython_loads(firmware, chip, mpy):
    tree = for_board(compile_app(firmware), "oled", chip)
    assert [name for name in tree if name.endswith(".py")] == ["main.py"]
    assert tree["keeper/render/fast.mpy"][1:3] == mpy.to_bytes(2, "little")
    assert chip_that_runs(mpy) == chip


@pytest.mark.parametrize("mpy", [0x1206, 0x1307, 0x2F06, 0], ids=["older", "newer", "risc-v", "?"])
def test_a_micropython_that_could_not_load_our_machine_code_gets_source(mpy):
    assert chip_that_runs(mpy) is None


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_gets_its_own_layout_and_not_the_other(board):
    tree = for_board(compile_app(), board)
    small, large = {"keeper/render/small.mpy", "text9"}, {"keeper/render/large.mpy", "text21"}
    found = files_in(tree) | fonts_in(tree)
    assert (small | large) & found == (small if "oled" in board else large)


@pytest.mark.parametrize("board", BOARDS)
def test_a_program_can_import_every_module_of_a_build_without_its_main(board, tmp_path):
    tree = for_board(compile_app(), board)
    write_folder(tree, tmp_path)
    code = [name for name in files_in(tree) if name.endswith((".py", ".mpy")) and "/" in name]
    assert len(code) > len(tree) + 50  # Most are in the pack.
    standins = needs.ROOT / "tools"
    program = f"import sys; sys.path.append({str(standins)!r}); import euchre_keeper.sim\n"
    program += "".join(f"import {name}\n" for name in sorted(map(dotted, code)))
    program += "print(keeper.app.App.__name__, keeper.flow.menus.lists.Items.__name__)"
    (tmp_path / "program.py").write_text(program)
    assert (
        subprocess.check_output([needs.micropython(), "program.py"], cwd=tmp_path) == b"App Items\n"
    )
