"""With one press a hand, a 4 is a loner for everyone on the side."""

import pytest

from euchre.stats import tallies
from keeper.flow.view import longest

GAME = "TL; hold BR; hold BL; BL; hold BL; wait 1500"  # East-West 4, and North-South 4, 2 and 4


def test_the_end_of_the_game_counts_each_sides_fours_and_claims_no_euchres(rig):
    device = rig(entry="points")
    device.do(GAME)
    assert device.app.view.tallies == (("Loners", (2, 1)),)


def test_the_summary_calls_a_four_a_loner(rig):
    device = rig(entry="points")
    device.do(f"{GAME}; press Summary")
    rows = [longest(label) for label, _ in device.app.view.rows]
    assert ["loner" in row for row in rows] == [True, True, False, True]


def test_a_four_is_in_the_partnerships_record_and_in_both_players(rig):
    device = rig(entry="points")
    device.do(GAME)
    found = tallies(device.game.arrange("players", "Ann", "Bo", "Cy", "Di"))
    loners = {who: (tally.loners, tally.swept) for who, tally in found.items() if tally.loners}
    assert [loners[who] for who in [("Ann", "Cy"), ("Ann",), ("Cy",)]] == [(2, 2)] * 3
    assert [loners[who] for who in [("Bo", "Di"), ("Bo",), ("Di",)]] == [(1, 1)] * 3
    assert not any(tally.calls for tally in found.values())


@pytest.mark.parametrize("moved", ["", "choose Device moved; TR"])
@pytest.mark.parametrize(
    ("key", "score"), [("TL", [1, 0]), ("BL", [2, 0]), ("TR", [0, 1]), ("BR", [0, 2])]
)
def test_each_key_adds_to_the_score_on_its_own_side_of_the_screen(rig, moved, key, score):
    device = rig(entry="points")
    device.do(f"TL; {moved}; {key}")
    assert [each.points for each in device.app.view.scores] == score


def test_a_hold_pays_what_a_lone_march_does(rig):
    device = rig(entry="points", lone_march=5)
    assert "Hold +2 for 5" in device.see("TL", "text")
    assert device.see("hold BR; hold BR; wait 1500", "score") == [0, 10]
    assert device.app.view.tallies == (("Loners", (0, 2)),)


def test_two_players_have_no_hold_for_a_loner(rig):
    assert rig(entry="points", side_size=1).see("TL; hold BR", "score") == [0, 2]


def test_the_prompt_says_which_key_to_hold_for_four(rig):
    assert "Hold +2 for 4" in rig(entry="points").see("TL", "text")


def test_switching_it_on_says_how_to_score_four(rig):
    assert rig().see("hold TR; TL", "notice") == "One press a hand / Hold +2 for 4"
