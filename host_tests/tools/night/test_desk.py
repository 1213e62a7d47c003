"""The organiser's page in Chromium."""

from datetime import date

import pytest
from playwright.sync_api import expect

from host_tests.tools.night.hands_on import click, on_round, press, question, row
from host_tests.tools.night.organiser import NAMES, play_round

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
MARKUP = ['<img src=x onerror="alert(1)">', "</script><b>Bo", "{{ 7 * 7 }} &amp;", "constructor"]


def saved(club, round, table):
    (game,) = club.table(round, table)["games"]
    return game["points"], game["loners"]


def test_scores_and_loners_are_typed_and_mended_by_keyboard_alone(club, visit):
    club.begin(12, 2)
    page = visit()
    expect(page.locator("#missing")).to_have_text("Missing: tables 1, 2 and 3.")
    press(page, "7 Enter 6 Enter ArrowDown 4 Enter 11 Tab Tab Tab 1 Enter")
    expect(page.locator("#missing")).to_have_text("Missing: table 2.")
    press(page, "0 Enter 10 Enter")
    on_round(page, 2)
    press(page, "PageUp 9 Enter 5 Enter")
    expect(question(page)).to_contain_text("already has 7 to 6 for round 1")
    press(page, "Control+Enter")
    expect(row(page, 1)).to_contain_text("Saved")
    assert [saved(club, 1, table) for table in (1, 2, 3)] == [
        ([9, 5], [0, 0, 0, 0]),
        ([0, 10], [0, 0, 0, 0]),
        ([4, 11], [0, 1, 0, 0]),
    ]


def test_keys_typed_ahead_of_a_slow_save_land_in_the_tables_and_rounds_meant(club, visit):
    club.begin(8, 2)
    page, waiting = visit(), []
    on_round(page, 1)
    page.route("**/score", lambda route: waiting.append(route), times=1)
    press(page, "7 Enter 6 Enter 4 Enter 19 Backspace 1 Tab Tab Tab 1 Enter 9 Enter 3 Enter")
    waiting[0].continue_()
    expect(page.locator("#round-title")).to_have_text("Round 2 of 2")
    expect(row(page, 1)).to_contain_text("Saved")
    assert [saved(club, *place) for place in ((1, 1), (1, 2), (2, 1))] == [
        ([7, 6], [0, 0, 0, 0]),
        ([4, 11], [0, 1, 0, 0]),
        ([9, 3], [0, 0, 0, 0]),
    ]


@pytest.mark.parametrize("slip", ["7 Enter 66 Enter", "7 Enter Enter", "7 Enter x Enter"])
def test_typing_on_past_a_question_answers_nothing_and_saves_nothing(club, visit, slip):
    club.begin(12, 1)
    page = visit()
    on_round(page, 1)
    press(page, f"{slip} 5 Enter 8 Enter")
    expect(question(page)).to_contain_text("table 1 is not saved")
    press(page, "Enter Space y 9 Enter 4 Tab 1 Enter ArrowDown Enter")
    expect(question(page)).to_be_visible()
    assert club.night["rounds"][0]["missing"] == [1, 2, 3]
    for table in (2, 3):
        expect(row(page, table).locator(".points").first).to_have_value("")


def test_an_unlikely_score_can_be_retyped_kept_or_dropped(club, visit):
    club.begin(16, 1)
    page = visit()
    on_round(page, 1)
    for table, answer in (1, "Escape 7 Enter 6 Enter"), (2, "Control+Enter"), (3, "Escape Escape"):
        press(page, "7 Enter 66 Enter")
        expect(question(page)).to_contain_text("more than 8 hands can give")
        press(page, answer)
        expect(row(page, table)).to_contain_text("Missing" if table == 3 else "Saved")
    assert (saved(club, 1, 1)[0], saved(club, 1, 2)[0]) == ([7, 6], [7, 66])


def test_a_round_is_marked_only_while_something_in_it_is_not_saved(club, visit):
    club.begin(4, 2)
    club.score(1, 1, 7, 6)
    page = visit()
    on_round(page, 2)
    tab = page.get_by_role("button", name="Round 1", exact=True)
    press(page, "PageUp 8 PageDown")
    expect(tab).to_have_text("1!")
    expect(page.locator("#elsewhere")).to_have_text("Round 1, table 1 is typed but not saved.")
    press(page, "PageUp 7 PageDown")
    expect(tab).to_have_text("1✓")


