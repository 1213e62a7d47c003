import shutil
from datetime import date

import pytest

from euchre import Game
from euchre_keeper.books import saving
from host_tests.tools.transfer.helpers import Table, game, refusal, run
from keeper.storage import current, notation, records

FOUR = ("Ann", "Bob", "Cy", "Dee")


def seating(pulled, id):
    return pulled[id].game.state.players


def test_archived_waiting_previous_and_finished_games_come_with_names(table, pull):
    table.save(Game("x"), archived=[game("archived")])
    waiting = [records.pack("G", notation.game_fields(game("waiting", marches=2)))]
    table.folder.write("data/game", current.encode(game("shown"), game("previous"), waiting))
    before = table.files()
    _, pulled = pull(table)
    assert list(pulled) == ["archived", "waiting", "previous", "shown"]
    assert {record.game.state.players for record in pulled.values()} == {FOUR}
    assert {record.date for record in pulled.values()} == {date.today().isoformat()}
    assert table.files() == before


def test_a_game_in_progress_stays_behind(table, pull):
    said, pulled = pull(table.save(game("a", marches=4)))
    assert not pulled
    assert "in progress" in said


def test_a_game_played_on_the_keys_is_pulled_from_its_last_screen(rig, tmp_path, pull):
    assert rig().see("TL" + "; TL TR TR" * 5, "screen") == "over"
    (record,) = pull(Table(tmp_path / "flash"))[1].values()
    assert list(record.game.state.score) == [10, 0]


def test_empty_seats_and_corrected_seatings_become_names_too(table, pull):
    played = game("a", (1, 0, "", 4)).add("players", 2, 0, 3, "")
    _, pulled = pull(table.save(played))
    assert pulled["a"].game.opening == (("players", "Ann", "", "", "Dee"),)
    assert seating(pulled, "a") == ("Bob", "", "Cy", "")


def test_pulling_twice_adds_nothing(table, pull, club):
    pull(table.save(game("b"), archived=[game("a")]))
    first = club.read_bytes()
    assert "0 new games; 0 updated, 2 unchanged" in pull(table)[0]
    assert club.read_bytes() == first


def test_a_corrected_game_is_updated_and_keeps_its_date(table, pull, club):
    pull(table.save(game("a")))
    with saving.changing(club) as pulled:
        pulled["a"].date = "2020-02-02"
    said, pulled = pull(table.save(game("a").undo().add("alone").add("result", "march")))
    assert "1 updated" in said
    assert (list(pulled["a"].game.state.score), pulled["a"].date) == ([12, 0], "2020-02-02")


def test_two_tables_merge_though_their_numbers_mean_different_people(table, pull, tmp_path):
    pull(table.save(game("a")))
    _, pulled = pull(Table(tmp_path / "other", "Ann", "Bob", "Cy", "Eve").save(game("b")))
    assert (seating(pulled, "a"), seating(pulled, "b")) == (FOUR, ("Ann", "Bob", "Cy", "Eve"))


@pytest.mark.parametrize("on_screen", ["b", "c"])
def test_a_new_name_reaches_games_that_the_device_has_erased(table, pull, on_screen):
    pull(table.save(game("b"), archived=[game("a")]))
    table.store.erase_archive()
    table.save(game(on_screen)).run("players", "--rename", "Ann", "Annie")
    said, pulled = pull(table)
    assert "Ann is now Annie" in said
    assert {seating(pulled, id)[0] for id in pulled} == {"Annie"}


def test_two_players_can_swap_names(table, pull):
    pull(table.save(game("b"), archived=[game("a")]))
    table.store.erase_archive()
    for old, new in [("Ann", "X"), ("Bob", "Ann"), ("X", "Bob")]:
        table.run("players", "--rename", old, new)
    assert seating(pull(table)[1], "a") == ("Bob", "Ann", "Cy", "Dee")


@pytest.mark.parametrize("new", ["Eve Flo Gus Hal", "Ann Bob Cy Cyd Dee"])
def test_the_players_of_a_wiped_device_do_not_inherit_old_games(table, pull, new):
    pull(table.save(game("a")))
    shutil.rmtree(table.path)
    wiped = Table(table.path, *new.split()).save(game("b"))
    pull(wiped)
    assert seating(pull(wiped)[1], "a") == FOUR


def test_damaged_lines_are_counted_and_the_rest_is_pulled(table, pull):
    table.save(game("shown"), game("previous"), [game("one"), game("two"), game("three")])
    table.garble("data/archive/000000", b"two", b"\xff\x00o")
    table.garble("data/game", b"previous", b"pervious")
    said, pulled = pull(table)
    assert list(pulled) == ["one", "three", "shown"]
    assert "1 damaged line in data/archive/000000" in said
    assert "1 damaged line in data/game" in said


def test_a_damaged_roster_costs_no_name_that_was_pulled_before(table, pull):
    table.run("players", "Eve")
    pull(table.save(game("a")))
    table.save(game("b", (1, 2, 3, 5)), game("a")).garble("data/players", b"Ann", b"Anx")
    said, pulled = pull(table)
    assert seating(pulled, "a") == FOUR
    assert seating(pulled, "b")[3].startswith("No. 5")
    assert "no name for No. 5" in said


@pytest.mark.parametrize("command", ["pull --collection", "backup --out"])
def test_a_folder_that_does_not_exist_is_an_error(tmp_path, command):
    result = run(*command.split(), tmp_path / "out", "--flash", tmp_path / "typo")
    assert "does not exist" in refusal(result)
    assert not list(tmp_path.iterdir())


def test_a_port_and_a_folder_cannot_both_be_meant(table, tmp_path):
    assert "not both" in refusal(table.run("players", "--port", tmp_path / "port"))
