"""A phone's games go to the computer, to a Pico and back, as one kind of file."""

import json
import random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from playwright.sync_api import expect

from euchre import Game
from euchre_keeper.books import collection
from euchre_keeper.errors import UserError
from euchre_keeper.transfer import backup, backup_contents, game_dates, stored
from host_tests.needs import ROOT
from host_tests.tools.phone import more
from host_tests.tools.phone.tab import files_in
from host_tests.tools.transfer.helpers import Table, game, run

SAMPLES = ROOT / "host_tests/samples"
MARCH = "TL TL TR"


@pytest.fixture
def nearly_won(tab, tmp_path):
    """One game is archived, and the next needs one more march."""
    table = Table(tmp_path / "table", "Ann", "Bob", "Cy", "Zoë")
    tab.replace_files(table.save(game("b", marches=4), archived=[game("a")]).files())
    return tab


def imported(file, club):
    result = run("import", file, "--collection", club)
    assert result.exit_code == 0, result.output
    return result.output


def test_games_count_once_after_a_correction_a_rename_and_a_move_to_a_pico(nearly_won, tmp_path):
    tab, club = nearly_won, tmp_path / "club.jsonl"
    tab.keys(MARCH)
    first = more.save(tab, tmp_path / "first.txt")
    assert "2 new games" in imported(first, club)
    assert "0 new games; 0 updated, 2 unchanged" in imported(first, club)

    tab.reload().keys("UNDO UNDO UNDO BR TL TR")  # It was South who marched.
    tab.press("Menu", "Players", "This one", "Rename a player", "Ann")
    tab.fill("Anna")
    tab.reload()
    second = more.save(tab, tmp_path / "second.txt")
    assert "0 new games; 2 updated" in imported(second, club)
    imported(first, club)

    pico = Table(tmp_path / "pico")
    assert pico.run("restore", second).exit_code == 0
    restored = pico.files()
    del restored["data/tallies"]  # `restore` counts these, and the phone has not needed them yet.
    assert restored == more.data(tab)
    assert "0 new games; 0 updated, 2 unchanged" in pico.run("pull", "--collection", club).output
    games = [record.game for record in collection.read(club).values()]
    assert [each.state.players for each in games] == [("Anna", "Bob", "Cy", "Zoë")] * 2
    assert ("call", "S") in games[1].entries


@pytest.mark.parametrize("sample", ["version-1-league", "draw-1", "evening-1"])
def test_a_picos_backup_goes_to_a_phone_and_back_unchanged(tab, tmp_path, sample):
    said = run("backup", tmp_path / "pico.zip", "--flash", SAMPLES / sample).output
    summary = said.removeprefix("Saved ").partition(" to ")[0]
    assert more.restore(tab, tmp_path / "pico.zip") == f"Restored {summary}."
    more.answer(tab, "OK")
    assert backup.read(more.save(tab.reload(), tmp_path / "phone.txt")) == files_in(
        SAMPLES / sample
    )


def test_a_released_backup_replaces_games_only_when_the_user_agrees(nearly_won, tmp_path):
    tab, released = nearly_won, SAMPLES / "backup-1.zip"
    own = backup.read_whole(more.save(tab, tmp_path / "before.txt"))
    assert "You will lose 2 games" in more.restore(tab, released)
    more.answer(tab, "Cancel")
    assert more.data(tab.reload()) == own.tree
    more.restore(tab, released)
    more.answer(tab, "Replace")
    assert more.told(tab).startswith("Restored")
    after = backup.read_whole(more.save(tab.reload(), tmp_path / "after.txt"))
    assert after.device == own.device
    games = [stored.read(tree).games() for tree in (after.tree, backup.read(released))]
    assert [(g.id, g.entries) for g in games[0]] == [(g.id, g.entries) for g in games[1]]


@pytest.mark.parametrize("sample", ["phone-backup-1.zip", "phone-backup-text-1.txt"])
def test_the_kept_sample_of_a_phones_file_is_imported_and_restored(tab, tmp_path, sample):
    assert "2 new games" in imported(SAMPLES / sample, tmp_path / "club.jsonl")
    assert more.restore(tab, SAMPLES / sample) == "Restored 2 games and 4 names."


def test_a_bad_file_is_refused_for_the_same_cause_as_on_the_computer(nearly_won, tmp_path):
    def zipped(files, **manifest):
        usual = {"format": backup_contents.FORMAT, "version": 1, "files": sorted(files)}
        with ZipFile(bad, "w", ZIP_DEFLATED) as archive:
            for name, contents in {"backup.json": json.dumps(usual | manifest), **files}.items():
                archive.writestr(name, contents)
        return bad.read_bytes()

    tab, bad, before = nearly_won, tmp_path / "bad.zip", nearly_won.files()
    text = (SAMPLES / "phone-backup-text-1.txt").read_bytes()
    for contents, cause in [
        (b"", "not a backup"),
        (b"game,dealer\n", "not a backup"),
        (zipped({"data/game": b"x"})[:-30], "damaged"),
        (zipped({"backup.json": b"[" * 100_000}), "damaged"),
        (zipped({"data/../id": b""}), "not a plain name"),
        (zipped({"data/a": b"", "data/A/b": b""}), "two things"),
        (zipped({"data/game": b""}, version=2), "newer"),
        (zipped({"data/game": b""}, device=7), "garbled device"),
        (zipped({"data/game": b""}, day="2026-02-30"), "garbled"),
        (text[:-100], "cut short"),
        (text[:400] + text[401:], "damaged"),
        (zipped({"data/big": bytes(backup_contents.MOST_BYTES + 1)}), "16 MB"),
        (bytes(2 * backup_contents.MOST_BYTES + 1), "too large"),
    ]:
        bad.write_bytes(contents)
        with pytest.raises(UserError, match=cause):
            backup.read(bad)
        assert cause in more.restore(tab, bad)
        more.answer(tab, "OK")
    assert tab.reload().files() == before


