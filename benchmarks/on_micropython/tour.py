"""Imported at the running app's REPL: opens each kind of screen from cold, as the keys would.

Prints, for each, its path, the milliseconds until it is on the glass, and the free heap.
"""

import gc
import time

from keeper import upkeep
from keeper.flow import controls
from keeper.flow.view import BL, MENU, TR, longest

PATHS = (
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
)


def run(supervisor):
    app = supervisor.app

    def press(key, name):
        began = time.ticks_ms()
        app._adopt(app._outcome(controls.tap(app.session, app.view, key)))
        supervisor._screen.show(app.view)
        ms = time.ticks_diff(time.ticks_ms(), began)
        upkeep.unload(len(app.session.pages))
        gc.collect()
        print(name, ms, gc.mem_free(), sep="|")

    gc.collect()
    print("at power-on", 0, gc.mem_free(), sep="|")
    for path in PATHS:
        press(MENU, "Menu")
        for step in path.split("/"):
            while not step.isdigit() and longest(app.view.rows[app.view.cursor][0]) != step:
                app._adopt(app._outcome(app.view.keys[BL].action()))
            press(int(step) if step.isdigit() else TR, path.rstrip("/01"))
    app.recover(())
    for key in (TR, 0, 0, 0):
        press(key, "at the table")