def test_the_second_tab_to_change_a_table_is_shown_the_firsts_score_and_asked(club, visit):
    club.begin(8, 1)
    first, second = visit(), visit()
    on_round(first, 1)
    on_round(second, 1)
    press(second, "5 Enter 8")
    press(first, "9 Enter 4 Enter")
    expect(second.locator("#missing")).to_have_text("Missing: table 2.")
    press(second, "Enter")
    expect(question(second)).to_contain_text(
        "changed elsewhere while you typed, and now has 9 to 4"
    )
    assert saved(club, 1, 1)[0] == [9, 4]
    click(second, "Save mine instead")
    expect(row(first, 1).locator(".points").first).to_have_value("5")


def test_a_page_outlasts_a_killed_program_and_keeps_what_was_being_typed(
    club, server, start, visit
):
    club.begin(8, 1)
    page = visit()
    on_round(page, 1)
    press(page, "9 Enter 4 Enter")
    expect(row(page, 1)).to_contain_text("Saved")
    server.kill()
    press(page, "5 Enter 8 Enter")
    expect(question(page)).to_contain_text("not answering")
    expect(row(page, 2)).to_contain_text("Not saved")
    expect(page.locator("#trouble")).to_be_visible()
    start(server.port)
    expect(page.locator("#trouble")).to_be_hidden()
    press(page, "Escape Enter Enter")
    expect(page.locator("#prizes")).to_contain_text("High score · 9 points")
    assert saved(club, 1, 2)[0] == [5, 8]


def test_markup_in_a_name_is_shown_as_it_was_typed(club, visit):
    club.begin(MARKUP, 2)
    club.score(1, 1, 7, 7)
    pages = [visit(path) for path in ("", "board", f"paper?night={club.night['id']}", "")]
    click(pages[-1], "New night")
    for page in pages:
        for name in MARKUP:
            expect(page.locator("body")).to_contain_text(name, use_inner_text=True)
        assert page.locator("img").count() == 0


def test_a_first_night_is_set_up_by_keyboard_alone(club, visit):
    page = visit()
    expect(page.get_by_label("Add a player")).to_be_focused()
    page.keyboard.type("Ann\nBo\nCyril\nDiana\nEdward\n")
    expect(page.locator(".summary")).to_have_text(
        "5 players: 1 table, and 1 sitting out each round."
    )
    press(page, "Tab " * 10 + "3 Enter")  # past Add, five ticks and three choices, to Rounds
    expect(page.locator("#round-title")).to_have_text("Round 1 of 3")
    assert sorted(club.totals()) == ["Ann", "Bo", "Cyril", "Diana", "Edward"]


def test_names_in_doubt_wait_for_answers_and_a_double_click_makes_one_night(club, visit):
    page = visit()
    expect(page.get_by_label("Add a player")).to_be_focused()
    page.keyboard.type("Margaret\nMargret\nJohn\nAnn, Bo\njohn\nEdward\n")
    click(page, "Make the draw")
    expect(page.locator("#setup")).to_contain_text("Answer the questions about names first.")
    page.reload()
    click(page, "Margret is someone else")
    click(page, "No: Ann and Bo")
    click(page, "It is another John: add an initial")
    page.keyboard.type("Kowalski")
    page.get_by_role("button", name="Make the draw").dblclick()
    on_round(page, 1)
    assert len(club.state["nights"]) == 1
    everyone = ["Ann", "Bo", "Edward", "John", "John Kowalski", "Margaret", "Margret"]
    assert sorted(club.totals()) == everyone


def test_a_pasted_list_is_read_as_a_file_of_names_is(visit):
    page = visit()
    box, ticked = page.get_by_label("Add a player"), page.locator(".ticks label:has(:checked)")
    box.evaluate(PASTE, "Name\tPaid\r\nAnn\tyes\r\n\t\r\nBob\tno\r\n")
    expect(ticked).to_have_text(["Ann", "Bob"])
    box.evaluate(PASTE, "Cyril, Diana, and Edward")
    expect(ticked).to_have_text(["Ann", "Bob", "Cyril", "Diana", "Edward"])
    box.evaluate(PASTE, "Flo\tyes\nGus\tno")
    expect(page.locator("#setup")).to_contain_text("The list, line 1")
    page.keyboard.type("Flo, Gus, Hal and Ida\n")
    expect(ticked).to_have_count(9)
    box.evaluate(PASTE, f"Ann\nJo\n{'Long' * 20}\nKit")
    expect(ticked).to_have_count(11)
    expect(page.locator("#setup")).to_contain_text("LongLong")


