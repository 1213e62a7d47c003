"""One tab's WebSocket: key edges in, snapshots out. Its closing lets go of the tab's keys."""

import json
import math
from contextlib import suppress
from threading import Thread

from simple_websocket import ConnectionClosed, Server

from euchre_keeper.sim.page.runner import Runner, Tab
from keeper.flow.view import KEY_NAMES
from keeper.hardware.boards import BOARDS

POLICY_VIOLATION = 1008  # RFC 6455, section 7.4.1


def attend(socket: Server, runner: Runner) -> None:
    """Returns when the tab has gone."""
    tab = Tab()
    Thread(target=_send_changes, args=(socket, runner), daemon=True).start()
    try:
        with suppress(ConnectionClosed):
            while True:
                try:
                    _obey(json.loads(socket.receive()), tab, runner)
                except ValueError:
                    socket.close(POLICY_VIOLATION, "Not a key, power or board message")
                    return
    finally:
        runner.leave(tab)


def _obey(message: object, tab: Tab, runner: Runner) -> None:
    match message:
        case {"key": str(name), "down": bool(down), "at": int(at) | float(at)} if (
            name in KEY_NAMES and math.isfinite(at)
        ):
            runner.key(tab, name, down, at)
        case {"power": bool(on)}:
            runner.power(on)
        case {"board": str(board)} if board in BOARDS:
            runner.change_board(board)
        case _:
            raise ValueError(message)


def _send_changes(socket: Server, runner: Runner) -> None:
    sent = None
    with suppress(ConnectionClosed, OSError):
        while socket.connected:
            state = runner.next_state(sent, timeout=1)
            if state is not sent:
                socket.send(json.dumps(state))
                sent = state
