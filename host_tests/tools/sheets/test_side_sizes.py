import json

import pytest

ONE = "--set", "side_size=1"
THREE = "--set", "side_size=3"
TWO_PLAYERS = ("Ann", "Bo")
SIX_PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
TEAMS = "Date,Home,Away,Home Score,Away Score\n2025-03-04,Ash Bar & Grill,Dog & Duck,10,7\n"
MIXED = "Winners,Losers,Score\nAnn & Cy & Ed,Bo & Di & Flo,10-7\nAnn & Cy,Bo & Di,10-2\n"
WIDE = ",".join(f"Team {team} Player {n}" for team in "AB" for n in "123")
CARDS = "".join(f"{name},1,1,{(10, 7)[n % 2]}\n" for n, name in enumerate(SIX_PLAYERS))


def leagues(desk):
    lines = desk.run("stats", "--json", "--collection", desk.collection).stdout.splitlines()
    return {league["side_size"]: league for league in map(json.loads, lines)}


@pytest.mark.parametrize(
    ("sheet", "options", "players"),
    [
        ("Winner,Loser,Score\nAnn,Bo,10-7", ONE, TWO_PLAYERS),
        ("Player 1,Player 2,Score 2,Score 1\nAnn,Bo,7,10", ONE, TWO_PLAYERS),
        ("North,South,North Score,South Score\nAnn,Bo,10,7", ONE, TWO_PLAYERS),
        ("north,east,ns_score,ew_score\nAnn,Bo,10,7", ONE, TWO_PLAYERS),
        ("Date,Ann,Bo\n2025-03-04,10,7", ONE, TWO_PLAYERS),
        ("Player,Opponent,Score,Opponent Score\nAnn,Bo,10,7\nBo,Ann,7,10", ONE, TWO_PLAYERS),
        ("Us,Them,Score\nAnn & Cy & Ed,Bo/Di/Flo,10-7", (), SIX_PLAYERS),
        ('Us,Them,Score\n"Ann, Cy & Ed","Bo, Di, and Flo",10-7', THREE, SIX_PLAYERS),
        (f"{WIDE},Score A,Score B\nAnn,Cy,Ed,Bo,Di,Flo,10,7", (), SIX_PLAYERS),
        (
            "Ann,Cy,Ed,Bo,Di,Flo,10-7",
            ("--columns", "north,south,fifth,east,west,sixth,score"),
            SIX_PLAYERS,
        ),
        (f"player,round,table,points\n{CARDS}", THREE, SIX_PLAYERS),
        ("Us,Them,Score\nAnn & Cy & Ed,Guest,10-7", (), ("Ann", "", "Cy", "", "Ed", "")),
    ],
)
def test_a_result_seats_its_players_and_counts_once(desk, sheet, options, players):
    for name in ("sheet.csv", "copy.csv"):
        done = desk.take(sheet, "--date", "2025-03-04", *options, name=name)
        assert done.exit_code == 0, done.stderr
    (state,) = (record.game.state for record in desk.records())
    assert (state.players, state.score, state.winner) == (players, (10, 7), state.sides[0])


def test_a_team_is_ranked_as_one(desk):
    assert "--set side_size=1" in desk.refusal(TEAMS)
    desk.take(TEAMS, *ONE)
    places = leagues(desk)[1]["standings"]["wins"]
    assert [place["name"] for place in places] == ["Ash Bar & Grill", "Dog & Duck"]


def test_each_size_has_its_own_standings(desk):
    desk.take(MIXED)
    found = leagues(desk)
    assert {size: len(league["players"]) for size, league in found.items()} == {3: 6, 2: 4}
    assert found[3]["partnerships"][0]["names"] == ["Ann", "Cy", "Ed"]
    assert {each["name"] for each in found[3]["players"] if each["wins"]} == {"Ann", "Cy", "Ed"}


def test_a_side_of_three_is_listed_and_renamed(desk):
    desk.take(MIXED)
    desk.run("rename", "Flo", "Florence", "--collection", desk.collection)
    listed = desk.run("games", "--collection", desk.collection).stdout
    assert "Ann & Cy & Ed 10, Bo & Di & Florence 7" in listed


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        ("Us,Them,Score\nAnn & Cy,Bo & Di & Flo,10-7", (), "line 2: the sides must be the same"),
        ("Us,Them,Score\nAnn & Cy,Bo & Di,10-7", THREE, "'Ann & Cy' is two"),
        ("Us,Them,Caller,Result\nAnn & Cy & Ed,Bo & Di,Ann,made", (), "'Bo & Di' is two"),
        ("Us,Them,Score\nAl & Cy & Ed & Jo,Bo & Di,10-7", (), "more than three players"),
        ('Us,Them,Score\n"Ann, Cy & Ed","Bo, Di & Flo",10-7', (), "--set side_size=3"),
        ("north,south,east,west,score\nAnn,Cy,Bo,Di,10-7", ONE, "'Cy' has no seat"),
        ("north,east,south,caller,result\nAnn,Bo,Cy,N,made", ONE, "'Cy' has no seat"),
        ("caller,result\nS,made", ONE, "caller must be one of N, E; not 'S'"),
    ],
)
def test_sides_that_do_not_fit_are_named(desk, sheet, options, message):
    assert message in desk.refusal(sheet, *options)


@pytest.mark.parametrize(
    ("heading", "names", "options", "last", "score"),
    [
        ("Us,Them", "Ann & Cy & Ed,Bo & Di & Flo", (), "Flo", [1, 2]),
        ("Us,Them", "Ann & Cy & Ed,Bo & Di & Flo", (), "nsx", [3, 0]),
        (WIDE, "Ann,Cy,Ed,Bo,Di,Flo", (), "Y", [1, 2]),
        ("Us,Them", "Ann,Bo & Co", ONE, "Bo & Co", [1, 2]),
        ("North,East", "Ann,Bo", ONE, "E", [1, 2]),
        ("Player 1,Player 2", "Ann,Bo", ONE, "Bo", [1, 2]),
    ],
)
def test_hands_are_scored_at_any_table(desk, heading, names, options, last, score):
    sheet = f"Caller,Result,{heading}\nAnn,made,{names}\n{last},march\n"
    assert [game["score"] for game in desk.score(sheet, *options)] == [score]


@pytest.mark.parametrize("name", ["games.csv", "games.json"])
def test_results_of_every_size_come_back_from_an_export(desk, name):
    desk.take("Us,Them,Score,Us Loners,Loners\nAnn & Cy & Ed,Bo & Di & Flo,10-7,2,Flo", name="6")
    desk.take("Us,Them,Score,Them Loners\nAsh Bar & Grill,Aces,10-7,1", *ONE, name="2")
    before, exported = leagues(desk), desk.export(name)
    assert [each["loners"] for each in before[1]["players"]] == [0, 1]
    assert sum(each["loners"] for each in before[3]["partnerships"]) == 3
    desk.collection.unlink()
    desk.take(exported, name=name)
    assert (leagues(desk), desk.export(name)) == (before, exported)
