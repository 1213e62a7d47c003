"""Times and heap, from the shipped files on the emulated RP2040."""

import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.games import storage
from benchmarks.long_game import longest_game
from benchmarks.routes import ROUTES
from euchre import make_rules
from euchre_keeper.emulator.keeper import Keeper
from euchre_keeper.folder import Folder
from euchre_keeper.install.downloads import emulator_files
from euchre_keeper.install.tree import compile_module
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.wiring import OLEDS
from keeper import preferences
from keeper.storage import settings

Figures = dict[str, str]

# Every suit and result, loners, a win, a rematch, and the press that archives the first game.
GAME = (
    "TR  BR TR BR TR  TL TL TL  BL BR BL  TR BL TR  BL TL BR TL  TR TR BL  BR BL BR TR"
    "  pause  TL  TL TR TL"
    # Then each key from the settled view, which shares nothing with the picture that follows.
    "  settle BR TR settle TL  TR BL settle BR settle TR  BL TL settle BL  TL BR settle TR"
)
PAUSE_MS = 1700
SETTLE_MS = preferences.SETTLES_AFTER_MS["after_a_while"]


class _Visit(NamedTuple):
    screen: str
    ms: int
    free: int


def _keeper(board: str, data: dict[str, bytes] | None = None) -> Keeper:
    return Keeper(*emulator_files(), board, data)


def latency(board: str) -> Figures:
    keeper = _keeper(board, storage(2, in_progress=False))
    keeper.pico.run(PAUSE_MS)
    times = []
    for key in GAME.split():
        if key == "pause":
            keeper.pico.run(PAUSE_MS)
        elif key == "settle":
            keeper.pico.run(SETTLE_MS // 2)
            before = keeper.panel.rgb()
            keeper.pico.run(SETTLE_MS // 2 + PAUSE_MS)
            assert keeper.panel.rgb() != before, "the view did not settle"
        else:
            times.append(keeper.tap(key))
    assert keeper.pico.files()["data/archive/000000"].count(b"\n") == 3, (
        "the game was not played to its end"
    )
    print(board, [round(ms) for ms in times], file=sys.stderr)
    return {
        "release to last byte, worst press": f"{max(times):.1f} ms",
        "release to last byte, median": f"{sorted(times)[len(times) // 2]:.1f} ms",
    }


def _first_picture(board: str, data: dict[str, bytes]) -> bytes:
    """What the simulator shows when it starts with this data."""
    with tempfile.TemporaryDirectory() as path:
        folder = Folder(Path(path))
        for name, contents in data.items():
            folder.write(name, contents)
        device = Device(board, folder)
        device.power_on()
        return device.panel.rgb()


def _with_the_tour(data: dict[str, bytes]) -> dict[str, bytes]:
    return data | {
        "tour.mpy": compile_module(Path(__file__).with_name("on_micropython"), "tour.py"),
        "tour.txt": "\n".join(ROUTES).encode(),
    }


def _tour(keeper: Keeper) -> list[_Visit]:
    printed = keeper.pico.exec("import tour; tour.run(supervisor)", 240_000)
    print(printed, file=sys.stderr)
    lines = [line.split("|") for line in printed.splitlines()]
    return [_Visit(screen, int(ms), int(free)) for screen, ms, free in lines]


def _kib(count: int) -> str:
    return f"{count * 10 // 1024 / 10} KiB"


def _least_free(visits: list[_Visit]) -> str:
    fullest = min(visits, key=lambda visit: visit.free)
    return f"{_kib(fullest.free)} ({fullest.screen})"


def _boot(board: str, archived: int) -> tuple[Keeper, Figures]:
    data = storage(archived)
    keeper, resumed = _keeper(board, _with_the_tour(data)), _first_picture(board, data)
    keeper.pico.run_until(lambda: keeper.panel.rgb() == resumed, 5000)
    ms = keeper.pico.now_us / 1000
    return keeper, {f"power on to the resumed game, {archived:,} archived": f"{ms:.0f} ms"}


def empty_archive(board: str) -> Figures:
    return _boot(board, 0)[1]


def full_archive(board: str) -> Figures:
    keeper, figures = _boot(board, 2000)
    keeper.pico.run(500)
    visits = _tour(keeper)
    slowest = max(visits, key=lambda visit: visit.ms)
    return figures | {
        "free heap at power-on": _kib(visits[0].free),
        "least free heap on a plain Pico": _least_free(visits),
        "slowest screen to open, 2,000 archived": f"{slowest.ms} ms ({slowest.screen})",
    }


def long_game(board: str) -> Figures:
    if board in OLEDS:
        return {}
    name = "least free heap, the longest game saved and resumed"
    try:
        return {name: _kib(longest_game(*emulator_files()))}
    except (RuntimeError, TimeoutError) as error:
        print(error, file=sys.stderr)
        return {name: f"failed: {str(error).splitlines()[-1]}"}


def battery_saver(board: str) -> Figures:
    if board not in OLEDS:
        return {}
    chosen = preferences.defaults() | {"battery_saver": "on"}
    keeper = _keeper(board, {settings.SETTINGS_FILE: settings.encode(chosen, make_rules())})
    pico = keeper.pico
    pico.set_vbus(False)
    pico.set_vsys(3.9)
    pico.run(PAUSE_MS)
    keeper.tap("TL")
    for _ in range(3):
        for wait_ms in (20_000, 1000, 39_000):  # a minute a hand, which is brisk
            pico.run(wait_ms)
            keeper.tap("TR")
    assert pico.files()["data/game"].count(b"cEthrM") == 2, "a press was missed"
    return {"time in lightsleep with the saver on": f"{pico.lightsleep_us / pico.now_us:.0%}"}
