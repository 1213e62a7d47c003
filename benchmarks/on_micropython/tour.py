"""Sent to the running app's REPL: opens each kind of screen from cold, as the keys would.

Prints, for each, its path, the milliseconds until it is on the glass, and the free heap.
"""

import gc
import time

from keeper import upkeep
from keeper.flow import controls
from keeper.flow.view import BL, MENU, TR, longest

app, screen = supervisor.app, supervisor._screen  # noqa: F821 - main.py's
table = app.session


def press(key, name):
    began = time.ticks_ms()
    app._adopt(app._outcome(controls.tap(app.session, app.view, key)))
    screen.show(app.view)
    ms = time.ticks_diff(time.ticks_ms(), began)
    if len(app.session.pages) < 2:
        upkeep.unload()
    gc.collect()
    print(name, ms, gc.mem_free(), sep="|")


def visit(path):
    app._adopt(app._outcome(table))
    for step in path:
        if isinstance(step, str):
            while longest(app.view.rows[app.view.cursor][0]) != step:
                app._adopt(app._outcome(app.view.keys[BL].action()))
        press(TR if isinstance(step, str) else step, "/".join(map(str, path[1:3])))


visit((MENU, "Records", "Past games", TR))
visit((MENU, "Records", "Player records", 0, 0, 0))
visit((MENU, "Records", "Partnerships", 0, 0, 0, TR))
visit((MENU, "Records", "Tonight's series"))
visit((MENU, "Players", "Add a name"))
visit((MENU, "Players", "Seat everyone"))
visit((MENU, "Summary", TR, TR))
visit((MENU, "Reference", "Dealing and bidding"))
visit((MENU, "Adjust score", TR))
visit((MENU, "House rules", "Play to"))
visit((TR, 0, 0, 0, 0))  # the winning press, a rematch, and a hand
