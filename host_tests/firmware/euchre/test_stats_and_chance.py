import random
from functools import cache

import pytest

from euchre import Game, make_rules
from euchre.chance import chance_at, win_chance
from euchre.stats import tallies
from host_tests.firmware.euchre.test_game import dealt, play


def seated(**rules):
    return dealt(**rules).add("players", "Ann", "Bo", "Cy", "Di")


def test_a_game_is_counted_for_each_player_and_partnership():
    game = play(seated(), "N alone march", "S euchred", "S march", "E alone made", "N alone march")
    found = tallies(game)
    # games, wins, ties, points, calls, made, marches, euchred, loners, swept, net
    assert found[("Ann",)].counts() == [1, 1, 0, 10, 2, 2, 2, 0, 2, 2, 8]
    assert found[("Cy",)].counts() == [1, 1, 0, 10, 2, 1, 1, 1, 0, 0, 0]
    assert found["Ann", "Cy"].counts() == [1, 1, 0, 10, 4, 3, 3, 1, 2, 2, 8]
    assert found["Bo", "Di"].counts() == [1, 0, 0, 3, 1, 1, 0, 0, 1, 0, 1]


def test_thrown_in_hands_reneges_bare_points_and_abandoned_games_are_in_no_rate():
    game = seated().add("call", "N").add("throw_in", "misdeal").add("points", 2, 0)
    game = game.add("call", "N").add("renege", "E")
    assert not any(tallies(game)[("Ann",)].counts())


def test_the_chances_are_those_of_benjamins_table():
    assert round(chance_at((0, 0), "N", make_rules()), 2) == 0.51
    assert round(chance_at((9, 8), "S", make_rules()), 2) == 0.72
    assert round(chance_at((8, 9), "E", make_rules()), 2) == 0.28


@pytest.mark.parametrize("target", [5, 11, 21, 99])
def test_the_chance_is_for_the_games_own_target(target):
    @cache
    def exact(ours, theirs, we_deal):
        if max(ours, theirs) >= target:
            return float(ours > theirs)
        shares = ((0.45, 0.16, 0.05), (0.17, 0.12, 0.05))
        return sum(
            shares[not we_deal][n] * exact(ours + points, theirs, not we_deal)
            + shares[we_deal][n] * exact(ours, theirs + points, not we_deal)
            for n, points in enumerate((1, 2, 4))
        )

    for score in [(target - 1, 2), (3, 4), (0, 0)]:
        for dealer in "NE":
            chance = chance_at(score, dealer, make_rules({"target": target}))
            assert chance == pytest.approx(exact(*score, dealer == "N"), abs=2e-4)


@pytest.mark.parametrize(
    "rules", [{"hands": 8}, {"win_by_two": "on"}, {"super_euchre": "on"}, {"loner_euchred": 4}]
)
def test_rules_that_the_model_does_not_cover_have_no_chance(rules):
    assert win_chance(Game("g", rules).add("dealer", "N").state) is None


def test_the_chance_in_a_long_game_is_the_same_in_any_order():
    rules, dice = make_rules({"target": 99}), random.Random(1)
    scores = [(0, 0), (98, 0), (0, 98), (98, 98)]
    scores += [(dice.randrange(99), dice.randrange(99)) for _ in range(30)]
    scores += [(n, n - 2) for n in range(50, 80)]
    found = {}
    for score in scores:
        found[score] = chance_at(score, "N", rules)
    assert found == {score: chance_at(score, "N", rules) for score in reversed(scores)}
    assert found[0, 98] < 0.01 < 0.5 < found[0, 0] < 0.51 < 0.99 < found[98, 0]


@pytest.mark.parametrize(("target", "shown"), [(36, True), (37, False)])
def test_the_device_gives_no_chance_in_a_long_game(rig, target, shown):
    screen = rig(target=target, chance="on").see("TL; TL TL TL", "text", "rows")
    assert ("%" in str(screen)) == shown
