import pytest
from playwright.sync_api import expect, sync_playwright

from host_tests import needs

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NS_10_2 = "N alone march, E march, S alone march, W euchred"
MARKUP = (
    "</script><script>window.ran=1</script>",
    '<img src=x onerror="window.ran=1">',
    "<!--<script>{{ 7*7 }}&amp;'",
    "__proto__",
)


@pytest.fixture(scope="module")
def browser():
    chromium = needs.chromium()
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, club):
    """Opens the club's report on a phone. Any request or error fails the test."""
    pages, requests, errors = [], [], []

    def visit(width=375, **options):
        page = browser.new_page(viewport={"width": width, "height": 700}, offline=True, **options)
        pages.append(page)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda note: note.type == "error" and errors.append(note.text))
        page.goto(club.report().as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert set(requests) == {club.page.as_uri()}
    assert not errors


def open_game(page, charts):
    page.locator("summary").first.click()
    expect(page.locator(".chart .scatterlayer")).to_have_count(charts)


def rows(page, table):
    return [text.split() for text in page.locator(f"{table} tbody tr").all_inner_texts()]


def test_a_games_charts_are_drawn_when_it_is_opened(club, visit):
    club.play(NS_10_2)
    page = visit()
    expect(page.locator("svg")).to_have_count(0)
    open_game(page, charts=2)
    north_south = page.locator(".chart").first.locator(".trace").first.locator(".point")
    heights = [-point.bounding_box()["y"] for point in north_south.all()]
    scaled = [10 * (height - heights[0]) / (heights[-1] - heights[0]) for height in heights]
    assert scaled == pytest.approx([0, 4, 4, 8, 10], abs=0.1)
    expect(page.locator(".chart").last.locator(".point")).to_have_count(5)
    assert rows(page, "details")[-1] == ["4.", "Dee:", "euchred", "10", "2", "100%"]


def test_a_game_without_a_chance_has_only_the_score_chart(club, visit):
    club.keep(club.game(NS_10_2), origin={"dealer_known": False})
    page = visit()
    open_game(page, charts=1)
    expect(page.get_by_text("Chance")).to_have_count(0)


def test_names_and_labels_that_look_like_markup_stay_text(club, visit):
    club.keep(club.game(NS_10_2, MARKUP), label=MARKUP[1])
    page = visit()
    open_game(page, charts=2)
    for part in ("standings", "players", "loners", "partnerships", "rivals", "games"):
        text = page.locator(f"#euchre-{part}").text_content()
        assert all(name in text for name in MARKUP), part
    assert page.evaluate("window.ran") is None
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize("width", [320, 375, 700, 1280])
def test_long_names_never_make_the_page_scroll_sideways(club, visit, width):
    names = ("W" * 80, "Bartholomew Featherstonehaugh", "李小龍", "عبد الله")
    club.play("N made", names, {"hands": 1})
    club.keep(club.game(NS_10_2, names), label="x" * 80)
    page = visit(width)
    open_game(page, charts=2)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_head_to_head_shows_the_chosen_player(club, visit):
    club.play(NS_10_2)
    page = visit()
    page.get_by_label("Record of").select_option("Bob")
    assert rows(page, ".rivals") == [["Ann", "1", "0", "1"], ["Cy", "1", "0", "1"]]


def test_games_are_paged_newest_first_and_found_without_typing_accents(club, visit):
    club.play(NS_10_2, ("Zoë", "Bob", "Cy", "Dee"))
    club.keep(*(club.game(NS_10_2) for _ in range(24)))
    page = visit()
    expect(page.locator("summary")).to_have_count(20)
    expect(page.locator("summary").first).to_contain_text("Game 25")
    page.get_by_role("button", name="Older").click()
    expect(page.get_by_role("status")).to_have_text("21–25 of 25")
    page.get_by_label("Find").fill("zoe")
    expect(page.locator("summary")).to_contain_text(["Zoë & Cy"])
    expect(page.locator("summary")).to_have_count(1)


def test_a_long_table_opens_in_full(club, visit):
    club.keep(*(club.game(NS_10_2, [seat + str(table) for seat in "NESW"]) for table in range(6)))
    section = visit().locator("#euchre-partnerships")
    expect(section.locator("tbody tr:visible")).to_have_count(10)
    section.get_by_role("button", name="Show all 12").click()
    expect(section.locator("tbody tr:visible")).to_have_count(12)


def test_a_game_without_names_is_listed_by_its_seats(club, visit):
    club.play(NS_10_2, ("",) * 4)
    expect(visit().locator("summary")).to_contain_text("North & South")


def test_the_standings_need_no_script(club, visit):
    club.play(NS_10_2)
    page = visit(java_script_enabled=False)
    assert rows(page, "#euchre-standings")[0] == ["1", "Ann", "1", "1", "0", "100%", "10"]


def test_a_report_of_no_games_says_so(visit):
    expect(visit().get_by_text("No games yet")).to_be_visible()


def test_three_sides_and_a_score_below_zero_are_charted(club, visit):
    game = club.game("E made", ("Ann", "Bob", "Cy", ""), {"game": "cutthroat"}).add(
        "adjust", -12, 0, 3
    )
    club.keep(game, origin={"dealer_known": False})
    page = visit()
    open_game(page, charts=1)
    expect(page.locator(".chart .trace")).to_have_count(3)
    assert rows(page, "details")[-1][-3:] == ["-12", "1", "3"]
    expect(page.get_by_text("Partnerships")).to_have_count(0)


def test_hands_show_their_bids_and_have_the_numbers_that_players_give_them(club, visit):
    game = club.game("N 4 took 3, passed, E partners_best took 6", rules={"game": "bid"})
    club.keep(game)
    page = visit()
    open_game(page, charts=1)
    assert page.locator("details tbody th").all_inner_texts() == [
        "1. Ann: bid 4 in hearts, took 3, set",
        "all passed",
        f"{game.state.number_of(2)}. Bob: bid partner's best in hearts, took 6",
    ]
