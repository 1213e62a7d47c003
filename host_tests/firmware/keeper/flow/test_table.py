import pytest

from euchre_keeper.errors import UserError
from host_tests.rig import QUICK_GAME


def test_the_play_screen_tells_the_whole_hand(rig):
    expected = {
        "screen": "play",
        "score": [0, 0],
        "dealer": "E",
        "caller": "S",
        "trump": "hearts",
        "alone": True,
        "sitting_out": ["N"],
        "leader": "S",
        "left_bower": "diamonds",
        "winner": None,
        "keys": {"TL": "Made +1", "TR": "March +4", "BR": "Alone", "BL": "Euchred +2"},
    }
    assert rig().do("TR BR TR BR").items() >= expected.items()


@pytest.mark.parametrize(
    ("entry", "presses", "score"),
    [
        ("full", "BR TL TR", [2, 0]),
        ("full", "BL TL BR TR", [0, 4]),
        ("caller", "TR TL", [0, 1]),
        ("points", "TL", [1, 0]),
        ("points", "TR", [0, 1]),
        ("points", "BL", [2, 0]),
        ("points", "hold BR", [0, 4]),
    ],
)
def test_a_hand_takes_three_presses_or_two_or_one(rig, entry, presses, score):
    seen = rig(entry=entry).see(f"TL; {presses}", "screen", "score", "dealer")
    assert seen == ("deal", score, "E")


def test_a_double_tap_counts_once_outside_menus_and_twice_inside(rig):
    device = rig()
    assert device.see("TL; double TL", "screen") == "trump"
    assert device.see("MENU; double BL", "selected") == "Misdeal"
    assert device.see("double BR", "screen") == "trump"


def test_the_over_screen_ignores_taps_just_after_the_winning_press(rig):
    device = rig(entry="points", target=5)
    assert device.see("TL; hold BL; TL BL BL", "screen") == "over"
    assert device.see("wait 500; BL", "screen", "score") == ("deal", [4, 0])


def test_a_long_press_on_a_key_with_no_hold_is_a_tap(rig):
    assert rig().see("hold BR", "dealer") == "S"


def test_holding_the_top_keys_is_undo_and_menu_and_acts_once(rig):
    device = rig()
    device.do("TL TR TR")
    device.device.set_key("TL", True)
    device.do("wait 5000")
    device.device.set_key("TL", False)
    assert device.see("wait 100", "screen") == "trump"
    assert device.see("hold TR; BR", "selected") == "Skip trump"


@pytest.mark.parametrize(("hold", "ms"), [("normal", 1200), ("long", 2000), ("longest", 3000)])
def test_a_hold_fills_on_the_screen_and_acts_on_time(rig, hold, ms):
    device = rig(hold=hold)
    device.do("TL; shot before")
    device.device.set_key("TL", True)
    steps = f"wait {ms // 2 + 50}; shot early; wait {ms // 2 - 100}; shot late"
    assert device.see(steps, "screen") == "deal"
    assert len({image.tobytes() for image in device.pictures.values()}) == 3
    assert device.see("wait 100", "screen") == "start"


def test_a_hold_let_go_early_leaves_no_trace_once_its_advice_has_gone(rig):
    device = rig()
    device.do("TL TL; shot before")
    device.device.set_key("TL", True)
    device.do("wait 800")
    device.device.set_key("TL", False)
    device.do("wait 4500; shot after")
    assert device.pictures["after"] == device.pictures["before"]


def test_holds_can_be_turned_off_only_from_a_real_menu_key(rig):
    device = rig()
    with pytest.raises(UserError, match="not in this menu"):
        device.do("hold TR; choose Settings; choose Hold time; choose Off")
    device.do("MENU; choose Settings; choose Hold time; choose Off; BR BR")
    assert device.see("hold TL", "dealer") == "N"


def test_undo_says_what_it_took_back_and_redo_puts_it_back(rig):
    device = rig()
    assert device.see("TL TR TR TR UNDO", "notice", "score") == ("Undid: March", [0, 0])
    assert device.see("UNDO; choose Redo; choose Redo", "score") == [0, 2]
    assert device.see("TL", "notice") is None


def test_undo_crosses_a_rematch_until_something_is_entered(rig):
    device = rig()
    first = device.see(QUICK_GAME, "id")
    assert device.see("TL", "screen", "dealer", "score") == ("deal", "W", [0, 0])
    assert device.see("cut; UNDO", "screen", "id") == ("over", first)
    assert device.archived() == []
    assert device.see("choose Redo; TL UNDO UNDO", "notice") == "Nothing to undo"
    assert [game.id for game in device.archived()] == [first]


