from random import Random

import pytest

from euchre_keeper.books.club import Club
from euchre_keeper.books.saving import changing
from host_tests.tools.night.organiser import NAMES, Organiser, Refused

PAIRS = ["Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal"]


def card(club, name, points, loners=0):
    seen = next((c["stamp"] for c in club.night["cards"] if c["name"] == name), "")
    club.do("card", name=name, points=points, loners=loners, seen=seen, sure=True)


def prizes(club):
    return {prize["title"]: prize["names"] for prize in club.night["prizes"]}


def play(club, round, best=NAMES, **fields):
    """Whoever comes first in `best` wins, 10 to 5."""
    for table in club.night["rounds"][round - 1]["tables"]:
        first = min(table["seats"], key=best.index)
        points = (10, 5) if first in table["seats"][::2] else (5, 10)
        club.score(round, table["number"], *points, **fields)


@pytest.fixture
def league(club):
    club.begin(8, 1, fixed=True, hands=0, round_robin=True)
    for round in (1, 2, 3):
        play(club, round)
    return club


def test_a_draw_tables_and_cards_give_the_same_standings(club, tmp_path):
    chance, tables, cards = Random(1), Organiser(tmp_path / "t"), Organiser(tmp_path / "c")
    club.begin(9, 3)
    tables.begin(9, 3, seating="tables")
    for round in club.night["rounds"]:
        for table in reversed(round["tables"]):
            score = round["number"], table["number"], chance.randint(4, 20), chance.randint(4, 20)
            loners = [chance.randint(0, 1) for _ in range(4)]
            club.score(*score, loners=loners)
            tables.score(*score, loners=loners, seats=table["seats"])
    cards.begin(9, 0, seating="cards")
    for line in club.night["standings"]:
        assert not cards.night["over"]
        card(cards, line["name"], line["points"], line["loners"])
    assert (tables.night["standings"], prizes(tables)) == (club.night["standings"], prizes(club))
    assert cards.totals() == club.totals()
    for title in ("Most loners", "Low score"):
        assert prizes(cards)[title] == prizes(club)[title]
    most = max(club.totals().values())  # A card has no wins to part a tie.
    assert set(prizes(cards)["High score"]) == {n for n, p in club.totals().items() if p == most}
    assert tables.agrees_with_the_report()
    assert cards.agrees_with_the_report()


def test_nobody_sits_at_two_tables_or_has_a_bye_while_a_table_is_to_come(club):
    club.begin(8, 1, seating="tables", bye="fixed", bye_points=5)
    club.score(1, 2, 7, 6, seats=NAMES[:4])
    assert (club.totals()["Ed"], club.night["rounds"][0]["missing"]) == (0, [1])
    with pytest.raises(Refused, match="Ann is at table 2"):
        club.score(1, 1, 7, 6, seats=["ann", *NAMES[5:8]])
    club.at_table("clear", 1, 2, sure=True)
    assert (club.table(1, 2)["seats"], club.games()) == ([], {})


def test_a_night_with_no_list_takes_its_players_from_the_scores_and_ends_by_hand(club):
    club.begin([], 1, seating="tables")
    club.score(1, 1, 7, 6, seats=["Anx", *NAMES[1:4]])
    club.score(1, 1, 7, 6, seats=NAMES[:4])
    club.do("score", round=1, table=2, seen="", seats=NAMES[4:8], points=[9, 2], loners=[0] * 4)
    assert (sorted(club.totals()), club.night["over"]) == (NAMES[:8], False)
    club.do("end")
    assert prizes(club)["High score"] == ["Ed", "Gus"]


def test_a_second_card_under_one_name_does_not_replace_the_first(club):
    club.begin([], 0, seating="cards")
    card(club, "John", 50)
    with pytest.raises(Refused, match="two people"):
        club.do("card", name="john", points=40, loners=0, seen="")
    card(club, "John", 51)
    assert club.totals() == {"John": 51}


def test_games_to_a_score_crown_the_pair_with_most_wins(club):
    club.begin(4, 3, fixed=True, hands=0)
    club.do("name-pair", players=["Bo", "Ann"], name="The Bowers")
    for round, points in enumerate([(10, 9), (10, 9), (0, 10)], 1):
        is_north = "Ann" in club.table(round, 1)["seats"][::2]
        club.score(round, 1, *points[:: 1 if is_north else -1], sure=False)
    assert club.totals() == {"The Bowers": 20, "Cy & Di": 28}
    assert prizes(club)["Most wins"] == ["The Bowers"]
    assert club.night["rules"].startswith("Most wins")


