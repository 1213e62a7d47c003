import doctest

import pytest

import euchre
from euchre import EuchreError, Game, make_rules
from euchre.game import MAX_ENTRIES


def dealt(**rules):
    return Game("g", {"entry": "caller"} | rules).add("dealer", "N")


def play(game, *hands):
    for hand in hands:
        caller, *alone, result = hand.split()
        game = game.add("call", caller)
        game = (game.add("alone") if alone else game).add("result", result)
    return game


WON = play(dealt(), *["N alone march"] * 3)
CALLED = dealt(defend_alone="against_loner").add("call", "E")


def test_the_example_in_the_package_is_true():
    assert doctest.testmod(euchre) == (0, 2)


@pytest.mark.parametrize(
    ("game", "entry", "message"),
    [
        (WON, ("call", "N"), "the game is over"),
        (WON, ("points", 1, 0), "the game is over"),
        (Game("g"), ("call", "N"), "nobody has dealt"),
        (dealt(), ("call", "Q"), "N, E, S, W"),
        (dealt(), ("call",), "cannot take"),
        (dealt(), ("result", "made"), "waiting for its 'call'"),
        (dealt(), ("throw_in", "farmers_hand"), "rule is off"),
        (dealt(), ("shuffle",), "no entry 'shuffle'"),
        (dealt(), ("reopen", 0), "no such hand"),
        (dealt(), ("adjust", 1), "each side"),
        (dealt(), ("points", -1, 0), "one side scores"),
        (dealt(), ("rule", "colour", "red"), "unknown setting 'colour'"),
        (dealt(), ("rule", "target", 4), "5 to 99"),
        (dealt(), ("rule", "misdeal", "never"), "same, next"),
        (CALLED, ("call", "S"), "waiting for its 'result'"),
        (CALLED, ("trump", "stars"), "spades, hearts"),
        (CALLED, ("result", "won"), "made, march, euchred"),
        (CALLED, ("defend_alone", "N"), "does not allow"),
        (CALLED.add("alone"), ("defend_alone", "W"), "with the makers"),
        (dealt(canadian_loner="on").add("call", "S").add("ordered_up", "yes"), ("alone",), "must"),
    ],
)
def test_an_impossible_entry_is_refused_and_changes_nothing(game, entry, message):
    def snapshot():
        return game.entries, dict(vars(game.state)), dict(vars(game.state.hand))

    before = snapshot()
    with pytest.raises(EuchreError, match=message):
        game.add(*entry)
    assert snapshot() == before


def test_a_number_may_be_given_as_text():
    assert make_rules({"target": "11"})["target"] == 11


def test_undo_reaches_back_through_the_winning_hand_and_keeps_the_id():
    game = WON.undo()
    assert (game.id, game.state.winner, game.state.score, game.state.hand.alone) == (
        "g",
        "",
        (8, 0),
        True,
    )


def test_a_rule_change_never_rescores_a_hand_already_played():
    game = play(dealt(), "N alone euchred").with_rule("loner_euchred", 4)
    game = play(game, "N alone euchred")
    assert [hand.points for hand in game.state.hands] == [(0, 2), (0, 4)]
    assert play(game.add("reopen", 0), "E alone euchred").state.score == (2, 4)


def test_a_rule_changed_after_the_game_is_for_the_next_one():
    game = WON.with_rule("target", 15)
    assert game.state.winner == "NS"
    assert game.rematch("h").rules["target"] == 15


def test_taking_back_alone_takes_back_a_lone_defence_that_needed_it():
    game = CALLED.add("alone").add("defend_alone", "N").add("alone")
    assert game.add("result", "euchred").state.score == (2, 0)


def test_a_missed_hand_keeps_the_present_call():
    state = dealt().add("call", "W").add("missed", "E", 2, 0).state
    assert (state.score, state.dealer, state.hand.caller, state.hands_played) == (
        (2, 0),
        "E",
        "W",
        1,
    )


def test_a_correction_changes_one_hand_and_leaves_the_deal_and_the_call_alone():
    game = play(dealt(), "N made", "E march", "S made").add("call", "W")
    state = play(game.add("reopen", 1), "E euchred").state
    assert (state.score, state.dealer, state.hand.caller) == ((4, 0), "W", "W")
    assert [hand.dealer for hand in state.hands] == ["N", "E", "S"]


def test_a_correction_can_take_a_win_away():
    state = play(WON.add("reopen", 0), "N made").state
    assert (state.score, state.winner, state.need) == ((9, 0), "", "call")


def test_a_correction_can_end_the_game_earlier_and_another_brings_the_later_hands_back():
    game = play(dealt(target=5), "N made", "N made", "E alone march", "E made")
    assert game.state.winner == "EW"
    game = play(game.add("reopen", 0), "N alone march")
    assert (game.state.score, game.state.winner, len(game.state.hands)) == ((5, 0), "NS", 2)
    game = play(game.add("reopen", 0), "N march")
    assert (game.state.score, game.state.winner) == ((3, 5), "EW")


def test_a_hand_entered_twice_can_be_struck_out():
    assert play(dealt(), "N made", "E march").add("strike", 0).state.score == (0, 2)


def test_a_rematch_keeps_the_deal_rotating_and_a_new_game_asks():
    assert (WON.rematch("h").state.dealer, WON.new_game("h").state.need) == ("W", "dealer")


def test_a_game_past_the_limit_is_refused():
    game = Game("g", None, (), (("dealer", "N"),) * MAX_ENTRIES)
    with pytest.raises(EuchreError, match="at most 1000"):
        game.add("dealer", "E")
