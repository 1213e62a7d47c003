"""A club's own settings, and what the report knows of the nights that it ran."""

import pytest

from euchre import Game
from euchre_keeper.books import collection, saving
from euchre_keeper.books.club import Club, Season
from euchre_keeper.errors import UserError
from euchre_keeper.report import text
from euchre_keeper.report.extract import Extract
from host_tests.tools.report.test_seasons import FIRST, SECOND, THIRD, duels, order, places

ROUND = {"night": "n-1", "round": "1"}
PAIRS = ROUND | {"pairs": True, "to_score": True}
# Ann, Bo and Cy each have one win. Cy beat Bo, Bo has most points, and Ann has the best share.
LEVEL = duels("Ann 10 0 ?", "Cy 10 9 Bo", "Bo 10 9 ?", "Cy 1 10 ?", "Cy 1 10 ?")


def set_up(club, **settings):
    with saving.changing(club.path, "the settings") as games:
        games.club = games.club.changed(settings)


def message(club, **chosen):
    return text.render(Extract(collection.read(club.path), **chosen))


@pytest.mark.parametrize(
    ("ties", "expected", "rule"),
    [
        ("losses", ["Ann", "Bo", "Cy"], "fewest losses."),
        ("points", ["Bo", "Cy", "Ann"], "most points."),
        ("points-share", ["Ann", "Bo", "Cy"], "the greatest share of the points."),
        ("head-to-head,points", ["Cy", "Ann", "Bo"], "head to head, then most points."),
        ("Wins, Points", ["Bo", "Cy", "Ann"], "most points."),
    ],
)
def test_ties_are_parted_in_the_order_that_is_given(club, ties, expected, rule):
    club.night(FIRST, *LEVEL)
    assert order(club, "--ties", ties) == expected
    assert f"Ties go to {rule}" in " ".join(club.run("stats", "--ties", ties).stdout.split())


def test_a_tie_that_the_list_does_not_part_is_shared(club):
    club.night(FIRST, *LEVEL)
    assert club.stats("--ties", "wins")["nights"][0]["winners"] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("ties", ["", "luck", "points,points", "points wins"])
def test_a_mistaken_list_of_ties_is_refused(club, ties):
    result = club.run("stats", "--ties", ties)
    assert result.exit_code == 2
    assert "--ties" in result.stderr


def test_the_clubs_choice_holds_unless_an_option_overrides_it_and_can_be_undone(club):
    club.night(FIRST, *LEVEL)
    set_up(club, ties=["points"], min_games=2)
    assert order(club) == ["Bo", "Cy"]
    assert order(club, "--min-games", "0", "--ties", "head-to-head") == ["Cy", "Ann", "Bo"]
    assert "the settings" in club.run("undo").stdout
    assert order(club) == ["Ann", "Bo", "Cy"]


def test_a_season_is_chosen_by_its_name(club):
    for day, winner in ((FIRST, "Ann"), (SECOND, "Bo"), (THIRD, "Cy")):
        club.night(day, *duels(f"{winner} 10 0 ?"))
    seasons = [{"name": "Spring", "first": SECOND}, {"name": "Next", "first": "2030-01-01"}]
    set_up(club, name="Elm Street", seasons=seasons)
    assert order(club, "--season", "spring") == ["Bo", "Cy"]
    assert order(club, "--season", "spring", "--to", SECOND) == ["Bo"]
    assert club.run("stats", "--season", "Spring").stdout.startswith("Elm Street: Spring\n")
    assert "The club has Spring, Next." in club.run("stats", "--season", "Fall").stderr
    assert "Next has no games" in club.run("stats", "--season", "Next").stderr


@pytest.mark.parametrize(
    "settings",
    [
        {"rank": "luck"},
        {"ties": ["games"]},
        {"best": 0},
        {"min_games": "3"},
        {"name": "x" * 81},
        {"seasons": [{"name": "", "first": FIRST}]},
        {"seasons": [{"name": "A", "first": "4 March"}]},
        {"seasons": [{"name": "A", "first": SECOND, "last": FIRST}]},
        {"seasons": [{"name": "A", "first": FIRST}, {"name": "a", "first": SECOND}]},
    ],
)
def test_unsound_settings_are_refused(settings):
    with pytest.raises(UserError):
        Club().changed(settings)


