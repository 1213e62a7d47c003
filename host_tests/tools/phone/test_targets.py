"""The benchmark's verdict on the phone page, on made-up measurements."""

import pytest

from benchmarks import __main__ as bench
from benchmarks import phone
from benchmarks.budgets import missed

AT_THE_LIMITS = {"size": 1_000_000, "starts": [300, 600], "touches": [25] * 19 + [50, 300]}


def misses(**changes):
    figures = phone.figures(**AT_THE_LIMITS | changes)
    return missed({name: {"the host": value} for name, value in figures.items()}, ["phone"])


def test_the_whole_benchmark_includes_the_page_and_lets_it_reach_its_limits():
    assert phone.phone in bench.ON_THE_HOST
    assert misses() == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"size": 1_010_000}, "size"),
        ({"starts": [300, 601]}, "cached start"),
        ({"touches": [26] * 21}, "touch to picture on the phone page, median"),
        ({"touches": [25] * 19 + [51, 51]}, "touch to picture on the phone page, 95th"),
    ],
)
def test_each_target_can_be_missed(change, named):
    (miss,) = misses(**change)
    assert miss.startswith(named)
