"""Sheets of final scores and of tally cards."""

import json
import re

import pytest

GAMES = "north,south,east,west,ns_score,ew_score\n"
CARDS = "round,table,player,points,loners\n1,1,Ann,9,1\n1,1,Bo,6,\n1,1,Cy,9,0\n1,1,Di,6,x\n"
ROUNDS = "Player,R1,R2,R3,Total\nAnn,9,4,12,25\nBo,6,bye,7,13\n"


def read(desk, text, *options):
    """Each game's seating and score."""
    done = desk.take(text, *options)
    assert done.exit_code == 0, done.stderr
    return [(*record.game.state.players, *record.game.state.score) for record in desk.records()]


def players(desk):
    done = desk.run("stats", "--json", "--collection", desk.collection)
    return {player["name"]: player for player in json.loads(done.stdout)["players"]}


ONE_GAME = [
    ("North,South,East,West,N/S Score,E/W Score", "Ann,Cy,Bo,Di,16,14"),
    ("north,east,south,west,NS,EW", "Ann,Bo,Cy,Di,16,14"),
    ("North/South,East/West,North-South Points,East-West Points", "Ann/Cy,Bo/Di,16,14"),
    (
        "Team A Player 1,Team A Player 2,Team B Player 1,Team B Player 2,Team A Score,Team B Score",
        "Ann,Cy,Bo,Di,16,14",
    ),
    ("Pair 1,Pair 1 Final Score,Pair 2,Pair 2 Final Score", "Ann & Cy,16,Bo and Di,14"),
    ("Side B,Side A,Score B,Score A", "Bo + Di,Ann + Cy,14,16"),
    (
        "Team1Player1,Team1Player2,Team2Player1,Team2Player2,Team1Score,Team2Score",
        "Ann,Cy,Bo,Di,16,14",
    ),
    ("t1p1,t1p2,t2p1,t2p2,t1_pts,t2_pts", "Ann,Cy,Bo,Di,16,14"),
    ("A1,A2,B1,B2,A Score,B Score", "Ann,Cy,Bo,Di,16,14"),
    (
        "Player 1 (Team 1),Player 2 (Team 1),Player 1 (Team 2),Player 2 (Team 2),Score 1,Score 2",
        "Ann,Cy,Bo,Di,16,14",
    ),
    (
        "Team 1 Player 1,Team 1 Player 2,Team 2 Player 3,Team 2 Player 4,Score 1,Score 2",
        "Ann,Cy,Bo,Di,16,14",
    ),
    ("Player 1,Partner 1,Player 2,Partner 2,Score 1,Score 2", "Ann,Cy,Bo,Di,16,14"),
    ("Player 1,Player 2,Score,Player 3,Player 4,Score", "Ann,Cy,16,Bo,Di,14"),
    ("Team One,Score,Team Two,Score", '"Ann, Cy",16,"Bo, Di",14'),
    ("Team 1,,Team 2,,Score", "Ann,Cy,Bo,Di,16-14"),
    ("Team 1,Team 2,Team 1 Score,Team 2 Score,Winner", "Ann & Cy,Bo & Di,16,14,Team 1"),
    ("Winner 1,Winner 2,Loser 1,Loser 2,Winning Score,Losing Score", "Ann,Cy,Bo,Di,16,14"),
    ("Losers,Winners,Losers' Points,Winners' Points", "Bo & Di,Ann & Cy,14,16"),
    ("Winning Team,Losing Team,Final Score", "Ann & Cy,Bo & Di,16 – 14"),
    ("Winner,Partner,Loser,Partner,Score", "Ann,Cy,Bo,Di,16-14"),
    ("Team 1,Team 1,Team 2,Team 2,Score,Score", "Ann,Cy,Bo,Di,1.6E+01,１４"),
    ("Team 1,,Team 2,,Score", "Ann & Cy,,Bo & Di,,16-14"),
    ("Us,Them,Our score,Their score", "Ann & Cy,Bo & Di,16,14"),
    (
        "Team 1 Name,Team 1 Player 1,Team 1 Player 1 State,Team 1 Player 2,Team 1 Score,"
        "Team 1 Euchres,Team 2 Name,Team 2 Player 1,Team 2 Player 2,Team 2 Score",
        "Aces,Ann,OH,Cy,16,3,Jacks,Bo,Di,14",
    ),
]


@pytest.mark.parametrize(("header", "row"), ONE_GAME)
def test_headings_as_people_write_them_need_no_option(desk, header, row):
    assert read(desk, f"Club night\n\n{header}\n{row}\n") == [("Ann", "Bo", "Cy", "Di", 16, 14)]


