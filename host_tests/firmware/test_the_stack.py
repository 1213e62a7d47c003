"""A Pico's stack holds about 28 calls. The menus that replay stored games come nearest to that."""

import pytest

from benchmarks.games import storage
from euchre import Game
from euchre_keeper.transfer.folder import Folder
from host_tests import needs
from host_tests.twins import Twins
from keeper.storage.store import Store

pytestmark = pytest.mark.pico


def corrected(name, hand):
    """Replaying it has to load the game's modules, and the one for corrections."""
    game = Game(name, {"game": name}).arrange("players", 1, 2, 3, 4).arrange("dealer", "N")
    for entry in (*hand, ("reopen", 0), *hand):
        game = game.add(*entry)
    return game.add("adjust", 99, 0)


def with_two_games_not_yet_counted(path):
    folder = Folder(path)
    for name, saved in storage(24).items():
        folder.write(name, saved)
    store = Store(folder)
    game, previous, preferences = store.load("new")
    store.retire(corrected("british", [("call", "S"), ("trump", "hearts"), ("result", "made")]))
    store.retire(
        corrected("pepper", [("call", "S"), ("bid", 4), ("trump", "hearts"), ("tricks", 4)])
    )
    store.save(game, previous, preferences, store.roster)
    files = (each for each in path.rglob("*") if each.is_file())
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


@pytest.mark.parametrize(
    ("before", "labels", "after"),
    [
        ("", ("Records", "Player records"), "TL TL TL"),
        ("", ("Records", "Tonight's series"), ""),
        ("", ("Records", "Past games"), "TR"),
        ("TR", ("Switch partners",), ""),
    ],
)
def test_a_menu_replays_another_kind_of_game_from_cold(tmp_path, before, labels, after):
    data = with_two_games_not_yet_counted(tmp_path / "made")
    both = Twins(needs.pico_image(), "oled", data, tmp_path / "twin")
    both.tap(before)
    both.choose(*labels)
    both.agree_after(1500)
    both.tap(after)
    both.agree_after(1500)