def test_settings_are_read_back_as_they_were_saved(club):
    whole = Club("Elm", (Season("A", FIRST, THIRD),), "wins", ("points",), 2, 3, {FIRST: "Open"})
    with saving.changing(club.path) as games:
        games.club = whole
    assert collection.read(club.path).club == whole


def test_a_bye_gives_its_points_and_is_no_game_or_tally_card(club, visit):
    club.night(FIRST, "Ann Bo 10 2 Cy Di", origin=ROUND)
    club.keep(club.card("Ann", 6), club.card("Ed", 7), date=FIRST, origin=ROUND | {"round": "2"})
    league = club.stats()
    counts = {
        p["name"]: (p["games"], p["cards"], p["byes"], p["points"]) for p in league["players"]
    }
    assert (league["games"], counts["Ann"], counts["Ed"]) == (1, (1, 0, 1, 16), (0, 0, 1, 7))
    assert places(club.stats("--rank", "points")["standings"]["points"])[2] == (3, "Ed")
    assert places(club.stats("--rank", "average")["standings"]["average"])[:2] == [
        (1, "Ann"),
        (1, "Bo"),
    ]
    page = visit()
    assert page.locator(".games summary").count() == 1
    assert "tally card" not in page.locator("main").inner_text()


def test_an_unfinished_night_has_no_winner(club, visit):
    club.night(FIRST, "Ann Bo 10 2 Cy Di")
    club.night(SECOND, "Cy Di 10 2 Ann Bo", origin=PAIRS | {"open": True})
    assert [night["winners"] for night in club.stats()["nights"]] == [["Ann", "Bo"], []]
    page = visit()
    assert page.locator(".winners").all_inner_texts() == ["Not finished", "Shared by Ann, Bo"]
    assert page.locator(".star").count() == 2


def test_fixed_pairs_are_ranked_by_wins_and_the_knock_outs_winner_wins_the_night(club):
    club.night(FIRST, "Ann Bo 10 9 Cy Di", origin=PAIRS | {"pair_names": ["Bowers", ""]})
    club.night(FIRST, "Cy Di 9 10 Ed Flo", "Ann Bo 10 0 Ed Flo", origin=PAIRS)
    club.night(FIRST, "Cy Di 9 10 Guy Hal", origin=PAIRS)
    bye = Game("bye").add("players", "Guy", "", "Hal", "").add("card", 5)
    club.keep(bye, date=FIRST, origin=PAIRS)
    assert club.stats()["nights"][0]["winners"] == ["Ann & Bo"]
    club.night(FIRST, "Ann Bo 7 10 Guy Hal", origin=PAIRS | {"stage": 2})
    set_up(club, name="Elm Street", night_names={"n-1": "Pairs Cup"})
    assert message(club, night="n-1") == (
        f"Elm Street: Pairs Cup\nOn {FIRST}\n\n"
        "Won by Guy & Hal\nFinal: Guy & Hal 10, Bowers (Ann & Bo) 7\n\n"
        "1. Bowers (Ann & Bo): 2 wins, 0 lost, 20 points\n"
        "2. Guy & Hal: 1 win, 0 lost, 15 points\n"
        "3. Ed & Flo: 1 win, 1 lost, 10 points\n"
        "4. Cy & Di: 0 wins, 3 lost, 27 points\n\n"
        "Most wins comes first. Ties go to fewest losses, then most points, then head to head. "
        "The table leaves out the knock-out, whose winner wins the night.\n"
    )


def test_a_season_comes_as_a_message_with_its_latest_night(club):
    club.keep(club.card("Ann", 9), club.card("Bo", 5), date=FIRST)
    club.keep(club.card("Ann", 1), club.card("Bo", 8), date=SECOND)
    set_up(club, night_names={SECOND: "Spring Open"})
    said = message(club)
    assert "Season, by points\n1. Bo: 13 points\n2. Ann: 10 points\n" in said
    assert said.endswith(f"{SECOND} Spring Open\nWon by Bo\n")
