"""The longest game that is allowed, among 64 players."""

from collections.abc import Callable

from benchmarks.games import folder_of, storage
from devtools.emulator.keeper import Keeper
from devtools.emulator.pico import Pico
from euchre import Game
from euchre.game import MAX_ENTRIES
from euchre.table import SEATS, SUITS
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.fingers import Fingers
from keeper.storage import current
from keeper.storage.crash_log import CRASH_FILE
from keeper.storage.current import CURRENT_FILE

LIMIT_MS, STEP_MS = 20_000, 400


def neck_and_neck(entry: str, entries: int) -> Game:
    """A game that nobody wins by two. With `entry` as "points", every entry is a whole hand."""
    rules = {"entry": entry, "win_by_two": "on"}
    game = Game("longest", rules, (("players", 1, 22, 43, 64), ("dealer", "N")))
    while len(game.entries) < entries:
        state, hands = game.state, len(game.state.hands)
        scorer = hands % 2
        if entry == "points":
            game = game.add("points", 1 - scorer, scorer)
        elif state.need == "call":
            game = game.add("call", SEATS[scorer + 2 * (hands // 4 % 2)])
        elif state.need == "trump":
            game = game.add("trump", SUITS[hands // 8 % 4])
        else:
            game = game.add("result", "made")
    return game


def longest_game(board: str, switch_on: Callable[[dict[str, bytes]], Keeper]) -> int:
    """The least free heap after a collection, in bytes. Raises if the game is not kept whole.

    It resumes one press short of the limit, makes that press, cuts the power, and resumes again.
    """
    data = storage(2)
    data[CURRENT_FILE] = current.encode(neck_and_neck("full", MAX_ENTRIES - 1), None, [])
    before, saved, after = _as_simulated(board, data)
    keeper = switch_on(data)
    pico = keeper.pico

    _wait(pico, "resumed", lambda: keeper.panel.rgb() == before)
    keeper.tap("TL")
    _wait(pico, "saved", lambda: pico.files()[CURRENT_FILE] == saved)
    after_saving = _free_heap(pico)
    keeper.power_cycle()
    _wait(pico, "resumed", lambda: keeper.panel.rgb() == after)
    return min(after_saving, _free_heap(pico))


def _wait(pico: Pico, what: str, is_done: Callable[[], bool]) -> None:
    for _ in range(LIMIT_MS // STEP_MS):
        done = is_done()
        pico.run(STEP_MS)
        if crash := pico.files().get(CRASH_FILE):
            raise RuntimeError(f"the longest game was not {what}: {crash.decode()}")
        if done:
            return
    raise TimeoutError(f"the longest game was not {what} in {LIMIT_MS} ms")


def _free_heap(pico: Pico) -> int:
    return int(pico.exec("import gc; gc.collect(); print(gc.mem_free())"))


def _as_simulated(board: str, data: dict[str, bytes]) -> tuple[bytes, bytes, bytes]:
    """The first picture, the game's file after the press, and the next first picture."""
    with folder_of(data) as folder:
        device = Device(board, folder)
        device.power_on()
        before = device.panel.rgb()
        device.run(1000)
        Fingers(device).tap("TL")
        device.run(500)
        device.power_off()
        device.power_on()
        saved = folder.read(CURRENT_FILE) or b""
        game = current.decode(saved.splitlines()).game
        assert game
        assert len(game.entries) == MAX_ENTRIES
        return before, saved, device.panel.rgb()
