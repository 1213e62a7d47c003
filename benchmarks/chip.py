"""Times and heap, from the shipped files on the emulated RP2040."""

import sys
import tempfile
from pathlib import Path

from benchmarks.games import storage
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
)
SETTLE_MS = 1700


def _keeper(board: str, data: dict[str, bytes] | None = None) -> Keeper:
    return Keeper(*emulator_files(), board, data)


def latency(board: str) -> Figures:
    keeper = _keeper(board, storage(2, in_progress=False))
    keeper.pico.run(SETTLE_MS)
    times = []
    for key in GAME.split():
        if key == "pause":
            keeper.pico.run(SETTLE_MS)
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


def _boot(board: str, archived: int) -> tuple[Keeper, Figures]:
    data = storage(archived)
    tour = {"tour.mpy": compile_module(Path(__file__).with_name("on_micropython"), "tour.py")}
    keeper, resumed = _keeper(board, data | tour), _first_picture(board, data)
    keeper.pico.run_until(lambda: keeper.panel.rgb() == resumed, 5000)
    ms = keeper.pico.now_us / 1000
    return keeper, {f"power on to the resumed game, {archived:,} archived": f"{ms:.0f} ms"}


def empty_archive(board: str) -> Figures:
    return _boot(board, 0)[1]


def full_archive(board: str) -> Figures:
    keeper, figures = _boot(board, 2000)
    keeper.pico.run(500)
    printed = keeper.pico.exec("import tour; tour.run(supervisor)", 120_000)
    screens = [line.split("|") for line in printed.splitlines()]
    slowest = max(screens, key=lambda screen: int(screen[1]))
    fullest = min(screens, key=lambda screen: int(screen[2]))
    print(printed, file=sys.stderr)
    return figures | {
        "free heap at power-on": f"{int(screens[0][2]) / 1024:.0f} KiB",
        "free heap in play, after every menu": f"{int(screens[-1][2]) / 1024:.0f} KiB",
        "least free heap": f"{int(fullest[2]) / 1024:.0f} KiB ({fullest[0]})",
        "slowest screen to open, 2,000 archived": f"{slowest[1]} ms ({slowest[0]})",
    }


def battery_saver(board: str) -> Figures:
    if board not in OLEDS:
        return {}
    chosen = preferences.defaults() | {"battery_saver": "on"}
    keeper = _keeper(board, {settings.SETTINGS_FILE: settings.encode(chosen, make_rules())})
    pico = keeper.pico
    pico.set_vbus(False)
    pico.set_vsys(3.9)
    pico.run(SETTLE_MS)
    keeper.tap("TL")
    for _ in range(3):
        for wait_ms in (20_000, 1000, 39_000):  # a minute a hand, which is brisk
            pico.run(wait_ms)
            keeper.tap("TR")
    assert pico.files()["data/game"].count(b"cEthrM") == 2, "a press was missed"
    return {"time in lightsleep with the saver on": f"{pico.lightsleep_us / pico.now_us:.0%}"}