def test_how_the_columns_were_understood_is_said_on_stderr(desk):
    done = desk.run("score", desk.sheet("Winners,Losers,Score,Notes\nAnn/Cy,Bo/Di,10-8,close"))
    assert done.stdout == "Game 1: Ann & Cy 10, Bo & Di 8. Won by Ann & Cy.\n"
    assert done.stderr == (
        "From line 2, the sheet has a row for each game. Its columns are Winners as ns, "
        "Losers as ew, score. These columns are not read: Notes.\n"
    )


@pytest.mark.parametrize(
    ("sheet", "first"),
    [
        ("Ann A,OH,Bo B,WI,10,8,Cy C,WI,Di D,CO,spring", ("Ann A", "Cy C", "Bo B", "Di D", 10, 8)),
        (
            "Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\nAnn,Cy,Bo,Di,3,10",
            ("Ann", "Bo", "Cy", "Di", 3, 10),
        ),
        ("Friday\n2025-03-04;1;Ann & Cy;Bo & Di;10;4", ("Ann", "Bo", "Cy", "Di", 10, 4)),
        ("Ann,1,9\nAnn,2,7\nBo,1,5", ("Ann", "", "", "", 9, 0)),
        ("Who,Early,Late,All\nAnn,9,7,16\nBo,1,5,6", ("Ann", "", "", "", 9, 0)),
        ("N,hearts,march\nE,clubs,made", ("", "", "", "", 2, 1)),
    ],
)
def test_an_unclear_sheet_is_given_columns_that_read_it(desk, sheet, first):
    columns = re.search(r"--columns (\S+)", desk.refusal(sheet))[1]
    assert read(desk, sheet, "--columns", columns)[0] == first


@pytest.mark.parametrize("top", ["", "a,b,c,d,e,f,g\n", "Friday\n\nwhen,x,1st,2nd,3rd,4th,5th\n"])
def test_columns_read_a_sheet_with_any_header_or_none(desk, top):
    sheet = top + "2025-03-04,x,Ann,Cy,Bo,Di,10,4\n"
    columns = "date,-,north,south,east,west,ns_score,ew_score"
    assert read(desk, sheet, "--columns", columns) == [("Ann", "Bo", "Cy", "Di", 10, 4)]


@pytest.mark.parametrize("columns", ["player,1,2,3", "player,round,round,round", "player,r1,r2,r3"])
@pytest.mark.parametrize("top", ["", "Name,1,2,3\n"])
def test_columns_name_the_rounds(desk, top, columns):
    assert [game[4] for game in read(desk, top + "Ann,9,4,12", "--columns", columns)] == [9, 4, 12]


def test_the_running_scores_of_hands_are_never_taken_for_games(desk):
    assert "--columns" in desk.refusal("hand," + GAMES + "1,A,B,C,D,1,0\n2,A,B,C,D,1,2")


def test_columns_do_not_take_a_mistyped_first_row_for_a_header(desk):
    assert "line 1: ns_score" in desk.refusal("1O,4\n10,3", "--columns", "ns_score,ew_score")
    cards = "Ann,1,nine\nBo,1,6"
    assert "line 1: points" in desk.refusal(cards, "--columns", "player,round,points")


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("nort,ns_score,ew_score", "no column is called 'nort'"),
        ("north,north,ns_score,ew_score", "'north' is given twice"),
        ("north,south", "it needs ns_score and ew_score"),
        ("player,points,trump", "has no 'trump'"),
    ],
)
def test_columns_that_make_no_sheet_are_refused(desk, columns, message):
    assert message in desk.refusal(GAMES, "--columns", columns)


@pytest.mark.parametrize("sheet", [GAMES + "A,B,C,D,10,4", CARDS, ROUNDS, "caller,result\nN,made"])
def test_date_tells_one_night_from_another(desk, sheet):
    count = len(read(desk, sheet, "--date", "2025-03-04"))
    desk.take(sheet, "--date", "11 March 2025", "--new", name="next week.csv")
    dates = [record.date for record in desk.records()]
    assert dates == ["2025-03-04"] * count + ["2025-03-11"] * count


def test_one_date_settles_another_and_a_blank_one_is_as_above(desk):
    desk.take("date," + GAMES + "3/4/2025,A,B,C,D,10,4\n,A,B,C,D,10,5\n3/14/2025,A,B,C,D,10,6")
    assert [record.date for record in desk.records()] == ["2025-03-04"] * 2 + ["2025-03-14"]


def test_a_date_counts_before_the_time_at_which_a_form_was_sent(desk):
    desk.take("Timestamp,Date," + GAMES + "2025-03-05 09:00,2025-03-04,A,B,C,D,10,4")
    assert desk.records()[0].date == "2025-03-04"


def test_a_name_with_a_comma_is_one_player_in_a_column_of_its_own(desk):
    assert read(desk, GAMES + '"Ray, Jo",,Bo,Di,10,4') == [("Ray, Jo", "Bo", "", "Di", 10, 4)]


