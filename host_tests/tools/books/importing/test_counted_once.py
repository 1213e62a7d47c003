"""What an import or a pull does when the collection may already have some of its games."""

import json
import shutil

import pytest

from euchre_keeper.install import questions
from host_tests import needs
from host_tests.tools.books.importing.keeper import FOUR, Keeper, Row, played, rows
from host_tests.tools.night.organiser import NAMES, play_round
from host_tests.tools.transfer.helpers import Table, run

DAY, NEXT = "2025-03-04", "2025-03-11"
SCORES = (10, 4), (7, 10), (10, 9)
WEEK_1, WEEK_2 = rows(DAY, *SCORES), rows(NEXT, (2, 10), (10, 1))
CORRECTED = rows(DAY, (10, 4), (10, 7), (10, 9))
SAMPLES = needs.ROOT / "host_tests/samples"


def cards(club, games):
    lines = [
        f"{row.date},{row.label},{name},{(row.ns, row.ew)[seat % 2]}"
        for row in games
        for seat, name in enumerate(row.players)
    ]
    return club.file("cards.csv", "\n".join(["date,round,player,points", *lines]))


def test_a_sheet_of_games_that_were_pulled_adds_nothing(club):
    club.run("pull", "--flash", club.device("a", *SCORES), "--date", DAY)
    assert "Imported 0 games; 3 already there" in club.take("paper.csv", WEEK_1)
    assert club.has(WEEK_1)


@pytest.mark.parametrize("is_same", [True, False])
def test_a_pull_that_meets_a_sheet_asks_once(club, is_same):
    club.take("paper.csv", WEEK_1)
    pull = "pull", "--date", DAY, "--flash"
    same = club.asked(*pull, device := club.device("a", *SCORES[:2]))
    club.run(*pull, device, *(same if is_same else ["--new"]))
    club.run(*pull, club.device("b", SCORES[2]))
    club.take("paper.csv", WEEK_1, "--replace")
    assert club.has(WEEK_1 if is_same else WEEK_1 * 2)
    assert sum(record.is_from_a_device for record in club.games().values()) == 3


@pytest.mark.parametrize("step", [1, -1])
def test_a_table_sheet_and_its_tally_cards_count_once(club, step):
    for file in [club.sheet("tables.csv", WEEK_1, "round"), cards(club, WEEK_1)][::step] * 2:
        club.run("import", file)
    assert club.has(WEEK_1)


@pytest.mark.parametrize("step", [1, -1])
def test_a_sheet_and_that_nights_export_from_another_collection_count_once(club, tmp_path, step):
    other = Keeper(tmp_path / "other.jsonl")
    other.run("pull", "--flash", other.device("a", *SCORES), "--date", DAY)
    other.run("export", "--out", export := tmp_path / "export.csv")
    first, second = [club.sheet("paper.csv", WEEK_1), export][::step]
    club.run("import", first)
    club.answer_same("import", second) if second == export else club.run("import", second)
    for file in first, second:
        club.run("import", file)
    assert club.has(WEEK_1)


def sent(club, name, hands):
    """Table 1 has played one round. Returns its folder and who sat there."""
    draw = club.file("draw.json", run("draw", *NAMES[:4], "--seed", 1, "--json").stdout)
    run("send", draw, "--table", 1, "--hands", 2, "--flash", folder := club.path.with_name(name))
    return folder, tuple(play_round(folder, hands))


@pytest.mark.parametrize("written", [DAY, "2025-04-03"])
def test_a_draw_that_was_sent_beforehand_counts_once_with_its_paper(club, written):
    folder, seats = sent(club, "a", "N march, E made")
    club.run("pull", "--flash", folder, "--date", DAY)
    paper = club.sheet("paper.csv", [Row(written, 1, 2, 1, seats)], "round")
    (club.run if written == DAY else club.answer_same)("import", paper)
    club.run("import", paper)
    assert club.results() == [(DAY, seats, (2, 1))]


@pytest.mark.parametrize("is_same", [True, False])
def test_two_devices_that_were_sent_one_table_are_asked_about(club, is_same):
    club.run("pull", "--flash", sent(club, "a", "N march, E made")[0])
    pull = "pull", "--flash", sent(club, "b", "N made, E made")[0]
    club.run(*pull, *(club.asked(*pull) if is_same else ["--new"]))
    club.run(*pull)
    assert [score for *_, score in club.results()] == [(1, 1), (2, 1)][is_same:]


