"""Whatever a table does in the menus, the device and the computer count the same games."""

import json
import random
from collections import Counter
from itertools import product

import pytest

from euchre import games
from euchre.stats import COUNTS
from euchre_keeper.books import collection, saving
from host_tests.firmware.keeper.flow.test_players import with_names
from host_tests.tools.transfer.helpers import run
from keeper.flow.menus import main
from keeper.flow.view import KEY_NAMES, longest
from keeper.render.screen import Screen

PEOPLE = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
SIZES = (1, 2, 3)
CORNERS = KEY_NAMES[:4]
NEW_EVENING = "Start a new series"
AVOIDED = (NEW_EVENING, "New evening", "No names", "Settings")
TONIGHT = ("games", "wins", "points", "loners")
# Items of the main menu, each as often as it should come up.
ERRANDS = ["Players"] * 5 + ["Summary", "Game", "New game"] * 2
ERRANDS += ["House rules", "Adjust score", "Renege", "Missed hand", "Redo", "Switch partners"]
ERRANDS += ["End round now"]


class Table:
    """People who press keys at random, and see each question through."""

    def __init__(self, path, seed, side_size):
        self.flash, self.club = path / "flash", path / "club.jsonl"
        self.device = with_names(self.flash, PEOPLE)
        self.device.app.change_settings({"side_size": side_size})
        self.chance = random.Random(seed)
        self.before_tonight = set()

    @property
    def view(self):
        return self.device.app.view

    def do(self, steps):
        self.device.run(steps)

    def press_any(self, avoiding=("Undo", "Back", "No", "Summary")):
        keys = zip(CORNERS, self.view.keys, strict=True)
        live = [name for name, key in keys if key.action and key.label not in avoiding]
        self.do(self.chance.choice(live or ["UNDO"]))

    def wander(self, presses):
        """Through whatever menu is open, and back to the table."""
        for _ in range(presses):
            if not self.device.app.session.pages:
                return
            if self.view.cursor is None:
                self.press_any()
                continue
            self.do("; ".join(["BL"] * self.chance.randrange(11)))
            label = longest(self.view.rows[self.view.cursor][0])
            self.do("BR" if label in AVOIDED else "TR")
        self.leave_the_menus()

    def leave_the_menus(self):
        while self.device.app.session.pages:
            self.do("UNDO")

    def errand(self, label, presses=8):
        if label in [longest(item[0]) for item in main.items(self.device.app.session)]:
            self.do(f"choose {label}")
            self.wander(presses)

    def play(self, presses):
        for _ in range(presses):
            if self.device.game.state.over:
                self.do("wait 1500")
                return
            self.press_any()
            self.leave_the_menus()

    def substitute(self):
        self.play(6)
        state = self.device.game.state
        if state.dealer and not state.over and state.correcting is None:
            self.do("choose Players; choose Substitute")
            self.wander(6)

    def something(self):
        roll = self.chance.random()
        if roll < 0.35:
            self.play(self.chance.choice([4, 12, 100]))
        elif roll < 0.5 and self.device.game.state.over:
            self.do(self.chance.choice(["wait 1500; TL", "wait 1500; BR", "hold TR; TL"]))
            self.wander(8)
        elif roll < 0.45:
            self.substitute()
        elif roll < 0.6:
            self.do(self.chance.choice(["cut", "wait 6000", "UNDO", "UNDO; UNDO; UNDO"]))
        else:
            self.errand(self.chance.choice(ERRANDS))

    def stop_playing(self):
        """`pull` leaves a game that is under way, so finish it or abandon it."""
        self.play(self.chance.choice([0, 100]))
        self.errand("Cancel correction")
        if self.device.game.entries and not self.device.game.state.over:
            self.do("wait 1500; TL" if not self.device.game.state.dealer else "")
            self.errand("New game")

    def begin_an_evening(self):
        self.do(f"choose Records; choose Tonight's series; choose {NEW_EVENING}; press Yes")
        self.wander(1)
        self.before_tonight = set(self.pull())

    def pull(self):
        assert run("pull", "--flash", self.flash, "--collection", self.club).exit_code == 0
        return collection.read(self.club) if self.club.exists() else {}


def stats(path):
    printed = run("stats", "--json", "--collection", path).stdout if path.exists() else ""
    return [json.loads(line) for line in printed.splitlines()]


def records_on_the_computer(table):
    found = {}
    for league in stats(table.club):
        for row in league["players"] + league["partnerships"]:
            who = frozenset(row.get("names") or [row["name"]])
            has_sizes = "side_size" in games.load(league["game"]).settings
            found[league["game"], league["side_size"] if has_sizes else 2, who] = [
                row[count] for count in COUNTS
            ]
    return {key: counts for key, counts in found.items() if any(counts)}


def records_on_the_device(table):
    table.do("wait 6000")  # for any counting that is due
    session, found = table.device.app.session, {}
    names = {number: name for number, _, name in session.roster.players()}
    unarchived = [*filter(None, (session.previous, session.game))]
    for game, size in product(games.GAMES, SIZES):
        standings = session.store.standings(game, unarchived, size)
        for player in names:
            for partners in [(), *standings.partners(player)]:
                who = frozenset(names[each] for each in (player, *partners))
                found[game, size, who] = standings.record(player, *partners).counts()
    return {key: counts for key, counts in found.items() if any(counts)}


def tonight_on_the_computer(table, pulled):
    path = table.club.with_name("tonight.jsonl")
    tonight = {
        id: record
        for id, record in pulled.items()
        if id not in table.before_tonight and record.game.state.winner
    }
    with saving.changing(path) as records:
        records.clear()
        records.update(tonight)
    found = {}
    for league in stats(path) if tonight else []:
        for row in league["players"]:
            found.setdefault(row["name"], Counter()).update({each: row[each] for each in TONIGHT})
    return {name: [counts[each] for each in TONIGHT] for name, counts in found.items()}


def check(table):
    table.stop_playing()
    pulled = table.pull()
    assert records_on_the_device(table) == records_on_the_computer(table)
    shown = table.device.see("", "tonight")
    tonight = {row["name"]: [row[each] for each in TONIGHT] for row in shown}
    assert tonight == tonight_on_the_computer(table, pulled)
    return len(tonight)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    """Pixels would take most of the time."""
    for name in ("show", "prepare", "show_hold"):
        monkeypatch.setattr(Screen, name, lambda *_: None)


@pytest.mark.parametrize("seed", range(12))
def test_records_and_tonight_are_what_stats_makes_of_the_pulled_games(seed, tmp_path):
    table, compared = Table(tmp_path, seed, SIZES[seed % 3]), 0
    table.play(9)  # Nobody thinks of names until a few hands in.
    table.do("choose Players; choose Seat everyone")
    table.wander(12)
    for _evening in range(2):
        for _ in range(4):
            for _ in range(15):
                table.something()
            compared += check(table)
        table.begin_an_evening()
        table.errand("New game")
        table.play(100)
    assert compared >= 2