def test_identical_rows_are_two_games_however_often_they_are_imported(desk):
    sheet = GAMES + "Ann,Cy,Bo,Di,10,4\n" * 2
    desk.take(sheet)
    assert len(read(desk, sheet)) == 2


def test_guests_may_fill_two_seats_and_are_not_ranked(desk):
    desk.take(GAMES + "Ann,Guest,Guest,?,10,4\nANN,-,Bo,Guest 2,3,10")
    assert {name: p["games"] for name, p in players(desk).items()} == {"Ann": 2, "Bo": 1}


def test_guests_may_fill_two_seats_on_a_sheet_of_hands(desk):
    sheet = "north,east,south,west,caller,result\nAnn,Guest,Cy,Guest,E,march"
    assert read(desk, sheet) == [("Ann", "", "Cy", "", 0, 2)]


def test_rounds_rank_by_points_and_games_by_wins(desk):
    desk.take(GAMES + "A,B,C,D,10,4")
    desk.take("Round,Table," + GAMES + "Round 2,T3,E,F,G,H,7,7", name="rounds.csv")
    places = [(record.is_round, record.round, record.table) for record in desk.records()]
    assert places == [(False, "", ""), (True, "2", "3")]


def test_the_four_cards_of_a_table_are_one_game(desk):
    assert read(desk, CARDS) == [("Ann", "Bo", "Cy", "Di", 9, 6)]
    counts = {name: (p["wins"], p["loners"], p["calls"]) for name, p in players(desk).items()}
    assert counts == {"Ann": (1, 1, 0), "Bo": (0, 0, 0), "Cy": (1, 0, 0), "Di": (0, 1, 0)}


def test_four_equal_cards_make_up_no_partnership(desk):
    assert len(read(desk, CARDS.replace(",6,", ",9,"))) == 4


def test_cards_that_name_partner_and_opponents_need_no_table_and_a_bye_is_no_win(desk):
    sheet = """\
Name,Partner,Opponent 1,Opponent 2,Round,Score: Hand 1,Total,Successful Loners,Loners Called
Ann,Cy,Bo,Di,1,1,7,0,2
Bo,Di,Ann,Cy,1,0,7,0,0
Di,Bo,Ann,Cy,1,0,7,0,0
Cy,Ann,Di,Bo,1,1,7,0,0
Ed,Flo,Bye,Bye,1,,10,0,0
Bye,Bye,Ed,Flo,1,,0,0,0
"""
    assert read(desk, sheet) == [("Ann", "Bo", "Cy", "Di", 7, 7), ("Ed", "", "", "", 10, 0)]
    assert players(desk)["Ann"]["loners"] == 0


@pytest.mark.parametrize(
    "sheet",
    [
        ROUNDS,
        ROUNDS + "Total,15,4,19,38\n",
        ROUNDS + ",15,4,19,38\n",
        "Rank,Name,1,2,3\n1,Ann,9,4,12\n2,Bo,6,,7",
        ",Game 1,Game 2,Game 3\nAnn,9,4,12\nBo,6,-,7",
        "Player,3/4/2025,3/11/2025,3/18/2025\nAnn,9,4,12\nBo,6,,7",
        "Player,Round,Score,Total\nAnn,1,9,9\n,2,4,13\n,3,12,25\nBo,1,6,6\n,3,7,13",
    ],
)
def test_lone_cards_give_games_and_points_but_no_wins_or_losses(desk, sheet):
    assert "On line" not in desk.take(sheet).stderr
    counts = {
        n: (p["games"], p["points"], p["wins"], p["losses"]) for n, p in players(desk).items()
    }
    assert counts == {"Ann": (3, 25, 0, 0), "Bo": (2, 13, 0, 0)}


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (CARDS.replace("Di,6", "Di,7"), "On line 3, Bo has 6 in round 1, but on line 5 Di has 7"),
        (
            "player,partner,round,points\nA,B,1,5\nB,A,1,6",
            "On line 2, A has 5 in round 1, but on line 3",
        ),
        ("date," + GAMES + ",A,B,C,D,10,4\nThanks to all", "On line 3, there is only a note"),
        (CARDS + "1,1,Ed,6,", "On line 2, table 1 has 5 cards"),
        (ROUNDS.replace("25", "26"), "On line 2, the total is 26, but the rounds add up to 25"),
        (ROUNDS.replace(",12,", ",41,"), "On line 2, round_3 is 41, more than 8 hands could give"),
        (GAMES + "A,B,C,D,10,4\nA,B,C,D,,", "On line 3, there is no score"),
    ],
)
def test_what_is_odd_is_named_by_row_and_counted_as_written(desk, sheet, message):
    done = desk.take(sheet)
    assert done.exit_code == 0
    assert message in done.stderr


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (CARDS + "1,2,ann,5,", "line 6: Ann is at two tables in round 1: here and on line 2"),
        ("round," + GAMES + "1,A,B,C,D,5,6\n1,E,F,G,A,5,6", "line 3: A is at two tables"),
        (ROUNDS + "Ann,1,2,3,6", "line 4: Ann has a row already, on line 2"),
        (CARDS.replace("Bo,6", "Bo,166"), "line 3: points is 166, which no round could give"),
        (CARDS.replace("Bo,6", "Bo,-6"), "line 3: points is -6"),
        (ROUNDS.replace("Bo,", ","), "line 3: there are points, but no player"),
        (
            GAMES + "A,B,C,A,10,4\nA,B,C,D,10,",
            "line 2: A cannot have two seats\nline 3: ew_score is",
        ),
        (CARDS.replace("Bo", "#REF!"), "line 3: a formula has given #REF!"),
        ("Winners,Losers,Score\nA & B,C & D,8-10", "line 2: the winners have 8"),
        ("Team 1,Team 2,Score\nA & B & E,C & D,8-10", "line 2: the sides must be the same size"),
    ],
)
def test_what_cannot_be_is_named_by_row(desk, sheet, message):
    assert message in desk.refusal(sheet)


