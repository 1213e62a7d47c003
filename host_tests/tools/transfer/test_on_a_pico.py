"""Over the real mpremote, to MicroPython on littlefs."""

import pytest

from euchre_keeper import collection
from euchre_keeper.transfer import backup
from host_tests.tools.transfer.helpers import game, refusal, run

APP = {"main.py": b"print('the app runs')"}


@pytest.fixture
def files(table):
    table.save(game("last"), archived=[game(f"game{n}") for n in range(200)])
    table.folder.write("data/tally/players", b"200 games")
    return table.files()


def on(pico, *arguments):
    result = run(*arguments, "--port", pico.port)
    pico.wait_for(b"the app runs")
    return result


def test_names_go_to_a_pico_and_games_come_back(pico, files, club, tmp_path):
    pico.load(APP | files)
    pico.plug_in()
    assert "201 new games" in on(pico, "pull", "--collection", club).output
    on(pico, "backup", tmp_path / "club.zip")
    assert backup.read(tmp_path / "club.zip") == files
    assert pico.files() == APP | files
    assert "no player" in refusal(on(pico, "players", "--remove", "Nobody"))
    on(pico, "players", "--rename", "Ann", "Zoë")
    on(pico, "pull", "--collection", club)
    assert collection.read(club)["game0"].game.state.players[0] == "Zoë"


@pytest.mark.parametrize("cut", [3, 15, 30])
def test_a_restore_that_loses_power_is_mended_by_another(pico, files, tmp_path, cut):
    backup.write(tmp_path / "club.zip", files)
    pico.load(APP | {"data/tally/old": b"no games"})
    pico.plug_in(cut_at_write=cut)
    assert "Lost contact" in refusal(run("restore", tmp_path / "club.zip", "--port", pico.port))
    pico.plug_in()
    assert on(pico, "restore", tmp_path / "club.zip").exit_code == 0
    assert pico.files() == APP | files


def test_a_backup_too_large_for_the_pico_changes_nothing(pico, files, tmp_path):
    backup.write(tmp_path / "big.zip", {"data/big": bytes(1_000_000)})
    pico.load(APP | files)
    pico.plug_in()
    assert "does not fit" in refusal(on(pico, "restore", tmp_path / "big.zip", "--force"))
    assert pico.files() == APP | files
