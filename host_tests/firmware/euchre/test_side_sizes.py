import pytest

from euchre import EuchreError, Game
from euchre.stats import tallies

SIX = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def table(size, **rules):
    game = Game("g", {"side_size": size} | rules)
    return game.arrange("players", *SIX[: 2 * size]).add("dealer", "N")


def play(game, caller, result, *extras):
    game = game.add("call", caller).add("trump", "hearts")
    for extra in extras:
        game = game.add(*extra)
    return game.add("result", result)


@pytest.mark.parametrize(("size", "dealers"), [(1, "ENENEN"), (2, "ESWNES"), (3, "ESWXYN")])
def test_the_deal_goes_round_every_seat(size, dealers):
    game, seen = table(size), ""
    for _ in dealers:
        game = play(game, "N", "made")
        seen += game.state.dealer
    assert (seen, game.state.score) == (dealers, (6, 0))


def test_two_handed_play_has_no_loners():
    called = table(1, defend_alone="always").add("call", "E").add("trump", "clubs")
    for entry in [("alone",), ("defend_alone", "N")]:
        with pytest.raises(EuchreError):
            called.add(*entry)
    bids = table(1, game="bid").state
    assert bids.variant.bids(bids.rules) == (1, 2, 3, 4, 5, 6)
    assert not table(1).add("points", 4, 0).state.hands[0].is_side_loner


def test_only_a_side_of_three_may_call_as_a_side():
    assert play(table(3), "EWY", "euchred").state.score == (2, 0)
    with pytest.raises(EuchreError):
        table(2).add("call", "EW")


def test_everyone_on_a_side_gets_its_win_points_and_nameless_loner():
    game = table(3)
    for _ in range(3):
        game = play(game, "NSX", "march", ("alone",))
    found = tallies(game)
    for who in [("Ann",), ("Cy",), ("Ed",), ("Ann", "Cy", "Ed")]:
        assert (found[who].wins, found[who].points, found[who].swept) == (1, 12, 3)
    assert (found["Ann",].calls, found["Ann", "Cy", "Ed"].calls, found["Flo",].wins) == (0, 3, 0)
    assert game.rematch("h").state.series == (1, 1, 0, 1, 0, 1, 0)


def test_a_loners_partners_sit_out_and_do_not_lead():
    def alone(caller):
        state = table(3).add("call", caller).add("trump", "clubs").add("alone").state
        return state.variant.sitting_out(state.hand), state.variant.leader(state.hand)

    assert alone("W") == (("E", "Y"), "S")
    assert alone("NSX") == ((), "E")
    assert alone("EWY") == ((), "")


def test_the_size_is_chosen_before_the_first_deal():
    with pytest.raises(EuchreError, match="new game"):
        table(2).with_rule("side_size", 3)
    four = Game("g").arrange("players", *SIX[:4])
    assert four.with_rule("side_size", 1).state.players == ("Ann", "Bo")
    assert four.with_rule("side_size", 3).state.players == (*SIX[:4], "", "")
    assert (
        four.with_rule("side_size", 3).with_rule("game", "cutthroat").state.players[:3] == SIX[:3]
    )


@pytest.mark.parametrize("points", [4, 5, 6])
def test_a_lone_march_pays_what_the_house_says(points):
    game = table(2, lone_march=points)
    assert play(game, "E", "march", ("alone",)).state.score == (0, points)
    assert tallies(game.add("points", 0, points))["Bo",].swept == 1


@pytest.mark.parametrize("points", [2, 3, 4])
def test_a_euchred_loner_pays_what_the_house_says(points):
    assert play(table(2, loner_euchred=points), "E", "euchred", ("alone",)).state.score == (
        points,
        0,
    )


@pytest.mark.parametrize(("taken", "score"), [(6, (6, 0)), (4, (-5, 4))])
def test_bid_euchres_defenders_may_score_only_on_a_set(taken, score):
    game = table(3, game="bid", tricks=8, defenders_score="on_a_set")
    game = game.add("call", "NSX").add("bid", 5).add("trump", "high").add("tricks", taken)
    assert game.state.score == score
