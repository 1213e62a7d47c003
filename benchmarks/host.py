"""Time and memory of the host's commands, run whole, as a club would run them."""

import csv
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from benchmarks import club
from euchre_keeper.books.collection import Collection
from euchre_keeper.report import html
from euchre_keeper.report.extract import Extract
from euchre_keeper.sheets import json_games
from euchre_keeper.sheets.hands.rows import COLUMNS
from euchre_keeper.sheets.hands.to_rows import to_rows

COMMAND = [sys.executable, "-c", "from euchre_keeper.cli import main; main()"]
FEW, MANY = 1_000, 10_000
# In order. A sheet cannot tell of corrections, so the other collection comes from a JSON file.
JOBS = {
    "import": "import sheet.csv --collection typed.jsonl",
    "the same import again": "import sheet.csv --collection typed.jsonl",
    "import of JSON": "import games.json --collection club.jsonl",
    "stats": "stats --collection club.jsonl",
    "report": "report --out report.html --collection club.jsonl",
    "export as CSV": "export --out export.csv --collection club.jsonl",
    "export as JSON": "export --out export.json --collection club.jsonl",
}
SMALL_JOBS = {
    "score": "score sheet.csv",
    "games": "games --collection club.jsonl",
    "undo": "undo --collection typed.jsonl",
}
_TYPED = [name for name in COLUMNS if name not in ("sheet_version", "id", "origin", "record")]


class Cost(NamedTuple):
    cpu_s: float
    peak_mb: float


def league_nights() -> dict[str, str]:
    """Each command on a club's games, and then on ten times as many."""
    figures: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as name:
        compiled = Path(name)
        _run_jobs(JOBS | SMALL_JOBS, 50, compiled)  # This compiles the modules, as installing does.
        for count, jobs in ((FEW, JOBS | SMALL_JOBS), (MANY, JOBS)):
            figures |= _run_jobs(jobs, count, compiled)
    with ProcessPoolExecutor(1) as pool:
        size = pool.submit(_report_among_forty).result()
    return figures | {f"size of the report of {MANY:,} games, 40 players": f"{size / 1e3:.0f} kB"}


def _report_among_forty() -> int:
    games = Collection()
    games.update({record.game.id: record for record in club.records(MANY, club.PLAYERS[::8])})
    return len(html.render(Extract(games)))


def cost_of(arguments: list[str]) -> Cost:
    """Of a command that needs no files, once its modules are compiled."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run([arguments[0], "--help"], folder, folder)
        return run(arguments, folder, folder)


def _run_jobs(jobs: dict[str, str], count: int, compiled: Path) -> dict[str, str]:
    figures = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ProcessPoolExecutor(1) as pool:  # A command's peak memory starts at its parent's.
            pool.submit(write_games, folder, count).result()
        for job, command in jobs.items():
            cost = run(command.split(), folder, compiled)
            figures[f"processor time for {count:,} games, {job}"] = f"{cost.cpu_s:.2f} s"
            figures[f"memory for {count:,} games, {job}"] = f"{cost.peak_mb:.0f} MB"
        size = (folder / "report.html").stat().st_size
        figures[f"size of the report of {count:,} games"] = f"{size / 1e3:.0f} kB"
    return figures


def write_games(folder: Path, count: int) -> None:
    """The same games twice: as `export` writes JSON, and as a sheet with a row for each hand."""
    records = list(club.records(count))
    with (folder / "games.json").open("w", encoding="utf-8") as file:
        json_games.write(records, file)
    rows = [row for record in records for row in to_rows(record)]
    used = [name for name in _TYPED if any(map(attrgetter(name), rows))]
    with (folder / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([used, *map(attrgetter(*used), rows)])


def run(arguments: list[str], folder: Path, compiled: Path) -> Cost:
    environment = dict(os.environ, PYTHONPYCACHEPREFIX=str(compiled), PYTHONDONTWRITEBYTECODE="")
    process = subprocess.Popen(
        [*COMMAND, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)  # Popen.wait does not give the usage.
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)  # Linux counts KiB.
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1e6)
