"""Mending a game at the table."""

import pytest

from euchre.games import GAMES, load
from euchre.rules import setting_of
from host_tests.rig import QUICK_GAME
from keeper.flow import words

MADE = "TL TL TL"  # North calls spades, and makes it
MARCH = "TL TL TR"
LONE_MARCH = "TL TL BR TR"
EAST_LONE_MARCH = "TR TL BR TR"
WIN_10_8 = f"TL; {LONE_MARCH}; {LONE_MARCH}; {EAST_LONE_MARCH}; {EAST_LONE_MARCH}; {MARCH}"
AGAIN = "choose Summary; TR; choose Enter it again"
REMOVE = "choose Summary; TR; choose Remove it"
PLAY_TO_5 = "wait 1500; choose House rules; choose Play to; choose 5; UNDO"


def labels(shown):
    return [label for label, _ in shown["rows"]]


@pytest.mark.parametrize(
    ("steps", "dealer"),
    [
        (f"{MADE}; {REMOVE}", "N"),
        (f"{MADE}; {MADE}; {REMOVE}; {REMOVE}", "N"),
        (f"{MADE}; {REMOVE}; UNDO", "E"),
        (f"{MADE}; {AGAIN}; choose Misdeal", "N"),
        (f"{MADE}; {AGAIN}; choose All passed", "E"),
        (f"{MADE}; {AGAIN}; {MARCH}", "E"),
        (f"choose Misdeal; {AGAIN}; {MADE}", "E"),
        (f"choose Misdeal; {REMOVE}", "N"),
        (f"{MADE}; {MADE}; choose Summary; TL TR; choose Remove it", "S"),
        (f"{MADE}; choose Change dealer; BL; {REMOVE}", "W"),
        (f"{MADE}; TL; {REMOVE}", "E"),
        (
            f"{MADE}; choose Adjust score; TR; choose 3; choose Summary; TL TR; choose Remove it",
            "N",
        ),
    ],
)
def test_the_deal_follows_a_correction_of_the_latest_hand_only(rig, steps, dealer):
    assert rig().see("TL; " + steps, "dealer") == dealer


@pytest.mark.parametrize("then", ["", "cut", "UNDO; choose Redo"])
def test_removing_a_hand_entered_twice_asks_who_dealt_once_the_next_is_called(rig, then):
    device = rig()
    assert "Who dealt?" in device.see(f"TL; {MADE}; {MADE}; BL; {REMOVE}; {then}", "text")
    shown = device.see("press East", "screen", "score", "dealer", "caller")
    assert shown == ("trump", [1, 0], "E", "W")


@pytest.mark.parametrize(
    ("mend", "asks"),
    [
        ("choose Remove it", True),
        ("choose Enter it again; choose Misdeal", True),
        (f"choose Enter it again; {MARCH}", False),
    ],
)
def test_mending_an_older_hand_asks_who_deals_only_if_that_may_have_changed(rig, mend, asks):
    steps = f"TL; {MADE}; {MADE}; choose Summary; TL TR; {mend}"
    assert ("Who deals?" in rig().see(steps, "text")) == asks


def test_a_mend_that_leaves_the_game_won_asks_who_deals_the_rematch(rig):
    device = rig()
    device.do(f"TL; TR TL TL; {LONE_MARCH}; {LONE_MARCH}; {LONE_MARCH}; wait 1500")
    assert "Who deals next?" in device.see("choose Summary; BL TR; choose Remove it", "text")
    assert device.see("press West; wait 1500; press Rematch", "dealer") == "W"


def test_a_power_cut_keeps_the_news_of_a_correction_until_the_next_press(rig):
    device = rig()
    news = device.see(f"{QUICK_GAME}; {AGAIN}; {MADE}", "notice")
    assert device.see("cut", "notice").startswith(news)
    assert device.see("wait 40000", "notice") in news + " / " + news
    assert "corrected" not in device.see("TL; cut", "notice")


def test_a_misdeal_that_passes_the_deal_on_still_does_as_a_correction(rig):
    assert rig(misdeal="next").see(f"TL; {MADE}; {AGAIN}; choose Misdeal", "dealer") == "E"


@pytest.mark.parametrize(
    ("mend", "score"),
    [
        (f"{AGAIN}; {MADE}", [9, 8]),
        (REMOVE, [8, 8]),
        ("choose Adjust score; TR; choose 9", [9, 8]),
    ],
)
def test_a_rule_for_the_next_game_does_not_decide_this_one(rig, mend, score):
    device = rig()
    assert device.see(f"{WIN_10_8}; {PLAY_TO_5}; {mend}", "screen", "score") == ("deal", score)
    device.do("choose House rules; choose Super euchre; UNDO")
    assert device.see("", "screen") == "deal"
    assert ["Play to", "10"] in device.see("choose House rules", "rows")
    assert device.see(f"UNDO; {MARCH}", "screen") == "over"
    device.do("wait 1500; TL")
    assert (device.game.rules["target"], device.game.rules["super_euchre"]) == (5, "on")


def test_a_reopened_game_can_still_be_given_the_next_games_rule(rig):
    steps = f"{WIN_10_8}; {PLAY_TO_5}; {AGAIN}; {MADE}; {PLAY_TO_5.removesuffix('; UNDO')}"
    assert rig().see(steps, "winner") == "NS"


def test_menus_and_questions_inside_a_correction_are_marked(rig):
    device = rig()
    device.do(f"TL; {MADE}; {AGAIN}")
    for steps in ("", "TL", "TL", "MENU", "choose Renege"):
        assert "Correcting hand 1" in device.see(steps, "text")


