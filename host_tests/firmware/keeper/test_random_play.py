"""Seeded random keys and power cuts."""

import random
from dataclasses import dataclass, replace

import pytest

from euchre.games import GAMES
from host_tests.rig import KEY_OF

KEYS = list(KEY_OF.values())
SEATS = "NESW"
SUITS = ("spades", "hearts", "clubs", "diamonds")


@dataclass(frozen=True)
class Table:
    """Euchre by the default rules, as plainly as it can be written."""

    screen: str = "start"
    score: tuple = (0, 0)
    dealer: int = 0
    caller: int = 0
    trump: int = 0
    alone: bool = False

    def tap(self, key):
        if self.screen == "start":
            return Table("deal", dealer=key)
        if self.screen == "deal":
            return replace(self, screen="trump", caller=key)
        if self.screen == "trump":
            return replace(self, screen="play", trump=key)
        if key == 2:
            return replace(self, alone=not self.alone)
        score = list(self.score)
        score[(self.caller + (key == 3)) % 2] += {0: 1, 1: 4 if self.alone else 2, 3: 2}[key]
        return Table("over" if max(score) >= 10 else "deal", tuple(score), (self.dealer + 1) % 4)

    def shown(self):
        return (
            self.screen,
            list(self.score),
            None if self.screen in ("start", "over") else SEATS[self.dealer],
            SEATS[self.caller] if self.screen in ("trump", "play") else None,
            SUITS[self.trump] if self.screen == "play" else None,
            self.alone,
        )


@pytest.mark.parametrize("seed", range(6))
def test_the_device_always_agrees_with_a_plain_model(rig, seed):
    chance, device = random.Random(seed), rig()
    history, last_game, finished = [Table()], None, []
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
            last_game, history = (
                history,
                [Table() if key % 2 else Table("deal", (0, 0), table.dealer)],
            )
        else:
            step = KEYS[key]
            history.append(table.tap(key))
            if last_game:
                finished.append(last_game[-1].score)
                last_game = None
        seen = device.see(step, "screen", "score", "dealer", "caller", "trump", "alone")
        assert seen == history[-1].shown()
    assert [game.state.score for game in device.archived()] == finished != []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_no_keys_at_all_can_crash_it_or_make_a_power_cut_lose_a_press(rig, game, seed):
    chance, device = random.Random(f"{game} {seed}"), rig(game=game)
    steps = [*KEYS, "TR", "BL", "BL", "BL BL BL", "TL TL"] * 3
    steps += ["MENU", "MENU", "MENU TL TL TL TR", "UNDO", "hold BR", "double TR"]
    for _ in range(40):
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
