"""What is on the screen, which taps were meant, and what a tap or a hold does."""

from euchre.rules import unusual
from keeper.flow import words
from keeper.flow.keys import undo
from keeper.flow.view import MENU, TL, TR, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session
    from keeper.flow.view import Action, View

DOUBLE_TAP_MS = 300
VICTORY_MS = 1500


class Pacing:
    """Ignores the second half of a double tap, and corner taps just after the winning press."""

    def __init__(self) -> None:
        self._last = (-1, 0, "")  # key, time, and what it was part of
        self._won_at = -VICTORY_MS

    def note_win(self, at: int) -> None:
        self._won_at = at

    def allows(self, key: int, at: int, screen: str, typing: bool) -> bool:
        last_key, last_at, last_run = self._last
        run = "typing" if typing else "scrolling" if screen == "menu" else ""
        self._last = (key, at, run)
        # Typing and scrolling are quick. A tap that begins or ends either is still guarded.
        if key == last_key and at - last_at < DOUBLE_TAP_MS and not (run and run == last_run):
            return False
        return not (screen == "over" and key < UNDO and at - self._won_at < VICTORY_MS)


def view_of(session: "Session") -> "View":
    if not session.pages:
        from keeper.flow import table  # It is unloaded while a menu is open.

        return table.view_of(session)
    view, mark = session.pages[-1](session), words.correction(session.game.state)
    if not mark:
        return view
    # A list has room for the mark only as its title.
    return view.but(correcting=mark, aside=mark if view.screen == "menu" else view.aside)


def tap(session: "Session", view: "View", key: int) -> "Session":
    return action_of(session, view, key)()


def action_of(session: "Session", view: "View", key: int) -> "Action":
    if key == UNDO:
        return lambda: (view.undo() if view.undo else undo(session)).but(extra_keys=True)
    if key == MENU:
        return lambda: _menu(session.but(extra_keys=True))
    return view.keys[key].action or (lambda: session)


def hold(session: "Session", view: "View", key: int, by_hold: bool) -> "tuple[str, Action] | None":
    """The name and action of this key's hold. `by_hold`: Undo and Menu are reached by holding."""
    if key == TL and by_hold:
        return "Undo", view.undo or (lambda: undo(session))
    if key == TR and by_hold and view.screen != "shortcuts":  # There it is Back, however slow.
        return "Menu", lambda: _shortcuts(session)
    return view.keys[key].hold if key < UNDO else None


def advice(tap_label: str, hold_label: str) -> "tuple[str, ...]":
    """For someone who let go between a tap and a hold."""
    how_to_hold = ("Hold longer: " + hold_label,)
    return ("Quick tap: " + tap_label,) + how_to_hold if tap_label else how_to_hold


def waking(session: "Session") -> "Session":
    """The session at power-on, with any news of a correction or a draw as its notice."""
    draw, session = session.draw, session.with_news()
    if draw is None or session.notice:
        return session
    from keeper.flow import rounds  # Most tables never have a draw.

    return rounds.at_power_on(session, draw)


def greeting(session: "Session", by_hold: bool) -> "tuple[str, ...]":
    """The notice at power-on."""
    state = session.game.state
    lines = ["Game resumed"] if state.dealer else []
    for name, value in unusual(state.coming_rules):
        if words.applies(name, state):
            lines.append(words.rule(name, value, state.variant))
    is_between_games = state.over or not state.dealer
    is_on_a_night = session.draw and not session.draw.is_stale
    if any(state.players) and is_between_games and not is_on_a_night:
        lines.append("New evening? See Menu")  # There is no clock to tell by.
    if by_hold:
        lines += ["Hold top left: Undo", "Hold top right: Menu"]
    return tuple(lines)


def _shortcuts(session: "Session") -> "Session":
    from keeper.flow.menus.shortcuts import shortcuts

    return session.open(shortcuts)


def _menu(session: "Session") -> "Session":
    from keeper.flow.menus.main import MAIN_MENU  # No hand needs the menus: they load on demand.

    return session.close().open(MAIN_MENU)
