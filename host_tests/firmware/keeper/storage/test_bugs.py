"""Each test puts a bug into the code. It must be logged, and cost nothing once it is mended."""

from contextlib import contextmanager

import pytest

from benchmarks.games import storage
from euchre.games.euchre import Euchre
from euchre_keeper.transfer import stored
from euchre_keeper.transfer.folder import Folder
from host_tests.rig import QUICK_GAME, Rig
from keeper.flow import table
from keeper.storage import notation, records, retry, store
from keeper.storage.archive import TALLY_FILE
from keeper.storage.crash_log import CRASH_FILE
from keeper.storage.store import Store
from keeper.storage.tallies import Standings

TWO_FOUR = "TL; TL TL TL; TR TL BR TR; TL TL TL"  # The second hand is a lone march.
ERRORS = [TypeError, ValueError, KeyError, MemoryError]
every_error = pytest.mark.parametrize("error", ERRORS)


@contextmanager
def bug(owner, name, error=ValueError):
    def faulty(*_):
        raise error("a bug")

    with pytest.MonkeyPatch.context() as patch:
        (patch.setitem if isinstance(owner, dict) else patch.setattr)(owner, name, faulty)
        yield


def logged(device):
    return b"a bug" in (device.files.read(CRASH_FILE) or b"")


def contents(files):
    paths = [path for path in files.path.rglob("*") if path.is_file()]
    return {path.relative_to(files.path).as_posix(): path.read_bytes() for path in paths}


def users_files(files):
    return {name: data for name, data in contents(files).items() if name != CRASH_FILE}


@pytest.fixture
def device(rig):
    device = rig(survives_faults=True, target=11)
    assert device.see(TWO_FOUR, "score") == [2, 4]
    return device


@every_error
@pytest.mark.parametrize(
    "place",
    [
        (Euchre, "enter_alone"),
        (Euchre, "points"),
        (notation, "read_entries"),
        (notation, "read_settings"),
        (records, "unpack_whole"),
        (table._SCREENS, "call"),
    ],
    ids=lambda place: place[1],
)
def test_the_game_comes_back_whole_once_the_bug_is_mended(device, place, error):
    before = users_files(device.files)
    with bug(*place, error):
        for _ in range(2):
            device.device.power_off()
            device.device.power_on()
            device.device.run(2000)
    assert logged(device)
    score, notice = device.see("cut", "score", "notice")
    assert (score, "damaged" in notice) == ([2, 4], False)
    assert users_files(device.files) == before


def test_a_bug_that_stops_every_game_leaves_the_saved_one_in_its_place(device):
    before = users_files(device.files)
    with bug(table._SCREENS, "call"), bug(table._SCREENS, "dealer"):
        device.device.power_off()
        device.device.power_on()
        device.device.run(2000)
    assert device.device.supervisor.stopped
    assert users_files(device.files) == before


@pytest.mark.parametrize(("crashes", "score"), [(2, [2, 4]), (3, [0, 0])])
def test_a_game_is_set_aside_at_the_third_crash_in_a_row(device, monkeypatch, crashes, score):
    enter_alone, faults = Euchre.enter_alone, [ValueError("a bug")] * crashes

    def faulty(*arguments):
        if faults:
            raise faults.pop()
        enter_alone(*arguments)

    monkeypatch.setattr(Euchre, "enter_alone", faulty)
    assert device.see("cut; wait 1000", "score") == score


def test_a_game_that_was_set_aside_goes_to_the_archive_if_another_has_begun(device):
    lost = device.game
    with bug(Euchre, "enter_alone"):
        device.do("cut; wait 1000; TL; TL TL TL")
        assert device.see("cut; wait 1000", "score") == [1, 0]
    assert device.see("cut; wait 1000; cut", "score") == [1, 0]
    assert [(game.id, game.entries) for game in device.archived()] == [(lost.id, lost.entries)]
    assert not [name for name in contents(device.files) if "damaged" in name]


@pytest.mark.parametrize("removals", [0, 1])
def test_a_power_cut_while_games_are_brought_back_doubles_none(rig, monkeypatch, removals):
    device = rig()
    device.do(f"{QUICK_GAME}; BR; {QUICK_GAME}; BR")
    device.device.power_off()
    files, remove, left = device.files, device.files.remove, [None] * removals
    files.append("data/game", files.read("data/archive/000000"))  # archived, and still waiting
    store.set_aside_game(files)
    other = Rig(None, files=Folder(files.path / "other"))
    other.do("TL")
    files.write("data/game", other.files.read("data/game"))

    def remove_until_cut(name):
        if not left:
            raise KeyboardInterrupt
        left.pop()
        remove(name)

    with monkeypatch.context() as patch:
        patch.setattr(files, "remove", remove_until_cut)
        with pytest.raises(KeyboardInterrupt):
            retry.bring_back(files)
    device.device.power_on()
    device.do("wait 1000")
    ids = [game.id for game in device.archived()]
    assert len(set(ids)) == len(ids) == 2


@every_error
def test_presses_that_a_bug_kept_from_being_saved_are_saved_once_it_passes(device, error):
    saved = device.files.read("data/game")
    with bug(notation, "entry_fields", error):
        device.do("TL; wait 500; TL; wait 500; TL; wait 500")
    assert logged(device)
    assert device.files.read("data/game") == saved
    assert device.see("TL; cut", "score") == [3, 4]


@pytest.fixture
def club(tmp_path):
    files = Folder(tmp_path)
    for name, data in storage(8, in_progress=False).items():
        files.write(name, data)
    return files


@every_error
def test_a_bug_leaves_no_game_out_of_the_tallies(club, error):
    before = contents(club)
    club.remove(TALLY_FILE)
    with bug(Euchre, "enter_alone", error), pytest.raises(error, match="a bug"):
        list(Store(club).count())
    list(Store(club).count())
    assert contents(club) == before


@every_error
@pytest.mark.parametrize(
    ("place", "steps"),
    [((Euchre, "points"), "Past games"), ((Standings, "record"), "Player records; TL TL TL")],
)
def test_a_bug_behind_the_records_is_not_taken_for_damage(club, place, steps, error):
    device = Rig(None, files=club, survives_faults=True)
    with bug(*place, error):
        device.run(f"choose Records; choose {steps}; wait 300")
    assert device.see("", "notice").startswith("Something went wrong")
    assert logged(device)


@every_error
def test_a_bug_stops_a_pull_rather_than_leave_games_out(club, error):
    with bug(Euchre, "enter_alone", error), pytest.raises(error, match="a bug"):
        stored.read(contents(club))