def test_the_night_ranks_by_the_clubs_rule(club):

    club.begin(4, 1)
    with changing(club.path) as games:
        games.club = Club(rank="wins", ties=("head-to-head",))
    assert club.night["rules"].startswith("Most wins comes first. Ties go to head to head.")


def test_a_knock_out_follows_its_winners(league):
    league.do("knock-out", size=4)
    semis, final = league.night["bracket"]["stages"]
    assert [[side["seed"] for side in m["sides"]] for m in semis["matches"]] == [[1, 4], [2, 3]]
    assert (final["matches"][0]["sides"], league.night["over"]) == ([None, None], False)
    with pytest.raises(Refused, match="waits for the winners"):
        league.score(5, 1, 10, 5)
    with pytest.raises(Refused, match="needs a winner"):
        league.score(4, 1, 9, 9)
    play(league, 4)
    play(league, 5, NAMES[::-1])
    assert (prizes(league)["Knock-out"], prizes(league)["Most wins"]) == (PAIRS[1:2], PAIRS[:1])


@pytest.mark.parametrize("round", [1, 2, 3, 4])
def test_mending_an_earlier_score_leaves_no_wrong_bracket(league, round):
    league.do("knock-out", size=4)
    play(league, 4)
    play(league, 5)
    before = league.night
    at = next(t for t in before["rounds"][round - 1]["tables"] if "Ann" in t["seats"])
    mend = round, at["number"], *((0, 10) if "Ann" in at["seats"][::2] else (10, 0))
    with pytest.raises(Refused, match="question: This changes who plays in the knock-out"):
        league.score(*mend, sure=False, instead=True)
    assert league.night == before
    league.score(*mend)
    night = league.night
    seeds = {
        s["seed"]: s["name"] for m in night["bracket"]["stages"][0]["matches"] for s in m["sides"]
    }
    assert [seeds[n] for n in (1, 2, 3, 4)] == [line["name"] for line in night["standings"]]
    assert all(g["as_drawn"] for r in night["rounds"] for t in r["tables"] for g in t["games"])
    league.run("undo")
    assert league.night == before


def test_bid_euchre_keeps_its_house_rules_and_a_score_below_zero(club):
    club.begin(4, 1, hands=0, game="bid", house={"target": 36, "tricks": 6})
    club.score(1, 1, 36, -12, sure=False)
    assert sorted(club.totals().values()) == [-12, -12, 36, 36]
    assert club.table(1, 1)["games"][0]["points"] == [36, -12]
    club.settings(house={"target": 35})
    (record,) = club.games().values()
    assert (record.game.rules["game"], record.game.rules["target"]) == ("bid", 35)


def test_every_game_on_offer_can_be_played_with_any_choice_of_its_rules(club):
    for game in club.state["games"]:
        for end in (0, -1):
            house = {each["name"]: each["choices"][end]["value"] for each in game["settings"]}
            club.begin([], 1, seating="tables", game=game["id"], house=house)
            sides = club.night["sides"]
            seats, points = NAMES[: sum(map(len, sides))], [9, 5, 2][: len(sides)]
            club.score(1, 1, *points, seats=seats, loners=[0] * len(seats))
            assert club.table(1, 1)["games"][0]["points"] == points
            assert club.totals() == {
                seats[s]: p for p, side in zip(points, sides, strict=True) for s in side
            }


def test_a_guest_in_the_last_round_does_not_keep_a_player_out_of_later_ones(club):
    club.begin(8, 2)
    club.do("stand-in", round=2, name="Ann")
    club.settings(rounds=3)
    assert sorted(n for t in club.night["rounds"][2]["tables"] for n in t["seats"]) == NAMES[:8]


def test_a_fixed_partner_left_alone_has_no_byes(club):
    club.begin(6, 3, fixed=True, bye="fixed", bye_points=20)
    club.do("leave", names=["Ann"], round=1)
    for round in (1, 2, 3):
        club.score_round(round, 7, 6)
    assert not any("Bo" in record.game.state.players for record in club.games().values())


def test_a_newcomer_in_a_seat_gives_its_player_a_bye(club):
    club.begin(4, 1, bye="fixed", bye_points=3)
    club.do("stand-in", round=1, name="Ann", other="Zed")
    club.score(1, 1, 7, 7)
    assert club.totals()["Ann"] == 3
    assert [record.is_bye for record in club.games().values()] == [False, True]


