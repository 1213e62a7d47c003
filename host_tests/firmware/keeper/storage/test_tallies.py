import errno
import itertools
import random
from contextlib import suppress

import pytest

from benchmarks.games import games, play, storage
from euchre import Game
from euchre.stats import Tally, tallies
from euchre_keeper.transfer.folder import Folder
from host_tests.rig import Rig
from keeper import preferences
from keeper.storage import notation, records
from keeper.storage.archive import TALLY_FILE, game_in
from keeper.storage.store import Store

GAMES = 90  # more than one archive file, and two folds
OPEN_A_RECORD = "choose Records; choose Player records; TL TL TL"
FULL = OSError(errno.ENOSPC, "No space left on device")


class PowerCut(BaseException):
    pass


class FailingFolder(Folder):
    changes_left = None
    failure = PowerCut
    room = 1_000_000

    def _change(self):
        if self.changes_left == 0:
            raise self.failure
        self.changes_left = self.changes_left and self.changes_left - 1

    def append(self, name, data):
        self._change()
        super().append(name, data)

    def rename(self, name, new_name):
        self._change()
        super().rename(name, new_name)

    def remove(self, name):
        if self.failure is PowerCut:
            self._change()
        super().remove(name)

    def free(self):
        return self.room


@pytest.fixture(scope="module")
def saved():
    return storage(GAMES)


@pytest.fixture
def files(saved, tmp_path):
    files = FailingFolder(tmp_path)
    for name, data in saved.items():
        files.write(name, data)
    return files


def leave_uncounted(files, count):
    files.write(TALLY_FILE, storage(GAMES - count)[TALLY_FILE])


def assert_right(store, played, players=range(1, 65, 7)):
    for league in ("euchre", "cutthroat"):
        expected = {}
        for game in [game for game in played if game.rules["game"] == league]:
            for who, tally in tallies(game).items():
                expected[who] = expected.get(who, Tally()) + tally
        standings = store.standings(league, [])
        for player in players:
            partners = sorted(sum(who) - player for who in expected if player in who and who[1:])
            assert standings.partners(player) == [(partner,) for partner in partners]
            for partner in [0, *partners]:
                who = tuple(sorted(filter(None, (player, partner))))
                wanted = expected.get(who, Tally())
                assert standings.record(*who).counts() == wanted.counts()


def random_game(chance):
    game = Game(chance.randbytes(6).hex(), {"game": chance.choice(["euchre"] * 4 + ["cutthroat"])})
    game = game.arrange("players", *chance.sample(range(1, 13), 4)).add("dealer", "N")
    if chance.random() < 0.2:
        game = game.add("call", "N").add("trump", "hearts").add("result", "march")
        game = game.add("substitute", 13, *game.state.players[1:])
    return play(game, chance) if game.rules["game"] == "euchre" else game.add("adjust", 10, 3, 0)


def spoil(files, chance):
    data = files.read(TALLY_FILE)
    if not data:
        return
    at, lines = chance.randrange(len(data)), data.splitlines(keepends=True)
    del lines[chance.randrange(len(lines))]
    flipped = data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]
    spoilt = chance.choice([None, b"", data[:at], data[at:], flipped, data * 2, b"".join(lines)])
    files.remove(TALLY_FILE)
    if spoilt is not None:
        files.write(TALLY_FILE, spoilt)


@pytest.mark.parametrize("seed", range(4))
def test_records_are_right_or_withheld_whatever_befalls_the_tallies(tmp_path, seed):
    chance, files, copies = random.Random(seed), FailingFolder(tmp_path), []
    for _ in range(40):
        store = Store(files)
        store.load("fresh")
        for _ in range(chance.choice([1, 1, 2, 3, 15])):
            store.retire(random_game(chance))
        store.save(Game("next"), None, preferences.defaults())
        roll = chance.random()
        if roll < 0.3:
            spoil(files, chance)
        elif roll < 0.4 and copies:  # perhaps from before an erase
            files.write(TALLY_FILE, chance.choice(copies))
        files.changes_left = chance.choice([None, None, 0, 1, 2, 4, 7])
        files.failure = chance.choice([PowerCut, FULL])
        with suppress(PowerCut, OSError):
            if chance.random() < 0.06:
                store.erase_archive()
            list(itertools.islice(store.count(), chance.choice([None, None, 5, 30])))
        files.changes_left = None
        store = Store(files)
        if store.standings("euchre", []).record(1) is None:
            list(store.count())
        lines = store.archive.read(0, store.archive.count())
        assert_right(store, [game_in(line) for _, line in lines], chance.sample(range(1, 14), 3))
        copies += filter(None, [files.read(TALLY_FILE)])


@pytest.mark.parametrize("failure", [PowerCut, FULL])
def test_counting_that_is_stopped_at_any_write_counts_no_game_twice(files, failure):
    whole, files.failure = files.read(TALLY_FILE), failure
    for changes in itertools.count():
        files.remove(TALLY_FILE)
        files.changes_left = changes
        with suppress(PowerCut, OSError):
            list(Store(files).count())
            break
        files.changes_left = None
        list(Store(files).count())
        assert_right(Store(files), list(games(GAMES)), [1, 30])
    assert changes > 15
    assert files.read(TALLY_FILE) == whole


