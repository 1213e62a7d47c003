"""Run the benchmarks whose names are given, or all of them, and print one table.

It ends in an error if a figure misses its budget, or a budget finds no figure.
"""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from benchmarks import budgets, chip, draws, flash, host, nights, phone, unix_heap
from benchmarks.chip import Figures
from euchre_keeper.errors import UserError
from euchre_keeper.install.downloads import emulator_files

BOARDS = ("oled", "display-2.8")
ON_THE_CHIP = (chip.latency, chip.power_on, chip.tours, chip.long_game, chip.battery_saver)
ON_THE_UNIX_BUILD = (flash.soak, flash.wear, flash.room)
ON_THE_HOST = (host.league_nights, nights.club_page, phone.phone)


def _runs(benchmark: Callable[..., Figures]) -> list[tuple[str, ...]]:
    """The arguments of each of its runs, which also head that run's column."""
    if benchmark in ON_THE_CHIP:
        return [(board, release) for board in BOARDS for release in chip.HELD_BACK]
    return [(board,) for board in BOARDS]


def _print_table(rows: budgets.Rows) -> None:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    if rows:
        print("| | " + " | ".join(columns) + " |\n|---" + "|---" * len(columns) + "|")
    for name, row in rows.items():
        print(f"| {name} | " + " | ".join(row.get(column, "") for column in columns) + " |")


def main(names: list[str]) -> None:
    on_boards = (*ON_THE_CHIP, *ON_THE_UNIX_BUILD)
    known = [each.__name__ for each in (*on_boards, *ON_THE_HOST)] + ["draws"]
    if unknown := set(names) - set(known):
        raise UserError(f"There is no benchmark {unknown.pop()}: choose from {', '.join(known)}.")
    names = names or known
    chosen = [each for each in on_boards if each.__name__ in names]
    if set(chosen) & set(ON_THE_CHIP):
        emulator_files()  # once, before the workers would each try
    rows: budgets.Rows = {}
    with ProcessPoolExecutor() as pool:
        runs = [(", ".join(run), pool.submit(each, *run)) for each in chosen for run in _runs(each)]
        for column, run in runs:
            for name, figure in run.result().items():
                rows.setdefault(name, {})[column] = figure
                print(f"{column}: {name}: {figure}", file=sys.stderr, flush=True)
    if "tours" in names:
        rows |= unix_heap.calibration(rows)
    _print_table(rows)
    for alone in ON_THE_HOST:  # last, each with the processors to itself
        if alone.__name__ in names:
            for name, figure in alone().items():
                rows[name] = {"the host": figure}
                print(f"{name}: {figure}")
    missed = budgets.missed(rows, names) + (draws.draws() if "draws" in names else [])
    if missed:
        raise UserError("\n".join(f"Missed: {line}" for line in missed))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
