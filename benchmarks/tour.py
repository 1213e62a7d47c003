"""The tour of tour.keys, as presses that any Pico can be given through its pins."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.games import folder_of, storage
from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from keeper.storage import draw
from keeper.storage.store import DRAW_FILE, ROUNDS_FILE

SCRIPT = Path(__file__).with_name("tour.keys")
ON_MICROPYTHON = Path(__file__).with_name("on_micropython")
TIMES = 3
LAST_REST_MS = 12_000  # for the view to settle


class Press(NamedTuple):
    pin: int
    down_ms: int  # since power-on
    up_ms: int
    line: int  # of the script


def club(archived: int) -> dict[str, bytes]:
    seatings = [tuple(range(first, 65, 16)) for first in range(1, 13)]
    night = draw.Draw("tour", "2026-03-06", 2, 8, seatings)
    night.played = (1,)  # Only a night's first round asks about Tonight, and each tour is alike.
    files = {DRAW_FILE: draw.encode(night), ROUNDS_FILE: draw.encode_progress(night)}
    return storage(archived) | files


def rests(presses: list[Press]) -> list[int]:
    """The milliseconds after each."""
    return [after.down_ms - press.up_ms for press, after in pairwise(presses)] + [LAST_REST_MS]


def rehearse(
    board: str,
    data: dict[str, bytes],
    times: int,
    watch: Callable[[Device], object] = lambda device: None,
) -> tuple[list[Press], bytes]:
    """The simulator finds the way through the menus, and says what picture the tour ends on.

    `watch` is called after each step of the script.
    """
    edges: list[tuple[int, int, int]] = []
    with folder_of(data) as folder:
        device = Device(board, folder)
        device.power_on()
        schedule = device.chip.schedule

        def noting(at_us: int, pin: int, grounded: bool) -> None:
            edges.append((pin, at_us // 1000, step[0]))
            schedule(at_us, pin, grounded)

        device.chip.schedule = noting  # type: ignore[method-assign]
        for step in script.parse(SCRIPT.read_text(encoding="utf-8")) * times:
            script.run([step], device, print, print)
            watch(device)
        device.run(LAST_REST_MS)
    pairs = zip(edges[::2], edges[1::2], strict=True)
    return [
        Press(pin, down, up, line) for (pin, down, line), (_, up, _) in pairs
    ], device.panel.rgb()
