"""Rounds that are on paper, and were also typed at the desk or played on a device."""

import json

import pytest

from euchre_keeper.draw import Round
from host_tests.tools.night.organiser import DAY, NAMES, Organiser, play_round
from host_tests.tools.transfer.helpers import run

HANDS = "N alone march, E made"  # 4 to 1
SCORES = {(1, 1): (2, 3), (1, 2): (4, 1), (2, 1): (0, 5), (2, 2): (4, 1)}
LAYOUTS = ["finals", "finals from East", "cards", "cards with tables"]


def write(path, rounds, layout, scores=SCORES, day=DAY):
    rows = []
    for (round, table), points in scores.items():
        seats = list(rounds[round - 1].tables[table - 1])
        if layout == "finals from East":
            seats, points = seats[1:] + seats[:1], points[::-1]
        if "finals" in layout:
            rows.append([day, round, *seats, *points])
        else:
            rows += [[day, round, name, points[at % 2], table] for at, name in enumerate(seats)]
    heads = "north,east,south,west,ns,ew" if "finals" in layout else "player,points,table"
    rows.insert(0, f"date,round,{heads}".split(","))
    width = 4 if layout == "cards" else None
    path.write_text("\n".join(",".join(map(str, row[:width])) for row in rows), "utf-8")
    return path


def added_up(rounds, scores=SCORES):
    totals = {}
    for (round, table), points in scores.items():
        for at, name in enumerate(rounds[round - 1].tables[table - 1]):
            totals[name] = totals.get(name, 0) + points[at % 2]
    return totals


def reported(club):
    (night,) = club.reported()
    return {line["name"]: line["points"] for line in night["standings"] if line["points"]}


def nonzero(totals):
    return {name: points for name, points in totals.items() if points}


def drawn(club):
    return [
        Round(each["number"], [table["seats"] for table in each["tables"]], each["byes"])
        for each in club.night["rounds"]
    ]


@pytest.fixture(params=["night", "send"])
def rounds(request, club, tmp_path):
    """Table 2 has played both rounds on a device, with a draw from the page or from `draw`."""
    flash = tmp_path / "flash"
    if request.param == "night":
        club.begin(9, 2, hands=2, bye="nothing")
        club.do("send", table=2, folder=str(flash))
        rounds = drawn(club)
    else:
        lines = run("draw", *NAMES[:9], "--rounds", 2, "--seed", 1, "--json").stdout
        (file := tmp_path / "draw.jsonl").write_text(lines, "utf-8")
        run("send", file, "--table", 2, "--hands", 2, "--date", DAY, "--flash", flash)
        rounds = [Round.from_json(json.loads(line)) for line in lines.splitlines()]
    for _ in rounds:
        play_round(flash, HANDS)
    return rounds


def follow(club, steps, sheet):
    commands = {
        "pull": ["pull", "--flash", sheet.parent / "flash"],
        "import": ["import", sheet],
        "replace": ["import", sheet, "--replace"],
        "new": ["import", sheet, "--new"],
    }
    return "".join(club.run(*commands[step]).output for step in steps.split())


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("steps", ["pull import", "import pull"])
def test_a_round_on_paper_and_on_a_device_counts_once(club, rounds, tmp_path, layout, steps):
    sheet = write(tmp_path / "paper.csv", rounds, layout)
    for each in steps, "import pull replace":
        said = follow(club, each, sheet)
        assert reported(club) == nonzero(added_up(rounds))
        assert "differ" not in said
        assert "Took out" not in said
        assert sum("device" in game.origin for game in club.games().values()) == 2
    assert said.count("Imported 0 games") == 2


@pytest.mark.parametrize("layout", ["finals", "cards"])
@pytest.mark.parametrize("steps", ["pull import", "import pull"])
def test_paper_that_disagrees_is_named_and_can_be_chosen(club, rounds, tmp_path, layout, steps):
    written = SCORES | {(2, 2): (2, 6)}
    sheet = write(tmp_path / "paper.csv", rounds, layout, written)
    said = follow(club, steps, sheet)
    assert "--replace" in said or "two different scores" in said
    assert reported(club) in [nonzero(added_up(rounds, each)) for each in (SCORES, written)]
    for step in "replace", "pull", "import":
        follow(club, step, sheet)
        assert reported(club) == nonzero(added_up(rounds, written))


def test_a_sheet_that_is_said_to_be_new_counts_as_well(club, rounds, tmp_path):
    follow(club, "pull new import pull", write(tmp_path / "paper.csv", rounds, "finals"))
    assert len(club.games()) == 6


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_mends_a_typed_score_and_says_nothing_of_the_byes(club, tmp_path, layout):
    club.begin(9, 2, bye="fixed", bye_points=3)
    for place, points in (SCORES | {(1, 1): (9, 9)}).items():
        club.score(*place, *points)
    sheet = write(tmp_path / "paper.csv", drawn(club), layout)
    assert "differs in 1 game." in follow(club, "import", sheet)
    said = follow(club, "replace", sheet)
    assert "Replaced 1 game " in said
    assert "Took out" not in said
    assert sum(reported(club).values()) == sum(added_up(drawn(club)).values()) + 2 * 3
    assert club.agrees_with_the_report()


