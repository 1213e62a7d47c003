import itertools
import json

import pytest
from click.testing import CliRunner

from euchre import Game
from euchre_keeper.books import saving
from euchre_keeper.books.record import Record
from euchre_keeper.cli import main
from host_tests.browsing import browser as browser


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

    def final(self, result):
        """Such as "Ann Bo 10 8 Cy Di", where Ann and Bo are partners."""
        north, south, ours, theirs, east, west = result.split()
        game = Game(next(self._ids)).add("players", north, east, south, west)
        return game.add("final", int(ours), int(theirs))

    def card(self, name, points):
        return Game(next(self._ids)).add("players", name, "", "", "").add("card", points)

    def night(self, date, *results, **details):
        self.keep(*map(self.final, results), date=date, **details)

    def keep(self, *played, **details):
        with saving.changing(self.path) as records:
            records.update({game.id: Record(game, **details) for game in played})

    def play(self, *arguments, **options):
        self.keep(self.game(*arguments, **options))

    def run(self, *arguments):
        return CliRunner().invoke(main, [*map(str, arguments), "--collection", str(self.path)])

    def stats(self, *options):
        """Of a collection with one league."""
        result = self.run("stats", "--json", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def report(self):
        result = self.run("report", "--out", self.page)
        assert result.exit_code == 0, result.output
        return self.page


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)


@pytest.fixture
def visit(browser, club):
    """Opens the club's report on a phone. Any request or error fails the test."""
    pages, requests, errors = [], [], []

    def visit(width=375, **options):
        page = browser.new_page(viewport={"width": width, "height": 700}, offline=True, **options)
        pages.append(page)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda note: note.type == "error" and errors.append(note.text))
        page.goto(club.report().as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert {url.partition("#")[0] for url in requests} == {club.page.as_uri()}
    assert not errors