@pytest.mark.parametrize("name", ["data/archive/000000", "data/game", "data/dates"])
def test_a_backup_with_more_lines_than_any_device_writes_is_refused(tab, tmp_path, name):
    backup.write(tmp_path / "long.zip", {name: b"x\n" * 1_000_000})
    assert "more than a phone can take" in more.restore(tab, tmp_path / "long.zip")
    assert name not in tab.files()


def test_a_backup_with_a_day_for_each_of_many_games_is_restored(tab, tmp_path):
    days = game_dates.encode({f"g{number}": "2026-03-06" for number in range(6000)})
    backup.write(tmp_path / "days.zip", {game_dates.DATES_FILE: days})
    assert more.restore(tab, tmp_path / "days.zip").startswith("Restored")


@pytest.mark.parametrize("size", [1, 3])
def test_a_table_of_two_or_six_goes_through_a_phone_to_the_collection(tab, tmp_path, size):
    names = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo")[: 2 * size]
    played = Game("a", {"side_size": size}).arrange("players", *range(1, 2 * size + 1))
    played = played.add("dealer", "N")
    while not played.state.over:
        played = played.add("call", "N").add("trump", "clubs").add("result", "march")
    Table(tmp_path / "table", *names).save(played).run("backup", tmp_path / "pico.zip")
    more.restore(tab, tmp_path / "pico.zip")
    more.answer(tab, "OK")
    imported(more.save(tab, tmp_path / "phone.txt"), tmp_path / "club.jsonl")
    assert collection.read(tmp_path / "club.jsonl")["a"].game.state.players == names


def test_a_changed_byte_is_refused_or_harmless(tab):
    whole, chance = (SAMPLES / "backup-1.zip").read_bytes(), random.Random(1)
    outcomes = tab.run(
        """
        const { runTask } = await import(new URL("file-tasks.js", script));
        const open = (bytes) => runTask("open backup", new Map(), ["it"], Uint8Array.from(bytes));
        const text = ({ files }) => JSON.stringify([...files].sort());
        const [whole, masks] = argument;
        return masks.map((mask, at) => {
          try {
            return text(open(whole.with(at, whole[at] ^ mask))) === text(open(whole)) && "same";
          } catch (error) {
            return error.message.startsWith("it ") ? "refused" : error.message;
          }
        });""",
        [list(whole), [chance.randrange(1, 256) for _ in whole]],
    )
    assert set(outcomes) == {"same", "refused"}


def test_a_phone_that_cannot_store_can_still_save_its_game(tab, tmp_path):
    tab.run("IDBDatabase.prototype.transaction = () => { throw new Error('full'); };")
    tab.keys(f"TL {MARCH}")
    expect(tab.trouble).to_contain_text("Not being saved")
    assert "data/game" in backup.read(more.save(tab, tmp_path / "rescued.txt"))


def test_share_hands_over_the_file_and_saves_it_if_the_browser_refuses(phone, visit):
    phone.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
          if (window.shared) throw new DOMException("", "NotAllowedError");
          window.shared = file;
        };""")
    tab = visit()
    tab.keys(f"TL {MARCH}")
    more.press(tab, "Share")
    name = tab.page.wait_for_function("window.shared?.name").json_value()
    assert "is not over" in more.told(tab)
    more.answer(tab, "OK")
    tab.press("Share")
    with tab.page.expect_download() as download:
        more.answer(tab, "Go on")
    assert download.value.suggested_filename == name
    assert "data/game" in backup.read(download.value.path())


def test_saving_says_when_import_would_pass_over_the_game_on_the_screen(nearly_won, tmp_path):
    tab = nearly_won
    for keys, is_over in (("", False), (MARCH, True), ("UNDO", False)):
        tab.keys(keys)
        file = more.save(tab, tmp_path / "games.txt")
        assert ("is not over" in tab.page.text_content("#asked")) is not is_over
        assert ("in progress" in imported(file, tmp_path / "club.jsonl")) is not is_over


def test_restore_tells_a_lost_game_from_another_version_of_one(nearly_won, tmp_path):
    tab = nearly_won
    earlier = more.save(tab, tmp_path / "earlier.txt")
    for keys, changed, lost in (("", False, False), (MARCH, True, False), ("TL TL", True, True)):
        tab.reload().keys(keys)
        asked = more.restore(tab, earlier)
        assert ("another version of 1 game" in asked, "lose 1 game" in asked) == (changed, lost)
        more.answer(tab, "Cancel")
        more.leave(tab)
