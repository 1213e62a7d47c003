"""A game that is defined here alone works from the keys to the report."""

import json

import pytest

from euchre import EuchreError, Game, games
from euchre.games.outside import register
from euchre.games.variant import CALL, RESULT, TRUMP, Step, Variant
from euchre.table import SUITS
from euchre_keeper.books import collection
from host_tests.rig import Rig
from host_tests.tools.transfer.helpers import run
from keeper.hardware.boards import BOARDS

STAKE = Step("stake", question=("Playing for?",), answers=("single", "double"))
ACES = Step("aces", after_result=True, answers=(0, 1, 2, 3, 4), said="Held {} aces")


class Stars(Variant):
    """The caller names a stake, and the makers score for each ace that they held."""

    name = "stars"
    title = "Lucky Stars"
    settings = Variant.settings + ("ace_points",)
    own_settings = {"ace_points": (1, range(4))}
    steps = (CALL, STAKE, TRUMP, RESULT, ACES)
    trumps = SUITS + ("stars",)
    words = {"stars": "All stars", "ace_points": "Each ace", "ace_points=0": "Nothing"}
    has_points_keys = has_renege = False

    def points(self, hand):
        stake = 2 if STAKE.value(hand) == "double" else 1
        if hand.result == "euchred":
            return self.award(hand, hand.caller, 0, 2 * stake)
        aces = ACES.value(hand) or 0
        return self.award(hand, hand.caller, stake + aces * hand.rules["ace_points"])

    def scoring(self, rules):
        return [("Made", "the stake"), ("ace_points", rules["ace_points"])]


NAMES = ("Ann", "Bob", "Cy", "Dee")
SEATING = "choose Players; choose Seat everyone; press Ann; press Bob; press Cy"
# With aces at 2: East is euchred for 2, and North makes a double with 4 aces for 10.
FIRST_HAND = "TR; press Single; TL; press Euchred +2; press 0"
SECOND_CALL = "TL; press Double; choose All stars"
SECOND_ENDING = "press Made +2; press More; press 4; wait 1500"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(games, "GAMES", games.GAMES)
    for table in ("TITLES", "registered", "_loaded"):
        monkeypatch.setattr(games, table, dict(getattr(games, table)))
    register(Stars())


def succeed(*arguments):
    done = run(*arguments)
    assert done.exit_code == 0, done.output
    return done.stdout


def seated(flash, board="oled"):
    succeed("players", *NAMES, "--flash", flash)
    device = Rig(flash, board)
    device.do("choose Game; choose Lucky Stars")
    device.app.change_settings({"ace_points": 2})
    device.do(f"{SEATING}; TL")
    return device


@pytest.fixture
def club(tmp_path):
    """A collection with one finished game, and one that was left in the middle of a hand."""
    flash, club = tmp_path / "flash", tmp_path / "club.jsonl"
    device = seated(flash)
    device.do(f"{FIRST_HAND}; {SECOND_CALL}; {SECOND_ENDING}; press Rematch; {SECOND_CALL}")
    device.do("choose New game; press Yes; TL; wait 1500")
    succeed("pull", "--flash", flash, "--collection", club)
    return club


@pytest.mark.parametrize("board", BOARDS)
def test_it_is_played_on_the_keys_resumed_and_archived(tmp_path, board):
    device = seated(tmp_path, board)
    device.do(f"{FIRST_HAND}; {SECOND_CALL}")
    assert device.app.view.headline[0] == "Ann called: All stars"
    games.forget_all_but([])
    assert device.see("cut", "game", "score", "trump") == ("stars", [2, 0], "stars")
    assert device.see(SECOND_ENDING, "score", "screen") == ([12, 0], "over")
    played = device.game
    device.do("press Rematch; TL; wait 1500")
    (archived,) = device.archived()
    assert (archived.entries, archived.rules) == (played.entries, played.rules)


