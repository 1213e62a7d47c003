"""What an import does when the collection may already have some of the sheet."""

import json
import random
import re

import pytest

from euchre_keeper.books import saving
from host_tests.tools.books.importing import nights

HEAD = "game,north,east,south,west,ns_score,ew_score\n"
NIGHT = HEAD + "1,Ann,Bo,Cy,Di,10,4\n2,Ann,Cy,Bo,Di,7,10\n3,Ann,Bo,Di,Cy,10,9\n"
ONE_GAME = HEAD + "1,Ann,Bo,Cy,Di,10,4\n"


def scores(desk):
    return [record.game.state.score for record in desk.records()]


def contents(desk):
    return [record.to_json() for record in desk.records()]


def season(*dates):
    return [game for day in dates for game in nights.night(random.Random(day), day)]


def as_the_release_stored_it(desk):
    lines = [{"format": "euchre-keeper collection", "version": 1}, *contents(desk)]
    desk.collection.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_a_changed_score_is_named_and_taken_only_with_replace(desk):
    desk.take(NIGHT)
    corrected = NIGHT.replace("7,10", "10,7")
    assert "game 2 (Ann, Cy, Bo, Di) 7-10: the score is now 10-7" in desk.take(corrected).stderr
    assert scores(desk) == [(10, 4), (7, 10), (10, 9)]
    assert "Replaced 1 game" in desk.take(corrected, "--replace").stdout
    assert scores(desk) == [(10, 4), (10, 7), (10, 9)]


def test_a_sheet_that_has_grown_needs_no_replace_and_equal_rows_are_two_games(desk):
    desk.take(NIGHT)
    grown = NIGHT + "3,Ann,Bo,Di,Cy,10,9\n"
    assert desk.take(grown).stdout == "Imported 1 game; 3 already there.\n"
    assert desk.take(grown).stdout == "Imported 0 games; 4 already there.\n"


@pytest.mark.parametrize(("answer", "after"), [(0, [(10, 6)]), (1, [(10, 4), (10, 6)])])
def test_when_it_cannot_tell_nothing_changes_and_each_answer_works(desk, answer, after):
    desk.take(ONE_GAME)
    before, other = desk.collection.read_bytes(), ONE_GAME.replace("10,4", "10,6")
    done = desk.take(other, "--replace")
    assert (done.exit_code, desk.collection.read_bytes()) == (1, before)
    desk.take(other, *re.findall(r", add (--.*)", done.stderr)[answer].split())
    assert desk.take(other).stdout == "Imported 0 games; 1 already there.\n"
    assert scores(desk) == after


def test_a_wrong_date_is_mended_by_replace_and_never_doubled_unasked(desk):
    desk.take(NIGHT, "--date", "2025-03-04")
    assert "Cannot tell" in desk.take(NIGHT, "--date", "2025-03-05").stderr
    desk.take(NIGHT, "--date", "2025-03-05", "--replace")
    assert [record.date for record in desk.records()] == ["2025-03-05"] * 3


def test_one_night_cut_from_a_season_does_not_replace_the_other_nights(desk):
    games = season("2025-03-04", "2025-03-11", "2025-03-18")
    desk.take(nights.sheet(games, "games"), name="season.csv")
    night = nights.sheet(games[8:16], "games")
    said = desk.take(night, "--replace").stderr
    assert len(desk.records()) == 24
    desk.take(night, "--replace", *re.search(r"--same-as \w+", said)[0].split())
    assert len(desk.records()) == 8


def test_a_season_made_of_nights_that_were_imported_apart_adds_only_the_new_night(desk):
    days = "2025-03-04", "2025-03-11", "2025-03-18"
    for day in days[:2]:
        desk.take(nights.sheet(season(day), "games"))
    done = desk.take(nights.sheet(season(*days), "games"), name="season.csv")
    assert done.stdout == "Imported 8 games; 16 already there.\n"


def test_a_filtered_export_mends_its_games_and_removes_none(desk):
    desk.take(nights.sheet(season("2025-03-04", "2025-03-11"), "games"))
    part = desk.folder / "part.csv"
    desk.run("export", "--out", part, "--from", "2025-03-11", "--collection", desk.collection)
    desk.take(part.read_bytes().replace(b",Ann,", b",Zed,"), "--replace")
    assert len(desk.records()) == 16
    assert {r.date for r in desk.records() if "Zed" in r.game.state.players} == {"2025-03-11"}


def test_an_export_from_before_a_replace_adds_nothing(desk):
    desk.take(NIGHT)
    export = desk.export()
    desk.take(NIGHT.replace("7,10", "10,7"), "--replace")
    assert "differs in 1 game" in desk.take(export).stderr
    assert len(desk.records()) == 3


