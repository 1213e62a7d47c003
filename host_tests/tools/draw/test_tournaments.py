"""The round robin and the knock-out."""

from itertools import combinations

import pytest

from euchre_keeper.draw import knock_out, round_robin
from euchre_keeper.errors import UserError

PAIRS = [(f"A{place}", f"B{place}") for place in range(1, 65)]


def games(round):
    """Each table as the places of its two pairs."""
    for north, east, south, west in round.tables:
        yield PAIRS.index((north, south)) + 1, PAIRS.index((east, west)) + 1


@pytest.mark.parametrize("count", [2, 3, 8, 9, 64])
def test_in_a_round_robin_every_pair_meets_every_other_once(count):
    rounds = round_robin(PAIRS[:count])
    met = sorted(tuple(sorted(game)) for each in rounds for game in games(each))
    assert met == list(combinations(range(1, count + 1), 2))
    resting = sorted(name for each in rounds for name in each.byes)
    assert resting == sorted(name for pair in PAIRS[:count] for name in pair if count % 2)


def test_the_best_plays_the_worst_and_the_best_two_meet_last():
    stage, played = knock_out.seeded(PAIRS, 8), []
    while len(stage) > 1:
        played.append(list(games(knock_out.round_of(stage, 1))))
        stage = [PAIRS[min(game) - 1] for game in played[-1]]
    assert played == [[(1, 8), (4, 5), (2, 7), (3, 6)], [(1, 4), (2, 3)], [(1, 2)]]


@pytest.mark.parametrize(("size", "message"), [(3, "2, 4 or 8 pairs"), (8, "there are 7")])
def test_a_knock_out_needs_a_full_bracket(size, message):
    with pytest.raises(UserError, match=message):
        knock_out.seeded(PAIRS[:7], size)
