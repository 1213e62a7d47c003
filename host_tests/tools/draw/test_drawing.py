"""The promises in docs/draw.md. `make bench ARGS=draws` tries every size."""

import random
from collections import Counter
from itertools import combinations

import pytest

from euchre_keeper.draw import Fairness, Round, draw, usual_rounds
from euchre_keeper.errors import UserError
from host_tests.tools.draw.counting import Count, assert_everyone_has_a_place, people


def counted(players, rounds, **options):
    """Checks what holds for every draw."""
    names = people(players)
    drawn = draw(names, rounds, seed=players, **options)
    assert [each.number for each in drawn] == list(range(1, rounds + 1))
    assert_everyone_has_a_place(drawn, names)
    count = Count(drawn)
    assert count.bye_gap(names) <= 1
    assert count.byes_running == 0
    return count


@pytest.mark.parametrize("players", [4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25])
def test_in_a_full_cycle_everyone_partners_everyone_once_and_opposes_them_twice(players):
    names, odd = people(players), players % 2
    count = counted(players, players if odd else players - 1)
    pairs = list(combinations(sorted(names), 2))
    assert count.partners == dict.fromkeys(pairs, 1)
    assert count.opponents == dict.fromkeys(pairs, 2)
    assert [count.byes[name] for name in names] == [odd] * players


@pytest.mark.parametrize("players", [*range(4, 24), 26, 31, 47, 64, 127])
def test_in_ten_rounds_nobody_has_a_partner_twice_or_an_opponent_three_times(players):
    count = counted(players, min(10, players - 1))
    assert count.most_partnered == 1
    assert count.most_opposed <= 2


@pytest.mark.parametrize(
    ("players", "rounds"),
    [
        *((n, 8) for n in (22, 23, 24, 25, 26, 40, 64, 128)),
        *((n, 12) for n in (*range(60, 66), 126)),
    ],
)
def test_in_a_large_room_nobody_has_a_partner_or_an_opponent_twice(players, rounds):
    count = counted(players, rounds)
    assert (count.most_partnered, count.most_opposed) == (1, 1)


@pytest.mark.parametrize(("players", "rounds", "most"), [(4, 9, 3), (5, 64, 13), (8, 10, 2)])
def test_past_a_full_cycle_partners_repeat_as_little_as_they_can(players, rounds, most):
    assert counted(players, rounds).most_partnered == most


@pytest.mark.parametrize("pairs", [2, 3, 4, 5, 8, 13, 32])
def test_in_a_round_robin_every_pair_stays_together_and_meets_every_other_once(pairs):
    names = people(2 * pairs)
    count = counted(2 * pairs, pairs if pairs % 2 else pairs - 1, fixed_partners=True)
    sides = {tuple(sorted(names[first : first + 2])) for first in range(0, len(names), 2)}
    assert set(count.partners) == sides
    assert count.opponents == dict.fromkeys(set(combinations(sorted(names), 2)) - sides, 1)


def test_nobody_stays_at_one_table_for_most_of_the_night():
    visits = Counter(
        (name, number)
        for each in draw(people(16), 15, 1)
        for number, table in enumerate(each.tables)
        for name in table
    )
    assert max(visits.values()) <= 7


@pytest.mark.parametrize(("players", "rounds"), [(12, 11), (41, 8)], ids=["designed", "searched"])
def test_a_seed_gives_one_draw_whatever_the_order_of_the_names(players, rounds):
    names = people(players)
    first = draw(names, rounds, 7)
    assert draw(names, rounds, 7) == first
    assert [each.tables for each in draw(names[::-1], rounds, 7)] == [each.tables for each in first]
    assert draw(names, rounds, 8) != first


@pytest.mark.parametrize(
    ("players", "fixed", "rounds"),
    [(4, False, 3), (5, False, 5), (8, False, 7), (13, False, 8), (8, True, 3), (10, True, 5)],
)
def test_the_usual_night_is_eight_rounds_or_one_cycle(players, fixed, rounds):
    assert usual_rounds(players, fixed) == rounds


