"""The collection's file: what it remembers, undo, and damage."""

import shutil

import pytest

from euchre import Game
from euchre_keeper.books import collection, saving
from euchre_keeper.books.collection import Source
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from host_tests import needs

SAMPLES = needs.ROOT / "host_tests/samples"


def result(id, *players):
    return Record(Game(id).arrange("players", *players).add("final", 10, 4))


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.jsonl"
    with saving.changing(path) as games:
        games["a"] = result("a", "Ann", "Bo", "Cy", "Micheal")
        games["b"] = result("b", "ANN", "Bo", "Di", "Michael")
    return path


def seats(games):
    return [" ".join(record.game.state.players) for record in games.values()]


def test_a_version_1_collection_is_whole_after_it_is_written_as_version_3(tmp_path):
    path = shutil.copy(SAMPLES / "collection-1.jsonl", tmp_path / "club.jsonl")
    before = [record.to_json() for record in collection.read(path).values()]
    with saving.changing(path):
        pass
    assert path.read_bytes() == (SAMPLES / "collection-1.jsonl").read_bytes()
    with saving.changing(path) as games:
        games.aliases["an old name"] = "Ann"
    assert b'"version": 3' in path.read_bytes()
    assert [record.to_json() for record in collection.read(path).values()] == before
    assert len(before) == 8


def test_a_removed_game_is_remembered_and_is_not_among_the_games(club):
    with saving.changing(club) as games:
        games.remove("a")
    games = collection.read(club)
    assert (list(games), list(games.removed)) == (["b"], ["a"])


def test_a_merge_reaches_every_spelling_and_is_remembered(club):
    with saving.changing(club) as games:
        assert games.rename("micheal", "Michael") == 1
        assert games.rename("ann", "Anna") == 2
        assert games.rename("Michael", "Mike") == 2
    games = collection.read(club)
    assert seats(games) == ["Anna Bo Cy Mike", "Anna Bo Di Mike"]
    assert games.aliases == {"micheal": "Mike", "michael": "Mike", "ann": "Anna"}


def test_two_players_of_one_game_cannot_be_merged(club):
    games = collection.read(club)
    with pytest.raises(UserError, match="both play in game b"):
        games.rename("Ann", "Di")
    assert seats(games) == seats(collection.read(club))


def test_a_run_that_changes_no_game_does_not_use_up_the_undo(club):
    with saving.changing(club) as games:
        games.remove("a")
    with saving.changing(club) as games:
        games.sources["b"] = Source(exported=True)
    saving.undo(club)
    assert list(collection.read(club)) == ["a", "b"]


def test_a_collection_that_never_changed_has_nothing_to_undo(tmp_path):
    with pytest.raises(UserError, match="no change to undo"):
        saving.undo(tmp_path / "club.jsonl")


def test_blank_lines_and_what_an_editor_adds_are_harmless(club):
    text = club.read_bytes().replace(b"\n", b"\r\n\r\n")
    club.write_bytes(b"\xef\xbb\xbf" + text + b" \n")
    assert list(collection.read(club)) == ["a", "b"]


@pytest.mark.parametrize(
    "damage",
    [
        b'{"id":"c","da',
        b"\xff\xfe\x00",
        b"\x00" * 50,
        b'{"alias":7}',
        b'{"id":"c","date":"","label":"","origin":{},"rules":{},"opening":[],"entries":[],"source":1}',
    ],
)
def test_both_remedies_for_a_damaged_line_work(club, damage):
    with saving.changing(club) as games:
        games.remove("a")
    sound = club.read_bytes()
    club.write_bytes(sound + damage)
    with pytest.raises(UserError, match=r"line 4, is damaged.*\nDelete that line.* undo --coll"):
        collection.read(club)
    saving.undo(club)
    assert list(collection.read(club)) == ["a", "b"]
    assert club.with_name("club.jsonl.damaged").read_bytes() == sound + damage


def test_the_kept_sample_of_version_2_opens_whole():
    games = collection.read(SAMPLES / "collection-2.jsonl")
    assert [r.game.state.score for r in games.values()] == [(10, 0), (10, 4), (6, 10), (10, 9)]
    assert (list(games.removed), games.aliases) == (["b"], {"bob": "Robert"})
    pulled, _, corrected, _ = (games.sources[id] for id in games)
    assert (pulled.mended, list(pulled.pulled.values())) == (True, pulled.versions)
    assert pulled.archived == list(games.rosters)
    assert len(corrected.former_ids) == 1
    assert [(sheet.name, len(sheet.lines)) for sheet in games.sheets] == [("friday.csv", 3)]


def test_the_kept_sample_of_version_3_opens_whole():
    games = collection.read(SAMPLES / "collection-3.jsonl")
    assert [sheet.name for sheet in games.sheets] == ["friday.csv", "late.csv"]
    assert (len(games), list(games.answers.values())) == (5, [False])
    assert collection.encoded(games) == (SAMPLES / "collection-3.jsonl").read_bytes()


def test_a_game_that_is_brought_back_has_the_names_given_while_it_was_out(club):
    games = collection.read(club)
    games.remove("a")
    assert games.rename("Bo", "Bob") == 1
    assert games.bring_back("a").game.state.players[1] == "Bob"