@pytest.mark.parametrize(
    "spoilt",
    [
        lambda _: None,
        lambda _: b"",
        lambda data: data[:-20],
        lambda data: data.replace(b"\n,1, euchre:", b"\n,1, euchre:1"),
    ],
    ids=["deleted", "empty", "short", "changed"],
)
def test_missing_or_damaged_tallies_are_made_again_with_progress_shown(files, spoilt):
    device = Rig(None, files=files)
    before, data = device.see(OPEN_A_RECORD, "rows"), spoilt(files.read(TALLY_FILE))
    files.remove(TALLY_FILE)
    if data is not None:
        files.write(TALLY_FILE, data)
    seen, say = [], device.app.say
    device.app.say = lambda lines: (say(lines), seen.extend(device.app.view.lines))
    assert device.see(f"MENU; {OPEN_A_RECORD}; wait 1000", "rows") == before
    assert {"Counting past games", "50%"} <= set(seen)
    assert device.see("BL", "rows")[0][0] != before[0][0]
    assert_right(Store(files), list(games(GAMES)))


@pytest.mark.parametrize("behind", [1, 3])
def test_records_are_right_on_full_storage(files, behind):
    device = Rig(None, files=files)
    rows = device.see(OPEN_A_RECORD, "rows")
    leave_uncounted(files, behind)
    files.changes_left, files.failure = 0, FULL
    assert device.see(f"MENU; wait 6000; {OPEN_A_RECORD}", "rows") == rows
    assert_right(device.app.store, list(games(GAMES)))


def test_counting_that_has_no_room_says_so_and_stays_in_the_menu(files):
    files.remove(TALLY_FILE)
    device = Rig(None, files=files)
    files.changes_left, files.failure = 0, FULL
    assert device.see(OPEN_A_RECORD, "notice", "selected") == ("Storage is full", "Player records")


def test_nearly_full_storage_is_counted_without_a_copy_and_tidied_once_there_is_room(files):
    folded = files.size(TALLY_FILE)
    files.remove(TALLY_FILE)
    files.room, store = 30_000, Store(files)
    list(store.count())
    assert_right(store, list(games(GAMES)))
    unfolded = files.size(TALLY_FILE)
    files.room, last = 1_000_000, random_game(random.Random(1))
    store.retire(last)
    store.save(Game("next"), None, preferences.defaults())
    list(store.count())
    assert_right(store, [*games(GAMES), last])
    assert max(folded, files.size(TALLY_FILE)) < unfolded


def test_very_large_totals_are_exact(tmp_path):
    won = Game("g").arrange("players", 1, 2, 3, 4).add("dealer", "N").add("adjust", 99, 0)
    store = Store(Folder(tmp_path))
    for number in range(400):
        store.retire(won.with_id(f"g{number}"))
    store.save(Game("next"), None, preferences.defaults())
    list(store.count())
    assert store.standings("euchre", []).record(1).points == 39_600


def test_the_tallies_catch_up_by_themselves_and_the_old_layout_goes(files):
    files.remove(TALLY_FILE)
    files.write("data/tally/counted", records.pack("M", ["90", "90", "3"]))
    Rig(None, files=files).do("wait 6000")
    assert_right(Store(files), list(games(GAMES)))
    assert files.list("data/tally") == ()


def test_a_game_that_a_power_cut_left_both_archived_and_waiting_counts_once(tmp_path):
    files, game = FailingFolder(tmp_path), next(games(1))
    store = Store(files)
    store.save(Game("next"), None, preferences.defaults())
    store.retire(game)
    files.changes_left = 1  # The archive's first file is written, and the game's is not cut down.
    with pytest.raises(PowerCut):
        store.save(Game("next"), None, preferences.defaults())
    line = records.pack("G", notation.game_fields(game))
    assert line in files.read("data/game")
    assert line in files.read("data/archive/000000")
    store = Store(files)
    store.load("fresh")
    assert store.count_archived() == 1
    assert_right(store, [game], game.state.players)


def test_past_games_run_from_the_newest_and_open_hand_by_hand(files):
    first, *_, last = games(GAMES)
    device = Rig(None, files=files)
    text, rows = device.see("choose Records; choose Past games", "text", "rows")
    assert (text, [int(row[1].split()[-1]) for row in rows[:2]]) == (
        [f"Game {GAMES}"],
        list(last.state.score),
    )
    rows = device.see("press Later; press Hands", "rows")
    assert rows[0][1] == "{}-{}".format(*first.state.hands[0].points)
    assert device.see("BR", "text") == ["Game 1"]


def test_a_game_whose_only_named_player_came_in_as_a_substitute_is_counted(tmp_path):
    game = Game("g").add("dealer", "N").add("substitute", 1, 0, 0, 0).add("adjust", 10, 0)
    store = Store(Folder(tmp_path))
    store.retire(game)
    store.save(Game("next"), None, preferences.defaults())
    assert store.standings("euchre", []).record(1).wins == 1