def test_two_devices_that_agree_on_a_table_count_once(club):
    for name in "abab":
        folder = club.path.with_name(name)
        club.run(
            "pull", "--flash", folder if folder.exists() else sent(club, name, "N made, E made")[0]
        )
    assert len(club.games()) == 1


@pytest.mark.parametrize("is_same", [True, False])
def test_a_new_date_with_replace_is_a_correction_or_another_night_as_answered(club, is_same):
    club.take("night.csv", WEEK_1)
    moved = [row._replace(date=NEXT) for row in CORRECTED]
    same = club.asked("import", club.sheet("night.csv", moved), "--replace")
    club.take("night.csv", moved, "--replace", *(same if is_same else ["--new"]))
    club.take("night.csv", moved, "--replace")
    assert club.has(moved if is_same else WEEK_1 + moved)


def test_a_second_sitting_with_one_game_alike_is_asked_about_and_added_whole(club):
    club.take("afternoon.csv", WEEK_1)
    evening = rows(DAY, (10, 4), (10, 0), (3, 10))
    club.asked("import", club.sheet("evening.csv", evening))
    club.take("evening.csv", evening, "--new")
    club.take("evening.csv", grown := [*evening, Row(DAY, 4, 7, 10)])
    assert club.has(WEEK_1 + grown)


def test_replacing_a_week_leaves_the_rest_of_the_season(club):
    for name, games in ("1.csv", WEEK_1), ("2.csv", WEEK_2), ("season.csv", WEEK_1 + WEEK_2):
        club.take(name, games)
    club.take("1.csv", WEEK_1, "--replace")
    assert club.has(WEEK_1 + WEEK_2)
    assert "another source gave" in club.take("1.csv", CORRECTED[:2], "--replace")
    club.take("season.csv", WEEK_1 + WEEK_2)
    assert club.has(CORRECTED + WEEK_2)


@pytest.mark.parametrize("again", [WEEK_1, CORRECTED])
@pytest.mark.parametrize("name", ["night.csv", "copy.csv"])
def test_replace_never_brings_back_a_removed_game(club, again, name):
    club.take("night.csv", WEEK_1)
    club.run("remove", list(club.games())[1])
    command = "import", club.sheet(name, again), "--replace"
    is_in_doubt = name == "copy.csv" and again is CORRECTED
    club.answer_same(*command) if is_in_doubt else club.run(*command)
    assert club.has(WEEK_1[::2])


def test_a_game_that_is_pulled_days_after_a_night_is_not_one_of_its_tables(club):
    club.begin(list(FOUR), 1, date=DAY)
    club.score(1, 1, 10, 4)
    device = Table(club.path.with_name("a"), *club.table(1, 1)["seats"]).save(played("a", 10, 4))
    club.run("pull", "--flash", device.path, "--date", "2025-03-09")
    assert [date for date, *_ in club.results()] == [DAY, "2025-03-09"]


@pytest.mark.parametrize("again", [WEEK_1, CORRECTED])
def test_a_newcomer_with_an_old_name_does_not_get_the_old_sheets_games(club, again):
    club.take("old.csv", WEEK_1)
    club.run("rename", "Ann", "Ann Lee")
    club.take("new.csv", both := [Row(NEXT, 1, 10, 2, ("Ann", "Ann Lee", "Cy", "Di"))])
    club.take("old.csv", again, "--replace")
    assert club.has([row._replace(players=("Ann Lee", *FOUR[1:])) for row in again] + both)


@pytest.mark.parametrize("score", [(10, 5), (4, 10), (10, 0)])
def test_a_game_that_is_undone_and_played_again_after_a_pull_is_one_game(club, score):
    club.run("pull", "--flash", club.device("a", (10, 4)), "--date", DAY)
    club.run("pull", "--flash", club.device("a", score))
    assert club.has(rows(DAY, score))


