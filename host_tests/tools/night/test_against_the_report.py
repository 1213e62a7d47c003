"""The board, the report and a plain sum of the cards must agree, whatever happens on the night."""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction

import pytest

from host_tests.tools.night.organiser import NAMES, Refused

BYE_RULES = ["average", "fixed", "nothing"]


def added_up(night, cards):
    """Each player's total, from the typed points by round and table."""
    played, settings = defaultdict(list), night["settings"]
    for (round, table), points in cards.items():
        for seat, name in enumerate(night["rounds"][round - 1]["tables"][table - 1]["seats"]):
            played[name].append(points[seat % 2])
    totals = Counter({name: sum(points) for name, points in played.items()})
    for each in night["rounds"][: max(round for round, _ in cards)]:
        for name in each["byes"]:
            average = int(Fraction(sum(played[name]), len(played[name]) or 1) + Fraction(1, 2))
            bye = {"average": average, "fixed": settings["bye_points"], "nothing": 0}
            totals[name] += bye[settings["bye"]]
    return Counter({name: total for name, total in totals.items() if "Guest" not in name})


def interrupt(club, chance, round):
    name, someone = chance.choice(sorted(club.totals())), chance.choice(NAMES)
    changes = [
        lambda: club.do("arrive", names=[someone], round=round + 1),
        lambda: club.do("leave", names=[name], round=round + 1),
        lambda: club.do("stand-in", round=chance.randint(1, round), name=name, other=someone),
        lambda: club.do("stand-in", round=chance.randint(1, round), name=name),
        lambda: club.do("respell", name=name, new=f"{name} B", everywhere=chance.random() < 0.5),
        lambda: club.settings(bye=chance.choice(BYE_RULES), bye_points=chance.randint(0, 9)),
        club.restart,
    ]
    with suppress(Refused):
        chance.choice(changes)()


@pytest.mark.parametrize("seed", range(8))
def test_a_random_night_has_the_same_standings_everywhere(club, seed, monkeypatch):
    chance, cards = random.Random(seed), {}
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    club.begin(chance.randint(5, 11), 4, bye=chance.choice(BYE_RULES), bye_points=6)
    for round in range(1, 5):
        places = [(round, table) for table in club.night["rounds"][round - 1]["missing"]]
        for place in places + [chance.choice(places + list(cards))]:
            cards[place] = chance.randint(5, 7), chance.randint(5, 7)  # close, for many ties
            club.score(*place, *cards[place])
            interrupt(club, chance, round)
        assert club.agrees_with_the_report()
        assert Counter(club.totals()) == added_up(club.night, cards)


def test_another_game_on_the_same_date_does_not_change_the_nights_winner(club, tmp_path):
    club.begin(4, 1)
    club.score(1, 1, 9, 4)
    north, east, south, west = club.table(1, 1)["seats"]
    sheet = tmp_path / "afterwards.csv"
    sheet.write_text(
        f"date,north,east,south,west,ns,ew\n2026-03-06,{north},{east},{south},{west},0,10\n",
        "utf-8",
    )
    club.run("import", sheet, "--new")
    winners = [set(night["winners"]) for night in club.reported()]
    assert winners == [{north, south}, {east, west}]


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_holds_the_night_and_importing_it_again_adds_nothing(club, tmp_path, kind):
    club.begin(5, 2)
    club.score(1, 1, 9, 4, loners=(1, 0, 0, 0))
    club.score(2, 1, 6, 7)
    before, reported = club.night, club.reported()
    club.run("export", "--out", tmp_path / f"night.{kind}")
    club.run("import", tmp_path / f"night.{kind}")
    assert (club.reported(), club.night) == (reported, before)
    club.path = tmp_path / "elsewhere.jsonl"
    club.run("import", tmp_path / f"night.{kind}")
    assert club.reported() == reported


def test_an_export_from_before_a_mend_does_not_count_a_table_twice(club, tmp_path):
    club.begin(5, 2)
    club.score(1, 1, 9, 4)
    club.score(2, 1, 6, 7)
    club.run("export", "--out", tmp_path / "night.csv")
    club.score(1, 1, 5, 8)
    club.settings(bye="nothing")
    club.run("import", tmp_path / "night.csv")
    assert len(club.reported()) == 1
    assert club.agrees_with_the_report()


def test_a_paper_sheet_of_the_same_night_can_mend_it_and_counts_once(club, tmp_path):
    club.begin(5, 2)
    club.score(1, 1, 9, 4)
    club.score(2, 1, 6, 7)
    rows = ["date,round,table,north,east,south,west,ns,ew"]
    for round, points in (1, "9,4"), (2, "6,8"):
        rows.append(f"2026-03-06,{round},1,{','.join(club.table(round, 1)['seats'])},{points}")
    (tmp_path / "paper.csv").write_text("\n".join(rows), "utf-8")
    club.run("import", tmp_path / "paper.csv", "--replace")
    assert len(club.reported()) == 1
    assert club.agrees_with_the_report()
    assert [game["points"] for game in club.table(2, 1)["games"]] == [[6, 8]]


def test_a_score_that_is_removed_at_the_command_line_takes_its_byes_with_it(club):
    club.begin(5, 2)
    club.score(1, 1, 9, 4)
    club.score(2, 1, 6, 7)
    club.run("remove", club.table(2, 1)["games"][0]["id"])
    assert club.agrees_with_the_report()
    assert sorted(club.totals().values()) == [0, 4, 4, 9, 9]


def test_a_bye_that_is_removed_at_the_command_line_says_that_it_still_scores(club):
    club.begin(5, 2, bye="fixed", bye_points=3)
    club.score(1, 1, 9, 4)
    (bye,) = [id for id in club.games() if "bye" in id]
    assert "still scores" in club.run("remove", bye).stderr
    assert bye in club.games()
