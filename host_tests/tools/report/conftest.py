import itertools

import pytest
from click.testing import CliRunner

from euchre import Game
from euchre_keeper import collection
from euchre_keeper.cli import main


class Club:
    """A collection, and the commands run on it."""

    def __init__(self, folder):
        self.path = folder / "collection.jsonl"
        self.page = folder / "report.html"
        self._ids = map(str, itertools.count())

    def game(self, hands, players=("Ann", "Bob", "Cy", "Dee"), rules=None):
        """`hands` is such as "N made, E alone march, passed", or with bids "N 4 took 5"."""
        game = Game(next(self._ids), rules).add("players", *players).add("dealer", "N")
        for hand in filter(None, hands.split(",")):
            *call, result = hand.split()
            if not call:
                game = game.add("throw_in", result)
                continue
            game = game.add("call", call[0])
            if "took" in call:
                game = game.add("bid", int(call[1]) if call[1].isdecimal() else call[1])
                game = game.add("trump", "hearts").add("tricks", int(result))
                continue
            game = game.add("trump", "hearts")
            game = (game.add("alone") if "alone" in call else game).add("result", result)
        return game

    def keep(self, *played, **details):
        with collection.changing(self.path) as records:
            records.update({game.id: collection.Record(game, **details) for game in played})

    def play(self, *arguments, **options):
        self.keep(self.game(*arguments, **options))

    def run(self, *arguments):
        return CliRunner().invoke(main, [*map(str, arguments), "--collection", str(self.path)])

    def report(self):
        result = self.run("report", "--out", self.page)
        assert result.exit_code == 0, result.output
        return self.page


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)