@pytest.mark.parametrize("is_same", [True, False])
def test_a_game_that_is_undone_to_its_start_after_a_pull_is_asked_about(club, is_same):
    device = Table(club.path.with_name("a"), *FOUR)
    first = played("first", 10, 9)
    device.save(played("undone", 10, 4), archived=[first])
    club.run(*(pull := ("pull", "--flash", device.path)), "--date", DAY)
    device.save(played("again", 10, 5))
    same = club.asked(*pull, "--date", NEXT)
    club.run(*pull, "--date", NEXT, *(same if is_same else ["--new"]))
    club.run(*pull)
    again = rows(DAY, (10, 5)) if is_same else rows(DAY, (10, 4)) + rows(NEXT, (10, 5))
    assert club.has(rows(DAY, (10, 9)) + again)


def test_a_device_whose_games_were_erased_is_not_asked_about(club):
    club.run("pull", "--flash", device := club.device("a", *SCORES), "--date", DAY)
    shutil.rmtree(device / "data/archive")
    Table(device, *FOUR).save(played("later", 2, 10))
    club.run("pull", "--flash", device, "--date", NEXT)
    assert club.has(WEEK_1 + WEEK_2[:1])


@pytest.mark.parametrize("repeated", [2, 3])
def test_three_repeated_games_ask_however_long_the_night_is(club, repeated):
    club.take("night.csv", rows(DAY, *((10, n) for n in range(8))))
    scores = [(10, n) if n < repeated else (n, 10) for n in range(8)]
    (club.asked if repeated == 3 else club.run)("import", club.sheet("b.csv", rows(NEXT, *scores)))
    assert len(club.games()) == (8 if repeated == 3 else 16)


def test_the_last_pull_can_be_given_another_date(club):
    club.run("pull", "--flash", club.device("a", SCORES[0]), "--date", NEXT)
    club.run("pull", "--flash", device := club.device("a", *SCORES), "--date", NEXT)
    assert "Moved 2 games" in club.answer_same("pull", "--flash", device, "--date", DAY)
    assert club.has(rows(NEXT, SCORES[0]) + rows(DAY, *SCORES[1:]))


def test_an_edit_is_listed_and_taken_only_with_replace(club):
    club.take("night.csv", WEEK_1)
    said = club.take("night.csv", edited := [*CORRECTED[:2], Row(DAY, 4, 0, 10)])
    assert "(Ann & Cy 7, Bo & Di 10) is now 2025-03-04 game 2 (Ann & Cy 10, Bo & Di 7)" in said
    assert ("differs in 3 games" in said, club.has(WEEK_1)) == (True, True)
    club.take("night.csv", edited, "--replace")
    assert club.has(edited)


def test_equal_rows_are_two_games(club):
    club.take("night.csv", WEEK_1)
    assert "Imported 1 game; 3 already there" in club.take("night.csv", WEEK_1 + WEEK_1[2:])


def test_a_date_that_is_corrected_in_a_season_needs_only_replace(club):
    club.take("season.csv", WEEK_1 + WEEK_2)
    season = rows("2025-03-05", *SCORES) + WEEK_2
    club.take("season.csv", season)
    assert club.has(WEEK_1 + WEEK_2)
    club.take("season.csv", season, "--replace")
    assert club.has(season)


def test_three_games_that_repeat_another_date_are_asked_about(club):
    club.take("night.csv", WEEK_1)
    club.answer_same("import", club.sheet("other.csv", moved := rows(NEXT, *SCORES)), "--replace")
    assert club.has(moved)


def test_an_undated_sheet_with_other_results_is_asked_about_unless_it_replaces(club):
    first, second, third = rows("", *SCORES), rows("", (1, 10)), rows("", (2, 10))
    club.take("night.csv", first)
    club.asked("import", club.sheet("part.csv", first[:1]))
    club.asked("import", club.sheet("night.csv", second))
    club.take("night.csv", second, "--new")
    club.take("night.csv", third, "--replace")
    club.take("night.csv", first)
    assert club.has(first + third)


def test_a_corrected_copy_takes_out_its_deleted_row_for_good(club):
    club.take("night.csv", WEEK_1)
    club.answer_same("import", club.sheet("fixed.csv", CORRECTED[:2]), "--replace")
    club.take("night.csv", WEEK_1)
    assert club.has(CORRECTED[:2])


