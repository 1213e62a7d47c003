"""Every dealer, caller and result, under every combination of the rules that touch a hand."""

from itertools import product

import pytest

from euchre import Game

CLOCKWISE = "NESWNESW"
HAND_RULES = {
    "entry": ("full", "caller"),
    "canadian_loner": ("off", "on"),
    "defend_alone": ("off", "against_loner", "always"),
    "loner_euchred": (2, 4),
    "super_euchre": ("off", "on"),
    "loner_lead": ("dealer", "loner"),
}


def seat(start, steps):
    return CLOCKWISE[CLOCKWISE.index(start) + steps]


def for_side_of(player, points):
    return (points, 0) if player in "NS" else (0, points)


def calls(rules):
    """Each way to reach the play of a hand: game, dealer, caller, alone, lone defender."""
    for dealer, caller, alone in product("NESW", "NESW", (False, True)):
        game = Game("g", rules).add("dealer", dealer).add("call", caller)
        if rules["entry"] == "full":
            game = game.add("trump", "hearts")
        if rules["canadian_loner"] == "on" and caller == seat(dealer, 2):
            game = game.add("ordered_up", "yes" if alone else "no")
        elif alone:
            game = game.add("alone")
        yield game, dealer, caller, alone, None
        if rules["defend_alone"] == "always" or (alone and rules["defend_alone"] != "off"):
            for defender in (seat(caller, 1), seat(caller, 3)):
                yield game.add("defend_alone", defender), dealer, caller, alone, defender


@pytest.fixture(params=product(*HAND_RULES.values()), ids=lambda values: "-".join(map(str, values)))
def rules(request):
    return dict(zip(HAND_RULES, request.param, strict=True))


def test_every_result_scores_as_the_rule_book_says_and_the_deal_passes_left(rules):
    for game, dealer, caller, alone, defender in calls(rules):
        for tricks in range(6):
            result = "march" if tricks == 5 else "made" if tricks >= 3 else "euchred"
            played = game.add("result", result)
            swept = rules["super_euchre"] == "on" and tricks == 0
            if result == "euchred" and rules["super_euchre"] == "on":
                played = played.add("no_tricks", "yes" if swept else "no")
            if result == "euchred":
                doubled = swept or defender or (alone and rules["loner_euchred"] == 4)
                expected = for_side_of(seat(caller, 1), 4 if doubled else 2)
            else:
                expected = for_side_of(caller, 1 if tricks < 5 else 4 if alone else 2)
            assert (played.state.score, played.state.dealer) == (expected, seat(dealer, 1))


def test_a_renege_gives_the_other_side_two_or_four_if_it_was_alone(rules):
    for game, _, caller, alone, defender in calls(rules):
        for steps in range(4):
            offender = seat(caller, steps)
            others_alone = alone if steps % 2 else defender
            state = game.add("renege", offender).state
            assert state.score == for_side_of(seat(offender, 1), 4 if others_alone else 2)
            assert state.hands[0].result == "renege"


def test_loners_partners_sit_out_and_the_next_seat_that_plays_leads(rules):
    for game, dealer, caller, alone, defender in calls(rules):
        out = [seat(player, 2) for player in (caller if alone else None, defender) if player]
        start = caller if alone and rules["loner_lead"] == "loner" else dealer
        leader = next(seat(start, n) for n in (1, 2, 3) if seat(start, n) not in out)
        variant, hand = game.state.variant, game.state.hand
        assert (list(variant.sitting_out(hand)), variant.leader(hand)) == (out, leader)


@pytest.mark.parametrize("dealer", "NESW")
@pytest.mark.parametrize(
    ("reason", "rule", "moves"),
    [
        ("passed", {"stick_the_dealer": "off"}, 1),
        ("misdeal", {}, 0),
        ("misdeal", {"misdeal": "next"}, 1),
        ("farmers_hand", {"farmers_hand": "on"}, 0),
    ],
)
def test_a_hand_thrown_in_scores_nothing_and_is_nobodys_call(dealer, reason, rule, moves):
    state = Game("g", rule).add("dealer", dealer).add("call", "E").add("throw_in", reason).state
    assert (state.score, state.dealer, state.hands_played) == ((0, 0), seat(dealer, moves), 0)
    assert state.hands[0].caller == ""


@pytest.mark.parametrize("target", [5, 7, 10, 11, 15, 21, 99])
@pytest.mark.parametrize("win_by_two", ["off", "on"])
def test_the_first_side_to_the_target_wins_by_the_margin_it_needs(target, win_by_two):
    start = Game("g", {"target": target, "win_by_two": win_by_two}).add("dealer", "N")
    margin = 2 if win_by_two == "on" else 1
    for ours, theirs in product(range(target - 4, target + 4), repeat=2):
        wins = max(ours, theirs) >= target and abs(ours - theirs) >= margin
        state = start.add("adjust", ours, theirs).state
        assert state.winner == (("NS" if ours > theirs else "EW") if wins else "")
        one_short = not wins and ours + 1 >= target and ours + 1 - theirs >= margin
        assert state.in_the_barn("NS") == one_short


def test_a_lone_march_at_nine_ends_on_thirteen():
    game = Game("g", {"entry": "caller"}).add("dealer", "N").add("adjust", 9, 0)
    state = game.add("call", "S").add("alone").add("result", "march").state
    assert (state.score, state.winner) == ((13, 0), "NS")


@pytest.mark.parametrize("hands", range(1, 25))
def test_a_round_ends_after_its_scored_hands_whatever_the_score_and_may_tie(hands):
    game = Game("g", {"hands": hands}).add("dealer", "N")
    for number in range(hands):
        assert game.state.winner == ""
        game = game.add("throw_in", "misdeal").add("points", *((0, 4) if number % 2 else (4, 0)))
    assert game.state.winner == ("NS" if hands % 2 else "tie")
