"""The club's keeper at a command line, and the sheets and devices that reach them."""

from typing import NamedTuple

from euchre import Game
from host_tests.tools.night.organiser import Organiser
from host_tests.tools.transfer.helpers import Table

FOUR = ("Ann", "Bo", "Cy", "Di")


class Row(NamedTuple):
    date: str
    label: object
    ns: int
    ew: int
    players: tuple = FOUR

    @property
    def result(self):
        return self.date, self.players, (self.ns, self.ew)


def rows(date, *scores):
    return [Row(date, number, *score) for number, score in enumerate(scores, 1)]


def played(id, ns, ew, seats=(1, 2, 3, 4)):
    """A device's game, won a point at a time."""
    game = Game(id).arrange("players", *seats).add("dealer", "N")
    for points, seat in sorted([(ns, "N"), (ew, "E")]):
        for _ in range(points):
            game = game.add("call", seat).add("trump", "clubs").add("result", "made")
    return game


class Keeper(Organiser):
    def sheet(self, name, games, heading="game"):
        lines = [f"date,{heading},north,east,south,west,ns_score,ew_score"]
        lines += [",".join(map(str, [*row[:2], *row.players, row.ns, row.ew])) for row in games]
        return self.file(name, "\n".join(lines))

    def file(self, name, text):
        self.path.with_name(name).write_text(text, "utf-8")
        return self.path.with_name(name)

    def take(self, name, games, *options):
        return self.run("import", self.sheet(name, games), *options).output

    def device(self, name, *scores):
        games = [played(f"{name}{at}", *score) for at, score in enumerate(scores)]
        return Table(self.path.with_name(name), *FOUR).save(games[-1], archived=games[:-1]).path

    def results(self):
        records = self.games().values()
        return sorted((r.date, r.game.state.players, r.game.state.score) for r in records)

    def has(self, games):
        return self.results() == sorted(row.result for row in games)
