import shutil
from collections import Counter

import pytest
from click.testing import CliRunner

from euchre import EuchreError, Game
from euchre.stats import tallies
from euchre_keeper.commands import transfer
from euchre_keeper.transfer.folder import Folder
from host_tests import needs
from host_tests.rig import QUICK_GAME, Rig
from keeper.storage.store import HERE_FILE, TONIGHT_FILE

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
SWITCH = "hold TR; press Switch partners"
NEW_SERIES = "choose Start a new series; press Yes"
LONER = "TL TL BR TR"


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def evening_of(count, path, **settings):
    assert run(transfer.players, "--here", *NAMES[:count], "--flash", path).exit_code == 0
    device = Rig(path, **settings)
    device.do("choose Switch partners")
    return device


def tonight(shown):
    return {row.pop("name"): tuple(row.values()) for row in shown["tonight"]}


@pytest.mark.parametrize("count", [5, 6, 7])
def test_an_evening_rotates_fairly_through_power_cuts(tmp_path, count):
    device, pairs, out = evening_of(count, tmp_path), set(), set()
    for game in range(count):
        shown = device.do("cut")
        assert sorted(shown["players"] + shown["waiting"]) == NAMES[:count]
        assert all(name in " ".join(shown["text"]) for name in shown["waiting"])
        assert not out & set(shown["waiting"])
        out = set(shown["waiting"])
        pairs |= {frozenset(shown["players"][side::2]) for side in (0, 1)}
        shown = device.do(f"{QUICK_GAME}; wait {game % 2 * 7000}; {SWITCH}")
    assert len(pairs) == 2 * count
    assert Counter(row["games"] for row in shown["tonight"]) == {4: count}
    assert sum(row["loners"] for row in shown["tonight"]) == 3 * count


def test_the_next_table_is_the_same_after_undo_and_when_asked_for_again(tmp_path):
    device = evening_of(6, tmp_path)
    seated = device.see(f"{QUICK_GAME}; {SWITCH}", "players")
    assert device.see(f"UNDO; cut; {SWITCH}", "players") == seated
    assert device.see("choose Switch partners", "players") == seated


def test_cutthroat_rotates_four_who_were_only_seated(tmp_path):
    evening_of(4, tmp_path).files.remove(HERE_FILE)
    device, out = Rig(tmp_path, game="cutthroat", target=5), []
    for _ in range(4):
        out += device.see("", "waiting")
        device.do(f"TL; TL TL TR; TL TL TR; wait 1500; {SWITCH}; cut")
    assert sorted(out) == NAMES[:4]


def test_names_are_ticked_on_the_device_and_a_leaver_is_not_seated(tmp_path):
    run(transfer.players, *NAMES, "--flash", tmp_path)
    device = Rig(tmp_path)
    ticks = "; ".join(f"choose {name}" for name in NAMES[1:6])
    shown = device.do(f"choose Players; choose Who is here; {ticks}; choose Seat them; cut")
    assert (sorted(shown["players"]), shown["waiting"]) == (NAMES[1:5], ["Flo"])
    device.do("TL; choose Players; choose Who is here; choose Bo; UNDO")
    shown = device.do(f"{LONER}; {LONER}; {LONER}; wait 1500; {SWITCH}")
    assert (sorted(shown["players"]), shown["waiting"]) == (NAMES[2:6], [])


@pytest.mark.parametrize(
    ("steps", "onwards"),
    [
        ("hold TR; press Tonight; choose Start a new series; press Yes; UNDO", "press Rematch"),
        ("choose New evening; press Yes; UNDO", "choose Switch partners; TL"),
        (f"press Rematch; choose Records; choose Tonight's series; {NEW_SERIES}", ""),
    ],
)
def test_a_new_evening_leaves_the_last_game_behind(tmp_path, steps, onwards):
    device = evening_of(5, tmp_path)
    assert device.see(f"{QUICK_GAME}; {steps}; cut", "tonight") == []
    shown = device.do(f"{onwards}; {LONER}; {LONER}; {LONER}; wait 7000; cut")
    assert [row["games"] for row in shown["tonight"]] == [1] * 4


def test_undo_brings_the_last_evening_back(tmp_path):
    device = evening_of(4, tmp_path)
    before = device.see(QUICK_GAME, "tonight")
    device.do("hold TR; press Tonight; choose Start a new series; press Yes; UNDO")
    assert device.see("UNDO", "tonight") == before != []


def test_a_new_series_from_over_is_empty_without_names_too(rig):
    rows = rig().see(
        f"{QUICK_GAME}; hold TR; press Tonight; choose Start a new series; press Yes", "rows"
    )
    assert rows[0][1] == "0 of 0"


def test_erasing_past_games_empties_tonight(tmp_path):
    device = evening_of(5, tmp_path)
    device.do(f"{QUICK_GAME}; {SWITCH}; {QUICK_GAME}; {SWITCH}; TL; wait 7000")
    assert device.app.store.erase_archive()
    assert device.see("", "tonight") == []
    for _ in range(3):
        shown = device.do(f"{LONER}; {LONER}; {LONER}; wait 1500; {SWITCH}; TL")
    assert sum(row["games"] for row in shown["tonight"]) == 12


def test_damaged_files_cost_no_game_and_leave_the_series(tmp_path):
    device = evening_of(4, tmp_path)
    before = device.see(f"{QUICK_GAME}; {SWITCH}; {QUICK_GAME}; {SWITCH}; TL; wait 7000", "tonight")
    for name in (HERE_FILE, TONIGHT_FILE):
        device.files.write(name, b"?" * 40)
    assert device.see("cut", "tonight") == before


