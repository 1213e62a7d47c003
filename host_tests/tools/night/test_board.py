"""The board in Chromium, at 1080p."""

import random

import pytest
from playwright.sync_api import expect

FIRST = "Margaret Bob Christine Dave Eleanor Frank Gwen Harold"
LAST = "Anderson Brown Kowalski Miller Thompson"
CROWD = [f"{first} {last}" for first in FIRST.split() for last in LAST.split()]
PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs="

# The smallest name's size, and any text that is off the screen or lies over other text.
MEASURE = """() => {
  const boxes = [...document.querySelectorAll("main :is(.who, td, h2, h3, img), h1, footer")]
    .map((each) => [each.textContent, each.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const hidden = boxes.filter(([, box]) => box.left < 0 || box.right > innerWidth
    || box.bottom > innerHeight || boxes.some(([, other]) => other !== box && meet(box, other)));
  const sizes = [...document.querySelectorAll(".who")]
    .map((each) => parseFloat(getComputedStyle(each).fontSize));
  return [Math.min(...sizes), hidden.map(([text]) => text)];
}"""


def play(club, rounds):
    chance, night = random.Random(1), club.night
    for round in night["rounds"][:rounds]:
        for table in round["tables"]:
            points = [chance.randint(4, 12), chance.randint(4, 12)]
            place = {"round": round["number"], "table": table["number"], "seen": table["stamp"]}
            loners = [int(points[0] > 10), 0, 0, 0]
            club.post("score", night=night["id"], points=points, loners=loners, sure=True, **place)


def smallest_name(board):
    size, hidden = board.evaluate(MEASURE)
    assert hidden == []
    return size


@pytest.mark.parametrize(("played", "seated", "ranked"), [(0, 40, 0), (7, 40, 40), (8, 0, 40)])
def test_40_players_fit_in_type_that_can_be_read(club, visit, played, seated, ranked):
    club.begin(CROWD, 8, minutes=20)
    play(club, played)
    board = visit("board", 1920, 1080)
    board.get_by_label("Show").select_option("both")
    expect(board.locator("#seats .who")).to_have_count(seated)
    expect(board.locator("#standings .who")).to_have_count(ranked)
    assert smallest_name(board) >= 24
    if played == 8:
        titles = ["High score", "Most loners", "Best round", "Low score"]
        expect(board.locator(".prize h3")).to_contain_text(titles)


@pytest.mark.parametrize(
    ("played", "titles"),
    [
        (2, ["Seats for round 3 of 8", "Standings after round 2"]),
        (8, ["Prizes", "Final standings"]),
    ],
)
def test_a_crowds_board_shows_each_part_in_turn_in_larger_type(club, visit, played, titles):
    club.begin(CROWD, 8)
    play(club, played)
    board = visit("board", 1920, 1080)
    board.clock.install()
    board.reload()
    sizes = []
    for title in titles:
        expect(board.locator("#title")).to_have_text(title)
        assert board.locator("#standings").is_visible() == (title == titles[1])
        sizes.append(smallest_name(board))
        board.clock.fast_forward(12_000)
    board.get_by_label("Show").select_option("both")
    assert min(sizes) > 1.1 * smallest_name(board)


def test_128_players_are_all_shown_in_turn_in_type_that_can_be_read(club, visit):
    crowd = [f"{name} {initial}" for initial in "ABCD" for name in CROWD[:32]]
    club.begin(crowd, 2)
    play(club, 1)
    board, shown = visit("board", 1920, 1080), []
    board.clock.install()
    board.reload()
    for title in ("tables 1 to 16", "tables 17 to 32", "Standings", "Standings"):
        expect(board.locator("#title")).to_contain_text(title)
        assert smallest_name(board) >= 28
        shown += board.locator(".who").all_inner_texts()
        board.clock.fast_forward(12_000)
    assert sorted(shown) == sorted(2 * crowd)


def test_a_small_nights_board_takes_turns_only_when_asked(club, visit):
    club.begin(13, 8)
    play(club, 2)
    board = visit("board", 1920, 1080)
    expect(board.locator(".who")).to_have_count(26)
    board.get_by_label("Show").select_option("turns")
    expect(board.locator(".who")).to_have_count(13)


def test_each_of_ten_tables_has_room_for_a_code(club, visit):
    def with_codes(route):
        answer = route.fetch().json()
        for round in answer["state"]["night"]["rounds"]:
            for table in round["tables"]:
                table["code"] = PIXEL
        route.fulfill(json=answer)

    club.begin(CROWD, 8)
    board = visit("board", 1920, 1080)
    board.route("**/state", with_codes)
    expect(board.locator(".code")).to_have_count(10)
    assert smallest_name(board) >= 24
    board.unroute_all(behavior="ignoreErrors")


def test_the_board_follows_the_night_by_itself(club, visit):
    board = visit("board", 1920, 1080)
    expect(board.locator("#title")).to_have_text("The draw has not been made yet")
    club.begin(9, 2)
    expect(board.locator("#title")).to_have_text("Seats for round 1 of 2")
    club.score(1, 1, 9, 4)
    expect(board.locator("#news")).to_have_text("Round 1 is waiting for table 2.")
    north, east, south, west = club.table(2, 1)["seats"]
    expect(board.get_by_label("Table 1").locator(".who")).to_have_text([north, south, east, west])
    expect(board.locator("tbody .total").first).to_have_text("9")
    expect(board.locator("#rules")).to_contain_text("then head to head. A bye scores the player's")


def test_the_clock_runs_from_the_desk_pauses_and_calls_time(club, visit):
    club.begin(4, 2, minutes=20)
    desk, board = visit(), visit("board", 1920, 1080)
    clock = board.get_by_role("timer")
    expect(clock).to_have_text("20:00")
    desk.get_by_role("button", name="Start the clock").click()
    expect(clock).to_contain_text("19:")
    desk.get_by_role("button", name="Pause").click()
    expect(clock).to_have_attribute("data-clock", "stopped")
    desk.get_by_role("button", name="Resume").click()
    expect(clock).to_have_attribute("data-clock", "running")
    board.clock.set_fixed_time(club.night["clock"]["started"] + 20 * 60)
    expect(clock).to_have_text("Time")
