import pytest

from host_tests.record_screens import SCRIPTS, shoot
from keeper.hardware.boards import BOARDS

ENDINGS = {
    "cutthroat": ([10, 2, 2], "N"),
    "british": ([12, 0], "NS"),
    "bid": ([40, -28], "NS"),
    "pepper": ([0, 30], "EW"),
}


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", ENDINGS)
def test_a_whole_game_with_a_power_cut_is_played_on_the_keys_and_archived(game, board, tmp_path):
    (script,) = [script for script in SCRIPTS if script.stem == game]
    device = shoot(script, board, tmp_path)
    device.do("wait 1500; TL TL")
    (archived,) = device.archived()
    assert (list(archived.state.score), archived.state.winner) == ENDINGS[game]


@pytest.mark.parametrize("tricks", [6, 8, 12])
def test_every_bid_and_count_of_tricks_is_on_the_keys_and_nothing_else_is(rig, tricks):
    device = rig(game="bid", tricks=tricks)

    def labels():
        pages = [device.see("press More", "keys") for _ in range(5)]
        return {label for keys in pages for label in keys.values()} - {None, "More"}

    device.do("TL TL")
    assert labels() == {*map(str, range(1, tricks + 1)), "Ptnr's best", "Moon"}
    device.do("cut; TL TL")
    assert {int(label.split()[1][:-1]) for label in labels()} == set(range(tricks + 1))


def test_a_usual_hand_with_bids_takes_four_presses_and_no_trump_one_more(rig):
    device = rig(game="bid")
    assert device.see("TL; TR TL TR TR", "score") == [3, 3]
    assert device.see("TR TR MENU TR", "trump", "leader", "left_bower") == ("high", "E", None)


def test_the_empty_corners_key_does_nothing(rig):
    assert rig(game="cutthroat").see("BL TL BL", "screen", "dealer") == ("deal", "N")


def test_each_game_keeps_its_own_house_rules(rig):
    device = rig(target=11, super_euchre="on")
    assert device.see("choose Game; choose Pepper; cut", "rules")["target"] == 30
    rules = device.see("choose Game; choose Euchre", "rules")
    assert (rules["target"], rules["super_euchre"]) == (11, "on")


def test_undo_goes_back_to_the_last_game_even_after_choosing_another_kind(rig):
    device = rig(entry="points", target=5)
    device.do("TL BL BL BL; wait 1500; BR; choose Game; choose Cutthroat")
    assert device.see("UNDO", "game", "score") == ("euchre", [6, 0])
