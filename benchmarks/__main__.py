"""Run the benchmarks whose names are given, or all of them, and print one table.

It ends in an error if a figure misses its budget.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks import budgets, chip, draws, flash, host, phone
from euchre_keeper.errors import UserError
from euchre_keeper.install.downloads import emulator_files

BOARDS = ("oled", "display-2.8")
BENCHMARKS = (
    chip.latency,
    chip.empty_archive,
    chip.full_archive,
    chip.long_game,
    chip.battery_saver,
    flash.soak,
    flash.wear,
    flash.room,
)
ON_THE_HOST = (host.league_nights, phone.phone)


def main(names: list[str]) -> None:
    known = [each.__name__ for each in (*BENCHMARKS, *ON_THE_HOST)] + ["draws"]
    if unknown := set(names) - set(known):
        raise UserError(f"There is no benchmark {unknown.pop()}: choose from {', '.join(known)}.")
    chosen = [each for each in BENCHMARKS if not names or each.__name__ in names]
    if any(each.__module__ == chip.__name__ for each in chosen):
        emulator_files()  # once, before the workers would each try
    rows: dict[str, dict[str, str]] = {}
    with ProcessPoolExecutor() as pool:
        runs = [(board, pool.submit(each, board)) for each in chosen for board in BOARDS]
        for board, run in runs:
            for name, figure in run.result().items():
                rows.setdefault(name, {})[board] = figure
                print(f"{board}: {name}: {figure}", file=sys.stderr, flush=True)
    if rows:
        print("| | " + " | ".join(BOARDS) + " |\n|---" + "|---" * len(BOARDS) + "|")
    for name, figures in rows.items():
        print(f"| {name} | " + " | ".join(figures.get(board, "") for board in BOARDS) + " |")
    for alone in ON_THE_HOST:  # last, each with the processors to itself
        if not names or alone.__name__ in names:
            for name, figure in alone().items():
                rows[name] = {"the host": figure}
                print(f"{name}: {figure}")
    missed = budgets.missed(rows)
    if not names or "draws" in names:
        missed += draws.draws()
    if missed:
        raise UserError("\n".join(f"Missed: {line}" for line in missed))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
