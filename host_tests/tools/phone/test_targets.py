"""The benchmark's verdict on the phone page, on made-up measurements."""

import pytest

from benchmarks import __main__ as bench
from benchmarks import phone
from benchmarks.budgets import missed

AT_THE_LIMITS = {"size": 1_500_000, "starts": [900, 2000], "games": [[40, 100], [300, 120]]}


def misses(**changes):
    figures = phone.figures(**AT_THE_LIMITS | changes)
    return missed({name: {"the host": value} for name, value in figures.items()}, ["phone"])


def test_the_whole_benchmark_includes_the_page_and_lets_it_reach_its_limits():
    assert phone.phone in bench.ON_THE_HOST
    assert misses() == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"size": 1_510_000}, "size"),
        ({"starts": [900, 2001]}, "cached start"),
        ({"games": [[40, 101], [300, 120]]}, "touch to picture"),
    ],
)
def test_each_of_the_three_targets_can_be_missed(change, named):
    (miss,) = misses(**change)
    assert miss.startswith(named)