@pytest.mark.parametrize(("typed", "count"), [("1", 3), ("2", 6)])
def test_a_terminal_asks_there_and_then(club, monkeypatch, typed, count):
    club.take("night.csv", WEEK_1)
    monkeypatch.setattr(questions, "at_terminal", lambda: True)
    done = club.attempt("import", sheet := club.sheet("other.csv", CORRECTED), typed=typed)
    assert "2. They are other games" in done.stdout
    club.run("import", sheet)
    assert len(club.games()) == count


def test_an_export_mends_its_games_and_takes_none_out(club):
    club.take("season.csv", WEEK_1 + WEEK_2)
    club.run("export", "--out", part := club.path.with_name("part.csv"), "--from", NEXT)
    part.write_bytes(part.read_bytes().replace(b",Ann,", b",Zed,"))
    club.run("import", part, "--replace")
    club.take("season.csv", WEEK_1 + WEEK_2)
    assert club.has(WEEK_1 + [row._replace(players=("Zed", *FOUR[1:])) for row in WEEK_2])


def test_an_export_from_before_a_replace_adds_nothing(club):
    club.take("night.csv", WEEK_1)
    club.run("export", "--out", export := club.path.with_name("all.csv"))
    club.take("night.csv", CORRECTED, "--replace")
    assert "differs in 1 game" in club.run("import", export).stderr
    assert club.has(CORRECTED)


@pytest.mark.parametrize("date", ["", DAY])
def test_a_sheet_in_a_version_1_collection_is_not_counted_again(club, date):
    head = "date,game,north,east,south,west,caller,result\n"
    one, two, three = (f"{date},{n},Ann,Bo,Cy,Di,{seat},made\n" for n, seat in enumerate("NES"))
    club.run("import", club.file("all.csv", head + one + two + three))
    lines = [{"format": "euchre-keeper collection", "version": 1}]
    lines += [record.to_json() for record in club.games().values()]
    club.path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    released = club.path.read_bytes()
    assert "0 games; 3 already" in club.run("import", club.path.with_name("all.csv")).stdout
    club.path.write_bytes(released)
    corrected = club.file("all.csv", head + one + two + three.replace("made", "march"))
    club.answer_same("import", corrected, "--replace")
    assert "0 games; 3 already" in club.run("import", corrected).stdout
    assert [score for *_, score in club.results()] == [(0, 1), (1, 0), (2, 0)]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("name", ["friday.csv", "copy.csv"])
def test_the_sheet_in_a_kept_sample_is_not_counted_again(club, version, name):
    shutil.copy(SAMPLES / f"collection-{version}.jsonl", club.path)
    before = club.results()
    seats = ("Ann", "Bob", "Cy", "Zoë"), ("Ann", "Cy", "Bob", "Zoë"), ("Ann", "Bob", "Zoë", "Cy")
    friday = rows(NEXT, (10, 4), (6, 10), (10, 9))
    friday = [row._replace(players=each) for row, each in zip(friday, seats, strict=True)]
    assert "Imported 0 games; 3 already there.\n" in club.take(name, friday)
    assert club.results() == before
    club.take("friday.csv", [friday[0]._replace(ew=5), *friday[1:]], "--replace")
    assert len(club.results()) == len(before)
    assert club.results() != before


def test_saying_that_a_sheet_is_a_correction_adds_nothing_without_replace(club):
    club.take("night.csv", WEEK_1[:1])
    moved = rows(NEXT, (10, 9))
    same = club.asked("import", club.sheet("night.csv", moved), "--replace")
    assert "add --replace" in club.take("night.csv", moved, *same)
    assert club.has(WEEK_1[:1])


def test_an_answer_is_remembered_for_a_sheet_that_was_held_back_whole(club):
    club.run("pull", "--flash", club.device("a", (10, 0)), "--date", DAY)
    club.answer_same("import", club.sheet("night.csv", edited := rows(DAY, (10, 1))))
    club.take("night.csv", edited, "--replace")
    assert club.has(edited)


def test_the_id_of_a_twin_does_not_begin_with_the_others(club):
    club.take("night.csv", WEEK_1[:1])
    club.take("copy.csv", WEEK_1[:1], "--new")
    assert len({id[:8] for id in club.games()}) == 2