@pytest.mark.parametrize("layout", ["finals", "cards"])
def test_paper_may_have_a_name_as_it_was_before_it_was_mended(club, tmp_path, layout):
    club.begin(8, 2)
    sheet = write(tmp_path / "paper.csv", drawn(club), layout)
    club.do("respell", name="Hal", new="Harold", everywhere=False)
    assert "Left out" not in follow(club, "import", sheet)
    assert reported(club) == nonzero(added_up(drawn(club)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_counts_once_after_the_nights_date_is_mended(club, tmp_path, layout):
    club.begin(8, 2)
    sheet = write(tmp_path / "paper.csv", drawn(club), layout)
    follow(club, "import", sheet)
    club.settings(date="2026-03-05")
    assert "4 already there" in follow(club, "import", sheet)
    assert reported(club) == nonzero(added_up(drawn(club)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_draw_with_other_scores_on_the_next_day_is_another_night(club, tmp_path, layout):
    club.begin(8, 2)
    for round in (1, 2):
        club.score_round(round, 4, 1)
    follow(club, "import", write(tmp_path / "paper.csv", drawn(club), layout, day="2026-03-07"))
    assert len(club.reported()) == 2


def test_a_misspelt_line_is_left_out_until_the_sheet_is_mended(club, tmp_path):
    club.begin(8, 2)
    sheet = write(tmp_path / "paper.csv", drawn(club), "finals")
    right = sheet.read_text("utf-8")
    sheet.write_text(right.replace("Hal", "Hall", 1), "utf-8")
    assert "Left out 1 game" in club.answer_same("import", sheet)
    assert (len(club.reported()), len(club.games())) == (1, 3)
    sheet.write_text(right, "utf-8")
    assert "Imported 1 game; 3 already there" in follow(club, "import", sheet)
    assert reported(club) == nonzero(added_up(drawn(club)))


@pytest.mark.parametrize("layout", ["finals", "cards"])
def test_a_sheet_goes_to_its_own_of_two_nights_on_one_date(club, tmp_path, layout):
    club.begin(8, 2)
    first = club.night["id"]
    sheet = write(tmp_path / "paper.csv", drawn(club), layout)
    club.begin(8, 2)
    follow(club, "import", sheet)
    assert [game.night for game in club.games().values()] == [first] * 4


@pytest.mark.parametrize("layout", ["finals", "cards"])
def test_another_draw_of_the_same_people_on_the_date_is_another_night(club, tmp_path, layout):
    club.begin(13, 2)
    club.score_round(1, 7, 6)
    other = Organiser(tmp_path / "other.jsonl")
    other.begin(13, 2)
    before = club.totals()
    club.asked("import", sheet := write(tmp_path / "paper.csv", drawn(other), layout))
    follow(club, "new", sheet)
    assert (len(club.reported()), club.totals()) == (2, before)


@pytest.mark.parametrize("layout", ["finals", "cards"])
@pytest.mark.parametrize("day", ["", "2026-06-03"])
def test_a_nights_sheet_with_no_date_or_a_wrong_one_is_asked_about(club, tmp_path, day, layout):
    club.begin(8, 2)
    for place, points in list(SCORES.items())[:3]:
        club.score(*place, *points)
    club.answer_same("import", write(tmp_path / "paper.csv", drawn(club), layout, day=day))
    follow(club, "import replace", write(tmp_path / "paper.csv", drawn(club), layout))
    assert [game.date for game in club.games().values()] == [DAY] * 4


def test_a_game_with_no_round_on_a_nights_date_is_asked_about(club, tmp_path):
    club.begin(4, 1)
    club.score(1, 1, 7, 6)
    rows = ["date,north,east,south,west,ns,ew", f"{DAY},{','.join(club.table(1, 1)['seats'])},10,3"]
    (sheet := tmp_path / "paper.csv").write_text("\n".join(rows), "utf-8")
    club.asked("import", sheet)
    follow(club, "new", sheet)
    assert len(club.games()) == 2


def test_a_round_that_was_written_hand_by_hand_keeps_its_hands(club, tmp_path):
    club.begin(8, 1, hands=2)
    club.score(1, 1, 2, 2)
    start = f"{DAY},1,{','.join(club.table(1, 1)['seats'])}"
    rows = ["date,round,north,east,south,west,caller,result", f"{start},N,march", f"{start},E,made"]
    (sheet := tmp_path / "paper.csv").write_text("\n".join(rows), "utf-8")
    for flags in ["--replace", *club.asked("import", sheet)], []:
        club.run("import", sheet, "--set", "hands=2", *flags)
        (game,) = club.table(1, 1)["games"]
        assert (game["points"], game["hands"], len(club.games())) == ([2, 1], 2, 1)


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_exports_from_before_and_after_a_pull_count_the_table_once(club, tmp_path, kind):
    early, late = (tmp_path / f"{name}.{kind}" for name in ("early", "late"))
    club.begin(4, 1, hands=2)
    club.do("send", table=1, folder=str(tmp_path / "flash"))
    play_round(tmp_path / "flash", HANDS)
    club.score(1, 1, 4, 1)
    club.run("export", "--out", early)
    club.do("pull", folder=str(tmp_path / "flash"))
    club.run("export", "--out", late)
    assert "Imported 0 games; 1 already" in club.run("import", early).output
    for number, files in enumerate([(early, late), (late, early)]):
        other = Organiser(tmp_path / f"other{number}.jsonl")
        for file in files:
            other.run("import", file)
        assert reported(other) == reported(club)
