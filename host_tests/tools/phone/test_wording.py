"""A phone has room for whole words and more buttons than a Pico."""

import pytest

from host_tests.tools.phone.hand_held import HandHeld
from host_tests.tools.phone.screens import NAMES


@pytest.fixture
def held(tmp_path):
    return HandHeld(tmp_path / "phone")


def test_the_form_and_the_menu_have_the_same_names_for_the_ways_to_enter_a_hand(held):
    held.touch("Entry: Score only", "Play without names", "Menu", "Full record", "Menu")
    held.touch("House rules")
    (entry,) = [row for row in held.view["rows"] if row["label"] == "Entry"]
    choices = {each["label"]: each["chosen"] for each in entry["choices"]}
    assert choices == {"Full record": True, "No suit": False, "Score only": False}


@pytest.mark.parametrize("trump", ["high", "low"])
def test_no_trump_is_one_touch_like_any_suit(held, trump):
    held.touch("Game: Bid Euchre", "Play without names", "North", "East", "4")
    assert held.view["prompt"] == "Trump?"
    held.touch(f"No trump, {trump}")
    assert (held.view["screen"], held.view["trump"]) == ("play", trump)


@pytest.mark.parametrize(
    ("game", "bid"),
    [("Bid Euchre", "Partner's best"), ("Bid Euchre", "Moon"), ("Pepper", "Little pepper")],
)
def test_a_bid_is_spelt_out(held, game, bid):
    held.touch(f"Game: {game}", "Play without names", "North", "East", "More", bid)
    assert held.view["lines"] == ["East", f"bid {bid.lower()}"]
    held.touch("Spades")
    assert held.view["headline"] == f"East bid {bid.lower()}"


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        (["New game"], ["Yes"]),
        (["Players", "No names"], ["Yes"]),
        (["Players", "Remove a player", "Bo"], ["Yes"]),
        (["Records", "Tonight", "Start a new series"], ["Yes"]),
        (["Settings", "Erase past games"], ["Erase"]),
        (["Renege"], []),
    ],
)
def test_an_answer_is_marked_if_it_loses_something_and_a_player_never_is(held, path, marked):
    held.submit("Yes", *NAMES[1:])
    held.touch("Bo", *["Bo", "Spades", "March +2"] * 5, "Rematch", "Bo", "Spades", "Made +1")
    held.touch("Menu", *path)
    assert [key["label"] for key in held.view["keys"] if key and key["erases"]] == marked


def test_how_to_deal_is_told_in_whole_sentences(held):
    held.touch("Play without names", "Menu", "Reference", "Dealing and bidding")
    told = [row["label"] for row in held.view["rows"]]
    assert told[1] == "Deal 5 each, in twos and threes. Turn up the next card."
    assert all(part.endswith(".") for part in told)
