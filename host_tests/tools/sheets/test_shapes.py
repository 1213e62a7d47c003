"""Sheets that could be misread: each is read rightly, or its line and the cause are named."""

import json
import re

import pytest

GAMES = "north,south,east,west,ns_score,ew_score\n"
SIDES = "Round,Player1,Player2,Points,Opponent1,Opponent2,Opponent Points\n"
MIRRORED = "1,Ann,Cy,8,Bo,Di,5\n1,Bo,Di,5,Ann,Cy,8\n"
ONE_GAME = {"Ann": (1, 1, 8), "Cy": (1, 1, 8), "Bo": (1, 0, 5), "Di": (1, 0, 5)}


def imported(desk, sheet, *options, counts=("games", "wins", "points")):
    """Each ranked player's counts, and the warnings."""
    done = desk.take(sheet, *options)
    assert done.exit_code == 0, done.stderr
    stats = json.loads(desk.run("stats", "--json", "--collection", desk.collection).stdout)
    return {p["name"]: tuple(p[count] for count in counts) for p in stats["players"]}, done.stderr


@pytest.mark.parametrize(
    "sheet",
    [
        SIDES + MIRRORED,
        SIDES + "1,Ann,Cy,8,Bo,Di,5",
        SIDES + "1,Ann,Cy,8,Bo,Di,5\n1,di,bo,5,Cy,Ann,8",
        "Team,Opponents,Points For,Points Against\nAnn & Cy,Bo & Di,8,5\nBo & Di,Ann & Cy,5,8",
        "Pair,Score,Opp,Score\nAnn/Cy,8,Bo/Di,5\nBo/Di,5,Ann/Cy,8",
        "Round,Name,Partner,Score,Opp 1,Opp 2,Opp Score\n" + MIRRORED,
        "Round,Name,Partner,Score,Opp 1,Opp 2,Opp Score\n"
        + MIRRORED
        + "1,Cy,Ann,8,Bo,Di,5\n1,Di,Bo,5,Ann,Cy,8",
    ],
)
def test_a_game_told_from_each_side_counts_once(desk, sheet):
    assert imported(desk, sheet)[0] == ONE_GAME


def test_naming_the_columns_does_not_count_mirrored_rows_twice(desk):
    columns = "round,north,south,ns_score,east,west,ew_score"
    assert imported(desk, SIDES + MIRRORED, "--columns", columns)[0] == ONE_GAME


def test_two_games_told_from_each_side_are_two(desk):
    assert imported(desk, SIDES + MIRRORED * 2)[0]["Ann"] == (2, 2, 16)


def test_a_game_that_only_one_side_wrote_down_counts_and_is_named(desk):
    players, said = imported(desk, SIDES + MIRRORED + "2,Ann,Cy,8,Bo,Di,5")
    assert players["Ann"] == (2, 2, 16)
    assert "On line 4, the opponents have no row" in said


def test_each_players_row_gives_their_own_loners(desk):
    sheet = "Name,Partner,Opponents,Score,Opp Score,Loners\nAnn,Cy,Bo/Di,8,5,1\nDi,Bo,Ann/Cy,5,8,2"
    loners, _ = imported(desk, sheet, counts=["loners"])
    assert loners == {"Ann": (1,), "Bo": (0,), "Cy": (0,), "Di": (2,)}


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (
            SIDES + "1,Ann,Cy,8,Bo,Di,5\n1,Bo,Di,6,Ann,Cy,8",
            "line 3: Bo & Di have 6-8 here, but 5-8 on line 2",
        ),
        (SIDES + "1,Ann,Cy,8,Bo,Di,5\n1,Bo,Dee,5,Ann,Cy,8", "line 3: Bo is at two tables"),
        (SIDES + MIRRORED + "1,Ann,Cy,8,Bo,Di,5", "line 4: this repeats the game on line 2"),
        (SIDES + MIRRORED + "2,A,C,8,B,D,5\n3,B,D,5,A,C,8", "line 5: this mirrors line 4, but"),
        ("round," + GAMES + "1,A,C,B,D,8,5\n1,B,D,A,C,5,8", "line 3: this is line 2 from the"),
        ("Name,Total\nAnn,50\nAnn,60", "line 3: Ann has a row already"),
        ("caller,alone,result\nN,no,Lone march", "line 2: the result is 'Lone march', but alone"),
        ("caller,result\nN,Made loner", "line 2: result must be one of"),
        ("Game,Ann,Bo,Cy,Di\n1,8,5,8,5\n2,8,five,8,5", "line 3: Bo's score must be a whole"),
    ],
)
def test_what_has_two_readings_is_named_by_line(desk, sheet, message):
    assert message in desk.refusal(sheet)


