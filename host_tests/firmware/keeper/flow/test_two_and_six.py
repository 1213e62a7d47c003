"""Two and six at the table, and what becomes of a hand when the players change."""

import pytest

from euchre.stats import tallies
from host_tests.firmware.keeper.flow.test_players import with_names
from host_tests.rig import QUICK_GAME
from keeper.flow.menus import main, settings
from keeper.flow.view import longest

SIX = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def seated(path, count, **rules):
    device = with_names(path, SIX)
    device.app.change_settings({"side_size": count // 2, **rules})
    device.app.session = device.app.session.arrange("players", *range(1, count + 1))
    device.app.say(())
    return device


def listed(items):
    return [longest(label) for label, _, _ in items]


def test_six_are_offered_the_first_deal_in_turn_and_it_goes_round_them_all(tmp_path):
    device = seated(tmp_path, 6)
    assert [device.see("TR", "keys")["TL"] for _ in range(7)] == SIX[1:] + SIX[:2]
    dealers = [device.see("TL", "dealer_name")]
    dealers += [device.see("BR TL TL", "dealer_name") for _ in range(6)]
    assert dealers == SIX[1:] + SIX[:2]
    assert device.see("cut", "score") == [0, 6]
    assert "Bo deals" in device.see("", "text")
    assert device.app.view.dealer is None


def test_six_handed_bid_euchre_scores_eight_tricks(tmp_path):
    device = seated(tmp_path, 6, game="bid", tricks=8)
    assert device.see("TL; TR; press 5; TL; press Took 6: +6", "score") == [2, 6]
    rows = device.see("choose Reference; choose Dealing and bidding", "rows")
    assert [label for label, _ in rows[:2]] == ["Deal 8 cards each,", "48 in all."]


@pytest.mark.parametrize(
    ("steps", "score", "dealer"),
    [
        ("TL TL BR TR", [4, 0], "Bo"),
        ("TL TL; choose Defend alone; BR; BL", [0, 4], "Bo"),
        ("TL TL; choose Defend alone; BR; choose Defend alone; TR; BL", [0, 2], "Bo"),
        ("TL TL BR; choose Renege; TR", [4, 0], "Bo"),
        ("choose Change dealer; TR TR TR TR TL", [0, 0], "Ed"),
        ("choose Missed hand; BR; TR TL", [0, 2], "Bo"),
        ("choose All passed; press Dealer calls; TL BR; choose Renege; BL", [0, 2], "Bo"),
        ("TL TL TL; choose Summary; TR; choose Enter it again; TR TL TR", [0, 2], "Bo"),
    ],
)
def test_what_happens_at_a_table_of_four_can_happen_at_six(tmp_path, steps, score, dealer):
    device = seated(tmp_path, 6, defend_alone="always")
    assert device.see("TL; " + steps, "score", "dealer_name") == (score, dealer)


def test_six_keep_their_seats_when_they_choose_another_game(tmp_path):
    assert seated(tmp_path, 6).see("choose Game; choose Pepper", "players") == SIX


def test_undo_names_the_side_that_called(tmp_path):
    assert seated(tmp_path, 6).see("TL TR UNDO", "notice") == "Undid: Bo+Di+Flo called"


def test_two_players_have_no_loners_and_no_corners(tmp_path):
    device = seated(tmp_path, 2)
    rules = listed(settings.house_rules(device.app.session))
    assert "Players a side" in rules
    assert [rule for rule in rules if "lone" in rule.lower()] == []
    assert device.see("BR; BL TL", "keys")["BR"] is None
    assert "Device moved" not in listed(main.items(device.app.session))
    assert "Players a side" not in listed(settings.house_rules(device.app.session))


@pytest.mark.parametrize(
    ("game", "size", "pack"),
    [
        ("euchre", 1, "Use 24 cards: 9 to ace."),
        ("euchre", 3, "Use 32 cards: 7 to ace."),
        ("british", 3, "33 cards: 7 to A, joker."),
    ],
)
def test_the_reference_gives_a_pack_that_goes_round(rig, game, size, pack):
    steps = "choose Reference; choose Dealing and bidding"
    assert rig(game=game, side_size=size).see(steps, "rows")[0][0] == pack


@pytest.mark.parametrize("missed", [False, True])
def test_a_call_stays_with_the_player_who_made_it_before_a_substitute_sat_down(tmp_path, missed):
    device = seated(tmp_path, 4)
    device.do("TL TL")
    device.app.session = device.app.session.enter("substitute", 5, 2, 3, 4)
    device.app.say(())
    assert device.see("choose Missed hand; TR TL" if missed else "", "text")[0] == "Ada"
    assert "Ada called" in device.see("TL", "text")
    assert "Ada made it" in device.see("TL", "text")
    assert tallies(device.game)[1,].calls == 1


def test_undo_names_a_switch_of_partners(tmp_path):
    steps = f"{QUICK_GAME}; choose Switch partners; UNDO"
    assert seated(tmp_path, 4).see(steps, "notice") == "Undid: Switch partners"


@pytest.mark.parametrize(
    ("before", "after"), [((1, 2, 3, 4), (3, 2, 1, 4)), ((0,) * 4, (1, 2, 3, 4))]
)
def test_undo_does_not_call_other_seating_a_switch_of_partners(tmp_path, before, after):
    device = seated(tmp_path, 4)
    device.app.session = device.app.session.arrange("players", *before)
    device.app.say(())
    device.do(f"{QUICK_GAME}; press New game")
    device.app.session = device.app.session.arrange("players", *after)
    device.app.say(())
    assert device.see("UNDO", "notice") == "Undid: Seating"


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize(
    "how",
    [
        "press New game",
        "choose New game",
        "press Rematch; choose New game",
        "press Rematch; BL; choose New game",
        "choose Switch partners",
        "press Rematch; choose House rules; choose Players a side; BL; TR",
        "choose Players; press Next game",
    ],
)
def test_a_series_without_names_is_cleared_only_after_a_question(rig, size, how):
    device = rig(side_size=size, entry="points")
    game = "BL BL BL BL BL; wait 1500"
    assert "The series goes to 0." in device.see(f"TL; {game}; TL; {game}; {how}", "text")
    device.do("press No")
    assert device.game.state.series_so_far()[0] == 2


@pytest.mark.parametrize("rule", [{"lone_march": 5}, {"game": "bid", "moon_times": 3}])
def test_the_greeting_lists_rules_for_loners_only_where_there_are_loners(rig, rule):
    two, six = [rig(side_size=size, **rule).see("cut", "notice") for size in (1, 3)]
    assert two.count(" / ") == six.count(" / ") - 1


def test_a_key_for_several_long_names_does_not_pass_for_one_of_them(tmp_path):
    names = ["Bartholomew", "Christina", "Christopher", "Mary", "Maximilian", "Wilhelmina"]
    device = with_names(tmp_path, names)
    assert device.see("choose Records; choose Player records", "keys")["TR"] == "Chris-Mar"
    assert device.see("press Christoph…", "keys")["TR"] == "Mary"


@pytest.mark.parametrize(("key", "loners"), [("hold BL", 1), ("BL", 0)])
def test_a_missed_loner_counts_for_its_side_as_one_in_score_only_does(tmp_path, key, loners):
    device = seated(tmp_path, 6, target=5)
    device.do(f"TL; choose Missed hand; {key}; TL; TL TL TL")
    device.do("" if loners else "TL TL TR")
    device.do("cut; choose Records; choose Tonight's series")
    assert ["Loners", str(loners)] in [list(row) for row in device.see("choose Ada", "rows")]
