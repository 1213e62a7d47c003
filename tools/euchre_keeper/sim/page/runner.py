"""Runs the device in real time. One thread touches it; the others hand that thread their orders."""

import logging
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Condition, Thread
from typing import Any

from euchre_keeper.sim.device import Device
from euchre_keeper.sim.fingers import Fingers
from euchre_keeper.sim.page.snapshot import snapshot
from keeper.hardware.keys import SETTLE_MS
from keeper.storage.files import Files

BUSY_TICK_S, IDLE_TICK_S = 0.02, 0.1
BUSY_FOR_MS = 200  # after an edge
# Time for which the computer stalled or slept is dropped, or a tap would turn into a hold. The
# next edge makes it up, as far as anything in the firmware could tell the difference.
LONGEST_TICK_MS = 200
LONGEST_GAP_MS = 10_000
SAVE_MS = 100  # for the last press to settle and be saved


class Tab:
    """One open page: the keys that it holds, and its last edge on its clock and on the device's."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self.last_edge: tuple[float, float] | None = None


class Runner:
    """A context manager: the device runs inside the `with`."""

    # Milliseconds on the chip's clock: how far it is due to have run, and when a key last moved.
    _now: float
    _last_edge: float

    def __init__(
        self, board: str, files: Files, on_board_change: Callable[[str], None] | None = None
    ) -> None:
        self._on_board_change = on_board_change
        self._orders: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="device", daemon=True)
        self._changed = Condition()
        self._tabs: set[Tab] = set()
        self._fault = ""
        self._insert(Device(board, files))
        self._device.power_on()
        self._now = self._device.chip.us / 1000
        self._state = self._snapshot()

    def __enter__(self) -> "Runner":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._orders.put(lambda: self._device.run(SAVE_MS))
        self._orders.put(None)
        self._thread.join()

    def key(self, tab: Tab, name: str, down: bool, at_ms: float) -> None:
        """`at_ms` is on the tab's own clock."""
        self._orders.put(lambda: self._key(tab, name, down, at_ms))

    def leave(self, tab: Tab) -> None:
        self._orders.put(lambda: self._leave(tab))

    def power(self, on: bool) -> None:
        self._orders.put(lambda: self._power(on))

    def change_board(self, board: str) -> None:
        self._orders.put(lambda: self._change_board(board))

    def next_state(self, known: object, timeout: float) -> dict[str, Any]:
        """Waits for a snapshot other than `known`, but no longer than `timeout` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._state is not known, timeout)
            return self._state

    def _run(self) -> None:
        self._ticked = time.monotonic()
        while True:
            busy = self._held() or self._now < self._last_edge + BUSY_FOR_MS
            try:
                order = self._orders.get(timeout=BUSY_TICK_S if busy else IDLE_TICK_S)
            except Empty:
                order = self._tick
            if order is None:
                return
            try:
                order()
                state = self._snapshot()
            except Exception as error:  # The page must not go on showing a dead device as alive.
                logging.exception("The firmware stopped")
                self._fault = f"The firmware stopped: {error!r}. Switch on to start it again."
                self._device.power_off()
                state = self._snapshot()
            if state != self._state:
                with self._changed:
                    self._state = state
                    self._changed.notify_all()

    def _snapshot(self) -> dict[str, Any]:
        return snapshot(self._device) | {"held": sorted(self._held()), "fault": self._fault}

    def _tick(self) -> None:
        self._now += self._elapsed_ms()
        self._run_until(self._now)

    def _elapsed_ms(self) -> float:
        before, self._ticked = self._ticked, time.monotonic()
        return min(1000 * (self._ticked - before), LONGEST_TICK_MS)

    def _run_until(self, ms: float) -> None:
        self._device.run(max(0, round(ms - self._device.chip.us / 1000)))

    def _key(self, tab: Tab, name: str, down: bool, at_ms: float) -> None:
        # Edges that were held up arrive in a bunch. The device skips ahead to give each its true
        # distance from the one before, which costs no waiting.
        elapsed = self._elapsed_ms()
        if tab.last_edge:
            tab_ms, device_ms = tab.last_edge
            self._now = max(self._now, min(device_ms + at_ms - tab_ms, self._now + LONGEST_GAP_MS))
        else:
            self._now += elapsed
        tab.last_edge = at_ms, self._now
        self._tabs.add(tab)
        (tab.held.add if down else tab.held.discard)(name)
        self._set_keys()
        if down and name not in self._device.key_pins:
            self._stand_in_for(name)

    def _stand_in_for(self, name: str) -> None:
        """Works Undo or Menu by the corner keys, at once, on a board that has no key for it."""
        device = self._device
        if not device.playing or self._held():  # A finger that is on a key would be in the way.
            return
        device.run(SAVE_MS)  # The press before this one may still be settling.
        Fingers(device).tap(name)
        self._keep_time_from_here()

    def _leave(self, tab: Tab) -> None:
        self._tabs.discard(tab)
        self._set_keys()

    def _held(self) -> set[str]:
        return {name for tab in self._tabs for name in tab.held if name in self._device.key_pins}

    def _set_keys(self) -> None:
        device, held = self._device, self._held()
        # A touchpad's click can take no time at all, which a real contact only does by bouncing.
        self._run_until(max(self._now, self._last_edge + SETTLE_MS + 1))
        self._last_edge = device.chip.us / 1000
        for name in device.key_pins:
            device.set_key(name, name in held)
        device.run(1)

    def _power(self, on: bool) -> None:
        device = self._device
        if on and not device.supervisor:
            self._fault = ""
            device.power_on()
            self._now = device.chip.us / 1000
        elif not on:
            device.run(SAVE_MS)  # No hand gets from a key to the switch sooner.
            device.power_off()

    def _change_board(self, board: str) -> None:
        self._power(False)
        self._insert(Device(board, self._device.files))
        self._set_keys()
        self._power(True)
        if self._on_board_change:
            self._on_board_change(board)

    def _insert(self, device: Device) -> None:
        self._device = device
        self._keep_time_from_here()

    def _keep_time_from_here(self) -> None:
        self._now = self._last_edge = self._device.chip.us / 1000
        for tab in self._tabs:
            tab.last_edge = None