def test_its_screens_use_its_words(tmp_path):
    device = seated(tmp_path)
    device.do("TR")
    assert device.app.view.lines == ("Playing for?",)
    device.do("press Single; UNDO")
    assert device.app.view.notice == "Undid: Stake? single"
    device.do(f"UNDO; {SECOND_CALL}; press Made +2; press 2; wait 1500; UNDO")
    assert device.app.view.notice == "Undid: Held 2 aces"
    device.do("press 2; choose Summary")
    assert device.app.view.rows[0][0][0] == "1. Ann All stars made"
    device.do("UNDO; choose Reference; choose Scoring")
    assert ("Each ace", "2") in device.app.view.rows
    assert device.see("UNDO; choose House rules; choose Each ace", "screen") == "menu"


def test_the_device_counts_its_records(tmp_path):
    device = seated(tmp_path)
    device.do(f"{FIRST_HAND}; {SECOND_CALL}; {SECOND_ENDING}; press Rematch; TL; wait 1500")
    rows = device.see("choose Records; choose Player records; press Ann; wait 1000", "rows")
    assert rows[:2] == [["Games won", "1 of 1"], ["Calls", "1"]]


@pytest.mark.parametrize("suffix", ["csv", "json"])
def test_it_is_pulled_exported_and_imported_again(club, tmp_path, suffix):
    sheet, copy = tmp_path / f"games.{suffix}", tmp_path / "copy.jsonl"
    succeed("export", "--out", sheet, "--collection", club)
    succeed("import", sheet, "--collection", copy)

    def facts(path):
        states = [record.game.state for record in collection.read(path).values()]
        return [
            (state.score, state.players, [vars(hand) for hand in (*state.hands, state.hand)])
            for state in states
        ]

    assert [score for score, _, _ in facts(club)] == [(12, 0), (0, 0)]
    assert facts(copy) == facts(club)
    if suffix == "csv":  # The rows told it all, so they can be edited.
        assert "entries" not in sheet.read_text("utf-8")


def test_it_has_a_league_in_the_report(club, tmp_path):
    page = tmp_path / "report.html"
    succeed("report", "--out", page, "--collection", club)
    text = page.read_text("utf-8")
    assert "euchred, stake: single, Held 0 aces" in text
    assert "made, stake: double, Held 4 aces" in text
    assert "Lucky Stars" in text
    assert "Sweep rate" not in text
    assert succeed("stats", "--collection", club).startswith("Lucky Stars: 2 games")


def test_a_paper_sheet_is_scored_under_its_settings_or_told_what_is_missing(tmp_path):
    sheet, options = tmp_path / "paper.csv", ("--set", "ace_points=3", "--set", "game=stars")
    own = '"{""own"":[[""stake"",""single""],[""aces"",1]]}"'
    sheet.write_text(f"caller,trump,result,record\nN,All Stars,made,{own}\n")
    assert json.loads(succeed("score", sheet, "--json", *options))["score"] == [4, 0]
    sheet.write_text("caller,trump,result\nN,stars,made\n")
    assert "line 2: the hand needs its stake" in run("score", sheet, *options).stderr


@pytest.mark.parametrize(
    "entry", [("stake", "treble"), ("stake",), ("aces", 1), ("trump", "stars"), ("alone",)]
)
def test_its_declarations_refuse_what_cannot_be(entry):
    with pytest.raises(EuchreError):
        Game("g", {"game": "stars"}).add("dealer", "N").add("call", "E").add(*entry)


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"name": "bid"}, "already"),
        ({"name": "other", "settings": ("target",)}, "'hands'"),
        ({"name": "other", "own_settings": {}}, "'ace_points' is not in"),
        ({"name": "other", "steps": (CALL, Step("stake"))}, "needs answers"),
        ({"name": "other", "steps": (CALL, Step("legs", answers=(1, 2)))}, "already uses"),
        ({"name": "other", "steps": (CALL, Step("stake", answers="high"))}, "in place of a tuple"),
    ],
)
def test_a_game_that_could_not_work_is_not_registered(declared, message):
    before = games.GAMES
    with pytest.raises(EuchreError, match=message):
        register(type("Other", (Stars,), declared)())
    assert before == games.GAMES
