"""A draw goes to a device, its rounds are played on the keys, and they are pulled."""

import json
import random
import shutil

import pytest

from euchre_keeper.books import collection
from host_tests import needs
from host_tests.rig import QUICK_GAME, Rig
from host_tests.tools.transfer.helpers import Table, game, refusal, run
from keeper.flow.menus import main

DAY = "2026-03-06"
ONE, TWO, THREE = (
    ["Ann", "Bo", "Cy", "Di"],
    ["Ed", "Ann", "Flo", "Gus"],
    ["Di", "Gus", "Bo", "Ed"],
)
OTHERS = ["Hal", "Ida", "Jo", "Kit"]
HAND = "TL TL TR"  # North marches.
PLAY = f"TL; {HAND}; {HAND}; wait 2000"
MARCHES = f"{HAND}; " * 5 + "wait 2000"  # From the deal to 10-0.
NEXT = "hold TR; press Next round"


class Night:
    """Table 2's device, in rounds of two hands."""

    def __init__(self, folder):
        self.path, self.file = folder / "flash", folder / "draw.jsonl"
        self.club = folder / "club.jsonl"

    def send(self, *seatings, options=()):
        rounds = [
            {"round": number, "tables": [OTHERS, seating] if seating else [OTHERS], "byes": []}
            for number, seating in enumerate(seatings, 1)
        ]
        self.file.write_text("".join(json.dumps(each) + "\n" for each in rounds))
        return self.send_file(*options)

    def send_file(self, *options):
        usual = "--table", 2, "--hands", 2, "--date", DAY, "--flash", self.path
        return run("send", self.file, *usual, *options)

    def start(self, *seatings):
        result = self.send(*seatings or (ONE, TWO, THREE))
        assert result.exit_code == 0, result.output
        return Rig(self.path)

    def pull(self):
        self.said = run("pull", "--flash", self.path, "--collection", self.club).output
        return list(collection.read(self.club).values())

    def results(self):
        return [
            (record.round, list(record.game.state.players), record.game.state.score)
            for record in self.pull()
            if record.night
        ]


@pytest.fixture
def night(tmp_path):
    return Night(tmp_path)


def seated(shown):
    return shown["text"][1:3], shown["players"]


def labels(device):
    return [label for label, _, _ in main.items(device.app.session)]


def test_a_night_is_seated_round_by_round_and_pulled_with_its_place_and_date(night):
    device = night.start()
    assert "Next round" in device.see("", "text")
    for number, seating in enumerate((ONE, TWO, THREE), 1):
        shown = device.do(f"{NEXT}; cut")
        assert seated(shown) == ([f"Round {number}", "Table 2"], seating)
        assert device.see(f"{PLAY}; cut", "screen") == "over"
    assert device.see("", "keys")["TL"] == "Rematch"
    assert "Next round" not in labels(device)
    assert night.results() == [("1", ONE, (4, 0)), ("2", TWO, (4, 0)), ("3", THREE, (4, 0))]
    assert {(each.night, each.date, each.table) for each in night.pull()} == {(DAY, DAY, "2")}
    assert "0 updated, 3 unchanged" in night.said


def test_the_key_that_was_rematch_seats_the_next_round_and_undo_comes_back(night):
    device = night.start()
    assert device.see(f"{NEXT}; {PLAY}; TL", "players") == TWO
    shown = device.do("cut; UNDO")
    assert (shown["screen"], shown["notice"]) == ("over", "Undid: Next round")
    assert device.see("UNDO", "screen", "score") == ("play", [2, 0])
    assert device.see(f"TL; wait 2000; TL; {PLAY}", "players") == TWO
    assert night.results() == [("1", ONE, (3, 0)), ("2", TWO, (4, 0))]


def test_new_game_asks_and_a_game_between_rounds_does_not_lose_the_place(night):
    device = night.start()
    assert device.see(f"{NEXT}; {PLAY}; press New game", "text") == ["Round 2 is next."]
    assert device.see(f"press Other game; {QUICK_GAME}; cut; {NEXT}", "players") == TWO
    assert night.results() == [("1", ONE, (4, 0))]


