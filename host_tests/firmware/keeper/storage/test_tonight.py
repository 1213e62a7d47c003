import pytest

from benchmarks.games import games
from euchre import Game
from euchre_keeper.transfer.folder import Folder
from host_tests.needs import ROOT
from keeper import preferences
from keeper.storage.store import TONIGHT_FILE, Store
from keeper.storage.tonight import Tonight


def archive(store, game):
    store.retire(game)
    store.save(Game("next"), None, preferences.defaults())


def counted(file):
    return int(file.splitlines()[-1].split()[2])


def spoilt(lines):
    """Its first game is damaged, so that only Tonight's file still knows of it."""
    return b"X" + lines[1:]


def catch_up(store):
    ledger = store.ledger(Game("next"))
    while ledger.advance():
        pass
    return store.files.read(TONIGHT_FILE)


def test_the_file_keeps_up_with_an_evening_of_any_size(tmp_path):
    store, expected = Store(Folder(tmp_path)), Tonight()
    for game in games(30):
        archive(store, game)
        expected.add(game)
        assert counted(catch_up(store)) == expected.games
        assert vars(store.tonight([Game("next")])) == vars(expected)
    assert len(expected.totals) > 48


@pytest.mark.parametrize("sample", ["tonight-one-line", "tonight-in-lines"])
def test_a_large_evening_opens_from_either_kept_file(tmp_path, sample):
    store, expected = Store(Folder(tmp_path)), Tonight()
    for game in games(30):
        archive(store, game)
        expected.add(game)
    store.files.write(TONIGHT_FILE, (ROOT / f"host_tests/samples/{sample}-1").read_bytes())
    store.files.write("data/archive/000000", spoilt(store.files.read("data/archive/000000")))
    assert vars(store.tonight([Game("next")])) == vars(expected)


@pytest.mark.parametrize("steps", [4, 7])
def test_catching_up_that_is_cut_short_keeps_its_progress(tmp_path, steps):
    store, played = Store(Folder(tmp_path)), list(games(40))
    for game in played[:20]:
        archive(store, game)
    before = counted(catch_up(store))
    for game in played[20:]:
        archive(store, game)
    ledger = store.ledger(Game("next"))
    assert all(ledger.advance() for _ in range(steps))
    assert counted(store.files.read(TONIGHT_FILE)) == before + steps
    assert store.tonight([Game("next")]).games == 40
