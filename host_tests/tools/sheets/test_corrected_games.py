"""Stored corrections keep their meaning. Never edit the samples.

corrected-games-1.jsonl is seeded random play, written by the first release with the score, dealer
and winner that it found.
"""

import json

import pytest

from euchre import Game
from euchre_keeper.books.record import Record
from host_tests import needs
from keeper.storage import notation, records

SAMPLE = needs.ROOT / "host_tests/samples/corrected-games-1.jsonl"
# A British game with `lone_defence`, `correct`, `remove` and `next_rule` in it.
MENDED = (
    "mended game=british entry=caller target=5 lone_defence_points=1 / "
    "dN cEFSre cNrm K1 imisdeal V1 cNrM cNrM ntarget,7 V2"
)


def standing(game):
    return list(game.state.score), game.state.dealer, game.state.winner


def test_games_corrected_under_the_first_release_replay_as_they_did():
    kept = [json.loads(line) for line in SAMPLE.read_text().splitlines()]
    assert len(kept) > 20
    for each in kept:
        game = notation.read_game(records.unpack(each["record"].encode())[1])
        assert standing(game) == (each["score"], each["dealer"], each["winner"])


@pytest.mark.parametrize("name", ["games.csv", "games.json"])
def test_a_mended_game_is_the_same_from_the_device_to_an_export_and_back(desk, name):
    game = notation.read_game(MENDED.split())
    desk.keep([Record(game)])
    exported = desk.export(name)
    desk.collection.unlink()
    assert desk.take(exported, name=name).stderr == ""
    for each in (game, desk.records()[0].game):
        assert standing(each) == ([3, 0], "S", "")
        assert (each.state.rules["target"], each.state.next_rules["target"]) == (5, 7)


def test_a_paper_sheet_pays_a_british_lone_defence_as_set(desk):
    sheet = "dealer,caller,result,lone_defender\nN,E,euchred,S\n"
    desk.take(sheet, "--set", "game=british", "--set", "lone_defence_points=1")
    assert desk.records()[0].game.state.score == (1, 0)


def test_a_british_lone_defence_in_play_is_exported_as_it_was_entered(desk):
    game = Game("a", {"game": "british", "entry": "caller", "lone_defence_points": 1})
    desk.keep([Record(game.add("dealer", "N").add("call", "E").add("lone_defence", "S"))])
    exported = desk.export()
    desk.collection.unlink()
    desk.take(exported)
    assert desk.records()[0].game.add("result", "euchred").state.score == (1, 0)
