"""Each kind of night, set up and run on the organiser's page in Chromium."""

from playwright.sync_api import expect

from host_tests.tools.night.hands_on import click, on_round, press, question, row
from host_tests.tools.night.organiser import NAMES


def type_lines(page, words):
    page.keyboard.type("".join(f"{word}\n" for word in words.split()))


def test_a_round_robin_of_named_pairs_ends_in_a_knock_out_on_the_board(club, visit):
    page, board = visit(), visit("board", 1920, 1080)
    expect(page.get_by_label("Add a player")).to_be_focused()
    type_lines(page, " ".join(NAMES[:8]))
    expect(page.locator(".summary")).to_contain_text("8 players")
    page.get_by_label("in a round robin").check()
    page.get_by_label("A game to a score").check()
    page.get_by_label("Name of Ann & Bo").fill("The Bowers")
    click(page, "Make the draw")
    expect(page.locator("#round-title")).to_have_text("Round 1 of 3")
    expect(page.locator("#rules")).to_contain_text("games to 10. Most wins")
    type_lines(page, "10 4 10 7 " * 3)
    expect(page.locator("#prizes")).to_contain_text("Most wins")
    expect(page.locator("#standings")).to_contain_text("The Bowers")

    best = [line["name"] for line in club.night["standings"]]
    click(page, "Knock-out")
    click(page, "Begin the knock-out")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#round-title")).to_have_text("Semi-finals")
    type_lines(page, "3 10 10 6")
    winners = f"{best[3]} & {best[1]}".split(" & ")
    expect(board.locator("#bracket .won .who")).to_have_text(winners)
    type_lines(page, "10 9")
    expect(page.locator(".prize").first).to_have_text(f"Knock-out{best[3]}")


def test_players_who_seat_themselves_are_typed_with_their_scores(club, visit):
    page = visit()
    page.get_by_label("winners move").check()
    page.locator("[name=game]").select_option(label="Bid Euchre")
    click(page, "Begin the night")
    on_round(page, 1)
    type_lines(page, "Margaret Bo 24 Cy Di -6 Ed Flo 11 Gus Hal 14")
    expect(row(page, 2)).to_contain_text("Saved")
    press(page, "PageDown")
    type_lines(page, "Margret Ed 12 Bo Flo 13 Cy Gus 9 Di Hal 16")
    click(page, "It is Margaret")
    expect(row(page, 1)).to_contain_text("Saved")
    assert club.table(2, 2)["games"] == []
    assert [club.totals()[name] for name in ("Margaret", "Cy", "Hal")] == [36, -6, 14]

    click(page, "End the night")
    question(page).get_by_role("button", name="End the night").click()
    expect(page.locator(".prize").first).to_have_text("High score · 37 pointsBo")
    click(page, "Carry on playing")
    expect(page.locator("#prizes")).to_be_hidden()


def test_cards_are_typed_in_any_order_and_one_typed_twice_is_asked_about(club, visit):
    page = visit()
    expect(page.get_by_label("Add a player")).to_be_focused()
    type_lines(page, "Ann Bo")
    page.get_by_label("hand in cards").check()
    click(page, "Begin the night")
    expect(page.locator("#missing")).to_have_text("Missing: Ann and Bo.")
    type_lines(page, "bo 61 2 Cyril 48 0 Ann 55 1 Bo 40 0 Diana 50 0")
    expect(question(page)).to_contain_text("61")
    assert club.totals() == {"Bo": 61, "Ann": 55, "Cyril": 48}


def test_a_leaving_is_undone_and_a_test_night_deleted(club, visit):
    club.begin(9, 3)
    drawn = club.night["rounds"]
    club.do("leave", names=["Di"], round=2)
    page = visit()
    click(page, "Undo: Di has left")
    expect(page.locator("#told")).to_contain_text("Di is playing after all.")
    assert club.night["rounds"] == drawn
    click(page, "Delete it")
    click(page, "Delete the night")
    expect(page.locator("#title")).to_have_text("A new night")
