"""Times and heap, from the shipped files on the emulated RP2040."""

import sys

from benchmarks import tour
from benchmarks.games import folder_of, storage
from benchmarks.long_game import longest_game
from devtools.emulator.keeper import Keeper
from euchre import make_rules
from euchre_keeper.install.downloads import emulator_files
from euchre_keeper.install.tree import compile_module
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.wiring import OLEDS
from keeper import preferences
from keeper.storage import settings
from keeper.storage.crash_log import CRASH_FILE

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
HOLD_MS = preferences.HOLD_MS["normal"]
# The image is 1.28's. Holding back what 1.29 takes from the heap stands in for that release.
HELD_BACK = {"1.28": 0, "1.29": 12_320}


def _keeper(board: str, release: str, data: dict[str, bytes], gauged: bool = False) -> Keeper:
    boot = f"held_back = bytearray({HELD_BACK[release]})\n" * bool(HELD_BACK[release])
    if gauged:
        boot += "import heap_gauge\n"
        data = data | {"heap_gauge.mpy": compile_module(tour.ON_MICROPYTHON, "heap_gauge.py")}
    return Keeper(*emulator_files(), board, data | ({"boot.py": boot.encode()} if boot else {}))


def latency(board: str, release: str) -> Figures:
    keeper = _keeper(board, release, storage(2, in_progress=False))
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
    print(board, release, [round(ms) for ms in times], file=sys.stderr)
    return {
        "release to last byte, worst press": f"{max(times):.1f} ms",
        "release to last byte, median": f"{sorted(times)[len(times) // 2]:.1f} ms",
    }


def _first_picture(board: str, data: dict[str, bytes]) -> bytes:
    """What the simulator shows when it starts with this data."""
    with folder_of(data) as folder:
        device = Device(board, folder)
        device.power_on()
        return device.panel.rgb()


def _kib(count: int) -> str:
    return f"{count * 10 // 1024 / 10} KiB"


def power_on(board: str, release: str) -> Figures:
    figures = {}
    for archived in (0, 2000):
        data = storage(archived)
        ms = _ms_until(_keeper(board, release, data), _first_picture(board, data))
        figures[f"power on to the resumed game, {archived:,} archived"] = f"{ms:.0f} ms"
    return figures


def _ms_until(keeper: Keeper, picture: bytes) -> float:
    keeper.pico.run_until(lambda: keeper.panel.rgb() == picture, 5000)
    return keeper.pico.now_us / 1000


def _take(keeper: Keeper, press: tour.Press, rest_ms: int) -> float:
    """The milliseconds from when the app can begin on it to the last byte of its picture."""
    down_ms = press.up_ms - press.down_ms
    waiting_ms = HOLD_MS if down_ms > HOLD_MS else 0
    ms = keeper.press(press.pin, down_ms, waiting_ms or down_ms) - waiting_ms
    keeper.pico.run(rest_ms)
    return ms


def tours(board: str, release: str) -> Figures:
    data = tour.club(2000)
    presses, last_picture = tour.rehearse(board, data, tour.TIMES)
    keeper = _keeper(board, release, data, gauged=True)
    pico, times, lines = keeper.pico, [], {}
    pico.run(presses[0].down_ms + PAUSE_MS)
    for press, rest_ms in zip(presses, tour.rests(presses), strict=True):
        lines[pico.now_us // 1000] = press.line
        times.append((_take(keeper, press, rest_ms), press.line))
    if crash := pico.files().get(CRASH_FILE):
        print(crash.decode(), file=sys.stderr)
        return {"MemoryErrors in three tours": "failed: " + crash.decode().splitlines()[-1]}
    assert keeper.panel.rgb() == last_picture, "the chip did not end where the simulator did"
    read = "print(heap_gauge.first, heap_gauge.least, heap_gauge.least_at_ms, memory.recoveries)"
    first, least, at_ms, recoveries = map(int, pico.exec(read).split())
    fullest = lines[max(ms for ms in lines if ms <= at_ms)]
    times.sort(reverse=True)
    print(board, release, [(round(ms), line) for ms, line in times[:20]], file=sys.stderr)
    return {
        "slowest screen": "{:.0f} ms (tour.keys:{})".format(*times[0]),
        "free heap at power-on": _kib(first),
        "least free heap, any screen": f"{_kib(least)} (tour.keys:{fullest})",
        "MemoryErrors in three tours": str(recoveries),
    }


def long_game(board: str, release: str) -> Figures:
    name = "least free heap, the longest game saved and resumed"
    try:
        return {name: _kib(longest_game(board, lambda data: _keeper(board, release, data)))}
    except (RuntimeError, TimeoutError) as error:
        print(error, file=sys.stderr)
        return {name: f"failed: {str(error).splitlines()[-1]}"}


def battery_saver(board: str, release: str) -> Figures:
    if board not in OLEDS:
        return {}
    chosen = preferences.defaults() | {"battery_saver": "on"}
    keeper = _keeper(
        board, release, {settings.SETTINGS_FILE: settings.encode(chosen, make_rules())}
    )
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