def test_the_length_of_a_round_limits_its_scores(desk):
    assert "no round of 2 hands could give" in desk.refusal(CARDS, "--set", "hands=2")
    assert "no round of 3 hands could give 9-6" in desk.refusal(CARDS, "--set", "hands=3")


def test_three_players_have_a_score_each(desk):
    sheet = "north,east,south,n_score,e_score,s_score\nAnn,Bo,Cy,4,10,7"
    assert "--set game=cutthroat" in desk.refusal(sheet)
    assert read(desk, sheet, "--set", "game=cutthroat") == [("Ann", "Bo", "Cy", "", 4, 10, 7)]


@pytest.mark.parametrize("name", ["out.csv", "out.json"])
def test_results_come_back_whole_from_an_export(desk, name):
    desk.take(CARDS, "--date", "2025-03-04")
    desk.take(ROUNDS, "--set", "game=cutthroat", "--set", "empty_seat=north", "--new")
    desk.take("Table,Team 1,Team 2,Score,Team 2 Loners,Loners\n=1,E & F,G & H,16-14,2,F", "--new")
    before = [record.to_json() for record in desk.records()]
    assert len(before) == 7
    exported = desk.export(name)
    assert name == "out.json" or b"entries" not in exported
    desk.collection.unlink()
    desk.take(exported, name=name)
    assert [record.to_json() for record in desk.records()] == before


@pytest.mark.parametrize(
    ("heading", "cause"),
    [
        ("Mar 4", "has no year"),
        ("4-Mar", "has no year"),
        ("March 4th", "has no year"),
        ("3/4", "has no year"),
        ("45720", "count of days"),
    ],
)
def test_a_night_headed_with_part_of_a_date_is_told_what_it_lacks(desk, heading, cause):
    said = desk.refusal(f"Player,{heading},2025-03-11,Total\nAnn,55,60,115\n")
    assert re.search(f"line 1: the date '{heading}' .*{cause}", said)


@pytest.mark.parametrize(
    ("sheet", "columns"),
    [
        ("Rank,Who,Early,Late,Total,Best\n1,Ann,5,6,11,6", "-,player,round_1,round_2,-,-"),
        ("Golfer,2025-03-04,2025-03-11\nAnn,55,60", "player,2025-03-04,2025-03-11"),
    ],
)
def test_suggested_columns_keep_the_nights_and_count_no_total_as_a_round(desk, sheet, columns):
    assert f"--columns {columns}\n" in desk.refusal(sheet)
    assert len(read(desk, sheet, "--columns", columns)) == 2


@pytest.mark.parametrize("cell", ["7-Oct", "Oct-07", "2025-10-07", "45937"])
def test_a_score_that_the_spreadsheet_made_a_date_is_named_as_one(desk, cell):
    said = desk.refusal(f"Winners,Losers,Score\nAnn & Cy,Bo & Di,{cell}\n")
    assert f"line 2: the spreadsheet has turned the score into the date '{cell}'" in said


def test_a_guest_is_not_printed_as_a_seat_that_the_sheet_never_named(desk):
    done = desk.run("score", desk.sheet("Winners,Losers,Score\nAnn & Guest,Bo & Di,10-8"))
    assert done.stdout == "Game 1: Ann 10, Bo & Di 8. Won by Ann.\n"


def test_an_empty_file_is_called_empty(desk, caplog):
    assert "sheet.csv is empty" in desk.refusal("")
    assert not caplog.records


def test_a_collection_given_as_a_sheet_is_to_be_exported(desk):
    desk.take(CARDS)
    assert "is a collection: `export` its games" in desk.run("score", desk.collection).stderr
