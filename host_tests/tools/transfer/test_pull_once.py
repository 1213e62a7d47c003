"""Mends that outlive a pull, and one backup on two devices."""

import json
import shutil

import pytest

from euchre import Game
from euchre_keeper.books import collection, saving
from euchre_keeper.transfer import stored
from host_tests import needs
from host_tests.tools.transfer.helpers import Table, game, run
from keeper import names, preferences
from keeper.storage.roster import Roster


def won_by_east(begun):
    while not begun.state.winner:
        begun = begun.add("call", "E").add("trump", "clubs").add("result", "march")
    return begun


def corrected(played):
    return played.undo().add("alone").add("result", "march")


def scores(pulled):
    return [record.game.state.score for record in pulled.values()]


def mend(club):
    sheet = club.with_name("all.csv")
    run("export", "--out", sheet, "--collection", club)
    sheet.write_bytes(sheet.read_bytes().replace(b"hearts", b"spades", 1))
    run("import", sheet, "--replace", "--collection", club)


def first_trump(pulled):
    return pulled["a"].game.state.hands[0].trump


def as_version_1(club):
    games = [record.to_json() for record in collection.read(club).values()]
    lines = [collection.HEADER | {"version": 1}, *games]
    club.write_text("".join(json.dumps(line) + "\n" for line in lines))


def restored(table, name):
    table.run("backup", table.path.with_name("club.zip"))
    other = table.path.with_name(name)
    run("restore", table.path.with_name("club.zip"), "--flash", other)
    return Table(other)


@pytest.mark.parametrize("by_the_release", [False, True])
def test_a_mend_stays_through_later_pulls(table, pull, club, by_the_release):
    pull(table.save(game("a")))
    mend(club)
    if by_the_release:
        as_version_1(club)
    pull(table)
    said, pulled = pull(table)
    assert (len(pulled), first_trump(pulled), "Warning" in said) == (1, "spades", False)


def test_a_game_changed_on_both_sides_keeps_the_mend_until_it_is_taken(table, pull, club):
    pull(table.save(game("a")))
    mend(club)
    said, pulled = pull(table.save(corrected(game("a"))))
    assert ("--take a" in said, first_trump(pulled)) == (True, "spades")
    table.run("pull", "--take", "a", "--collection", club)
    assert scores(collection.read(club)) == [(12, 0)]


def test_a_removed_game_and_a_renamed_player_stay_so(table, pull, club):
    pull(table.save(game("b"), archived=[game("a")]))
    with saving.changing(club) as games:
        games.remove("a")
        games.rename("Bob", "Robert")
    _, pulled = pull(table.save(game("c"), game("b")))
    assert {id: r.game.state.players[1] for id, r in pulled.items()} == dict.fromkeys(
        "bc", "Robert"
    )


def test_pulling_into_a_released_collection_adds_nothing(table, pull, club):
    pull(table.save(game("b"), archived=[game("a")]))
    as_version_1(club)
    assert "0 new games; 0 updated, 2 unchanged" in pull(table)[0]


def test_date_is_for_the_new_games(table, club):
    table.save(game("a")).run("pull", "--date", "4 March 2025", "--collection", club)
    table.save(game("b"), game("a")).run("pull", "--date", "2025-03-11", "--collection", club)
    assert [r.date for r in collection.read(club).values()] == ["2025-03-04", "2025-03-11"]


@pytest.mark.parametrize("marches", [0, 2, 4])
def test_the_game_in_a_backup_is_two_games_if_two_devices_play_it_out(table, pull, marches):
    begun = game("b", marches=marches)
    other = restored(table.save(begun, archived=[game("a")]), "other")
    table.save(game("b"))
    other.save(won_by_east(begun))
    for device in table, other, table, other:
        _, pulled = pull(device)
    assert scores(pulled) == [(10, 0), (10, 0), (2 * marches, 10)]


def test_a_game_of_one_hand_that_is_corrected_after_a_pull_is_one_game(table, pull):
    begun = Game("a").with_rule("hands", 1).add("dealer", "N").add("call", "E")
    for result in "made", "march":
        _, pulled = pull(table.save(begun.add("trump", "clubs").add("result", result)))
    assert scores(pulled) == [(0, 2)]


