"""The PDF that Chromium prints."""

import io
import re
from datetime import date, timedelta

import pytest
from pypdf import PdfReader

from euchre_keeper.books import collection
from euchre_keeper.report import html
from euchre_keeper.report.extract import Extract
from host_tests.tools.report.helpers import NS_10_2, open_game

NAMES = [f"Player{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
FORTY = [f"Player{number:02}" for number in range(40)]


def printed(page, paper="A4"):
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


def text_between(sheets, heading, next_heading):
    text = "\n".join(sheet.extract_text() for sheet in sheets)
    return re.search(rf"(?ms)^{heading}$(.*?)^{next_heading}$", text)[1]


def test_every_player_partnership_and_game_is_printed(club, visit):
    club.keep(*(club.game(NS_10_2, NAMES[n : n + 4]) for n in range(21)))
    page = visit(1280)
    sheets = printed(page)
    headings = ["Standings", "Players", "Loners and euchres", "Partnerships", "Games"]
    for heading, following in zip(headings, headings[1:], strict=False):
        part = text_between(sheets, heading, following)
        assert [name for name in NAMES if name not in part] == [], heading
    games = text_between(sheets, "Games", "Made by.*")
    assert sorted(map(int, re.findall(r"Game (\d+)", games))) == list(range(1, 22))
    assert page.locator(".games summary").count() == 20


def test_a_season_of_thirty_nights_prints_every_row_and_column(club, visit):
    days = [str(date(2025, 1, 7) + timedelta(weeks=week)) for week in range(30)]
    for night, day in enumerate(days):
        cards = (club.card(name, 100 + 30 * row + night) for row, name in enumerate(NAMES))
        club.keep(*cards, date=day)
    page = visit(1280)
    page.get_by_label("Find").fill("game 1")
    sheets = printed(page)
    season = text_between(sheets, "Season", "Standings")
    for row, name in enumerate(NAMES):
        lines = " ".join(re.findall(rf"{name}(.*)", season.partition("Season, by")[2]))
        best, nights, total, average, *scores = re.findall(r"[\d.]+", lines)
        assert scores == [str(100 + 30 * row + night) for night in range(30)]
    assert [day for day in days if day[5:] not in season] == []
    assert text_between(sheets, "Nights", "Games").count("PlayerA") == 30


@pytest.mark.parametrize(("width", "dealer_known"), [(1280, True), (1280, False), (375, True)])
def test_a_chart_is_printed_to_the_last_hand(club, visit, width, dealer_known):
    game = club.game("N made, E made," * 7 + "N march, N made")
    club.keep(game, origin={"dealer_known": dealer_known})
    page = visit(width)
    open_game(page, charts=1 + dealer_known)
    ticks = page.locator(".chart").first.locator(".xtick").all_text_contents()
    assert ticks[-1] == "15"
    # The PDF has no text for what was clipped, so the last tick shows that the chart is whole.
    games = text_between(printed(page), "Games", "Made by.*")
    assert "".join(games.split()).count("".join(ticks)) == 1 + dealer_known


def test_a_nights_results_print_on_one_sheet(club, browser):
    club.keep(*(club.card(name, row) for row, name in enumerate(FORTY)), date="2025-03-04")
    club.keep(club.card("Zed", 9), date="2025-03-11")
    page = browser.new_page()
    page.set_content(html.render(Extract(collection.read(club.path), night="2025-03-04")).decode())
    (sheet,) = printed(page, "Letter")
    page.close()
    text = sheet.extract_text()
    assert [name for name in [*FORTY, "Zed"] if name not in text] == ["Zed"]


def test_a_seasons_results_print_on_one_sheet_with_the_race(club, visit):
    for day in range(1, 21):
        cards = (club.card(name, (row * day) % 70) for row, name in enumerate(FORTY))
        club.keep(*cards, date=f"2025-03-{day:02}")
    page = visit(1280)
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print the results").click()
    (sheet,) = printed(page, "Letter")
    text = sheet.extract_text()
    assert [words for words in [*FORTY, "The race", "Ties go to"] if words not in text] == []
    assert len(printed(page)) > 1
