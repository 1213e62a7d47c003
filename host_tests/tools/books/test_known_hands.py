"""Remembering a hand must give what the core gives when it scores every entry afresh."""

import random

import pytest

from euchre import EuchreError, Game
from euchre.hand import Hand
from euchre_keeper.books.known_hands import KnownHands
from host_tests.tools.sheets.test_round_trip import random_record


def everything(state):
    """A hand's field that was never set reads the same as one that was set to its default."""
    blank = {name: value for name, value in vars(Hand).items() if not name.startswith("_")}
    hands = [blank | vars(hand) for hand in (*state.hands, state.hand, *state._surplus)]
    apart = ("hands", "hand", "_surplus", "_waiting", "_finished", "variant")
    names = {*vars(state), "series", "legs", "earlier_players"}.difference(apart)
    return hands, {name: getattr(state, name) for name in names}


def test_remembered_games_are_the_games_that_the_core_scores():
    chance, known = random.Random(8), KnownHands()
    games = [random_record(chance).game for _ in range(300)]
    again = [known.game(g.id, g.rules, g.opening, g.entries) for g in games + games]
    for game, remembered in zip(games + games, again, strict=True):
        plain = Game(game.id, game.rules, game.opening, game.entries)
        assert remembered.entries == plain.entries
        assert everything(remembered.state) == everything(plain.state)
    hands = [id(hand) for game in again for hand in game.state.hands]
    assert len(hands) - len(set(hands)) > 100  # or this would test no sharing


HAND = (("call", "E"), ("trump", "clubs"), ("result", "march"))


def test_a_known_hand_is_still_refused_once_the_game_is_over():
    known, dealer = KnownHands(), (("dealer", "N"),)
    assert known.game("a", {}, (), dealer + HAND * 5).state.score == (0, 10)
    with pytest.raises(EuchreError, match="over"):
        known.game("b", {}, (), dealer + HAND * 6)


@pytest.mark.parametrize("earlier", [(), (("series", 3, 2, 1, 2, 1),), (("legs", 1, 0),)])
@pytest.mark.parametrize("later", [(), (("players", "Bo", "Ann", "Di", "Cy"),)])
def test_players_are_seated_as_the_core_seats_them(earlier, later):
    opening = (*earlier, ("players", "Ann", "Bo", "Cy", "Di"), *later)
    remembered, plain = KnownHands().game("a", {}, opening, ()), Game("a", {}, opening)
    for part in ("players", "series", "legs", "earlier_players"):
        assert getattr(remembered.state, part) == getattr(plain.state, part)


def test_one_player_is_still_refused_two_seats():
    with pytest.raises(EuchreError, match="two seats"):
        KnownHands().game("a", {}, (("players", "Ann", "Bo", "Ann", "Di"),), ())


def test_correcting_one_game_leaves_another_that_shares_its_hands_alone():
    known, entries = KnownHands(), (("dealer", "N"), *HAND)
    first, second = (known.game(id, {}, (), entries) for id in "ab")
    assert first.state.hands[0] is second.state.hands[0]
    mended = first.add("correct", 0).add("call", "N").add("trump", "hearts").add("result", "made")
    assert (mended.state.score, second.state.score) == ((1, 0), (0, 2))
    assert second.state.hands[0].caller == "E"
