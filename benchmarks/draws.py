"""The fairness of the draw for every number of players, and the processor time that it takes."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks import host
from euchre_keeper.draw import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, Fairness, draw

MOST_SECONDS = 2.0
SEEDS = range(3)
SIZES = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
# The slowest kinds of night: a crowded one, a large one, and the largest of each kind.
COMMANDS = (
    "--players 13 --rounds 8",
    "--players 40 --rounds 20",
    f"--players {MOST_PLAYERS} --rounds {MOST_ROUNDS}",
    f"--players {MOST_PLAYERS} --round-robin",
)


class Promise(NamedTuple):
    """Beside this, nobody has a partner twice, and byes are shared evenly and never run on."""

    rounds: range
    most_opposed: int
    is_whist: bool = False  # every partner once, and every opponent twice

    def is_kept_by(self, fairness: Fairness) -> bool:
        fewest = fairness.fewest_partnered, fairness.fewest_opposed
        return (
            fairness.most_partnered == 1
            and fairness.most_opposed <= self.most_opposed
            and fairness.most_byes - fairness.fewest_byes <= 1
            and not fairness.byes_running
            and (fewest == (1, 2) or not self.is_whist)
        )


class _Trial(NamedTuple):
    night: str
    fairness: Fairness
    seconds: float
    repeats: bool  # whether the seed gave the same draw again


def promises(players: int) -> Iterator[Promise | None]:
    """Each row of the table in docs/draw.md, or None where it is not for so many players."""
    cycle = players - 1 + players % 4
    has_whist = players <= 25 and players % 4 <= 1
    yield Promise(range(cycle, cycle + 1), 2, is_whist=True) if has_whist else None
    yield Promise(range(1, min(10, players - 1) + 1), 2)
    yield Promise(range(8, 9), 1) if players >= 22 else None
    yield Promise(range(12, 13), 1) if players >= 60 else None


def draws() -> list[str]:
    """Prints a row for each size, with its worst figures. Returns what missed its budget."""
    missed = []
    print("Most times as partners / most as opponents / most byes, and the longest time\n")
    print("| Players | A full cycle | 1 to 10 rounds | 8 rounds | 12 rounds |")
    print("|---" * 5 + "|")
    for players in SIZES:
        cells = []
        for promise in promises(players):
            if promise is None:
                cells.append("")
                continue
            trials = [_trial(players, rounds, seed) for rounds in promise.rounds for seed in SEEDS]
            missed += [fault for trial in trials for fault in _faults(trial, promise)]
            cells.append(_worst(trials))
        print(f"| {players} | {' | '.join(cells)} |", flush=True)
    print()
    for night in COMMANDS:
        command = f"draw {night} --seed 1"
        seconds = host.cost_of(command.split()).cpu_s
        print(f"The whole of `{command}`: {seconds:.2f} s")
        missed += _too_slow(command, seconds)
    return missed


def _trial(players: int, rounds: int, seed: int) -> _Trial:
    names = [f"Player {number}" for number in range(1, players + 1)]
    began = time.process_time()
    drawn = draw(names, rounds, seed)
    seconds = time.process_time() - began
    night = f"{players} players for {rounds} rounds with seed {seed}"
    return _Trial(night, Fairness.of(drawn), seconds, draw(names, rounds, seed) == drawn)


def _faults(trial: _Trial, promise: Promise) -> Iterator[str]:
    if not promise.is_kept_by(trial.fairness):
        yield f"{trial.night}: {trial.fairness}"
    if not trial.repeats:
        yield f"{trial.night} gave two different draws"
    yield from _too_slow(trial.night, trial.seconds)


def _too_slow(what: str, seconds: float) -> Iterator[str]:
    if seconds > MOST_SECONDS:
        yield f"{what} took {seconds:.2f} s, against a budget of {MOST_SECONDS:g}"


def _worst(trials: list[_Trial]) -> str:
    partnered = max(trial.fairness.most_partnered for trial in trials)
    opposed = max(trial.fairness.most_opposed for trial in trials)
    byes = max(trial.fairness.most_byes for trial in trials)
    return f"{partnered}/{opposed}/{byes}, {max(trial.seconds for trial in trials):.2f} s"
