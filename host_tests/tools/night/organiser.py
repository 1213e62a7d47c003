"""An organiser who makes the page's requests, and a table that plays on a simulated device."""

import json
import re

from euchre_keeper.books import collection
from euchre_keeper.night import server
from euchre_keeper.night.desk import Desk
from host_tests.rig import Rig
from host_tests.tools.transfer.helpers import run

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max"]
DAY = "2026-03-06"
USUAL = {"date": DAY, "hands": 8, "bye": "average", "bye_points": 0, "minutes": 0}


class Refused(Exception):
    def __init__(self, kind, message):
        super().__init__(f"{kind}: {message}")


class Organiser:
    def __init__(self, path):
        self.path = path
        self.restart()

    def restart(self):
        self.client = server.create_app(Desk(self.path)).test_client()

    @property
    def state(self):
        return self.client.get("/state").json["state"]

    @property
    def night(self):
        return self.state["night"]

    def post(self, action, **fields):
        answer = self.client.post(f"/{action}", json=fields)
        if answer.status_code != 200:
            raise Refused(**answer.json)
        return answer.json

    def begin(self, names, rounds, fixed=False, **settings):
        names = NAMES[:names] if isinstance(names, int) else names
        self.post("begin", names=names, rounds=rounds, fixed=fixed, **USUAL | settings)

    def do(self, action, **fields):
        night = self.night
        return self.post(action, **{"night": night["id"], "seen": night["stamp"]} | fields)["told"]

    def settings(self, **changes):
        night = self.night
        self.do("settings", **night["settings"] | {"rounds": len(night["rounds"])} | changes)

    def table(self, round, table):
        return self.night["rounds"][round - 1]["tables"][table - 1]

    def at_table(self, action, round, table, **fields):
        seen = self.table(round, table)["stamp"]
        self.do(action, **{"round": round, "table": table, "seen": seen} | fields)

    def score(self, round, table, *points, loners=(0, 0, 0, 0), sure=True, **fields):
        self.at_table("score", round, table, points=points, loners=loners, sure=sure, **fields)

    def score_round(self, round, *points):
        for table in self.night["rounds"][round - 1]["missing"]:
            self.score(round, table, *points)

    def totals(self):
        return {line["name"]: line["points"] for line in self.night["standings"]}

    def games(self):
        return collection.read(self.path)

    def run(self, *arguments):
        result = self.attempt(*arguments)
        assert result.exit_code == 0, result.output
        return result

    def attempt(self, *arguments, typed=None):
        return run(*arguments, "--collection", self.path, typed=typed)

    def asked(self, *arguments):
        """The command must ask, and change nothing. Returns the options that say "the same"."""
        before, done = self.path.read_bytes(), self.attempt(*arguments)
        assert (done.exit_code, self.path.read_bytes()) == (1, before), done.output
        assert "add --new" in done.stderr
        assert "keeping every option" in done.stderr
        return re.search(r"--same-as \w+", done.stderr)[0].split()

    def answer_same(self, *arguments):
        return self.run(*arguments, *self.asked(*arguments)).output

    def reported(self):
        """The nights in the season's report."""
        return json.loads(self.run("stats", "--json").stdout)["nights"]

    def agrees_with_the_report(self):
        reported = self.reported()[-1]["standings"]  # First, since the page may mend the file.
        board = [line for line in self.night["standings"] if line["place"]]
        return _places(board) == _places(reported)


def _places(lines):
    return [(line["place"], line["name"], line["points"]) for line in lines]


def play_round(folder, hands):
    """Presses Next round, and plays `hands` such as "N march, E made". Returns who was seated."""
    device = Rig(folder)
    seated = device.see("choose Next round", "players")
    device.do("TL")
    for hand in hands.split(","):
        caller, *result = hand.split()
        keys = {"made": "TL", "march": "TR", "alone march": "BR TR"}[" ".join(result)]
        device.do(f"{'TL' if caller == 'N' else 'TR'} TL {keys}")
    assert device.see("wait 3000", "screen") == "over"
    return seated
