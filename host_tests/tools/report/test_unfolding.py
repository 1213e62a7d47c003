"""What the page's script works out from the short codes, against what the core knows."""

import json

from benchmarks.club import records
from euchre.chance import win_chance
from euchre_keeper.books import saving
from host_tests.tools.report.helpers import NS_10_2, open_game, rows
from keeper.flow import words

UNFOLDED = """() => [...document.querySelectorAll("article > script")]
    .flatMap((script) => unfold(JSON.parse(script.textContent)).games)"""


def company(page, name):
    page.get_by_label("Record of").select_option(name)
    return [[" ".join(row) for row in rows(page, kind)] for kind in (".partners", ".rivals")]


def test_every_games_hands_add_up_to_its_score(club, visit):
    played = list(records(400))
    with saving.changing(club.path) as games:
        games.update({record.game.id: record for record in played})
    told = {(game["date"], game["label"]): game for game in visit().evaluate(UNFOLDED)}
    assert len({record.game.rules["game"] for record in played}) > 1
    for record in played:
        game, state = told[record.date, record.label], record.game.state
        assert tuple(score[-1] for score in game["scores"]) == state.score
        assert len(game["hands"]) == len(state.hands)


def test_a_players_games_with_each_partner_are_the_partnerships(club, visit):
    played = [record.game for record in records(40)]
    club.keep(*played)
    name = played[0].state.players[0]
    expected = [
        f"{other} {pair['games']} {pair['wins']} {pair['losses']} {pair['ties']}"
        for pair in json.loads(club.run("stats", "--json").stdout)["partnerships"]
        for other in set(pair["names"]) - {name}
        if name in pair["names"]
    ]
    assert expected
    assert sorted(company(visit(), name)[0]) == sorted(expected)


def test_the_chance_is_the_one_that_the_device_showed(club, visit):
    hands = ["N made", "E march", "S euchred", "W made", "N alone march", "E made", "N march"]
    club.play(",".join(hands))
    (game,) = visit().evaluate(UNFOLDED)
    assert len(game["chances"]) == 8
    for played, chance in enumerate(game["chances"]):
        state = club.game(",".join(hands[:played])).state
        shown = words.odds(["NS", "EW"], win_chance(state))[1]
        assert shown == (f"NS {chance}%" if chance > 50 else f"EW {100 - chance}%")


def test_a_tournament_round_has_no_chance(club, visit):
    club.play("N made", rules={"hands": 1})
    open_game(visit(), charts=1)


def test_a_tie_is_neither_won_nor_lost_and_an_unfinished_game_is_no_meeting(club, visit):
    club.play("N made, E made", ("Ann", "Bob", "", ""), {"hands": 2})
    club.play("N march")
    assert company(visit(), "Ann") == [[], ["Bob 1 0 0 1"]]


def test_an_unnamed_seat_is_not_the_player_who_has_its_name(club, visit):
    club.play(NS_10_2, ("Ann", "Bob", "", ""))
    club.play(NS_10_2, ("South", "Bob", "Cy", "Dee"))
    assert company(visit(), "Ann") == [[], ["Bob 1 1 0 0"]]


def test_head_to_head_leaves_out_games_played_as_partners(club, visit):
    club.night("", "Ann Cy 10 2 Bob Dee", "Ann Bob 0 10 Cy Dee")
    assert company(visit(), "Ann")[1] == ["Dee 2 1 1 0", "Bob 1 1 0 0", "Cy 1 0 1 0"]


def test_with_three_sides_two_losers_have_not_beaten_each_other(club, visit):
    hands = "N march, E made, N march, N march, N made"
    club.play(hands, ("Ann", "Bob", "Cy", ""), {"game": "cutthroat"})
    assert company(visit(), "Bob") == [[], ["Ann 1 0 1 0", "Cy 1 0 0 0"]]
