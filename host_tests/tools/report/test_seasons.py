"""Nights, seasons and the rules that rank them."""

import random

import pytest

from euchre_keeper.books import collection
from euchre_keeper.books.league import leagues
from euchre_keeper.books.ranking import ORDERS, Choices
from euchre_keeper.books.record import Record
from euchre_keeper.books.season import night_of
from euchre_keeper.report import tables
from keeper.flow.menus.standings import _share

FIRST, SECOND, THIRD = "2025-03-04", "2025-03-11", "2025-03-18"


def places(standings):
    return [(row["place"], row["name"]) for row in standings]


def order(club, *options):
    (standings,) = club.stats(*options)["standings"].values()
    return [row["name"] for row in standings]


def duels(*results):
    """Such as "Ann 10 8 Bo". Each has a guest for a partner, so only these two are ranked."""
    return [f"{a} Guest1 {x} {y} {b} Guest2" for a, x, y, b in map(str.split, results)]


def test_each_night_has_its_own_winner(club):
    club.night(SECOND, "Di Bo 10 2 Cy Ann", "Di Cy 10 4 Bo Ann")
    club.night(FIRST, "Ann Bo 10 2 Cy Di", "Ann Cy 10 4 Bo Di")
    nights = club.stats()["nights"]
    assert [(night["date"], night["winners"]) for night in nights] == [
        (FIRST, ["Ann"]),
        (SECOND, ["Di"]),
    ]
    assert f"{FIRST}  Ann\n{SECOND}  Di" in club.run("stats").stdout


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ([], 7),
        (["--from", SECOND], 6),
        (["--to", SECOND], 3),
        (["--from", "11 March 2025", "--to", SECOND], 2),
    ],
)
def test_from_and_to_include_their_own_days_in_every_command(club, tmp_path, options, games):
    for date, count in ((FIRST, 1), (SECOND + "T20:00", 2), (THIRD, 4)):
        club.keep(*(club.game("N made") for _ in range(count)), date=date)
    assert club.stats(*options)["games"] == games
    assert f": {games} games" in club.run("report", "--out", club.page, *options).stdout
    assert f"Exported {games} " in club.run("export", "--out", tmp_path / "a.json", *options).stdout


def test_a_period_leaves_out_undated_games_and_says_so(club):
    club.night("", "Ann Bo 10 2 Cy Di")
    assert "No game has a date" in club.run("stats", "--to", FIRST).stderr
    club.night(FIRST, "Ann Bo 10 2 Cy Di")
    assert club.stats("--to", FIRST)["games"] == 1
    assert "left out: 1 of 2" in club.run("stats", "--to", FIRST).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--from", SECOND], f"no games from {SECOND}. The collection has games on {FIRST}."),
        (["--from", SECOND, "--to", FIRST], "is later than --to"),
        (["--from", "3/4/2025"], "could be"),
    ],
)
def test_a_mistaken_period_is_explained_and_leaves_the_last_report(club, options, message):
    club.night(FIRST, "Ann Bo 10 2 Cy Di")
    before = club.report().read_bytes()
    result = club.run("report", "--out", club.page, *options)
    assert result.exit_code
    assert message in result.stderr
    assert club.page.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["Ann", "Bo", "Cy", "Di"]),
        (["--rank", "wins"], ["Ann", "Bo", "Cy", "Di"]),
        (["--rank", "points"], ["Bo", "Ann", "Di", "Cy"]),
        (["--rank", "win-rate"], ["Cy", "Bo", "Di", "Ann"]),
        (["--rank", "average"], ["Di", "Cy", "Bo", "Ann"]),
        (["--rank", "win-rate", "--min-games", "17"], ["Bo", "Ann"]),
        (["--min-games", "99"], []),
    ],
)
def test_the_club_chooses_what_comes_first(club, options, expected):
    results = ["Ann 10 0 ?"] * 11 + ["Ann 0 10 ?"] * 24 + ["Bo 10 0 ?"] * 10 + ["Bo 5 10 ?"] * 7
    club.night("", *duels(*results, "Cy 10 0 ?", "Di 16 14 ?", "Di 14 16 ?"))
    assert order(club, *options) == expected
    assert club.run("stats", *options).exit_code == 0


def test_those_with_too_few_games_are_named_and_can_still_win_a_night(club):
    club.night(FIRST, *duels("Ann 10 0 Bo", "Ann 10 0 Bo"))
    club.night(SECOND, *duels("Cy 10 0 Bo"))
    league = club.stats("--min-games", "2")
    assert league["nights"][1]["winners"] == ["Cy"]
    assert places(league["seasons"][0]["standings"]) == [(1, "Ann"), (2, "Bo")]
    printed = " ".join(club.run("stats", "--min-games", "2").stdout.split())
    assert "Not ranked, with fewer than 2 games: Cy (1)." in printed


@pytest.mark.parametrize("by", ORDERS)
def test_head_to_head_parts_players_who_are_otherwise_level(club, by):
    club.night("", *duels("Zed 10 5 Ann", "Zed 5 10 ?", "Ann 10 5 ?"))
    assert places(club.stats("--rank", by)["standings"][by]) == [(1, "Zed"), (2, "Ann")]


def test_three_who_beat_each_other_in_a_ring_share_the_night(club):
    club.night(FIRST, *duels("Ann 10 5 Bo", "Bo 10 5 Cy", "Cy 10 5 Ann"))
    assert club.stats()["nights"][0]["winners"] == ["Ann", "Bo", "Cy"]


