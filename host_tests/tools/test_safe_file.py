import errno
import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from euchre_keeper import safe_file
from euchre_keeper.cli import main
from host_tests import needs

SAMPLES = Path(__file__).parent.parent / "samples"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("import sheet.csv --new --collection games", "games"),
        ("export --force --out old --collection games", "old"),
        ("report --force --out old --collection games", "old"),
        ("backup --force old --flash flash", "old"),
        ("players Bo --flash flash", "flash/data/players"),
    ],
)
def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, command, written):
    monkeypatch.chdir(tmp_path)
    Path("games").write_bytes((SAMPLES / "collection-1.jsonl").read_bytes())
    Path("sheet.csv").write_text("caller,result\nN,made", "utf-8")
    Path("old").write_text("an earlier file", "utf-8")
    run("players", "Ann", "--flash", "flash")
    before = contents(tmp_path)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    told = run(*command.split()).stderr
    assert told.startswith(f"Error: {Path(written)}")
    assert told.endswith(": No space left\n")
    assert contents(tmp_path) == before


def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(tmp_path):
    needs.posix("file modes")
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    safe_file.write(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o600)


def test_a_new_file_has_the_permissions_of_any_other(tmp_path):
    (tmp_path / "plain").touch()
    safe_file.write(tmp_path / "safe", b"new")
    assert (tmp_path / "safe").stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_a_pipe_is_written_to():
    needs.posix("/dev/fd")
    reader, writer = os.pipe()
    with open(reader, "rb", buffering=0) as output, open(writer, "wb"):
        safe_file.write(Path(f"/dev/fd/{writer}"), b"page")
        assert output.read(4) == b"page"


def test_the_scratch_folder_of_a_killed_command_is_cleared_by_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    program = (
        "import os, sys, tempfile; from euchre_keeper import safe_file\n"
        "tempfile.tempdir = sys.argv[1]\n"
        "with safe_file.scratch_folder() as folder: (folder / 'work').touch(); os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path])
    (killed,) = tmp_path.iterdir()
    with safe_file.scratch_folder() as at_work, safe_file.scratch_folder():
        assert (killed.exists(), at_work.exists()) == (False, True)
    assert not list(tmp_path.iterdir())
