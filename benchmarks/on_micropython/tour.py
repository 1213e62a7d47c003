"""Sent to the running app's REPL: draws every screen, and prints the least free heap."""

import gc

from keeper import upkeep
from keeper.flow import controls
from keeper.flow.view import BL, MENU, TR

screen = supervisor._screen  # noqa: F821 - main.py's
least, seen = 1 << 30, 0


def look(session):
    global least, seen
    view = controls.view_of(session)
    screen.prepare(view)
    if len(session.pages) < 2:
        upkeep._unload_submenus()
    gc.collect()
    least, seen = min(least, gc.mem_free()), seen + 1
    return view


def explore(session, items):
    """Open the first few items of this menu, and the first two of each menu that they open."""
    for _ in range(items):
        view = controls.view_of(session)
        if view.cursor is None:
            return
        opened = view.keys[TR].action()
        look(opened)
        if len(session.pages) < len(opened.pages) < 4:
            explore(opened, 2)
        session = view.keys[BL].action()


table = supervisor.app.session  # noqa: F821
explore(controls.tap(table, look(table), MENU), 14)
for key in (TR, TR, TR, TR, TR):  # the end of the game, and its summary
    table = controls.tap(table, look(table), key)
print(least, seen)