def test_a_removed_game_and_a_merged_player_stay_so_at_the_next_import(desk):
    sheet = NIGHT.replace("3,Ann", "3,Anne")
    desk.take(sheet)
    with saving.changing(desk.collection) as games:
        games.remove(next(iter(games)))
        games.rename("Anne", "Ann")
    before = contents(desk)
    assert "differs" not in desk.take(sheet).stderr
    assert contents(desk) == before
    assert "Put back 1 game" in desk.take(sheet, "--replace").stdout
    assert [record.game.state.players[0] for record in desk.records()] == ["Ann"] * 3


@pytest.mark.parametrize("edit", nights.EDITS)
def test_a_sheet_that_the_release_imported_is_replaced_and_its_neighbour_is_not(desk, edit):
    chance = random.Random(1)
    first, second = nights.night(chance), nights.night(chance)
    desk.take(nights.sheet(first, "hands"))
    desk.take(nights.sheet(second, "hands"))
    as_the_release_stored_it(desk)
    neighbour = contents(desk)[8:]
    corrected = nights.sheet(nights.edited(first, [edit], chance), "hands")
    desk.take(corrected, "--replace")
    replaced = contents(desk)
    desk.collection.unlink()
    desk.take(corrected)
    assert replaced == contents(desk) + neighbour


@pytest.mark.parametrize("label", ["", "Final"])
def test_replace_keeps_a_lone_game_that_the_release_took_from_another_sheet(desk, label):
    night = nights.sheet(nights.night(random.Random(1)), "hands")
    desk.take(night)
    desk.take(f"game,caller,result\n{label},N,march\n", name="final.csv")
    as_the_release_stored_it(desk)
    before = contents(desk)
    assert "1 other game of that sheet stayed" in desk.take(night, "--replace").stderr
    assert contents(desk) == before


def test_replace_takes_out_the_last_game_of_a_sheet_that_the_release_imported(desk):
    games = nights.night(random.Random(1))
    desk.take(nights.sheet(games, "hands"))
    as_the_release_stored_it(desk)
    before = contents(desk)
    desk.take(nights.sheet(games[:-1], "hands"), "--replace")
    assert contents(desk) == before[:-1]


def test_replace_takes_out_the_game_that_the_release_counted_twice(desk):
    chance = random.Random(2)
    games = nights.night(chance)
    corrected = nights.sheet(nights.edited(games, [nights.change_a_score], chance), "hands")
    desk.take(corrected)
    fresh, records = contents(desk), desk.records()
    desk.collection.unlink()
    desk.take(nights.sheet(games, "hands"))
    desk.keep(records)
    as_the_release_stored_it(desk)
    assert len(desk.records()) == 9
    desk.take(corrected, "--replace")
    assert contents(desk) == fresh


TWO_GAMES = ONE_GAME + "2,Ann,Cy,Bo,Di,7,10\n"


@pytest.mark.parametrize("date", [(), ("--date", "2025-03-04")])
def test_one_cell_of_a_two_game_sheet_is_corrected(desk, date):
    desk.take(TWO_GAMES, *date)
    desk.take(TWO_GAMES.replace("7,10", "8,10"), "--replace", *date)
    assert scores(desk) == [(10, 4), (8, 10)]


@pytest.mark.parametrize("options", [(), ("--replace",)])
def test_one_score_in_common_does_not_make_next_week_a_correction(desk, options):
    desk.take(TWO_GAMES)
    next_week = TWO_GAMES.replace("7,10", "10,2")
    assert "Cannot tell" in desk.take(next_week, *options).stderr
    assert scores(desk) == [(10, 4), (7, 10)]
    desk.take(next_week, *options, "--new")
    assert scores(desk) == [(10, 4), (7, 10), (10, 4), (10, 2)]


@pytest.mark.parametrize(
    ("first", "corrected", "dates"),
    [
        (TWO_GAMES, HEAD + "5,Ann Lee,Bo,Cy,Di,10,5\n", ((), ())),
        (ONE_GAME, ONE_GAME, (("--date", "2025-03-04"), ("--date", "2025-03-05"))),
    ],
)
def test_a_short_sheet_that_was_edited_past_knowing_is_not_doubled(desk, first, corrected, dates):
    desk.take(first, *dates[0])
    before = desk.collection.read_bytes()
    assert "Cannot tell" in desk.take(corrected, "--replace", *dates[1]).stderr
    assert desk.collection.read_bytes() == before


def test_replace_says_when_it_had_nothing_to_replace(desk):
    desk.take(nights.sheet(season("2025-03-04"), "games"))
    done = desk.take(nights.sheet(season("2025-03-11"), "games"), "--replace")
    assert "nothing was replaced" in done.stderr
    assert len(desk.records()) == 16


@pytest.mark.parametrize("deleted", range(3))
def test_a_row_deleted_from_an_export_is_named_with_the_way_to_remove_it(desk, deleted):
    desk.take(NIGHT)
    header, *rows = desk.export().splitlines(keepends=True)
    del rows[deleted]
    said = desk.take(b"".join([header, *rows]), "--replace", name="all.csv").stderr
    assert re.search("remove --collection .*collection.jsonl.? ID", said)
    assert re.findall(r"  (\w+):", said) == [desk.records()[deleted].game.id]
