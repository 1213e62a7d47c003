"""The heap. No other module collects garbage or unloads anything.

There is one rule: a module that is imported inside a function is unloaded when the app leaves the
place where that happened, be it a menu, a game, or the time between games. The code that draws a
place counts as part of it, so a menu's own module stays while that menu is open, and one whose
name ends in "table" stays while none is.

There is one recovery from MemoryError: the supervisor has the app let go of its picture, calls
`recover`, and takes the step again. Only a second one in a row counts as a fault.

MicroPython never moves an object. If garbage fills the heap, what is kept ends up strewn through
it, with no gap for the 1 KB of an open file. So a threshold has it collected well before that.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session

# The least heap, used and free together, that the app starts in. A plain Pico's is 233,000 bytes or
# more. The Pico W's own image keeps 40,000 of them for the radio.
LEAST_HEAP = 220_000
_START_UP_THRESHOLD = 100_000  # Each collection adds some 30 ms to power-on.
_KEPT_CLEAR = 18_000  # bytes that garbage may not reach. Most of them are in gaps too small to use.
_HURRIED_THRESHOLD = 70_000  # more than one tap asks for, of which most is given back at once
_LEAST_TO_HURRY = 15_000  # Under this threshold the garbage of one tap would fill the heap.
# A place is one of these, or else the number of menus that are open.
_A_GAME, _BETWEEN_GAMES, _NOWHERE, _EVERYWHERE = 0, -1, -2, -3

_places: "dict[str, int]" = {}  # by module: where it was loaded
_threshold = 0  # bytes allocated between collections, once `start` has been called
recoveries = 0  # since power-on, for the benchmarks


def start() -> bool:
    """False if the heap is too small for the app. Where this is never called, as in the simulator,
    there is room to spare, and the rest of the module does nothing."""
    _set_threshold(_START_UP_THRESHOLD)
    return bool(gc.mem_free() + gc.mem_alloc() >= LEAST_HEAP)  # type: ignore[attr-defined]


def keep_what_is_loaded() -> None:
    """The rule applies to whatever is loaded after this."""
    for name in sys.modules if _threshold else ():
        _places[name] = _EVERYWHERE


def tidy(session: "Session", after_a_press: bool) -> None:
    """Apply the rule and collect. It is called between presses, where nobody waits for it.
    What was loaded without a press, as for counting, belongs nowhere and goes at once."""
    if _threshold:
        from euchre import games  # At the top, the core would load before `start` is called.

        state = session.game.state
        games.forget_all_but([state.variant.name])
        here = len(session.pages) or (_BETWEEN_GAMES if state.need in ("dealer", "") else _A_GAME)
        _clear_up(here, here if after_a_press else _NOWHERE)


def recover() -> None:
    """Collect, and go on collecting often until the next `tidy`."""
    global recoveries
    recoveries += 1
    if _threshold:
        gc.collect()
        _set_threshold(_LEAST_TO_HURRY // 2)


def unload_all() -> None:
    if _threshold:
        _clear_up(_EVERYWHERE, _NOWHERE)


def hurry(is_hurried: bool) -> None:
    """Put off collecting, or stop doing so. A tap at the table keeps too little to strew the heap,
    and collecting in it would take the colour screen's worst press from 55 ms to 94."""
    if _threshold:
        is_put_off = is_hurried and _threshold > _LEAST_TO_HURRY
        gc.threshold(_HURRIED_THRESHOLD if is_put_off else _threshold)  # type: ignore[attr-defined]


def _clear_up(here: int, place_of_new: int) -> None:
    for name in sys.modules:
        if name not in _places:
            is_a_package = "." not in name or hasattr(sys.modules[name], "__path__")
            _places[name] = _EVERYWHERE if is_a_package else place_of_new
    for name in [name for name in _places if not _stays(name, here)]:
        package, _, module = name.rpartition(".")
        del _places[name], sys.modules[name]  # What is still referred to goes on working.
        delattr(sys.modules[package], module)
    gc.collect()
    free = gc.mem_free()  # type: ignore[attr-defined]
    _set_threshold(max(free - _KEPT_CLEAR, free // 2))


def _stays(name: str, here: int) -> bool:
    place = _places[name]
    if place in (_EVERYWHERE, here):
        return True
    if name.endswith("table"):
        return here in (_A_GAME, _BETWEEN_GAMES)
    return 0 < place < here and ".menus." in name


def _set_threshold(count: int) -> None:
    global _threshold
    _threshold = count
    hurry(False)