def test_someone_who_left_comes_back_to_the_same_seats(club):
    club.begin(9, 4)
    club.score_round(1, 7, 6)
    before = club.night
    club.do("leave", names=["Ann"], round=2)
    assert club.night["left"] == ["Ann"]
    club.do("come-back", name="Ann")
    assert club.night == before


def test_a_night_ends_with_a_table_missing_and_reopens(club):
    club.begin(8, 1)
    club.score(1, 1, 9, 4)
    with pytest.raises(Refused, match="1 table not scored"):
        club.do("end")
    club.do("end", sure=True)
    assert prizes(club)["High score"] == sorted(club.reported()[0]["winners"]) != []
    club.do("reopen")
    assert (prizes(club), club.reported()[0]["winners"]) == ({}, [])


def test_a_deleted_night_comes_back_with_one_undo(club):
    club.begin(5, 1, name="Test")
    club.score(1, 1, 9, 4)
    before = club.state
    with pytest.raises(Refused, match="deletes the night of Test, 2026-03-06, with its 1 score"):
        club.do("delete")
    club.do("delete", sure=True)
    assert (club.state["nights"], club.games()) == ([], {})
    club.run("undo")
    assert club.state == before


def test_the_same_request_twice_makes_one_night(club):
    club.begin(8, 2)
    club.begin(8, 2)
    assert len(club.state["nights"]) == 1


@pytest.mark.parametrize(("second", "shape"), [(NAMES[4:8], [2, 2]), (NAMES[2:6], [1, 1, 1])])
def test_two_nights_of_a_date_are_told_apart_and_joined(club, second, shape):
    totals = dict.fromkeys(NAMES[:4] + second, 0)
    for names in (NAMES[:4], second):
        club.begin(names, 2)
        club.score(1, 1, 9, 4)
        totals = {name: had + club.totals().get(name, 0) for name, had in totals.items()}
    later, earlier = club.state["nights"]
    assert (earlier["label"], later["label"]) == ("2026-03-06", "2026-03-06 (2)")
    club.do("join", night=earlier["id"], other=later["id"], sure=True)
    club.restart()
    assert (club.totals(), len(club.state["nights"])) == (totals, 1)
    assert [len(each["tables"]) for each in club.night["rounds"]] == shape
    assert club.agrees_with_the_report()


def test_a_night_begun_by_mistake_keeps_its_draw_when_the_earlier_one_is_joined_to_it(club):
    club.begin(4, 4)
    club.score(1, 1, 9, 4)
    club.begin(5, 2, name="Open")
    club.score(1, 1, 7, 6)
    to_come = club.table(2, 1)["seats"]
    club.do("join", other=club.state["nights"][1]["id"], sure=True)
    assert [club.table(round, 1)["games"][0]["points"] for round in (1, 2)] == [[9, 4], [7, 6]]
    assert (len(club.night["rounds"]), club.table(3, 1)["seats"]) == (3, to_come)
    assert club.night["name"] == "Open"
    assert club.agrees_with_the_report()


def test_mending_a_name_asks_before_it_merges_two_people(club):
    club.begin(["Anne", *NAMES[4:7]], 1, date="2026-02-27")
    club.score(1, 1, 5, 5)
    club.begin(4, 1)
    with pytest.raises(Refused, match="question: There is already a player called Anne"):
        club.do("respell", name="Ann", new="anne")
    club.do("respell", name="Ann", new="anne", sure=True)
    assert "Anne" in club.totals()


def test_a_second_john_is_not_merged_with_the_first(club):
    club.begin(["John", *NAMES[:3]], 2)
    for names in (["john"], ["Zed", "zed"]):
        with pytest.raises(Refused, match="two people"):
            club.do("arrive", names=names, round=1)


def test_the_rule_for_byes_is_stated_only_if_someone_sits_out(club):
    club.begin(8, 3, fixed=True, hands=0)
    assert "bye" not in club.night["rules"]
    club.begin(10, 3, fixed=True, hands=0)
    assert club.night["rules"].endswith("to the nearest point. It is not a win or a loss.")


def test_the_cards_of_a_deleted_night_say_so_in_plain_words(club):
    club.begin(4, 1)
    id = club.night["id"]
    club.do("delete", sure=True)
    assert club.client.get(f"/paper?night={id}").text == "That night has been deleted."
