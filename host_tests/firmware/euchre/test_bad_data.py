"""Bad data raises EuchreError and nothing else. A bug never does."""

import random
from contextlib import suppress

import pytest

from euchre import EuchreError, Game, make_rules
from euchre.games import GAMES, load
from euchre.games.euchre import Euchre
from euchre.rules import every_setting
from euchre.stats import tallies
from host_tests.tools.sheets.test_round_trip import random_entry
from keeper.storage.notation import KINDS

ODD = ["N", "E", "", "yes", "made", "hearts", "passed", "target", "game", "moon", "Ann"]
ODD += [0, 1, 2, 4, -1, 10**9, 4.0, None, [], ["N"], {}, ("N",), b"N"]


@pytest.mark.parametrize("name", GAMES)
def test_any_entry_at_any_time_is_taken_or_refused(name):
    chance, refused = random.Random(name), 0
    for _ in range(25):
        game = Game("g", {"game": name})
        for _ in range(30):
            with suppress(EuchreError):
                game = game.add(*random_entry(game.state, chance))
            for _ in range(10):
                kind = chance.choice([*KINDS, chance.choice(ODD)])
                try:
                    game = game.add(kind, *chance.choices(ODD, k=chance.randrange(6)))
                except EuchreError:
                    refused += 1
        tallies(game)
    assert 5000 < refused < 7500


def test_any_value_for_any_rule_is_taken_or_refused():
    for game in GAMES:
        for name in every_setting():
            for value in ODD:
                with suppress(EuchreError):
                    assert make_rules({"game": game, name: value})[name] in every_setting()[name][1]


@pytest.mark.parametrize("parts", [{"entries": ((),)}, {"rules": ["target"]}])
def test_a_game_of_the_wrong_shape_is_refused(parts):
    with pytest.raises(EuchreError):
        Game("g", **parts)


@pytest.mark.parametrize("bug", [TypeError, ValueError, KeyError, AttributeError])
def test_a_bug_in_taking_an_entry_is_not_called_a_refusal(monkeypatch, bug):
    def enter_alone(self, hand):
        raise bug

    monkeypatch.setattr(Euchre, "enter_alone", enter_alone)
    with pytest.raises(bug) as raised:
        Game("g").add("dealer", "N").add("call", "E").add("trump", "clubs").add("alone")
    assert raised.type is bug


@pytest.mark.parametrize("name", GAMES)
def test_a_game_declares_every_entry_that_it_has_a_method_for(name):
    variant = load(name)
    methods = {name.removeprefix("enter_") for name in dir(variant) if name.startswith("enter_")}
    assert methods - {step.kind for step in variant.steps} <= {"renege", "result"}
