"""Imported at the running app's REPL: opens each kind of screen from cold, as the keys would.

Prints, for each, its path, the milliseconds until it is on the glass, and the free heap.
"""

import gc
import time

from keeper import upkeep
from keeper.flow import controls
from keeper.flow.view import BL, MENU, TL, TR, longest

# A number is a corner key, and anything else an item of the menu that is open.
MENUS = (
    "Records/Past games/1",
    "Records/Player records/0/0/0",
    "Records/Partnerships/0/0/0/1",
    "Records/Tonight's series",
    "Players/Add a name",
    "Players/Seat everyone",
    "Summary/1",
    "Reference/Dealing and bidding",
    "Adjust score/1",
    "House rules/Play to",
    "Settings/Winning chance",
)


def presses(app):
    """Each key to press, and a name for the screen that it opens."""

    def visit(path, when=""):
        yield MENU, "Menu" + when
        for step in path.split("/"):
            while not step.isdigit() and longest(app.view.rows[app.view.cursor][0]) != step:
                app._adopt(app._outcome(app.view.keys[BL].action()))
            yield int(step) if step.isdigit() else TR, path.rstrip("/01") + when

    def play(*keys):
        app.recover(())
        for key in keys:
            yield key, "at the table"

    for path in MENUS:
        yield from visit(path)
    yield from play(TR, TL)  # After a rematch two games are in RAM.
    yield from visit(MENUS[2], " after a rematch")
    yield from play(TL, TL, TL)
    yield from visit("New game/0")
    yield from visit("Game/Pepper")  # Of all the games it has the most code.
    yield from play(TL, TL, TL)
    yield from visit(MENUS[0], " in Pepper")
    yield from visit("Players/Add a name", " in Pepper")
    yield from play(TL, TL)


def press(supervisor, key):
    app, began = supervisor.app, time.ticks_ms()
    app._adopt(app._outcome(controls.tap(app.session, app.view, key)))
    supervisor._screen.show(app.view)
    return time.ticks_diff(time.ticks_ms(), began)


def run(supervisor):
    """As in the app, the press has returned before the collection. The collector takes stale words
    on the stack for pointers, and would otherwise keep some of the last screen."""
    app = supervisor.app
    upkeep.tidy(app.session)
    print("at power-on", 0, gc.mem_free(), sep="|")
    for key, name in presses(app):
        ms = press(supervisor, key)
        upkeep.tidy(app.session)
        print(name, ms, gc.mem_free(), sep="|")
