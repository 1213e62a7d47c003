"""Over the real mpremote, to MicroPython on littlefs."""

import pytest

from euchre_keeper.books import collection
from euchre_keeper.transfer import backup
from host_tests.rig import Rig
from host_tests.tools.transfer.helpers import Table, game, refusal, run

APP = {"main.py": b"print('the app runs')"}


@pytest.fixture
def files(table):
    table.save(game("last"), archived=[game(f"game{n}") for n in range(200)])
    list(table.store.count())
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


def test_a_draw_goes_to_a_pico_and_its_round_comes_back(pico, club, tmp_path):
    draw, played = tmp_path / "draw.json", Table(tmp_path / "played")
    draw.write_text('{"round": 1, "tables": [["Ann", "Zoë", "李明", "Di"]], "byes": []}', "utf-8")
    pico.load(APP)
    pico.plug_in()
    assert "table 1 for 1 round" in on(pico, "send", draw, "--table", 1, "--hands", 1).output
    pico.unplug()
    for name, contents in pico.files().items():
        played.folder.write(name, contents)
    Rig(tmp_path / "played").do("choose Next round; TL; TL TL TR; wait 2000")
    pico.load(APP | played.files())
    pico.plug_in()
    on(pico, "pull", "--collection", club)
    (record,) = collection.read(club).values()
    assert (record.round, record.game.state.players) == ("1", ("Ann", "Zoë", "李明", "Di"))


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
    backup.write(tmp_path / "big.zip", {"data/big": bytes(4096 * pico.blocks + 1)})
    pico.load(APP | files)
    pico.plug_in()
    assert "does not fit" in refusal(on(pico, "restore", tmp_path / "big.zip", "--force"))
    assert pico.files() == APP | files