def test_players_who_deal_without_seating_the_round_are_asked(night):
    device = night.start()
    assert device.see("TL", "text") == ["Round 1 is next."]
    assert device.see(f"press Next round; {PLAY}", "players") == ONE
    assert night.results() == [("1", ONE, (4, 0))]


def test_a_warm_up_does_not_run_on_into_the_first_round(night):
    Rig(night.path).do(QUICK_GAME)
    device = night.start()
    assert device.see("press New game; TR; press Other game", "dealer") == "E"
    assert device.see(f"{MARCHES}; press Rematch", "text") == ["Round 1 is next."]
    assert device.see("press Next round", "players") == ONE


def test_next_round_twice_asks_before_it_skips_one(night):
    device = night.start()
    shown = device.do(f"{NEXT}; {PLAY}; TL; choose Next round")
    assert shown["text"] == ["Round 2 is not played.", "Skip it?"]
    assert device.see("press No; UNDO", "players") == TWO


def test_a_redraw_of_only_the_rounds_to_come_carries_on(night):
    night.start().do(f"{NEXT}; {PLAY}")
    shown = night.start(None, THREE).do("wait 20000; TL")
    assert (shown["players"], shown["notice"]) == (THREE, None)


def test_send_says_when_a_trial_has_used_up_a_round(night):
    assert "already" not in night.send(ONE, TWO).output
    Rig(night.path).do(f"{NEXT}; {PLAY}; choose End the night; press Yes")
    assert "played 1 round of this night already" in night.send(ONE, TWO).output
    assert Rig(night.path).see("", "notice").startswith("Table 2, round 2")
    assert "already" not in night.send(ONE, TWO, options=("--night", "evening")).output
    assert Rig(night.path).see("TL", "players") == ONE


def test_a_redraw_leaves_a_round_that_has_begun_and_reseats_one_that_has_not(night):
    night.start().do(f"{NEXT}; TL; {HAND}")
    device = night.start(THREE, THREE, ONE)
    assert device.see(f"{HAND}; wait 2000", "players", "score") == (ONE, [4, 0])
    assert device.see("TL", "players") == THREE
    shown = night.start(ONE, TWO, ONE).do("")
    assert seated(shown) == (["Round 2", "Table 2"], TWO)
    assert shown["notice"].startswith("A new draw")
    assert night.start(ONE, None, THREE).see(NEXT, "players") == THREE


def test_a_substitute_seated_before_the_deal_stays_through_a_power_cut(night):
    device = night.start()
    device.do(NEXT)
    device.app._commit(device.app._outcome(device.app.session.arrange("players", 7, 2, 3, 4)))
    device.do(f"wait 100; cut; {PLAY}")
    assert night.results() == [("1", ["Gus", *ONE[1:]], (4, 0))]


def test_a_round_on_paper_is_passed_over_and_can_still_be_chosen(night):
    device = night.start()
    assert device.see(f"{NEXT}; choose Next round; press Yes; {PLAY}", "players") == TWO
    assert device.see(f"choose Choose round; choose Round 1; {PLAY}; TL", "players") == THREE
    assert [number for number, _, _ in night.results()] == ["2", "1"]


def test_a_round_that_is_started_again_has_one_result(night):
    device = night.start()
    shown = device.do(f"{NEXT}; TL; {HAND}; choose New game; press Yes")
    assert seated(shown) == (["Round 1", "Table 2"], ONE)
    assert night.results() == []
    device.do(PLAY)
    assert night.results() == [("1", ONE, (4, 0))]


@pytest.mark.parametrize("pulled_between", [False, True])
def test_a_round_that_is_played_again_counts_once(night, pulled_between):
    device = night.start()
    device.do(f"{NEXT}; {PLAY}")
    if pulled_between:
        night.pull()
    device.do(f"choose Choose round; choose Round 1; press Yes; TL; {HAND}; TL TL TL")
    assert night.results() == [("1", ONE, (3, 0))]
    assert "Round 1 was played again" in night.said
    assert len(night.pull()) == 1


