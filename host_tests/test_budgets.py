"""The benchmark's verdict, on made-up figures."""

import pytest

from benchmarks import __main__ as bench
from benchmarks.budgets import BUDGETS, missed

BOOT, HEAP = "power on to the resumed game, 0 archived", "least free heap, the longest game"
IN_TIME = {"oled, 1.28": "1000 ms", "display-2.8, 1.29": "1100 ms"}


@pytest.mark.parametrize(
    ("benchmark", "rows", "misses"),
    [
        ("power_on", {BOOT: IN_TIME}, 0),
        ("power_on", {BOOT: IN_TIME | {"display-2.8, 1.28": "1101 ms"}}, 1),
        ("power_on", {BOOT: IN_TIME | {"oled, 1.29": "1001 ms"}}, 1),
        ("long_game", {HEAP: {"oled, 1.29": "20.0 KiB"}}, 0),
        ("long_game", {HEAP: {"oled, 1.29": "19.9 KiB"}}, 1),
        ("long_game", {HEAP: {"oled, 1.29": "failed: MemoryError"}}, 1),
        ("battery_saver", {"time in lightsleep": {"oled, 1.29": "1%"}}, 0),
    ],
)
def test_a_figure_is_judged_by_its_own_boards_budget(benchmark, rows, misses):
    assert len(missed(rows, [benchmark])) == misses


@pytest.mark.parametrize("rows", [{}, {"renamed": IN_TIME}, {BOOT: {"display-2.8, 1.29": "9 ms"}}])
def test_a_budget_that_finds_no_figure_is_missed(rows):
    assert "power_on measured no power on to the resumed game oled" in missed(rows, ["power_on"])


def test_every_budget_belongs_to_a_benchmark():
    benchmarks = (*bench.ON_THE_CHIP, *bench.ON_THE_UNIX_BUILD, *bench.ON_THE_HOST)
    assert {each.benchmark for each in BUDGETS} <= {each.__name__ for each in benchmarks}


def wear(board):
    return {"flash erases a hand, with names": "0.61" if board == "oled" else "0.5"}


def test_the_benchmark_ends_in_an_error_that_names_what_was_missed(monkeypatch):
    monkeypatch.setattr(bench, "ON_THE_UNIX_BUILD", [wear])
    with pytest.raises(bench.UserError, match="on oled is 0.61, against a budget of 0.6$"):
        bench.main(["wear"])


def test_a_benchmark_that_runs_on_no_board_prints_no_table_of_boards(monkeypatch, capsys):
    monkeypatch.setattr(bench.draws, "draws", lambda: print("the draws") or [])
    bench.main(["draws"])
    assert capsys.readouterr().out == "the draws\n"


def test_a_mistyped_benchmark_does_not_pass_by_measuring_nothing():
    with pytest.raises(bench.UserError, match="latency"):
        bench.main(["latancy"])