def test_abandoning_a_game_asks_first_and_archives_it_with_no_winner(rig):
    device = rig()
    assert device.see("TL TL TL TL; choose New game; TR", "screen", "score") == ("deal", [1, 0])
    assert device.see("choose New game; TL", "screen") == "start"
    device.do("TR TR TR TR")
    assert [(game.state.score, game.state.winner) for game in device.archived()] == [((1, 0), "")]


def test_a_stuck_dealer_calls_or_the_rule_is_turned_off_in_one_press(rig):
    device = rig()
    assert device.see("TR; choose All passed; TL", "screen", "caller") == ("trump", "E")
    shown = device.do("UNDO; choose All passed; TR")
    assert (shown["dealer"], shown["rules"]["stick_the_dealer"]) == ("S", "off")
    shown = device.do("UNDO")
    assert (shown["dealer"], shown["rules"]["stick_the_dealer"]) == ("E", "on")


def test_a_question_survives_a_power_cut(rig):
    device = rig(canadian_loner="on", super_euchre="on")
    assert device.see("TL BR TL; cut", "text")[0] == "Ordered up?"
    assert device.see("TL BR", "alone", "notice") == (True, "Ordered up: must be alone")
    assert device.see("BL; cut", "screen") == "ask"
    assert device.see("TL", "score") == [0, 4]


def test_the_keys_follow_the_players_when_the_device_is_moved(rig):
    device = rig()
    keys = device.see("TL; choose Device moved; BR", "keys")
    assert keys == {"TL": "South", "TR": "West", "BR": "North", "BL": "East"}
    assert device.see("cut; TR", "caller") == "W"


def test_a_missed_hand_is_scored_and_the_call_is_kept(rig):
    steps = "TL TR TR; choose Missed hand; hold BR; BR"
    assert rig().see(steps, "score", "dealer", "caller") == ([0, 4], "S", "E")


def test_a_paper_game_can_be_taken_over(rig):
    steps = "TL; choose Adjust score; choose N+S; TL TL TL TR; choose Change dealer; BL"
    assert rig().see(steps, "score", "dealer") == ([3, 0], "W")


def test_an_older_hand_is_corrected_from_the_summary_even_across_a_power_cut(rig):
    device = rig()
    device.do("TL; TL TL TL; TR TR TR; BR; choose Summary; TL TR; choose Enter it again; TL; cut")
    assert device.see("TL BL", "score", "screen", "caller") == ([0, 4], "trump", "S")


def test_house_rules_are_remembered_and_named_at_power_on(rig):
    device = rig()
    device.do("choose House rules; choose Play to; TL TR; BR BR; TL")
    assert device.see("cut", "notice") == (
        "Game resumed / Play to 11 / Hold top left: Undo / Hold top right: Menu"
    )
    assert device.see("TR", "caller", "notice") == ("E", None)


def test_the_reference_orders_the_present_trumps(rig):
    rows = rig().see("TL TL BR; choose Reference; choose Order of trumps", "rows")
    assert rows[:2] == [["Right bower", "J♣"], ["Left bower", "J♠"]]


def test_the_pause_after_a_win_follows_a_winning_hold_and_not_an_undone_rematch(rig):
    device = rig(entry="points")
    assert device.see("TL; hold BR; hold BR; hold BR; BR", "screen") == "over"
    assert device.see("wait 1500; TL UNDO TL", "screen") == "deal"


def test_a_rule_for_the_next_game_outlives_undoing_the_rematch_and_reopening_the_game(rig):
    device = rig()
    device.do(f"{QUICK_GAME}; TL; choose House rules; choose Play to; choose 11; UNDO UNDO")
    assert device.see("", "rules")["target"] == 11
    shown = device.do("choose Summary; TR; choose Remove it")
    assert (shown["screen"], shown["rules"]["target"]) == ("deal", 11)


def test_a_rule_that_ends_the_game_says_so(rig):
    steps = "TL BR BR BR BR; choose House rules; choose Play to; BL BL TR"
    screen, notice = rig(entry="points").see(steps, "screen", "notice")
    assert (screen, notice) == ("over", "That ends the game / Undo takes it back")


def test_the_summary_numbers_hands_as_a_round_does(rig):
    rows = rig(hands=8).see("TL; choose Misdeal; TL TL TL; choose Summary", "rows")
    assert rows == [["Misdeal", "0-0"], ["1. North♠ made", "1-0"]]


def test_a_change_of_dealer_frees_a_caller_who_had_to_go_alone(rig):
    steps = "TL BR TL TL; choose Change dealer; TR BR"
    assert rig(canadian_loner="on").see(steps, "alone") is False