def test_a_correction_after_the_end_reaches_the_pulled_round(night):
    device = night.start()
    device.do(f"{NEXT}; {PLAY}; TL")
    night.pull()
    device.do("UNDO; UNDO; TL")
    assert night.results() == [("1", ONE, (3, 0))]


@pytest.mark.parametrize(
    "leaving",
    [
        f"{NEXT}; {PLAY}; TL; {PLAY}; press Rematch",
        f"{NEXT}; {PLAY}; TL; choose End the night; press Yes",
        f"{NEXT}; {PLAY}; TL; choose New evening; press Yes",
        f"{NEXT}; choose New game; press Other game",
        f"{NEXT}; choose Switch partners",
        f"{NEXT}; UNDO; choose New game",
    ],
)
def test_the_tables_own_rules_come_back(night, leaving):
    own = Rig(night.path, hands=1, legs=3, stick_the_dealer="off")
    rules = own.see(f"TL; {HAND}; wait 2000; TL; {HAND}; wait 2000", "rules")
    assert night.start(ONE, TWO).see(f"{leaving}; cut", "rules") == rules


def test_a_round_is_euchre_under_the_tables_other_rules(night):
    Rig(night.path, stick_the_dealer="off")
    Rig(night.path, game="cutthroat")
    rules = night.start().see(NEXT, "rules")
    assert (rules["game"], rules["hands"], rules["stick_the_dealer"]) == ("euchre", 2, "off")


def test_a_match_is_not_dropped_unasked(night):
    Rig(night.path, legs=3).do(QUICK_GAME)
    device = night.start()
    assert "The match is not over." in device.see("TL", "text")
    assert "The match is not over." in device.see(f"press No; {NEXT}", "text")
    assert device.see("press Yes", "players") == ONE


def test_a_draw_that_is_left_goes_quiet_and_one_that_is_finished_goes(night):
    own_games = f"{QUICK_GAME}; press New game; " * 2 + QUICK_GAME
    device = night.start(ONE, TWO)
    device.do(f"{NEXT}; {PLAY}; press New game; press Other game; {QUICK_GAME}")
    device.do(f"press Rematch; press Other game; {MARCHES}; press Rematch; press Other game")
    device.do(f"{MARCHES}; cut")
    assert device.see("hold TR", "keys")["TL"] == "Switch partners"
    device.do(f"press Back; choose Next round; {PLAY}; press New game; {own_games}")
    assert device.files.size("data/draw") is None
    assert [number for number, _, _ in night.results()] == ["1", "2"]


def test_next_weeks_draw_starts_from_its_first_round(night):
    night.start().do(f"{NEXT}; {PLAY}; TL; {PLAY}; TL")
    night.send(THREE, ONE, options=("--date", "2026-03-13"))
    shown = Rig(night.path).do(f"{NEXT}; press Yes")
    assert (seated(shown), shown["tonight"]) == ((["Round 1", "Table 2"], THREE), [])


def test_names_that_a_device_cannot_hold_are_still_credited(night):
    long = "Bartholomew " * 4
    seating = ["李明", "Nguyễn", long + "One", long + "Two"]
    Table(night.path, "Nguyen", "Player 1")
    assert "shows Nguyễn as Nguyen 2" in night.send(seating).output
    roster = Table(night.path).roster()
    night.start(seating).do(f"{NEXT}; {PLAY}")
    assert Table(night.path).roster() == roster
    assert night.results() == [("1", seating, (4, 0))]


def test_a_full_roster_gives_up_those_who_have_not_played_for_longest(night):
    members = [f"Member {number:02}" for number in range(1, 65)]
    Table(night.path, *members).save(game("old", (1, 2, 4, 5)))
    said = night.send([*ONE[:2], *members[5:7]]).output
    assert "no longer lists Member 03, Member 08." in said
    Rig(night.path).do(f"{NEXT}; press Yes; {PLAY}")
    assert night.results() == [("1", [*ONE[:2], *members[5:7]], (4, 0))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Table 2 does not play"),
        ("Ann, Bo", "line 1, is not a round"),
        ('{"round": 1, "tables": [[1, 2, 3, 4]], "byes": []}', "line 1, is not a round"),
        ('{"round": 1, "tables": [], "byes": []}\n' * 2, "round 1 twice"),
        ('{"round": 1, "tables": [[], ["A", "a", "B", "C"]], "byes": []}', "four different"),
    ],
)
def test_a_bad_draw_is_refused_and_nothing_is_written(night, text, message):
    night.file.write_text(text)
    assert message in refusal(night.send_file())
    assert Table(night.path).files() == {}