def test_the_evening_goes_through_backup_and_restore(tmp_path):
    device = evening_of(6, tmp_path / "old")
    before = device.see(f"{QUICK_GAME}; {SWITCH}; {QUICK_GAME}; wait 7000", "tonight", "waiting")
    run(transfer.backup, tmp_path / "b.zip", "--flash", tmp_path / "old")
    run(transfer.restore, tmp_path / "b.zip", "--flash", tmp_path / "new")
    assert Rig(tmp_path / "new").see("", "tonight", "waiting") == before


def test_the_kept_sample_of_an_evening_opens_whole(tmp_path):
    shutil.copytree(needs.ROOT / "host_tests/samples/evening-1", tmp_path / "flash")
    kept = Folder(tmp_path / "flash").read(TONIGHT_FILE)
    device = Rig(tmp_path / "flash")
    shown = device.do("wait 7000")
    assert sum(row["games"] for row in shown["tonight"]) == 8
    assert len(shown["waiting"]) == 1
    assert device.files.read(TONIGHT_FILE) == kept


def test_here_needs_names(tmp_path):
    assert "Name the players" in run(transfer.players, "--here", "--flash", tmp_path).output


def test_a_round_that_is_ended_early_fills_the_cards_and_the_next_is_whole(tmp_path):
    device = evening_of(4, tmp_path, hands=8)
    north, east, south, west = device.see("", "players")
    shown = device.do(f"TL; {LONER}; TR TL TL; TR; choose End round now; cut; wait 20000")
    assert (shown["screen"], shown["score"], shown["winner"]) == ("over", [4, 1], "NS")
    cards = {north: "4 pts, 1 loner", south: "4 pts", east: "1 pt", west: "1 pt"}
    assert dict(shown["rows"]) == cards
    assert tonight(shown)[north] == (1, 1, 4, 1)
    assert "Hand 1 of 8" in device.see("press Rematch", "text")


def test_only_a_round_can_be_ended_and_a_correction_leaves_it_ended():
    with pytest.raises(EuchreError, match="only a round"):
        Game("a").add("dealer", "N").add("end_round")
    game = Game("a", {"hands": 8}).add("dealer", "N").add("points", 2, 0).add("end_round")
    assert game.add("remove", 0).state.winner == "tie"


@pytest.mark.parametrize(
    ("when", "leaver", "loners"), [("From now on", (0, 0, 0, 1), 2), ("Whole game", None, 3)]
)
def test_a_substitute_takes_the_game_and_the_calls_that_they_made(tmp_path, when, leaver, loners):
    device = evening_of(5, tmp_path)
    north = device.see(f"TL; {LONER}", "players")[0]
    device.do(f"choose Players; choose Substitute; press {north}; press Ed; press {when}; cut")
    figures = tonight(device.do(f"{LONER}; {LONER}"))
    assert (figures.get(north), figures["Ed"]) == (leaver, (1, 1, 12, loners))


def test_removing_an_earlier_hand_leaves_later_calls_with_the_substitute():
    game = Game("a").arrange("players", 1, 2, 3, 4).add("dealer", "N").add("points", 1, 0)
    game = game.add("substitute", 5, 2, 3, 4).add("call", "N").add("trump", "clubs")
    found = tallies(game.add("result", "made").add("remove", 0))
    assert found[(5,)].calls == 1
    assert (1,) not in found


def test_hands_before_a_substitute_keep_the_name_of_whoever_played_them(tmp_path):
    device = evening_of(5, tmp_path)
    device.do(f"TL; {LONER}; choose Players; choose Substitute; press Ann; press Ed")
    assert "Ann marched alone!" in device.see("press From now on", "text")
    rows = device.see(f"{LONER}; choose Summary", "rows")
    assert [label for label, _ in rows] == ["1. Ann♠ lone march", "2. Ed♠ lone march"]


def test_a_player_who_comes_back_in_another_seat_is_not_their_own_partner():
    game = Game("a").arrange("players", 1, 2, 3, 4).add("dealer", "N").add("points", 1, 0)
    game = game.add("substitute", 5, 2, 3, 4).add("players", 5, 2, 1, 4)
    assert game.state.players_of(0) == (1, 2, 3, 4)


def test_a_substitute_keeps_the_legs_or_asks_before_the_match_starts_again(tmp_path):
    device = evening_of(5, tmp_path, legs=3)
    ask = "choose Players; choose Substitute; press Ann; press Ed"
    device.do(f"{QUICK_GAME}; TL; {LONER}")
    assert device.see(f"{ask}; press From now on", "legs") == [1, 0]
    shown = device.do(f"UNDO; {ask}; press Whole game")
    assert (shown["screen"], shown["legs"]) == ("ask", [1, 0])
    assert device.see("press Yes", "screen", "legs") == ("deal", [0, 0])


@pytest.mark.parametrize(
    "steps",
    [
        "choose Players; choose No names; cut",
        "choose Players; choose Who is here; choose Ann; UNDO",
        "choose Game; choose Cutthroat; choose Switch partners; choose Game; choose Euchre",
    ],
    ids=["nobody seated", "one has left", "a free seat"],
)
def test_the_start_says_how_to_fill_a_seat_while_someone_waits_for_it(tmp_path, steps):
    device = evening_of(5, tmp_path)
    assert "To take seats:" in device.see(steps, "text")
    text, players = device.see("choose Switch partners", "text", "players")
    assert all(players)
    assert "To take seats:" not in text