def test_a_rematch_that_happens_to_mirror_a_game_is_another_game(desk):
    assert len(desk.score(GAMES + "A,C,B,D,10,5\nB,D,A,C,5,10\nA,B,C,D,10,2")) == 3


def test_a_name_on_a_card_that_has_no_card_of_its_own_is_named(desk):
    sheet = (
        "Name,Partner,Opponent 1,Opponent 2,Round,Total\nAnn,Cy,Bo,Diana,1,11\n"
        "Cy,Ann,Bo,Di,1,11\nBo,Diana,Ann,Cy,1,5\nDiana,Bo,Ann,Cy,1,5\n"
    )
    assert re.findall("On line.*", desk.take(sheet).stderr) == [
        "On line 3, Di has no card in round 1."
    ]
    seated_elsewhere = desk.run("score", desk.sheet(sheet + "Di,Guest,Guest,Guest,1,4"))
    assert "On line 3, Ann is at a table with other players on line 2" in seated_elsewhere.stderr


@pytest.mark.parametrize(
    ("header", "home", "away"),
    [
        ("Home,Away,Home Score,Away Score", "Ash Bar & Grill", "P&Q Inn"),
        ("Home Team,Visitors,Home Score,Visitors Score", "Rose & Crown", "Fox and Hounds"),
        ("Team 1,Team 2,Score 1,Score 2", "Ash Bar & Grill", "Dog & Duck"),
        ("Winners,Losers,Score,Score", "Rose & Crown", "Aces"),
    ],
)
def test_a_cell_that_may_be_a_team_is_split_only_if_the_user_says_so(desk, header, home, away):
    sheet = f"Date,{header}\n2026-01-08,{home},{away},6,3"
    question = desk.refusal(sheet)
    assert f"line 2: '{home}' could be partners, or one name" in question
    partners, teams = re.findall(r"--(?:columns|set) (\S+)", question)
    assert imported(desk, sheet, "--set", teams)[0] == {home: (1, 1, 6), away: (1, 0, 3)}
    desk.collection.unlink()
    assert set(home.split(" & ")) < imported(desk, sheet, "--columns", partners)[0].keys()


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,WINS,LOSSES\nAnn,5,2\nBo,2,5",
        "League\n\nRank;Team;W;L;Pct\n1;Aces;5;2;71",
        "Player,Won,Lost,Points\nAnn,5,2,61",
        "Name,Games,Points\nAnn,7,61",
        "Name,Wins\nAnn,5",
    ],
)
def test_standings_are_not_results(desk, sheet):
    said = desk.refusal(sheet)
    assert "standings, not results" in said
    assert "--columns" not in said


@pytest.mark.parametrize(
    "sheet", ["Name,Age,Handicap\nAnn,61,4\nBo,70,2", "Date,Wins,Losses,Ties\n2025-03-04,5,2,1"]
)
def test_numbers_that_nothing_shows_to_be_points_are_not_suggested(desk, sheet):
    assert "Check this guess" not in desk.refusal(sheet)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Game ID,NS Players,EW Players", "Ann & Cy,Bo & Di"),
        ("Match,Team 1,Team 2", "Ann/Cy,Bo and Di"),
        ("Game #,Team A Player 1,Team A Player 2,Team B Player 1,Team B Player 2", "Ann,Cy,Bo,Di"),
    ],
)
@pytest.mark.parametrize("lone", ["Lone march", "march (alone)", "Loner sweep"])
def test_a_sheet_of_hands_takes_the_headings_of_final_scores(desk, header, names, lone):
    desk.take(f"{header},Caller,Result\n1,{names},Ann,{lone}\n2,{names},Di,made\nTotal")
    assert [(r.game.state.players, r.game.state.score) for r in desk.records()] == [
        (("Ann", "Bo", "Cy", "Di"), (4, 0)),
        (("Ann", "Bo", "Cy", "Di"), (0, 1)),
    ]


@pytest.mark.parametrize("foot", ["", "Total,113,3", ",113,3", "High score,61,"])
def test_a_nights_totals_are_one_card_for_each_player(desk, foot):
    sheet = f"Name,Total,Loners\nAnn,61,2\nBo,52,1\n{foot}"
    players, said = imported(desk, sheet, counts=["games", "points", "loners"])
    assert players == {"Ann": (1, 61, 2), "Bo": (1, 52, 1)}
    assert ("Leaving out line 4" in said) == bool(foot)


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Ann,Bo,Cy,Di\n1,8,5,8,5",
        "Date,Ann,Bo,Cy,Di\n2026-01-08,8,5,8,5",
        "Round,Ann,Bo,Ed,Cy,Di,Notes\nRound 1,8,5,-,8,5,close\nTotal,8,5,0,8,5,",
        "Game,Ann,Bo,Cy,Di\n1,8,5,8,5\n2,0,0,0,0\n,8,5,8,5",
    ],
)
def test_four_players_columns_that_pair_up_are_a_game(desk, sheet):
    assert imported(desk, sheet)[0] == ONE_GAME