def test_a_draw_that_powershell_saved_is_the_same_draw(night):
    night.send(ONE)
    clean = Table(night.path).files()
    night.file.write_text(night.file.read_text(), encoding="utf-16", newline="\r\n")
    assert night.send_file().exit_code == 0
    assert Table(night.path).files() == clean


def test_a_damaged_draw_is_reported_once_and_the_round_goes_on(night):
    night.start().do(f"{NEXT}; TL; {HAND}")
    Table(night.path).garble("data/draw", b"1,2", b"2,1")
    device = Rig(night.path)
    assert "The draw is damaged" in device.see("", "notice")
    assert "damaged" not in device.see(f"{HAND}; cut", "notice")
    assert night.results() == [("1", ONE, (4, 0))]


def test_a_backup_carries_the_night_to_a_spare_device(night, tmp_path):
    night.start().do(f"{NEXT}; {PLAY}; TL; TL")
    run("backup", tmp_path / "b.zip", "--flash", night.path)
    run("restore", tmp_path / "b.zip", "--flash", tmp_path / "spare")
    assert Rig(tmp_path / "spare").see(f"{HAND}; {HAND}; wait 2000; TL", "players") == THREE


def test_an_export_keeps_a_rounds_place(night, tmp_path):
    night.start().do(f"{NEXT}; {PLAY}")
    (pulled,) = night.pull()
    run("export", "--collection", night.club, "--out", tmp_path / "out.csv")
    run("import", tmp_path / "out.csv", "--collection", tmp_path / "other.jsonl")
    (again,) = collection.read(tmp_path / "other.jsonl").values()
    assert (again.date, again.origin) == (DAY, pulled.origin)


def test_version_1_of_a_night_opens_whole(night):
    shutil.copytree(needs.ROOT / "host_tests/samples/draw-1", night.path)
    device = Rig(night.path)
    rows = device.see("choose Choose round", "rows")
    assert rows == [["Round 1", "played"], ["Round 2", "played"], ["Round 4", "now"]]
    assert device.see("UNDO; choose End the night; press Yes", "rules")["legs"] == 3
    assert night.results() == [("1", ONE, (4, 0)), ("2", ["李明", *TWO[1:]], (4, 0))]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_a_round_has_its_own_players_and_one_result(night, seed):
    chance, device = random.Random(seed), night.start(*[ONE, TWO, THREE] * 3)
    own = device.see("", "rules")
    device.do(f"{NEXT}; {PLAY}")
    for _ in range(60):
        offered = {"Next round", "New game", "End round now", "Redo"} & set(labels(device))
        steps = ["TL", "BR", "UNDO", "cut", *(f"choose {each}" for each in sorted(offered))]
        steps += [HAND] * 8 * (device.app.view.screen == "deal")
        if device.do(f"{chance.choice(steps)}; wait 1500")["screen"] in ("menu", "ask"):
            device.do("TL" if device.app.view.screen == "ask" else "UNDO")
        assert device.game.house_rules == own
        if chance.random() < 0.1:
            night.pull()
    results = night.results()
    assert len({number for number, _, _ in results}) == len(results) > 1
    assert all(players == (THREE, ONE, TWO)[int(number) % 3] for number, players, _ in results)


def test_a_table_of_128_players_fits_a_device_for_16_rounds_and_says_why_not_for_more(tmp_path):
    def send(rounds):
        night = Night(tmp_path)
        drawn = run("draw", "--players", 128, "--rounds", rounds, "--seed", 1, "--json")
        night.file.write_text(drawn.stdout)
        return night.send_file()

    assert "a device holds 64" in refusal(send(18))
    assert send(16).exit_code == 0
