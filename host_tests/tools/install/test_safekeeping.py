"""The backups that `flash` keeps, and offers back."""

import re
import shlex

import pytest
from click.testing import CliRunner

from benchmarks.games import storage
from euchre_keeper.cli import main
from euchre_keeper.commands import install as commands
from euchre_keeper.install.tree import compile_app
from euchre_keeper.transfer import backup
from euchre_keeper.transfer.device import FolderDevice
from host_tests.tools.install.helpers import start


@pytest.fixture
def played(rig, tmp_path):
    rig().do("TL TR BL BR TR; wait 2000")
    return FolderDevice(tmp_path / "flash").read()


@pytest.fixture
def flash(pico, index, firmware, monkeypatch):
    """Flashes the Pico with this chip id, which holds these files."""
    monkeypatch.setattr(commands, "compile_app", lambda: compile_app(firmware))

    def run(files, chip_id=b"one", typed=None):
        pico.prelude = (
            f"class machine:\n unique_id = lambda: {chip_id!r}\nsys.modules['machine'] = machine"
        )
        start(pico, files)
        arguments = ["flash", "--port", pico.port, "--index", index.url, "--board", "oled"]
        result = CliRunner().invoke(main, arguments, typed, catch_exceptions=False)
        assert result.exit_code == 0
        return result.output

    return run


def data(pico):
    return {name: contents for name, contents in pico.files().items() if name.startswith("data/")}


def test_an_update_leaves_the_players_records_counted(pico, flash):
    counted = storage(50)
    uncounted = {name: contents for name, contents in counted.items() if name != "data/tallies"}
    flash(uncounted | {"data/tally/counted": b"of version 1"})
    assert data(pico) == counted


def test_each_change_gets_a_dated_backup_and_no_change_gets_none(flash, played, backups):
    changed = played | {"data/notes": b"new"}
    for files in (played, played, changed):
        assert "has no games" not in flash(files)
    kept = sorted(backups().glob("*/*"))
    assert [backup.read(path) for path in kept] == [played, changed]
    assert re.match(r"20\d\d-\d\d-\d\d", kept[0].name)


@pytest.mark.parametrize(("typed", "restored"), [("\n", True), ("n\n", False)])
def test_a_pico_that_comes_up_empty_is_offered_its_games(
    pico, flash, played, computer, typed, restored
):
    flash(played)
    computer.terminal = True
    assert "a backup of it holds 1 game" in flash({}, typed=typed)
    assert data(pico) == (played if restored else {})


def test_a_no_holds_until_the_pico_has_had_games_again(flash, played, computer):
    flash(played)
    computer.terminal = True
    assert "Restore that backup" in flash({}, typed="n\n")
    assert "backup" not in flash({})
    flash(played)
    assert "Restored 1 game" in flash({}, typed="\n")


def test_enter_does_not_bring_back_games_that_were_erased_on_the_device(
    pico, flash, played, computer, rig, tmp_path
):
    flash(played)
    rig().do("menu; choose New game; press Yes")
    rig().do("menu; choose Settings; choose Erase past games; press Erase; wait 2000")
    erased = FolderDevice(tmp_path / "flash").read()
    computer.terminal = True
    assert "Restore that backup" in flash(erased, typed="\n")
    assert data(pico) == erased


def test_with_no_terminal_the_command_is_given_and_works(pico, flash, played):
    flash(played)
    command = flash({}).partition("run: euchre-keeper ")[2]
    assert data(pico) == {}
    assert CliRunner().invoke(main, shlex.split(command)).exit_code == 0
    assert data(pico) == played


def test_another_pico_is_not_offered_them(flash, played, backups):
    flash(played)
    assert "backup" not in flash({}, chip_id=b"two")
    assert len(list(backups().glob("*/*"))) == 1


def test_a_damaged_backup_is_passed_over_for_an_older_one(flash, played, backups):
    flash(played)
    (sound,) = backups().glob("*/*")
    sound.with_name("2999-01-01-000000Z.zip").write_bytes(b"noise")
    assert f"holds 1 game: {sound.name}" in flash({})


def test_a_backup_that_cannot_be_written_is_told_and_the_install_goes_on(
    pico, flash, played, backups
):
    backups().rmdir()
    backups().write_text("a file in the folder's place")
    assert "Warning: no backup" in flash(played)
    assert data(pico) == played
