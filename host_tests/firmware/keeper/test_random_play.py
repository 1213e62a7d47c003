"""Seeded random keys and power cuts."""

import random
from dataclasses import dataclass, replace

import pytest

from euchre.games import GAMES, load
from host_tests.firmware.keeper.flow.test_two_and_six import seated
from host_tests.rig import KEY_OF
from keeper.flow.card import figures

KEYS = list(KEY_OF.values())
SEATS = "NESWXY"
TABLES = [
    (game, size)
    for game in GAMES
    for size in ((1, 2, 3) if "side_size" in load(game).settings else (2,))
]
SUITS = ("spades", "hearts", "clubs", "diamonds")


@dataclass(frozen=True)
class Table:
    """Euchre by the default rules, as plainly as it can be written."""

    chairs: int
    screen: str = "start"
    score: tuple = (0, 0)
    dealer: int = 0
    caller: int = 0
    trump: int = 0
    alone: bool = False
    rematch: bool = False  # Known only to a game's first table.

    def tap(self, key):
        who = key if self.chairs == 4 else int(key in (1, 2))
        if self.screen == "start":
            return Table(self.chairs, "deal", dealer=who)
        if self.screen == "deal":
            return replace(self, screen="trump", caller=who)
        if self.screen == "trump":
            return replace(self, screen="play", trump=key)
        if key == 2:
            return replace(self, alone=not self.alone)
        score = list(self.score)
        score[(self.caller + (key == 3)) % 2] += {0: 1, 1: 4 if self.alone else 2, 3: 2}[key]
        screen = "over" if max(score) >= 10 else "deal"
        return Table(self.chairs, screen, tuple(score), (self.dealer + 1) % self.chairs)

    def shown(self):
        caller = SEATS[self.caller :: 2] if self.chairs == 6 else SEATS[self.caller]
        return (
            self.screen,
            list(self.score),
            None if self.screen in ("start", "over") else SEATS[self.dealer],
            caller if self.screen in ("trump", "play") else None,
            SUITS[self.trump] if self.screen == "play" else None,
            self.alone,
        )


@pytest.mark.parametrize("chairs", [2, 4, 6])
@pytest.mark.parametrize("seed", range(2))
def test_the_device_always_agrees_with_a_plain_model(rig, seed, chairs):
    chance, device = random.Random(seed), rig(side_size=chairs // 2)
    history, last_game, finished = [Table(chairs)], None, []
    for _ in range(400):
        table, roll, key = history[-1], chance.random(), chance.randrange(4)
        if roll < 0.1:
            step = "cut"
        elif roll < 0.25:
            step = chance.choice(["UNDO", "hold TL"])
            if len(history) > 1:
                history.pop()
            elif last_game:
                history, last_game = last_game, None
        elif table.screen == "over":
            step = "wait 1500;" + ("BR" if key % 2 else "TL")
            if key % 2 and history[0].rematch:  # A new game would clear a series.
                assert "The series goes to 0." in device.see(step, "text")
                step = "press Yes"
            rematch = Table(chairs, "deal", dealer=table.dealer, rematch=True)
            last_game, history = history, [Table(chairs) if key % 2 else rematch]
        else:
            step = KEYS[key]
            if table.screen == "start" and chairs == 6:
                dealer = chance.randrange(6)
                step = "TR " * dealer + "TL"
                history.append(Table(chairs, "deal", dealer=dealer))
            elif (table.screen, key, chairs) != ("play", 2, 2):  # Two have no Alone key.
                history.append(table.tap(key))
            if last_game:
                finished.append(last_game[-1].score)
                last_game = None
        seen = device.see(step, "screen", "score", "dealer", "caller", "trump", "alone")
        assert seen == history[-1].shown()
    assert [game.state.score for game in device.archived()] == finished != []


@pytest.mark.parametrize(("game", "size"), TABLES)
def test_no_keys_at_all_can_crash_it_or_make_a_power_cut_lose_a_press(rig, game, size):
    rules = {"side_size": size} if size != 2 else {}
    chance, device = random.Random(f"{game} {size}"), rig(game=game, **rules)
    steps = [*KEYS, "TR", "BL", "BL", "BL BL BL", "TL TL"] * 3
    steps += ["MENU", "MENU", "MENU TL TL TL TR", "UNDO", "hold BR", "double TR"]
    for _ in range(30):
        device.do(";".join(chance.choices(steps, k=12)))
        before = device.game
        device.do("cut")
        after = device.game
        assert (after.rules, after.opening, after.entries) == (
            before.rules,
            before.opening,
            before.entries,
        )
        assert (after.state.score, after.state.need) == (before.state.score, before.state.need)
    ids = [game.id for game in device.archived()]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("entry", ["caller", "points"])
@pytest.mark.parametrize("chairs", [2, 4, 6])
def test_the_tally_cards_say_what_tonight_does(tmp_path, chairs, entry):
    chance = random.Random(f"{chairs} {entry}")
    device = seated(tmp_path, chairs, entry=entry, hands=12, lone_march=5)
    shown = device.do("TL")
    while shown["screen"] != "over":
        shown = device.do(chance.choice([*KEYS, "hold BL", "hold BR"]))
    tonight = [[row["name"], figures(row["points"], row["loners"])] for row in shown["tonight"]]
    assert sorted(shown["rows"]) == sorted(tonight)
    assert any(row["loners"] for row in shown["tonight"]) == (chairs > 2)