def test_words_beside_a_nights_totals_are_skipped_but_unknown_figures_are_asked_about(desk):
    assert "--columns" in desk.refusal("Name,Total,Season\nAnn,61,3")
    assert imported(desk, "Name,Total,Town\nAnn,61,Leek")[0] == {"Ann": (1, 0, 61)}


def test_more_players_columns_are_cards(desk):
    players, _ = imported(desk, "Round,Ann,Bo,Cy,Di,Ed\n1,8,5,8,5,3\n2,1,2,3,4,5")
    assert (players["Ann"], players["Ed"]) == ((2, 0, 9), (2, 0, 8))


def test_columns_beside_only_a_date_are_players_if_the_user_says_so(desk):
    desk.refusal("Date,Attendance,Fees,Raffle\n2026-01-08,24,48,12")
    sheet = "Date,Ann,Bo,Cy,Di\n2026-01-08,50,61,44,39"
    [columns] = re.findall(r"--columns (\S+)", desk.refusal(sheet))
    assert imported(desk, sheet, "--columns", columns)[0]["Bo"] == (1, 0, 61)


def test_columns_read_players_whose_names_are_like_headings(desk):
    sheet = "Game,Ann,West,Cy,Di\n1,8,5,8,5"
    desk.refusal(sheet)
    players, _ = imported(desk, sheet, "--columns", "game,points,points,points,points")
    assert players["West"] == (1, 0, 5)


@pytest.mark.parametrize("guest", ["Guest (Ed)", "Ed (guest)", "Sub: Ed", "N/A", "TBD", "t.b.c."])
@pytest.mark.parametrize(
    "sheet",
    [
        GAMES + "Ann,{},Bo,Di,10,4",
        "Winners,Losers,Score\nAnn & {},Bo & Di,10-4",
        "Winners,Losers,Score\n{}/Ann,Bo & Di,10-4",
        "Name,Total\nAnn,5\n{},4\nBo,3\nDi,2",
        "north,south,east,west,caller,result\nAnn,{},Bo,Di,N,made",
    ],
)
def test_a_stand_in_is_a_guest_on_every_sheet(desk, sheet, guest):
    assert imported(desk, sheet.format(guest))[0].keys() == {"Ann", "Bo", "Di"}


@pytest.mark.parametrize(
    "row", ["Total,,,,8,5", "High,,,,8,5", ",,,Average:,8,5", "Ann,Cy,Bo,Di,0,0"]
)
def test_a_row_that_is_no_game_is_left_out_and_named(desk, row):
    players, said = imported(desk, GAMES + "Ann,Cy,Bo,Di,8,5\n" + row)
    assert players == ONE_GAME
    assert "line 3" in said


@pytest.mark.parametrize("sheet", ["Name,Total\n1. Ann,9\n2) Lo,4", "Name,R1\n- Ann,9\n- Lo,4"])
def test_a_place_or_bullet_before_a_name_is_no_part_of_it(desk, sheet):
    assert imported(desk, sheet)[0] == {"Ann": (1, 0, 9), "Lo": (1, 0, 4)}


def test_two_numbered_players_of_one_name_are_not_merged(desk):
    assert "line 3" in desk.refusal("Name,Total\n1. Ann,9\n2. Ann,4")
    assert "line 3" in desk.refusal("Name,Round,Points\n1. Ann,1,9\n2. Ann,1,4")


def test_a_hi_score_is_no_player(desk):
    players, said = imported(desk, "Name,R1\nAnn,9\nHi score,9")
    assert players == {"Ann": (1, 0, 9)}
    assert "line 3" in said


def test_max_is_a_player_and_high_may_be_a_table(desk):
    players, _ = imported(desk, "Table,Round,Name,Points\nHigh,1,Max,9\nLow,1,Ann,0")
    assert players == {"Max": (1, 0, 9), "Ann": (1, 0, 0)}


def test_a_round_in_which_nobody_scored_was_not_played(desk):
    players, said = imported(desk, "Player,R1,R2\nAnn,9,0\nBo,0,0")
    assert players == {"Ann": (1, 0, 9), "Bo": (1, 0, 0)}
    assert "On line 2, nobody scored in round 2" in said
