import json

from euchre_keeper.books import collection
from euchre_keeper.books.league import leagues
from euchre_keeper.report import tables

NS_10_2 = "N alone march, E march, S alone march, W euchred"
EW_10_0 = "E alone march, E alone march, W march"


def stats(club):
    return [json.loads(line) for line in club.run("stats", "--json").stdout.splitlines()]


def league_of(club):
    (league,) = leagues(collection.read(club.path).values())
    return league


def figures(table, name):
    (row,) = (row for row in table.rows if row.name == name)
    return dict(zip(table.columns, row.figures, strict=True))


def test_standings_go_by_wins_and_level_players_share_a_place(club):
    club.play(NS_10_2)
    lines = [line.split() for line in club.run("stats").stdout.splitlines()]
    assert lines[0] == ["Euchre:", "1", "game,", "4", "players"]
    assert lines[-4:] == [
        ["1", "Ann", "1", "1", "0", "100%", "10"],
        ["1", "Cy", "1", "1", "0", "100%", "10"],
        ["3", "Bob", "1", "0", "1", "0%", "2"],
        ["3", "Dee", "1", "0", "1", "0%", "2"],
    ]


def test_in_tournament_rounds_points_rank_above_wins(club):
    for hand in ("N made", "N made", "E alone march"):
        club.play(hand, rules={"hands": 1})
    first = stats(club)[0]["standings"]["points"][0]
    assert (first["name"], first["points"], first["wins"]) == ("Bob", 4, 1)


def test_rounds_and_games_are_ranked_apart_and_a_players_total_has_both(club):
    club.play(NS_10_2)
    club.play("N march", rules={"hands": 1})
    league = league_of(club)
    assert [figures(table, "Ann")["Points"] for table in tables.standings(league)] == ["10", "2"]
    assert figures(tables.players(league), "Ann")["Points"] == "12"


def test_a_tied_round_is_neither_won_nor_lost(club):
    club.play("N made, E made", rules={"hands": 2})
    league = league_of(club)
    ann = figures(tables.standings(league)[0], "Ann")
    assert (ann["Won"], ann["Lost"], ann["Tied"]) == ("0", "0", "1")


def test_an_abandoned_game_has_no_winner_or_loser(club):
    club.play("N march")
    league = league_of(club)
    ann = figures(tables.standings(league)[0], "Ann")
    assert ann == {"Played": "0", "Won": "0", "Lost": "0", "Win rate": "–", "Points": "0"}
    assert tables.extent(league) == "1 game (1 unfinished), 4 players"


def test_rates_are_of_a_players_own_calls_and_a_dash_without_any(club):
    club.play("N alone march, N alone euchred, passed, N made, N alone made")
    league = league_of(club)
    players, loners = tables.players(league), tables.loners_and_euchres(league)
    assert list(figures(players, "Ann").values()) == ["0", "4", "75%", "1", "+1.00"]
    assert list(figures(loners, "Ann").values()) == ["3", "1", "33%", "1", "25%"]
    assert list(figures(players, "Cy").values()) == ["0", "0", "–", "0", "–"]
    assert list(figures(loners, "Cy").values()) == ["0", "0", "–", "0", "–"]


def test_letter_case_and_unicode_form_do_not_make_another_player(club):
    club.play(NS_10_2, ("Zoë", "Bob", "ann", "Zoe"))
    club.play(NS_10_2, ("ANN", "BOB", "zoe\N{COMBINING DIAERESIS}", "zoe"))
    (league,) = stats(club)
    played = {player["name"]: player["games"] for player in league["players"]}
    assert played == {"Zoë": 2, "ann": 2, "Bob": 2, "Zoe": 2}
    assert [pair["names"] for pair in league["partnerships"]] == [["ann", "Zoë"], ["Bob", "Zoe"]]


def test_a_name_cannot_send_commands_to_the_terminal(club):
    club.play(NS_10_2, ("A\x1b]0;title\x07", "B\nC", "007", "1e3"))
    printed = club.run("stats").stdout
    assert all(line.isprintable() for line in printed.split("\n"))
    assert {"007", "1e3"} <= set(printed.split())


def test_an_empty_collection_says_how_to_add_games(club):
    result = club.run("stats")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "`import`" in result.stderr


def test_the_report_is_never_written_over_a_collection(club):
    club.play(NS_10_2)
    before = club.path.read_bytes()
    result = club.run("report", "--out", club.path)
    assert result.exit_code == 1
    assert club.path.read_bytes() == before


def test_a_damaged_collection_leaves_the_last_report_alone(club):
    club.play(NS_10_2)
    before = club.report().read_bytes()
    club.path.write_bytes(club.path.read_bytes()[:-20])
    assert "damaged" in club.run("report", "--out", club.page).stderr
    assert club.page.read_bytes() == before


def test_a_players_points_in_one_game_stay_out_of_the_other_four(club):
    evenings = {
        "euchre": ("N march," * 5, 10),
        "cutthroat": ("N march," * 4, 12),
        "british": ("N march," * 5 + "N made", 11),
        "bid": ("N moon took 6," * 2, 48),
        "pepper": ("N big_pepper took 6," * 3, 36),
    }
    for game, (hands, _) in evenings.items():
        club.play(hands, rules={"game": game})
    found = map(json.loads, club.run("stats", "--json").stdout.splitlines())
    anns = {league["game"]: league["players"][0] for league in found}
    assert {game: (ann["name"], ann["wins"], ann["points"]) for game, ann in anns.items()} == {
        game: ("Ann", 1, points) for game, (_, points) in evenings.items()
    }
