"""The chart of a season's leading places."""

import random

from playwright.sync_api import expect

from euchre_keeper.books import collection, season
from euchre_keeper.books.ranking import Choices
from euchre_keeper.report import race
from euchre_keeper.report.extract import Extract
from host_tests.tools.report.helpers import rows

DAYS = [f"2025-03-{day:02}" for day in range(1, 9)]


def test_each_night_of_the_race_is_the_season_as_it_then_stood(club):
    chance = random.Random(2)
    for day in DAYS:
        present = chance.sample("ABCDEFGHIJKL", 10)
        club.keep(*(club.card(name, chance.randrange(1, 900)) for name in present), date=day)
    choices = Choices(best=3)
    nights = Extract(collection.read(club.path)).nights()
    drawn = race.of(*season.seasons(nights, choices))
    for night in range(1, len(DAYS)):
        (so_far,) = season.seasons(nights[: night + 1], choices)
        then = {who: min(place - 1, 8) for place, who, _ in so_far.standings.places}
        shown = {runner.who: runner.rows[night] for runner in drawn.leaders + drawn.others}
        assert shown == {who: then.get(who, 8) for who in shown}
        assert 0 in shown.values()


def test_the_season_and_its_race_show_without_scripts(club, visit):
    club.keep(club.card("Ann", 9), club.card("Bo", 5), date=DAYS[0])
    club.keep(club.card("Ann", 1), club.card("Bo", 8), date=DAYS[1])
    page = visit(360, java_script_enabled=False)
    assert [row[:3] for row in rows(page, ".season")] == [["1", "Bo", "13"], ["2", "Ann", "10"]]
    assert page.locator(".race li").all_inner_texts() == ["Bo", "Ann"]
    overtaking = page.locator(".race polyline.line-0")
    assert overtaking.get_attribute("points") == "0,1 1,0"
    assert overtaking.bounding_box()["width"] > 150
    expect(page.get_by_role("link", name="Games")).to_have_count(0)