@pytest.mark.parametrize(
    ("steps", "notice"),
    [
        (f"TL; {MADE}; {AGAIN}; {MARCH}", "Hand 1 corrected / Was 1-0, now 2-0 / East deals"),
        (f"TL; {MADE}; {AGAIN}; {MADE}", "Hand 1 corrected / Still 1-0 / East deals"),
        (f"TL; {MADE}; {AGAIN}; choose Cancel correction", "Nothing was changed"),
        (f"TL; {MADE}; {REMOVE}", "Hand 1 removed / Was 1-0, now 0-0 / North deals"),
        (
            f"{QUICK_GAME}; {AGAIN}; {MADE}",
            "Hand 3 corrected / The game goes on / Was 12-0, now 9-0 / West deals",
        ),
        (
            f"TL; {LONE_MARCH}; {LONE_MARCH}; {MADE}; {AGAIN}; {MARCH}",
            "Hand 3 corrected / That ends the game / Was 9-0, now 10-0",
        ),
        (
            f"TL; {LONE_MARCH}; {LONE_MARCH}; {MADE}; {EAST_LONE_MARCH};"
            f"choose Summary; TL TR; choose Enter it again; {MARCH}",
            "Hand 3 corrected / That ends it early / 1 later hand dropped / Was 9-4, now 10-0",
        ),
    ],
)
def test_a_correction_ends_by_saying_what_changed(rig, steps, notice):
    assert rig().see(steps, "notice") == notice


def test_the_news_that_a_game_goes_on_stays_until_the_next_press(rig):
    device = rig()
    assert device.see(f"{QUICK_GAME}; {REMOVE}; wait 20000", "notice")
    assert not device.see("TL", "notice")


@pytest.mark.parametrize(
    ("mend", "redid"), [(f"{AGAIN}; {MADE}", "Redid: Made"), (REMOVE, "Redid: Removal")]
)
def test_redoing_a_correction_says_again_what_it_changed(rig, mend, redid):
    device = rig()
    news = device.see(f"{QUICK_GAME}; {mend}", "notice")
    assert device.see("UNDO; choose Redo", "notice") == f"{redid} / {news}"
    assert device.see("wait 20000", "notice")


def test_undo_names_the_cancelling_of_a_correction(rig):
    steps = f"TL; {MADE}; {AGAIN}; choose Cancel correction; UNDO"
    assert rig().see(steps, "notice") == "Undid: Cancel correction"


def test_a_stuck_dealer_may_throw_in_just_this_once(rig):
    device = rig()
    keys = device.see("TL; choose All passed", "keys")
    assert keys == {"TL": "Dealer calls", "TR": "Throw in", "BR": "Back", "BL": "Just this once"}
    dealer, rules = device.see("BL", "dealer", "rules")
    assert (dealer, rules["stick_the_dealer"]) == ("E", "on")


def test_nobody_who_sits_out_can_renege(rig):
    steps = "TL; TL TL BR; choose Defend alone; TR; choose Renege"
    keys = rig(defend_alone="always").see(steps, "keys")
    assert keys == {"TL": "North", "TR": "East", "BR": None, "BL": None}


def test_a_lone_defence_can_be_taken_back_after_its_rule_is_turned_off(rig):
    device = rig(defend_alone="always")
    device.do("TL; TL TL; choose Defend alone; TR")
    keys = device.see(
        "choose House rules; choose Defend alone; choose Off; UNDO; choose Defend alone", "keys"
    )
    assert [label for label in keys.values() if label] == ["East"]
    assert device.see("TR BL", "score") == [0, 2]


def test_a_forced_loner_can_be_taken_back_after_its_rule_is_turned_off(rig):
    device = rig(canadian_loner="on")
    assert device.see("TL; BR TL TL; BR", "alone")
    assert not device.see("choose House rules; choose Canadian loner; UNDO; BR", "alone")


@pytest.mark.parametrize("alone", ["", "BR"])
@pytest.mark.parametrize("points", [1, 2, 3, 4])
def test_a_british_lone_defence_pays_what_is_set(rig, points, alone):
    device = rig()
    device.do("choose Game; choose British")
    device.do(f"choose House rules; choose Lone defence; choose {points}; UNDO")
    assert device.see(f"TL; TL TL {alone}; choose Defend alone; TR; BL", "score") == [0, points]


def test_the_summary_gives_names_and_scripts_may_still_choose_by_initial(rig):
    device = rig()
    assert labels(device.do(f"TL; {MARCH}; choose Summary")) == ["1. North♠ march"]
    assert labels(device.do("choose 1. N♠ march")) == ["Enter it again", "Remove it"]


def test_hands_a_round_offers_the_usual_numbers_first(rig):
    shown = rig().do("choose House rules; choose Hands a round")
    assert (labels(shown)[:3], shown["selected"]) == (["Off", "8", "12"], "Off")


@pytest.mark.parametrize("game", GAMES)
def test_either_end_of_every_range_can_be_chosen_by_number(rig, game):
    device, variant = rig(), load(game)
    device.app.change_settings({"game": game})
    for name in variant.settings:
        allowed = setting_of(variant, name)[1]
        for number in (allowed[-1], allowed[0]) if isinstance(allowed, range) else ():
            steps = f"choose House rules; choose {words.title(name, variant)}; choose {number}"
            assert device.see(steps + "; UNDO", "rules")[name] == number


def test_adjust_score_stops_at_nought(rig):
    device = rig()
    assert device.see("TL; choose Adjust score; TR; BL BL", "selected") == "0"
    assert device.see("choose 7", "score") == [7, 0]


def test_the_reference_says_what_a_march_is_and_when_it_takes_two_to_win(rig):
    device = rig(win_by_two="on")
    rows = device.see("choose Reference; choose Scoring", "rows") + device.see("BL", "rows")
    assert ["March: all 5 tricks", "2"] in rows
    assert ["Win by two", "on"] in rows
