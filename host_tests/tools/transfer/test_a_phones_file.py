"""`import` and `restore` take the text that a phone hands over, however it has travelled."""

import io
import textwrap
from datetime import date, timedelta
from zipfile import ZipFile

import pytest

from euchre import Game
from euchre_keeper.books import collection
from euchre_keeper.transfer import backup, backup_contents, backup_text, full_names, game_dates
from host_tests.needs import ROOT
from host_tests.tools.transfer.helpers import Table, game, refusal, run

SAMPLE = ROOT / "host_tests/samples/phone-backup-text-1.txt"
JOURNEYS = {
    "unchanged": lambda text: text,
    "windows line endings": lambda text: text.replace("\n", "\r\n"),
    "old mac line endings": lambda text: text.replace("\n", "\r"),
    "byte order mark": lambda text: "\ufeff" + text.rstrip(),
    "wrapped again": lambda text: textwrap.fill(text, 61),
    "quoted in a reply": lambda text: f"Zoë wrote:\n{textwrap.indent(text, '> ')}\nThanks",
}


def phones_file(path, tree, saved=1.0e9, day="2001-09-09"):
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        for member in backup_contents.members(backup_contents.Backup(tree, "ab12", saved, day)):
            archive.writestr(*member)
    path.write_bytes(backup_text.wrap(zipped.getvalue()))
    return path


def imported(file, club, *options):
    result = run("import", file, "--collection", club, *options)
    assert result.exit_code == 0, result.output
    return collection.read(club)


def days(games):
    return {id: record.date for id, record in games.items()}


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("name", ["euchre.txt", "ATT00001", "games.csv", "games.zip"])
def test_the_kept_sample_is_imported_and_restored_after_mail(journey, name, club, tmp_path):
    file, pico = tmp_path / name, Table(tmp_path / "pico")
    file.write_bytes(JOURNEYS[journey](SAMPLE.read_text()).encode())
    games = imported(file, club)
    assert [each.game.state.players for each in games.values()] == [("Ann", "Bob", "Cy", "Zoë")] * 2
    assert pico.run("restore", file).exit_code == 0
    assert pico.files().items() >= backup.read(SAMPLE).items()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-200], "cut short"),
        (lambda text: text[:400] + text[401:], "damaged"),
        (lambda text: text[:400] + text[473:], "damaged"),
        (lambda text: text[:400] + text[400:440].swapcase() + text[440:], "damaged"),
        (lambda text: text.replace("backup-1]", "backup-2]"), "newer"),
        (lambda text: text * 2, "more than one backup"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_cause(spoil, cause, club, tmp_path):
    (tmp_path / "games.txt").write_text(spoil(SAMPLE.read_text()))
    assert cause in refusal(run("import", tmp_path / "games.txt", "--collection", club))
    assert not club.exists()


@pytest.mark.parametrize("days_apart", [-1, 1])
def test_a_file_has_the_phones_day_in_any_time_zone(table, club, tmp_path, days_apart):
    there = (date.fromtimestamp(1.0e9) + timedelta(days_apart)).isoformat()
    file = phones_file(tmp_path / "games.txt", table.save(game("a")).files(), 1.0e9, there)
    assert days(imported(file, club)) == {"a": there}


@pytest.mark.parametrize("day", ["2026-02-30", "=1+1", "2026-3-6", 7, None, "9" * 30 + "-01-01"])
def test_a_garbled_day_is_refused(table, club, tmp_path, day):
    file = phones_file(tmp_path / "games.txt", table.save(game("a")).files(), day=day)
    assert "garbled" in refusal(run("import", file, "--collection", club))


@pytest.mark.parametrize(
    ("options", "undated"), [((), "2026-03-20"), (("--date", "2026-01-02"), "2026-01-02")]
)
def test_each_game_keeps_the_day_on_which_it_was_played(table, club, tmp_path, options, undated):
    played = {"b": "2026-03-06", "c": "2026-03-13"}
    tree = table.save(game("c"), archived=[game("a"), game("b")]).files()
    tree["data/dates"] = game_dates.encode(played)
    file = phones_file(tmp_path / "games.txt", tree, day="2026-03-20")
    for _ in range(2):
        assert days(imported(file, club, *options)) == {"a": undated} | played


def test_a_games_day_goes_with_it_to_a_pico(table, pull, tmp_path):
    tree = table.save(game("a")).files() | {"data/dates": game_dates.encode({"a": "2026-03-06"})}
    pico = Table(tmp_path / "pico")
    pico.run("restore", phones_file(tmp_path / "games.txt", tree))
    assert days(pull(pico)[1]) == {"a": "2026-03-06"}


@pytest.mark.parametrize("size", [1, 2, 3])
def test_whole_names_reach_the_collection_from_a_table_of_any_size(size, club, tmp_path):
    names = ("李明", "Ольга", "محمد", "अनिल", "Nguyễn Thị Minh Khai Featherstonehaugh", "Sam 🎲")
    stand_ins = {f"Player {number}": name for number, name in enumerate(names, 1)}
    played = Game("a", {"side_size": size}).arrange("players", *range(1, 2 * size + 1))
    played = played.add("dealer", "N")
    while not played.state.over:
        played = played.add("call", "N").add("trump", "clubs").add("result", "march")
    tree = Table(tmp_path / "flash", *stand_ins).save(played).files()
    tree[full_names.FULL_NAMES_FILE] = full_names.encode(stand_ins)
    games = imported(phones_file(tmp_path / "games.txt", tree), club)
    assert games["a"].game.state.players == names[: 2 * size]