@pytest.mark.parametrize(
    ("before", "after", "played", "most_opposed"),
    [(12, 13, 3, 2), (13, 12, 4, 3), (16, 15, 4, 2), (14, 17, 2, 2), (40, 37, 4, 1)],
)
def test_after_arrivals_or_leavers_nobody_has_a_partner_twice(before, after, played, most_opposed):
    past = draw(people(before), 8, 1)[:played]
    coming = draw(people(after), 8 - played, 1, past)
    assert [each.number for each in coming] == list(range(played + 1, 9))
    assert_everyone_has_a_place(coming, people(after))
    count = Count(past + coming)
    assert count.most_partnered == 1
    assert count.most_opposed <= most_opposed
    assert count.bye_gap(people(min(before, after))) <= 1
    assert count.byes_running == 0


def test_a_latecomer_plays_while_others_still_owe_a_bye():
    past = draw(people(41), 8, 1)[:3]
    coming = draw([*people(41), "Late"], 5, 1, past)
    byes = Count(past + coming).byes
    assert "Late" not in byes
    assert set(byes.values()) == {1}


def test_redrawing_a_full_cycle_for_the_same_people_keeps_it_whole():
    past = draw(people(16), 15, 3)[:6]
    count = Count(past + draw(people(16), 9, 3, past))
    assert (count.most_partnered, count.most_opposed) == (1, 2)


@pytest.mark.parametrize("after", [22, 26])
def test_when_a_fixed_pair_comes_or_goes_no_two_pairs_meet_again(after):
    past = draw(people(24), 8, 1, fixed_partners=True)[:4]
    coming = draw(people(after), 4, 1, past, fixed_partners=True)
    assert_everyone_has_a_place(coming, people(after))
    count = Count(past + coming)
    assert len(count.partners) == max(24, after) // 2
    assert (count.most_opposed, count.byes_running) == (1, 0)


def test_after_the_last_round_there_is_nothing_to_redraw():
    assert draw(people(5), 0, 1, draw(people(4), 3, 1)) == []


def test_the_stated_fairness_agrees_with_a_count_of_random_seatings():
    chance = random.Random(1)
    for _ in range(100):
        names, rounds = people(chance.randint(4, 14)), []
        for number in range(1, chance.randint(5, 12)):
            order = chance.sample(names, len(names))
            tables = tuple(zip(*[iter(order)] * 4, strict=False))
            rounds.append(Round(number, tables, tuple(order[4 * len(tables) :])))
        count, stated = Count(rounds), Fairness.of(rounds)
        pairs = list(combinations(sorted(names), 2))
        assert stated.most_partnered == count.most_partnered
        assert stated.most_opposed == count.most_opposed
        assert stated.fewest_partnered == min(count.partners[pair] for pair in pairs)
        assert stated.most_byes == max(count.byes[name] for name in names)
        assert stated.most_byes - stated.fewest_byes == count.bye_gap(names)
        assert stated.byes_running == count.byes_running


@pytest.mark.parametrize(
    ("players", "rounds", "fixed", "words"),
    [
        (
            5,
            5,
            False,
            "partners everyone else once, and everyone plays against everyone else twice",
        ),
        (5, 5, False, "Everyone sits out once."),
        (40, 8, False, "nobody has the same opponent more than once. Nobody sits out."),
        (4, 7, False, "Nobody has the same partner more than 3 times"),
        (6, 5, False, "Everyone sits out once or twice, never two rounds running."),
        (8, 3, True, "Partners stay together, and everyone plays against every other pair once."),
    ],
)
def test_a_draw_says_how_fair_it_is(players, rounds, fixed, words):
    assert words in str(Fairness.of(draw(people(players), rounds, 1, fixed_partners=fixed)))


@pytest.mark.parametrize(
    ("names", "rounds", "message"),
    [
        (people(3), 1, "4 to 128 players, not 3"),
        (people(129), 1, "4 to 128 players, not 129"),
        (people(4), 0, "1 to 64 rounds, not 0"),
        (people(4), 65, "1 to 64 rounds, not 65"),
        ([*people(4), " "], 1, "blank"),
        ([*people(4), "PLAYER  2"], 1, "PLAYER  2 is in the list twice"),
        ([*people(4), "x" * 101], 1, "at most 100 letters"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(names, rounds, message):
    with pytest.raises(UserError, match=message):
        draw(names, rounds, 1)
