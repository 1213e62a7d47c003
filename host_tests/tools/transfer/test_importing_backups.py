"""`import` takes a backup as `pull` takes its device, in whatever order the files come."""

import itertools
import shutil

import pytest

from euchre_keeper.books import collection
from host_tests import needs
from host_tests.tools.transfer.helpers import Table, game, refusal, run

SAMPLES = needs.ROOT / "host_tests/samples"


def corrected(id):
    """It was South who called the last hand."""
    hand = game(id, marches=4).add("call", "S").add("trump", "clubs")
    return hand.add("result", "march")


def contents(club):
    return {id: (r.game.opening, r.game.entries) for id, r in collection.read(club).items()}


@pytest.fixture
def import_(club):
    def import_(file, *options):
        result = run("import", file, "--collection", club, *options)
        assert result.exit_code == 0, result.output
        return result.output

    return import_


@pytest.fixture
def files(table, tmp_path):
    """Backups after a game, after its correction, and after a rename and another game."""
    paths = [tmp_path / f"{number}.zip" for number in range(3)]
    table.save(game("a")).run("backup", paths[0])
    table.save(corrected("a")).run("backup", paths[1])
    table.run("players", "--rename", "Ann", "Anna")
    table.save(game("b"), archived=[corrected("a")]).run("backup", paths[2])
    return paths


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_files_in_any_order_and_twice_give_what_a_pull_gives(
    table, files, club, import_, tmp_path, order
):
    for number in order * 2:
        import_(files[number])
    table.run("pull", "--collection", tmp_path / "pulled.jsonl")
    assert contents(club) == contents(tmp_path / "pulled.jsonl")
    assert collection.read(club)["a"].game.state.players[0] == "Anna"


def test_an_old_file_undoes_nothing_that_a_pull_brought_unless_told_to(
    table, files, club, import_, pull
):
    import_(files[0])
    pull(table)
    before = contents(club)
    assert "later news" in import_(files[1])
    assert contents(club) == before
    assert "Anna is now Ann" in import_(files[1], "--replace")


def test_an_old_file_brings_games_that_the_device_has_since_erased(table, files, club, import_):
    table.store.erase_archive()
    table.save(game("b")).run("backup", files[2], "--force")
    import_(files[2])
    assert "1 new game" in import_(files[1])
    assert [r.game.state.players[0] for r in collection.read(club).values()] == ["Anna"] * 2


def test_a_released_backup_counts_once_with_the_device_that_it_is_restored_to(
    import_, pull, tmp_path
):
    assert "2 new games" in import_(SAMPLES / "backup-1.zip", "--date", "2026-03-06")
    assert "0 new games" in import_(SAMPLES / "backup-1.zip")
    pico = Table(tmp_path / "pico")
    pico.run("restore", SAMPLES / "backup-1.zip")
    _, games = pull(pico)
    assert [record.date for record in games.values()] == ["2026-03-06"] * 2


def test_a_backup_is_known_by_its_contents_and_a_cut_one_by_name(files, club, import_, tmp_path):
    assert "1 new game" in import_(shutil.copy(files[0], tmp_path / "attachment.bin"))
    before = club.read_bytes()
    files[2].write_bytes(files[2].read_bytes()[:-40])
    assert "is damaged" in refusal(run("import", files[2], "--collection", club))
    assert "is a backup" in refusal(run("import", files[1], "--tab", "1", "--collection", club))
    assert club.read_bytes() == before
