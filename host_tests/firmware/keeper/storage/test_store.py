import errno
import zlib

import pytest

from euchre_keeper.transfer.folder import Folder
from host_tests.rig import QUICK_GAME, Rig
from keeper.storage.archive import TALLY_FILE

FIVE_HANDS = "TR" + "; TL TL TL" * 5


def damage(device, name, spoil):
    device.device.power_off()
    path = device.files.path / "data" / name
    spoiled = spoil(path.read_bytes())
    path.write_bytes(spoiled)
    device.device.power_on()
    return spoiled


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("spoil", "score"),
    [
        (lambda data: b"", [0, 0]),
        (lambda data: bytes(range(256)) * 400, [0, 0]),
        (lambda data: data[:-5], [2, 0]),
        (lambda data: b"".join(data.splitlines(keepends=True)[:-1]), [2, 0]),
        (lambda data: flip(data, len(data) - 15), [2, 0]),
        (lambda data: flip(data, 8), [5, 0]),
        (lambda data: data + b"\xff" * 20, [5, 0]),
    ],
    ids=["empty", "noise", "short", "last line gone", "bad entry", "bad head", "noise after"],
)
def test_a_damaged_game_is_set_aside_and_what_is_intact_is_kept(rig, spoil, score):
    device = rig()
    device.do(FIVE_HANDS)
    spoiled = damage(device, "game", spoil)
    assert device.see("", "notice").startswith("Saved game damaged")
    assert device.see("", "score") == score
    assert "damaged" not in device.see("cut", "notice")
    assert device.see("", "score") == score
    assert (device.files.path / "data/game.damaged1").read_bytes() == spoiled


def test_a_second_damaged_file_does_not_replace_the_first(rig):
    device = rig()
    device.do("TL")
    for garbage in (b"one", b"two"):
        damage(device, "game", lambda _, garbage=garbage: garbage)
    kept = sorted(device.files.path.glob("data/game.damaged*"))
    assert [path.read_bytes() for path in kept] == [b"one", b"two"]


def test_a_file_from_a_newer_version_is_kept(rig):
    device = rig()
    device.do("TL")
    newer = b"H2 0 abc %08x\n" % zlib.crc32(b"H2 0 abc")
    damage(device, "game", lambda _: newer)
    assert (device.files.path / "data/game.damaged1").read_bytes() == newer


def test_damaged_settings_cost_neither_the_game_nor_its_rules(rig):
    device = rig(target=11, hold="long")
    device.do(FIVE_HANDS)
    damage(device, "settings", lambda data: data[:-4])
    shown = device.do("")
    assert (shown["score"], shown["rules"]["target"]) == ([5, 0], 11)
    assert shown["notice"].startswith("Settings file damaged")
    assert device.app.session.preferences["hold"] == "long"


def test_house_rules_outlive_a_lost_game(rig):
    device = rig(target=11)
    damage(device, "game", lambda _: b"")
    assert device.see("", "rules")["target"] == 11


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda d: d[:-7], lambda d: flip(d, 20)])
def test_a_damaged_archive_file_is_reported_and_never_written_again(rig, spoil):
    device = rig()
    device.do(f"{QUICK_GAME}; BR; {QUICK_GAME}; BR")
    spoiled = damage(device, "archive/000000", spoil)
    assert device.see("TL", "notice").startswith("Archive file damaged")
    assert device.files.read("data/archive/000000") == spoiled
    assert device.files.read("data/archive/000001").count(b"\n") == 1


class FullFolder(Folder):
    full = ""  # the start of the names that cannot be written

    def _put(self, name, mode, pieces):
        if self.full and name.startswith(self.full):
            raise OSError(errno.ENOSPC, "No space left on device")
        super()._put(name, mode, pieces)


def test_with_storage_full_the_game_goes_on_and_says_so_until_there_is_room(tmp_path):
    device = Rig(None, files=FullFolder(tmp_path))
    device.files.full = "data"
    assert device.see(f"{QUICK_GAME}; wait 9000", "winner", "notice") == ("NS", "Not being saved!")
    device.do("TL; TL TL TL")
    device.files.full = ""
    assert device.see("TR", "notice") is None
    assert device.see("cut", "score", "caller") == ([1, 0], "E")
    assert [game.state.score for game in device.archived()] == [(12, 0)]


def test_games_that_the_archive_cannot_take_wait_through_a_power_cut(tmp_path):
    device = Rig(None, files=FullFolder(tmp_path))
    device.files.full = "data/archive"
    device.do(f"{QUICK_GAME}; BR; {QUICK_GAME}; BR TL; cut")
    device.files.full = ""
    device.do("TL")
    assert len({game.id for game in device.archived()}) == 2


ERASE = "choose Settings; choose Erase past games; TL"


class Brimful(FullFolder):
    def remove(self, name):
        super().remove(name)
        self.full = ""


def test_past_games_can_be_erased_from_storage_that_has_no_room_at_all(tmp_path):
    device = Rig(None, files=Brimful(tmp_path))
    device.do(f"{QUICK_GAME}; BR TL")
    device.files.write(TALLY_FILE, b"totals")
    device.files.full = "data"
    assert device.see(ERASE, "notice") == "Past games erased"
    assert (device.archived(), device.files.read(TALLY_FILE)) == ([], None)


def test_an_erase_that_fails_says_so(rig, monkeypatch):
    def refuse(_):
        raise OSError(errno.EIO, "Input/output error")

    device = rig()
    device.do(f"{QUICK_GAME}; BR TL")
    monkeypatch.setattr(device.files, "remove", refuse)
    assert device.see(ERASE, "notice") == "Could not erase them all"


def two_taps_before_a_save(device, first, second):
    for key in (first, second):
        for down in (True, False):
            device.device.set_key(key, down)
            device.device.chip.advance(60_000)
    device.device.run(200)
    return device.see("", "screen", "notice")


def test_a_quick_second_tap_does_not_hide_news_of_damage(rig):
    device = rig()
    device.do(f"{QUICK_GAME}; BR; {QUICK_GAME}; BR")
    damage(device, "archive/000000", lambda data: data[:-7])
    screen, notice = two_taps_before_a_save(device, "TL", "TR")
    assert (screen, notice) == ("trump", "Archive file damaged / It is kept aside")


def test_a_quick_second_tap_does_not_hide_that_nothing_is_being_saved(tmp_path):
    device = Rig(None, files=FullFolder(tmp_path))
    device.files.full = "data"
    assert two_taps_before_a_save(device, "TL", "TR") == ("trump", "Not being saved!")
