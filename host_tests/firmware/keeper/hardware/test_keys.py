"""Edges at the pins in, actions out, on every board and across the wrap of ticks_ms."""

import random

import pytest

from euchre_keeper.transfer.folder import Folder
from host_tests.rig import Rig
from keeper.flow.view import KEY_NAMES
from keeper.hardware.boards import BOARDS
from keeper.hardware.keys import Keys

CORNERS = KEY_NAMES[:4]


class StallingFolder(Folder):
    """Every write stops interrupts for as long as a flash erase."""

    chip = None
    stall_ms = 0

    def _put(self, name, mode, pieces):
        if self.stall_ms:
            self.chip.stall(1000 * self.stall_ms)
        super()._put(name, mode, pieces)


class Pins:
    def __init__(self, path, board, first_tick, monkeypatch):
        self.rig = Rig(None, board, files=StallingFolder(path), first_tick=first_tick, target=99)
        self.chip = self.rig.files.chip = self.rig.device.chip
        self.rig.do("TL")
        self.zero = self.chip.us
        self.chance = random.Random(first_tick)
        self.taps = []
        next_tap = Keys.next_tap

        def noting(keys, now):
            if press := next_tap(keys, now):
                self.taps.append(KEY_NAMES[press.key])
            return press

        monkeypatch.setattr(Keys, "next_tap", noting)

    def edge(self, key, at_ms, down, bounce_ms=0):
        times = [at_ms]
        if bounce_ms:
            count = 2 * self.chance.randrange(4) + 1
            times += sorted(at_ms + self.chance.uniform(0.01, bounce_ms) for _ in range(count))
            times.append(at_ms + bounce_ms + 0.002)
        for index, at in enumerate(times):
            pin = self.rig.device.key_pins[key]
            self.chip.schedule(self.zero + int(1000 * at), pin, down == (index % 2 == 0))

    def tap(self, key, at_ms, down_ms=60, bounce_ms=0):
        self.edge(key, at_ms, True, bounce_ms)
        self.edge(key, at_ms + down_ms, False, bounce_ms)

    def run_to(self, ms):
        self.rig.device.run(ms - (self.chip.us - self.zero) // 1000)
        return self.taps

    def changing_keys(self, count):
        keys = ["TL"]
        while len(keys) <= count:
            keys.append(self.chance.choice([key for key in CORNERS if key != keys[-1]]))
        return keys[1:]


@pytest.fixture(params=[0, 2**30 - 1500], ids=["early", "wrapping"])
def first_tick(request):
    return request.param


@pytest.fixture(params=BOARDS)
def pins(request, tmp_path, first_tick, monkeypatch):
    return Pins(tmp_path, request.param, first_tick, monkeypatch)


@pytest.mark.parametrize("stall_ms", [0, 45, 400])
def test_a_press_that_bounces_for_20_ms_at_each_edge_acts_once(pins, stall_ms):
    pins.rig.files.stall_ms = stall_ms
    keys = pins.chance.choices(CORNERS, k=30)
    for index, key in enumerate(keys):
        pins.tap(key, 700 * index, pins.chance.uniform(25, 200), pins.chance.choice([1, 8, 20]))
    assert pins.run_to(700 * len(keys) + 1000) == keys


@pytest.mark.parametrize("down_ms", [25, 60, 110, 160])
def test_no_tap_is_lost_or_reordered_at_8_a_second_with_every_save_stalling(pins, down_ms):
    pins.rig.files.stall_ms = 45
    keys = pins.changing_keys(40)
    for index, key in enumerate(keys):
        pins.tap(key, 125 * index, down_ms, bounce_ms=pins.chance.choice([0, 5, 20]))
    assert pins.run_to(125 * len(keys) + 3000) == keys


def test_a_key_pressed_and_released_inside_another_press_comes_second(pins):
    pins.tap("BR", 0, 200)
    pins.tap("TR", 50, 60)
    assert pins.run_to(1000) == ["BR", "TR"]


@pytest.mark.parametrize("key", CORNERS)
def test_a_single_tap_inside_a_400_ms_stall_is_kept(pins, key):
    pins.rig.files.stall_ms = 400
    pins.tap("TL", 0)
    pins.tap(key, 380, bounce_ms=10)
    assert pins.run_to(2000) == ["TL", key]


def test_a_stall_never_turns_a_tap_into_a_hold(pins):
    pins.tap("TL", 0, 590)
    pins.run_to(580)
    pins.chip.stall(400_000)
    assert pins.run_to(2000) == ["TL"]
    assert pins.rig.game.state.dealer == "N"  # Undo would have taken the deal back.


def test_a_storm_of_edges_leaves_the_keys_working(pins):
    for index in range(400):
        pins.edge("BR", index / 40, index % 2 == 0)
    pins.chip.advance(20_000)
    pins.tap("TR", 500)
    assert pins.run_to(1500) == ["BR", "TR"]


def test_a_release_without_a_press_does_nothing(pins):
    pins.rig.device.set_key("BR", True)
    pins.rig.do("cut")
    pins.edge("BR", 900, False, bounce_ms=20)
    assert pins.run_to(2000) == []


@pytest.mark.parametrize("since_power_on", [False, True])
def test_a_stuck_key_is_reported_and_does_not_block_the_others(pins, since_power_on):
    pins.rig.device.set_key("BR", True)
    pins.rig.do("cut" if since_power_on else "wait 300")
    assert pins.rig.see("TR TR TR TL UNDO", "score", "screen") == ([0, 2], "deal")
    pins.run_to(11_900)
    assert "BR key stuck: GP15" in pins.rig.see("", "notice")
    pins.rig.device.set_key("BR", False)
    assert pins.rig.see("wait 500", "screen") == "deal"