def test_two_who_stay_level_after_head_to_head_are_compared_again(club):
    among = ["Zed 10 5 Cy", "Cy 10 5 Bo", "Cy 10 5 Ann"]  # Zed and Cy are each one up.
    others = ["Zed 10 5 ?", "Zed 5 10 ?"] + ["Bo 10 5 ?", "Ann 10 5 ?"] * 2
    club.night("", *duels(*among, *others))
    assert places(club.stats()["standings"]["wins"]) == [
        (1, "Zed"),
        (2, "Cy"),
        (3, "Ann"),
        (3, "Bo"),
    ]


def test_a_guest_has_no_place_and_their_partner_keeps_the_win(club):
    club.night(FIRST, "Guest Ann 10 2 Bo ?", "Guest Sub 10 2 Bo Ann")
    league = club.stats()
    assert places(league["nights"][0]["standings"]) == [(1, "Ann"), (2, "Bo")]
    assert [(row["name"], row["wins"]) for row in league["players"]] == [("Ann", 1), ("Bo", 0)]
    assert [pair["names"] for pair in league["partnerships"]] == [["Ann", "Bo"]]


@pytest.mark.parametrize(
    ("origin", "rules"), [({"round": "1"}, {"hands": 3}), ({}, {"hands": 3}), ({"round": "1"}, {})]
)
def test_a_night_of_typed_and_pulled_rounds_has_one_table_and_one_winner(club, origin, rules):
    club.night(FIRST, "Ann Bob 9 2 Cy Dee", origin=origin)
    club.keep(club.game("N alone march," * 3, rules=rules), date=FIRST)
    league = club.stats()
    (night,) = league["nights"]
    assert league["standings"] == {"points": night["standings"]}
    assert (night["winners"], night["standings"][0]["points"]) == (["Ann"], 21)


def test_results_without_hands_add_up_and_are_in_no_rate_that_needs_calls(club):
    club.play("N alone march, N alone euchred", rules={"hands": 2})
    typed = club.final("Ann Bob 9 2 Cy Dee").add("loners", "N", 2)
    club.keep(typed, club.card("Ann", 7), origin={"round": "2"})
    (league,) = leagues(collection.read(club.path).values())
    columns = ["Played", "Won", "Lost", "Win rate", "Points", "Made", "Swept", "Sweep rate"]
    ann = tables.figures(league.players["Ann",], columns)
    assert ann == ["3", "2", "0", "100%", "20", "50%", "3", "50%"]


@pytest.mark.parametrize(
    ("options", "best", "expected"),
    [
        ([], 3, [("Bo", 33), ("Ann", 30), ("Cy", 20)]),
        (["--best", "1"], 1, [("Cy", 20), ("Bo", 11), ("Ann", 10)]),
        (["--best", "9"], 4, [("Ann", 39), ("Bo", 33), ("Cy", 20)]),
    ],
)
def test_a_season_counts_each_players_best_nights(club, options, best, expected):
    scores = {"Ann": [9, 10, 10, 10], "Bo": [11, 11, 11], "Cy": [20]}
    for name, nights in scores.items():
        for day, points in enumerate(nights, 1):
            club.keep(club.card(name, points), date=f"2025-03-0{day}")
    (season,) = club.stats(*options)["seasons"]
    assert (season["nights"], season["best"]) == (4, best)
    assert [(row["name"], row["points"]) for row in season["standings"]] == expected


def test_nights_of_games_and_nights_of_rounds_have_a_season_each(club):
    club.night(FIRST, "Ann Bo 10 2 Cy Di")
    club.keep(club.card("Ann", 9), date=SECOND)
    assert [season["by"] for season in club.stats()["seasons"]] == ["wins", "points"]


@pytest.mark.parametrize("by", ORDERS)
def test_the_standings_of_a_nights_records_in_any_order_are_the_reports(club, by):
    chance = random.Random(1)
    for day in range(1, 21):
        tables_ = (chance.sample("ABCDEF", 4) for _ in range(4))
        results = (f"{n} {s} {chance.randint(4, 6)} 5 {e} {w}" for n, s, e, w in tables_)
        club.night(f"2025-03-{day:02}", *results)
    records = list(collection.read(club.path).values())
    chance.shuffle(records)
    nights = club.stats("--rank", by)["nights"]
    assert len(nights) == 20
    for night in nights:
        alone = night_of([r for r in records if r.date == night["date"]], Choices(by)).standings
        assert [(place, name) for place, (name,), _ in alone.places] == places(night["standings"])
        assert order(club, "--rank", by, "--to", night["date"], "--from", night["date"]) == [
            row["name"] for row in night["standings"]
        ]


def test_a_league_counts_a_game_that_is_added_after_its_totals_were_read(club):
    (league,) = leagues([Record(club.final("Ann Bo 10 2 Cy Di"))])
    for games in (1, 2):
        assert league.players["Ann",].wins == games
        assert league.partnerships["Ann", "Bo"].wins == games
        league.add(Record(club.final("Ann Bo 10 2 Cy Di")))


def test_percentages_round_as_the_devices_do():
    assert tables.percent(1, 8) == "13%"
    for whole in range(1, 201):
        for part in range(whole + 1):
            assert _share(part, whole) == f"{part} ({tables.percent(part, whole)})"


def test_an_average_rounds_a_half_away_from_zero():
    assert [tables.average(part, 8, "+") for part in (1, -1, 0)] == ["+0.13", "-0.13", "+0.00"]