def test_a_copy_neither_doubles_nor_undoes_a_correction(table, pull):
    other = restored(table.save(game("a")), "other")
    pull(table)
    pull(table.save(corrected(game("a"))))
    assert scores(pull(other)[1]) == [(12, 0)]


@pytest.mark.parametrize("plays_on", [False, True])
@pytest.mark.parametrize("step", [1, -1])
def test_an_ending_that_is_entered_again_on_a_second_device_is_one_game(
    table, pull, club, plays_on, step
):
    again = (
        won_by_east(game("a").undo().add("result", "made")) if plays_on else corrected(game("a"))
    )
    other = restored(table.save(game("a")), "other").save(again)
    (first, kept), (second, offered) = [(table, game("a")), (other, again)][::step]
    pull(first)
    said, pulled = pull(second)
    assert ("--take a" in said, scores(pulled)) == (True, [kept.state.score])
    second.run("pull", "--take", "a", "--collection", club)
    assert scores(pull(first)[1]) == [offered.state.score]


def test_a_copy_that_was_abandoned_is_the_game_that_was_finished(table, pull):
    other = restored(table.save(game("a", marches=2)), "other")
    table.save(game("a"))
    other.save(Game("x"), archived=[game("a", marches=2)])
    for device in other, table, other:
        _, pulled = pull(device)
    assert scores(pulled) == [(10, 0)]


def test_a_game_takes_a_new_id_as_it_begins_so_that_copies_of_it_part(rig, tmp_path):
    device = rig()
    blank = device.app.session.game.id
    device.see("TL", "screen")
    assert device.app.session.game.id != blank


def test_a_newcomer_in_an_old_place_on_a_wiped_device_is_no_rename(tmp_path, pull):
    table = Table(tmp_path / "table")
    table.run("players", "Ann", "Bob", "Cy", "Dee")
    pull(table.save(game("a")))
    shutil.rmtree(table.path)
    wiped = Table(table.path)
    wiped.run("players", "Ann", "Bob", "Cy", "Eve")
    _, pulled = pull(wiped.save(game("b")))
    assert [record.game.state.players[3] for record in pulled.values()] == ["Dee", "Eve"]


def test_a_number_given_again_after_a_restore_is_no_rename(table, pull):
    table.save(game("a")).run("backup", table.path.with_name("club.zip"))
    table.run("players", "Eve")
    pull(table.save(game("b", (1, 2, 3, 5)), game("a")))
    table.run("restore", table.path.with_name("club.zip"), "--force")
    table.run("players", "Flo")
    assert pull(table)[1]["b"].game.state.players[3] == "Eve"


def test_most_of_a_roster_can_be_renamed_after_its_games_are_erased(tmp_path, pull):
    table = Table(tmp_path / "table")
    table.run("players", "Ann", "Bob", "Cy", "Dee")
    pull(table.save(game("a")))
    table.save(Game("x"))
    for name in "Ann", "Bob", "Cy":
        table.run("players", "--rename", name, f"{name} Lee")
    assert pull(table)[1]["a"].game.state.players == ("Ann Lee", "Bob Lee", "Cy Lee", "Dee")


def test_the_kept_sample_of_a_roster_id_is_read():
    found = stored.read(Table(needs.ROOT / "host_tests/samples/roster-ids-1").files())
    assert found.roster_ids == dict.fromkeys([1, 2, 3, 4], "d8ff06a25c3092e91b68")


def test_the_device_gives_its_roster_an_id_for_each_newcomer(tmp_path):
    table, roster = Table(tmp_path / "table"), Roster()
    for change in (["Ann", "Bob"], ["Cy"], []):
        roster = names.add(roster, change) if change else names.rename(roster, 1, "Anna")
        table.store.save(Game("x"), None, preferences.defaults(), roster)
    ids = stored.read(table.files()).roster_ids
    assert ids[1] == ids[2] != ids[3]
    assert len(table.files()["data/roster-ids"].splitlines()) == 2
