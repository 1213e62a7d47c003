"""A keeper's random season, against a list of the games that were really played."""

from copy import deepcopy
from datetime import date, timedelta
from random import Random

import pytest

from host_tests.tools.books.importing.keeper import FOUR, Row, played
from host_tests.tools.transfer.helpers import Table


class Season:
    """Only `second_sitting` and a pull of a sheet's games may be asked about."""

    def __init__(self, club, chance):
        self.club, self.chance, self.weeks, self.count = club, chance, 0, 0
        self.played = {}  # each game under a number, as it now stands
        self.removed = set()
        self.files = {}  # the numbers of the games in each sheet
        self.devices = {}  # likewise
        self.drawn = set()

    def new_games(self, count, day=None):
        self.weeks += not day
        day = day or str(date(2025, 1, 7) + timedelta(weeks=self.weeks))
        numbers = list(range(self.count, self.count + count))
        self.count += count
        for number in numbers:
            score = self.chance.sample([10, self.chance.randrange(10)], 2)
            self.played[number] = Row(day, number + 1, *score, tuple(self.chance.sample(FOUR, 4)))
        return numbers

    def sheet(self, name):
        heading = "round" if self.files[name][0] in self.drawn else "game"
        return self.club.sheet(name, [self.played[n] for n in self.files[name]], heading)

    def write(self, numbers, *options, name=None):
        name = name or f"{len(self.files)}.csv"
        self.files[name] = list(numbers)
        self.club.run("import", self.sheet(name), *options)

    def pick(self, wanted=lambda name: True):
        names = [name for name in self.files if self.files[name][0] not in self.drawn]
        names = list(filter(wanted, names))
        return self.chance.choice(names) if names else None

    def weekly(self):
        self.write(
            self.new_games(self.chance.randint(1, 5)), name=self.chance.choice([None, "w.csv"])
        )

    def grow(self):
        if name := self.pick(self.is_the_only_source):
            day = self.chance.choice([None, self.played[self.files[name][-1]].date])
            if not (day and self.is_shared(day, name)):
                self.write(self.files[name] + self.new_games(2, day), name=name)

    def is_shared(self, day, name):
        return any(row.date == day and n not in self.files[name] for n, row in self.played.items())

    def is_the_only_source(self, name):
        sources = [*self.files.values(), *self.devices.values()]
        return sum(not set(self.files[name]).isdisjoint(each) for each in sources) == 1

    def copy(self):
        if name := self.pick():
            self.write(self.files[name])

    def again(self):
        if name := self.pick():
            self.write(self.files[name], *self.chance.choice([[], ["--replace"]]), name=name)

    def correct(self):
        """On every sheet that has the game, as a careful keeper would."""
        if name := self.pick():
            number = self.chance.choice(self.files[name])
            row = self.played[number]
            self.played[number] = row._replace(ns=row.ew, ew=row.ns)
            for each in [each for each in self.files if number in self.files[each]]:
                self.write(self.files[each], "--replace", name=each)

    def delete_a_row(self):
        if name := self.pick(lambda it: self.is_the_only_source(it) and len(self.files[it]) > 1):
            del self.played[self.files[name].pop(self.chance.randrange(len(self.files[name])))]
            self.write(self.files[name], "--replace", name=name)

    def second_sitting(self):
        if name := self.pick():
            day = self.played[self.files[name][0]].date
            self.write(self.new_games(2, day), "--new")

    def pull(self):
        numbers, name = self.new_games(3), f"device{self.count}"
        order = self.chance.choice(["alone", "paper first", "paper after"])
        games = []
        for number in numbers:
            row = self.played[number]
            seats = [FOUR.index(player) + 1 for player in row.players]
            games.append(played(f"g{number}", row.ns, row.ew, seats))
        device = Table(self.club.path.with_name(name), *FOUR).save(games[-1], archived=games[:-1])
        pull = "pull", "--flash", device.path, "--date", row.date
        if order == "paper first":
            self.write(numbers)
        (self.club.answer_same if order == "paper first" else self.club.run)(*pull)
        self.devices[name] = numbers
        if order == "paper after":
            self.write(numbers)

    def pull_again(self):
        for name in self.devices:
            self.club.run("pull", "--flash", self.club.path.with_name(name))

    def night(self):
        numbers = self.new_games(3)
        self.club.begin(list(FOUR), 3, date=self.played[numbers[0]].date)
        for round, number in enumerate(numbers, 1):
            seats = tuple(self.club.table(round, 1)["seats"])
            row = self.played[number] = self.played[number]._replace(label=round, players=seats)
            if self.chance.random() < 0.6:
                self.club.score(round, 1, row.ns, row.ew)
        self.drawn.update(numbers)
        self.write(numbers)

    def remove(self):
        results = [row.result for row in self.played.values()]
        lone = [n for n, row in self.played.items() if results.count(row.result) == 1]
        if numbers := sorted(set(lone) - self.removed):
            self.removed.add(number := self.chance.choice(numbers))
            for id, record in self.club.games().items():
                state = record.game.state
                if (record.date, state.players, state.score) == self.played[number].result:
                    self.club.run("remove", id)

    def undo(self):
        before = deepcopy((self.played, self.removed, self.files))
        self.chance.choice([self.weekly, self.grow, self.delete_a_row, self.remove])()
        if self.counted() != [before[0][n] for n in before[0] if n not in before[1]]:
            self.club.run("undo")
            self.played, self.removed, self.files = before

    def counted(self):
        return [row for number, row in self.played.items() if number not in self.removed]


STEPS = (
    "weekly grow copy again correct delete_a_row second_sitting pull pull_again night remove undo"
)


@pytest.mark.parametrize("seed", range(12))
def test_the_collection_always_holds_the_games_that_were_played(club, seed):
    season, steps = Season(club, Random(seed)), []
    for _ in range(25):
        steps.append(season.chance.choice(STEPS.split()))
        getattr(season, steps[-1])()
        assert club.results() == sorted(row.result for row in season.counted()), steps
