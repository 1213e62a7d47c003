"""The benchmark's verdict, on made-up figures."""

import pytest

from benchmarks import __main__ as bench
from benchmarks.budgets import missed

BOOT, HEAP = "power on to the resumed game, 0 archived", "least free heap on a Pico W, any screen"


@pytest.mark.parametrize(
    ("figure", "board", "value", "misses"),
    [
        (BOOT, "display-2.8", "1100 ms", 0),
        (BOOT, "display-2.8", "1101 ms", 1),
        (BOOT, "oled", "1001 ms", 1),
        (HEAP, "display-2.8", "12.0 KiB (Menu)", 0),
        (HEAP, "display-2.8", "11.9 KiB (Menu)", 1),
        ("free flash with 2,000 games", "oled", "they do not fit", 1),
        ("release to last byte, median", "oled", "900 ms", 0),
    ],
)
def test_a_figure_is_judged_by_its_own_boards_budget(figure, board, value, misses):
    assert len(missed({figure: {board: value}})) == misses


def slow_boot(board):
    return {BOOT: "1050 ms"}


def test_the_benchmark_ends_in_an_error_that_names_what_was_missed(monkeypatch):
    monkeypatch.setattr(bench, "BENCHMARKS", [slow_boot])
    with pytest.raises(bench.UserError, match="on oled is 1050 ms, against a budget of 1000$"):
        bench.main(["slow_boot"])


def test_a_benchmark_that_runs_on_no_board_prints_no_table_of_boards(monkeypatch, capsys):
    monkeypatch.setattr(bench.draws, "draws", lambda: print("the draws") or [])
    bench.main(["draws"])
    assert capsys.readouterr().out == "the draws\n"


def test_a_mistyped_benchmark_does_not_pass_by_measuring_nothing():
    with pytest.raises(bench.UserError, match="latency"):
        bench.main(["latancy"])
