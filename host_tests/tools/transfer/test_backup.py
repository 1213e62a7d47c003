import itertools
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from filelock import FileLock

from euchre_keeper.errors import UserError
from euchre_keeper.install import questions
from euchre_keeper.transfer import backup, backup_contents
from host_tests import needs
from host_tests.tools.transfer.helpers import Table, game, refusal
from keeper.storage import records
from keeper.storage.store import Store


def tallied(table):
    list(table.store.count())
    return table


def under(folder, table):
    return {name: data for name, data in table.files().items() if name.startswith(folder)}


@pytest.fixture
def saved(table, tmp_path):
    tallied(table.save(game("c", marches=2), archived=[game("a"), game("b")]))
    table.folder.write("data/game.damaged1", bytes(range(256)))
    assert "3 games and 4 names" in table.run("backup", "--out", tmp_path / "club.zip").output
    return tmp_path / "club.zip"


@pytest.fixture
def other(tmp_path):
    other = Table(tmp_path / "other", "Eve").save(game("z"), archived=[game("y")])
    other.folder.write("data/extra", b"not in the backup")
    return tallied(other)


def test_a_blank_device_becomes_the_same_without_being_asked(table, saved, tmp_path):
    blank = Table(tmp_path / "blank")
    assert blank.run("restore", saved).exit_code == 0
    assert blank.files() == table.files()


def test_games_and_names_are_overwritten_only_by_force(table, saved, other):
    before = other.files()
    assert "2 games and 1 name" in refusal(other.run("restore", saved))
    assert other.files() == before
    assert other.run("restore", saved, "--force").exit_code == 0
    assert other.files() == table.files()


def test_one_more_hand_since_the_backup_is_worth_asking_about(table, saved):
    assert "1 game that" in refusal(table.save(game("c", marches=3)).run("restore", saved))


def test_a_damaged_file_is_not_overwritten_unasked(table, saved):
    table.garble("data/archive/000000", b"G1 a", b"G1 ?")
    assert "1 damaged file" in refusal(table.run("restore", saved))


@pytest.mark.parametrize("answer", ["y", "n", ""])
def test_at_a_terminal_only_yes_overwrites(table, saved, other, monkeypatch, answer):
    monkeypatch.setattr(questions, "at_terminal", lambda: True)
    before = other.files()
    other.run("restore", saved, typed=answer + "\n")
    assert other.files() == (table.files() if answer == "y" else before)


def test_a_cut_at_any_step_leaves_no_stale_tally_and_is_mended(table, saved, tmp_path, monkeypatch):
    def cut_after(steps, move=Path.replace):
        left = iter(range(steps))

        def failing(*arguments):
            if next(left, None) is None:
                raise UserError("cut")
            move(*arguments)

        return failing

    for steps in itertools.count():
        device = Table(tmp_path / str(steps)).save(game("b"), archived=[game("a")])
        tallied(device)
        consistent = [(under("data/tallies", t), under("data/archive", t)) for t in (device, table)]
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", cut_after(steps))
            if device.run("restore", saved).exit_code == 0:
                break
        tally = under("data/tallies", device)
        assert not tally or (tally, under("data/archive", device)) in consistent
        assert device.run("restore", saved).exit_code == 0
        assert device.files() == table.files()
    assert steps > 3


@pytest.mark.parametrize(
    "tallies", [{}, {"data/tallies": b"damaged"}, {"data/tally/counted": b"of version 1"}]
)
def test_records_are_right_at_once_whatever_tallies_the_backup_has(table, other, tmp_path, tallies):
    table.save(game("last"), archived=[game(f"game{n}") for n in range(50)])
    backup.write(tmp_path / "club.zip", table.files() | tallies)
    assert other.run("restore", tmp_path / "club.zip", "--force").exit_code == 0
    assert Store(other.folder).standings("euchre", []).record(1, 3).wins == 50
    assert other.files().keys() == table.files().keys() | {"data/tallies"}


def test_games_that_this_computer_cannot_play_are_left_for_the_device_to_count(table, tmp_path):
    table.save(game("last"), archived=[game("a")])
    table.folder.append("data/archive/000000", records.pack("G", ["b", "game=hasenpfeffer", "/"]))
    backup.write(tmp_path / "club.zip", table.files())
    blank = Table(tmp_path / "blank")
    assert blank.run("restore", tmp_path / "club.zip").exit_code == 0
    assert blank.files() == table.files()


def test_a_running_simulator_can_be_read_but_not_written(table, saved, tmp_path):
    with FileLock(table.path / ".simulator.lock"):
        assert table.run("backup", tmp_path / "live.zip").exit_code == 0
        assert "simulator is using" in refusal(table.run("restore", saved))
        assert "simulator is using" in refusal(table.run("players", "Eve"))


def test_a_blank_device_does_not_replace_a_good_backup(saved, tmp_path):
    before = saved.read_bytes()
    assert "no games" in refusal(Table(tmp_path / "blank").run("backup", saved))
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    ("files", "manifest", "cause"),
    [
        ({"main.py": b""}, {}, "not a plain name"),
        ({"data/../main.py": b""}, {}, "not a plain name"),
        ({"data/a:b": b""}, {}, "not a plain name"),
        ({"data/NUL.txt": b""}, {}, "not a plain name"),
        ({"data/a": b"", "data/A/b": b""}, {}, "two things"),
        ({"data/big": bytes(backup_contents.MOST_BYTES + 1)}, {}, "16 MB"),
        ({"data/game": b""}, {"version": 2}, "newer"),
        ({"data/game": b""}, {"format": "photos"}, "not a backup"),
        ({"data/game": b""}, {"files": ["data/game", "data/players"]}, "damaged"),
    ],
)
def test_a_bad_backup_is_refused_before_any_write(other, tmp_path, files, manifest, cause):
    with ZipFile(tmp_path / "bad.zip", "w", ZIP_DEFLATED) as archive:
        usual = {"format": backup_contents.FORMAT, "version": 1, "files": sorted(files)}
        for name, contents in {"backup.json": json.dumps(usual | manifest), **files}.items():
            archive.writestr(name, contents)
    before = other.files()
    assert cause in refusal(other.run("restore", tmp_path / "bad.zip", "--force"))
    assert other.files() == before


def test_a_changed_byte_is_refused_or_harmless(table, saved):
    whole, files = saved.read_bytes(), table.files()
    for at in range(0, len(whole), 3):
        saved.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            found = backup.read(saved)
        except UserError:
            continue
        assert found == files


def test_the_version_1_sample_restores(tmp_path, pull):
    blank = Table(tmp_path / "blank")
    assert blank.run("restore", needs.ROOT / "host_tests/samples/backup-1.zip").exit_code == 0
    _, pulled = pull(blank)
    assert list(pulled) == ["first", "second"]
    assert pulled["first"].game.state.players == ("Ann", "Bob Lee", "Zoë", "Dee")