def test_a_late_arrival_with_nearly_a_known_name_is_asked_about(club, visit):
    club.begin(["Margaret", *NAMES[:4]], 1, date="2026-02-27")
    club.score(1, 1, 7, 7)
    club.settings(bye="fixed")
    club.begin(4, 3)
    club.score(1, 1, 7, 6)
    page = visit()
    click(page, "Someone arrives")
    page.get_by_label("Name", exact=True).fill("Margret")
    page.get_by_role("dialog").get_by_label("From").select_option("2")
    click(page, "Redraw")
    click(page, "It is Margaret")
    expect(page.locator("#told")).to_contain_text("Margaret will play from round 2")
    assert {"name": "Margaret", "rounds": [2, 3]} in club.night["players"]


def test_the_organiser_chooses_between_a_typed_score_and_a_devices(club, visit, tmp_path):
    club.begin(4, 2, hands=2)
    club.do("send", table=1, folder=str(tmp_path / "flash"))
    play_round(tmp_path / "flash", "N march, E made")
    club.score(1, 1, 1, 2)
    page = visit()
    click(page, "Pull table 1")
    expect(page.locator("#elsewhere")).to_contain_text("Round 1 has a table with two different")
    click(page, "Round 1")
    page.get_by_role("button", name="Keep the device’s").click()
    expect(row(page, 1)).to_contain_text("Device, 2 hands")
    assert saved(club, 1, 1)[0] == [2, 1]


def test_a_devices_game_at_a_table_no_longer_drawn_is_removed_by_a_button(club, visit, tmp_path):
    club.begin(8, 2, hands=2)
    club.do("send", table=2, folder=str(tmp_path / "flash"))
    club.do("leave", names=["Ann"], round=1)
    play_round(tmp_path / "flash", "N march, E made")
    club.do("pull", folder=str(tmp_path / "flash"))
    page = visit()
    click(page, "Remove that game")
    expect(page.locator("#notices")).not_to_contain_text("not in the draw")
    assert not any(club.totals().values())


def test_the_next_rounds_score_does_not_replace_one_in_a_round_finished_elsewhere(club, visit):
    club.begin(8, 2)
    page = visit()
    on_round(page, 1)
    club.score_round(1, 7, 6)
    expect(page.locator("#missing")).to_contain_text("Every table is in.")
    press(page, "9 Enter 4 Enter")
    expect(question(page)).to_contain_text("already has 7 to 6 for round 1")
    press(page, "Escape Escape")
    click(page, "Go to round 2")
    press(page, "9 Enter 4 Enter")
    expect(page.locator("#missing")).to_have_text("Missing: table 2.")
    assert (saved(club, 1, 1)[0], saved(club, 2, 1)[0]) == ([7, 6], [9, 4])


def test_a_new_night_in_the_middle_of_tonight_comes_with_a_warning(club, visit):
    club.begin(4, 1, date=date.today().isoformat())
    page = visit()
    click(page, "New night")
    expect(page.locator("#setup")).to_contain_text("Tonight is not finished.")
    club.score(1, 1, 7, 6)
    page.get_by_role("button", name="Reopen the night").click()
    expect(page.locator("#prizes")).to_be_visible()
    click(page, "New night")
    expect(page.locator("#setup")).not_to_contain_text("Tonight is not finished.")


def test_scores_typed_after_a_form_go_to_the_table_and_do_not_open_the_form_again(club, visit):
    club.begin(4, 2)
    club.score(1, 1, 9, 4)
    page = visit()
    click(page, "Someone arrives")
    page.get_by_role("dialog").get_by_label("Name").fill("Zed")
    page.get_by_role("dialog").get_by_label("From").select_option("2")
    click(page, "Redraw")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "7 Enter 6 Enter")
    expect(row(page, 1)).to_contain_text("Saved")
    assert saved(club, 2, 1)[0] == [7, 6]


def test_a_double_click_asks_its_question_once(club, visit):
    club.begin(4, 2)
    page, asked = visit(), []
    page.route("**/delete", lambda route: asked.append(route))
    page.get_by_role("button", name="Delete it").dblclick()
    with page.expect_response("**/state*"):
        pass
    assert len(asked) == 1
    asked[0].continue_()
    expect(question(page)).to_have_count(1)


def test_a_new_name_is_typed_over_the_old_one(club, visit):
    club.begin(4, 1)
    club.score(1, 1, 9, 4)
    page = visit("players")
    click(page, "Rename Ann")
    page.keyboard.type("Anne\n")
    expect(page.locator("#told")).to_contain_text("Renamed Ann to Anne in")
