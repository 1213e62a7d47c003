"""The wall chart and the tally cards, in real Chromium."""

import io

import pytest
from pypdf import PdfReader

from euchre.rules import make_rules
from euchre_keeper.draw import draw
from euchre_keeper.draw.pages import blank_cards, paper
from host_tests.browsing import browser  # noqa: F401
from host_tests.tools.draw.counting import people

PIXELS_A_MM = 96 / 25.4
FULL_NAMES = [f"Margaret Wilson {number}" for number in range(8)]
LONG_NAMES = [f"Wilhelmina Featherstonehaugh-Marlowe {number}" for number in range(127)]


@pytest.fixture
def page(browser):  # noqa: F811
    with browser.new_page(offline=True) as page:
        yield page


def rows(part):
    return part.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('td')].map(cell => cell.innerText))"
    )


def test_the_chart_and_every_card_give_the_seats_of_the_draw(page):
    names = list("ABCDEFGHI")
    rounds = draw(names, 9, 1)
    page.set_content(paper(rounds))
    chart, cards = [], {name: [] for name in names}
    for each in rounds:
        for number, (north, east, south, west) in enumerate(each.tables, 1):
            chart.append([str(number), north, south, east, west])
            cards[north].append(f"{number} North with {south} against {east} and {west}")
            cards[east].append(f"{number} East with {west} against {south} and {north}")
            cards[south].append(f"{number} South with {north} against {west} and {east}")
            cards[west].append(f"{number} West with {east} against {north} and {south}")
        chart.append([f"Sitting out: {each.byes[0]}"])
        cards[each.byes[0]].append("You sit out")
    assert rows(page.locator(".chart")) == chart
    assert page.locator(".card h2").all_inner_texts() == names
    for name, card in zip(names, page.locator(".card").all(), strict=True):
        played = card.locator(".round tr:first-child").all_inner_texts()
        assert [" ".join(row.split()[1:]) for row in played] == cards[name]


@pytest.mark.parametrize("hands", [1, 8, 12, 13, 24])
def test_every_hand_has_a_box_with_room_to_write_in(page, hands):
    page.set_content(paper(draw(LONG_NAMES[:4], 3, 1), rules=make_rules({"hands": hands})))
    boxes = page.locator(".card").first.locator(".hands span")
    assert boxes.all_inner_texts() == [str(hand + 1) for hand in range(hands)] * 3
    assert round(boxes.first.bounding_box()["width"] / PIXELS_A_MM) >= 10


@pytest.mark.parametrize(
    ("rules", "columns", "advice"),
    [
        ({"hands": 8}, "Points Loners Initials", "8 hands a round. An opponent"),
        ({"target": 11}, "Won Us Them Loners Initials", "Play to 11. An opponent"),
        ({"game": "bid", "hands": 8}, "Points Loners Initials", "Put a minus"),
        ({"game": "pepper"}, "Won Us Them Initials", "Play to 30."),
    ],
)
def test_a_card_suits_the_game(page, rules, columns, advice):
    page.set_content(paper(draw(people(4), 1, 1), rules=make_rules(rules)))
    card = page.locator(".card").first
    assert card.locator("thead th").all_inner_texts()[3:] == columns.split()
    assert card.locator(".round .box").count() == len(columns.split())
    assert advice in card.locator("header").inner_text()


def test_blank_cards_print_two_to_a_sheet_with_no_chart(page):
    page.set_content(blank_cards(["", "Cy", "<i>Bo", "Ann"], 8))
    assert page.locator(".card h2").all_inner_texts() == ["<i>Bo", "Ann", "Cy", "Name:"]
    assert page.locator(".hands span").count() == 4 * 8 * 8
    assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 2


def test_a_latecomers_card_marks_the_rounds_that_they_missed(page):
    past = draw(people(4), 2, 1)
    page.set_content(paper(past + draw(people(5), 1, 1, past)))
    assert page.get_by_text("Not playing").count() == 2
    assert page.locator(".card").last.get_by_text("Not playing").count() == 2


def test_markup_in_a_name_or_the_title_stays_text(page):
    names = ["&amp; {{ 1 }}", "</table><!--", "<i>Ann</i>", "<script>1</script>", "Bo"]
    page.set_content(paper(draw(names, 5, 1), "</title><i>Club"))
    assert page.locator(".card h2").all_inner_texts() == names
    assert page.title() == "</title><i>Club"
    assert page.locator("i, script").count() == 0


@pytest.mark.parametrize("names", [people(4), [*"ABC", "W" * 10], [*"ABC", "W" * 100]])
def test_names_stay_in_their_cells_and_leave_a_corner_for_a_qr_code(page, names):
    page.set_content(paper(draw(names, 3, 1)))
    cells = page.locator("td, th, h2")
    assert cells.evaluate_all("all => all.filter(c => c.scrollWidth > c.clientWidth).length") == 0
    for owner in page.locator(".owner").all():
        cell, header = owner.bounding_box(), owner.locator("header").bounding_box()
        assert round(min(cell["height"], cell["width"] - header["width"]) / PIXELS_A_MM) >= 25


@pytest.mark.parametrize("size", ["Letter", "A4"])
@pytest.mark.parametrize(
    ("names", "rounds", "cards_a_sheet"),
    [(people(4), 3, 3), (FULL_NAMES, 8, 2), (FULL_NAMES, 12, 1), (LONG_NAMES, 2, 3)],
    ids=["4", "8 rounds", "12 rounds", "long names"],
)
def test_no_round_or_card_is_split_between_sheets(page, size, names, rounds, cards_a_sheet):
    drawn = draw(names, rounds, 1)
    page.set_content(paper(drawn))
    sheets = [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=size))).pages]
    chart = [text for text in sheets if "Loners" not in text]
    cards = sheets[len(chart) :]
    if drawn[0].byes:  # They are the last row of a round, whose 31 tables take two sheets.
        assert ["Sitting out" in text for text in chart] == [False, True] * rounds
    assert sum(text.count("Total") for text in cards) == len(names)
    assert all(text.count("Loners") == text.count("Total") for text in cards)
    assert cards[0].count("Total") >= cards_a_sheet
