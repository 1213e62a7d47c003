"""Scoresheets of Cutthroat, British, Bid Euchre and Pepper."""

import pytest

BIDS = "caller,bid,trump,tricks\n"
THREE = "north,east,south,west,caller,result,n_score,e_score,s_score,w_score\n"


def playing(game, *rules):
    return [word for rule in (f"game={game}", *rules) for word in ("--set", rule)]


@pytest.mark.parametrize(
    ("game", "bid", "tricks", "score"),
    [
        ("bid", "4", 5, [5, 1]),
        ("bid", "4.0", 3, [-4, 3]),
        ("bid", "Partner’s best", 6, [12, 0]),
        ("bid", "partners_best", 5, [-12, 1]),
        ("bid", "Moon", 0, [-24, 6]),
        ("pepper", "little-pepper", 6, [6, 0]),
        ("pepper", "Big Pepper", 6, [12, 0]),
    ],
)
def test_bids_are_read_as_people_write_them(desk, game, bid, tricks, score):
    assert desk.score(f"{BIDS}N,{bid},♥,{tricks}", *playing(game))[0]["score"] == score


def test_plain_no_trump_is_high(desk):
    written = ["no trump", "NT", "High", "low", "no trump low", "No-trump (low)", "H"]
    desk.take(BIDS + "".join(f"N,3,{trump},3\n" for trump in written), *playing("bid"))
    trumps = [hand.trump for hand in desk.records()[0].game.state.hands]
    assert trumps == ["high"] * 3 + ["low"] * 3 + ["hearts"]


def test_a_hand_with_no_bid_was_passed(desk):
    desk.take(f"dealer,{BIDS}N,,pass,,\nE,,,,\nS,-,misdeal,-,-", *playing("pepper"))
    results = [hand.result for hand in desk.records()[0].game.state.hands]
    assert results == ["passed", "passed", "misdeal"]


def test_games_that_differ_only_in_a_bid_are_two_games(desk):
    for bid in (3, 4):
        desk.take(f"{BIDS}N,{bid},S,4", *playing("bid"), name=f"{bid}.csv")
    assert len(desk.records()) == 2


def test_cutthroat_lists_the_players_clockwise_from_north(desk):
    sheet = THREE + "Al,-,Cy,Di,Di,march,0,,0,3\n,,,,Al,euchred,0,,2,5\n,,,,S,made,0,,3,5"
    (game,) = desk.score(sheet, *playing("cutthroat", "empty_seat=east", "hands=3"))
    assert (game["score"], game["winner"]) == ([0, 3, 5], "W")


def test_the_dealer_is_the_caller_when_the_benny_is_turned_up(desk):
    desk.take("dealer,caller,benny,result\nE,,x,made\n,S,yes,march", *playing("british"))
    hands = desk.records()[0].game.state.hands
    assert [(hand.caller, hand.benny) for hand in hands] == [("E", True), ("S", True)]


def test_a_tables_games_are_the_legs_of_its_matches(desk):
    games = [f"{n},{seat},x,march\n" * 3 for n, seat in enumerate("NENE", 1)]
    scored = desk.score(
        "game,caller,alone,result\n" + "".join(games), *playing("british", "legs=3")
    )
    assert [game["legs"] for game in scored] == [[1, 0], [1, 1], [2, 1], [0, 1]]


@pytest.mark.parametrize(
    ("game", "sheet", "message"),
    [
        ("euchre", BIDS + "N,4,S,4", "add --set game=bid or --set game=pepper"),
        ("euchre", "caller,trump,result\nN,NT,made", "trump must be"),
        ("euchre", "caller,benny,result\nN,x,made", "add --set game=british"),
        ("euchre", THREE + ",,,,N,made,1,0,0,", "add --set game=cutthroat"),
        ("euchre", 'caller,result,record\nN,made,"{""before"":[7]}"', "clear that cell"),
        ("bid", BIDS + "N,7,S,6", "--set tricks=8"),
        ("bid", BIDS + "N,0,S,6", "the bid must be"),
        ("bid", BIDS + "N,big pepper,S,6", "partners_best, moon; not"),
        ("bid", BIDS + "N,4,S,-1", "tricks taken must be"),
        ("bid", BIDS + "N,4,S,", "needs its caller, bid and tricks"),
        ("bid", BIDS + ",4,S,4", "needs its caller, bid and tricks"),
        ("bid", BIDS + ",pass,,4", "has no bid or tricks"),
        ("bid", "caller,result\nN,made", "needs its caller, bid and tricks"),
        ("bid", "caller,result,offender\n,renege,N", "adjust the score"),
        ("bid", f"result,{BIDS}made,N,4,S,3", "is 'euchred'; not 'made'"),
        ("bid", f"alone,{BIDS}x,N,4,S,4", "not played alone"),
        ("pepper", BIDS + "N,moon,S,6", "little_pepper, big_pepper; not"),
        ("british", "dealer,caller,benny,result\nN,E,x,made", "the caller is the dealer"),
        ("cutthroat", THREE + "Al,,Cy,Di,N,made", "add --set empty_seat=east"),
        ("cutthroat", "caller,result\nW,made", "add --set empty_seat="),
        ("cutthroat", THREE + ",,,,N,euchred,0,2,1,", "s_score is 1, but"),
        ("cutthroat", "caller,result,ns_score\nN,made,1", "not ns_score"),
    ],
)
def test_an_impossible_entry_is_named_by_its_row(desk, game, sheet, message):
    refusal = desk.refusal(sheet, *playing(game))
    assert "line 2: " in refusal
    assert message in refusal
