"""The club's page in Chromium, with no command but the one that serves it."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from host_tests.browsing import Server
from host_tests.tools.night.hands_on import click, press, row
from host_tests.tools.night.organiser import NAMES, Organiser

HEADER = "date,north,south,east,west,ns score,ew score\n"


def go_to(page, part):
    page.get_by_role("link", name=part, exact=True).click()
    page.wait_for_load_state()


def choose_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        click(page, label)
    chooser.value.set_files(path)


def downloaded(page, label):
    with page.expect_download() as download:
        click(page, label)
    return download.value


def says(page, text):
    expect(page.locator("#told")).to_contain_text(text)


def report(page):
    return page.frame_locator("iframe").locator("body")


def set_up(page, day, *options, rounds=None):
    page.get_by_label("Add a player").fill(", ".join(NAMES[:8]))
    press(page, "Enter")
    expect(page.get_by_text("8 players")).to_be_visible()
    for option in options:
        page.get_by_role("radio", name=option).check()
    if rounds:
        page.get_by_role("spinbutton", name="Rounds").fill(str(rounds))
    page.get_by_label("Date").fill(day)
    page.locator("#setup button.main").click()
    expect(row(page, 1)).to_be_visible()


def type_table(page, title, table, *words):
    expect(page.locator("#round-title")).to_contain_text(title)
    row(page, table).get_by_role("textbox").or_(
        row(page, table).get_by_role("combobox")
    ).first.click()
    with page.expect_response("**/score") as saved:
        for word in words:
            page.keyboard.type(str(word))
            press(page, "Enter")
    assert saved.value.ok, saved.value.text()


def copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "Copy as text")
    says(page, "Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_season_of_three_kinds_of_night_is_restored_as_stats_has_it(
    visit, club, browser, tmp_path
):
    page = visit("results")
    click(page, "Club settings")
    page.get_by_label("The club’s name").fill("Elm Street")
    click(page, "Add a season")
    page.get_by_label("Season’s name").fill("Spring")
    page.get_by_label("First day").fill("2026-03-01")
    page.get_by_label("Ties go to").select_option("points-share")
    click(page, "Save")
    expect(page.get_by_label("Show")).to_contain_text("Spring")

    go_to(page, "Tonight")
    set_up(page, "2026-03-06", rounds=2)
    for round, table, *points in (1, 1, 9, 3), (1, 2, 7, 5), (2, 1, 4, 8), (2, 2, 6, 5):
        type_table(page, f"Round {round}", table, *points)
    expect(page.locator("#prizes")).to_contain_text("High score")

    click(page, "New night")
    set_up(page, "2026-03-13", "or winners move", rounds=1)
    type_table(page, "Round 1", 1, "Ann", "Bo", 11, "Cy", "Di", 2)
    type_table(page, "Round 1", 2, "Ed", "Flo", 7, "Gus", "Hal", 4)
    expect(page.locator("#prizes")).to_contain_text("Ann")

    click(page, "New night")
    set_up(page, "2026-03-20", "Drawn for us", "Stay together all", "A game to a score", rounds=1)
    type_table(page, "Round 1", 1, 10, 6)
    type_table(page, "Round 1", 2, 3, 10)
    click(page, "Knock-out")
    page.get_by_role("radio", name="The best 2 pairs").check()
    click(page, "Begin the knock-out")
    type_table(page, "Final", 1, 8, 10)
    expect(page.locator("#prizes")).to_contain_text("Knock-out")
    champions = page.locator("#prizes .prize p").first.inner_text()

    go_to(page, "Results")
    before = copied(page)
    assert before.startswith("Elm Street: Spring")
    assert f"Won by {champions}" in before
    go_to(page, "Files")
    backup = downloaded(page, "Back up the club")
    backup.save_as(saved := tmp_path / backup.suggested_filename)

    laptop = Organiser(tmp_path / "empty" / "collection.jsonl")
    server = Server("night", "--collection", laptop.path, "--port", 0, "--no-browser")
    try:
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(server.address + "files")
            choose_file(page, "Restore a backup", saved)
            says(page, "Restored 9 games and 3 nights")
            go_to(page, "Results")
            expect(report(page)).to_contain_text("Elm Street")
            assert copied(page) == before
    finally:
        server.kill()

    printed = laptop.run("stats", "--season", "Spring", "--json").stdout
    assert printed == club.run("stats", "--season", "Spring", "--json").stdout
    (league,) = map(json.loads, printed.splitlines())
    assert [night["by"] for night in league["nights"]] == ["points", "points", "wins"]
    assert [each["nights"] for each in league["seasons"]] == [2, 1]
    for season in league["seasons"]:
        by, lines = season["by"], season["standings"]
        table = before.partition(f"Season, by {by}\n")[2].partition("\n\n")[0]
        on_the_page = re.findall(r"^(\d+)\. (\w+): (\d+)", table, re.MULTILINE)
        assert on_the_page == [(str(line["place"]), line["name"], str(line[by])) for line in lines]
    typed = 9 + 3 + 7 + 5 + 4 + 8 + 6 + 5 + 11 + 2 + 7 + 4
    assert sum(line["points"] for line in league["seasons"][0]["standings"]) == 2 * typed


def test_a_sheet_is_added_merged_and_undone_by_buttons_and_its_names_stay_text(visit, tmp_path):
    odd = "<img src=x onerror=alert(1)>"
    (sheet := tmp_path / "week.csv").write_text(
        f"north,south,east,west,ns score,ew score\nAnn,Cy,{odd},Di,10,6\nAnn,Di,Bo,Cy,7,10\n",
        "utf-8",
    )
    page = visit("files")
    choose_file(page, "Add a sheet or a phone’s file", sheet)
    says(page, "When were they played?")
    press(page, "Enter Enter")
    page.get_by_label("The day").fill("2026-01-09")
    click(page, "Add them on this day")
    says(page, "Imported 2 games")
    assert odd in downloaded(page, "Export for a spreadsheet").path().read_text("utf-8")

    go_to(page, "Players")
    click(page, f"Merge {odd}")
    page.get_by_label("is the same person as").select_option("Bo")
    click(page, "Next")
    says(page, f"and {odd} has 1. Are they one person?")
    assert page.locator("img").count() == 0
    click(page, f"Merge {odd} into Bo")
    expect(page.get_by_role("rowheader")).to_have_text(["Ann", "Bo", "Cy", "Di"])

    go_to(page, "Files")
    page.get_by_role("button", name="Undo renaming").dblclick()
    says(page, "Undid renaming")
    expect(page.get_by_role("button", name="Undo the import of week.csv")).to_be_visible()


def test_nights_are_named_joined_reopened_and_deleted_from_results(visit, club):
    for names in NAMES[:4], NAMES[4:8]:
        club.begin(names, 1)
        club.score(1, 1, 9, 4)
    page = visit(f"results?night={club.night['id']}")
    click(page, "Name")
    page.get_by_label("Name", exact=True).fill("<b>Open</b>")
    click(page, "Save")
    expect(report(page)).to_contain_text("<b>Open</b>")
    click(page, "Join")
    click(page, "Next")
    click(page, "Join the nights")
    expect(report(page)).to_contain_text("Ann")
    assert "Ann" in downloaded(page, "Save as a web page").path().read_text("utf-8")
    click(page, "Reopen")
    expect(row(page, 2)).to_be_visible()
    page.go_back()
    click(page, "Delete")
    expect(page.get_by_role("button", name="Delete the night")).to_be_visible()
    assert len(club.games()) == 2
    click(page, "Delete the night")
    expect(page.locator("#empty")).to_contain_text("There are no games yet")
    assert not club.games()
    assert not club.state["nights"]


def test_a_sheets_night_is_named_and_deleted_too(visit, club, tmp_path):
    (sheet := tmp_path / "week.csv").write_text(
        f"{HEADER}2026-01-09,Ann,Cy,Bo,Di,10,6\n2026-01-16,Ann,Bo,Cy,Di,10,1\n", "utf-8"
    )
    club.run("import", sheet)
    page = visit("results?night=2026-01-09")
    click(page, "Name")
    page.get_by_label("Name", exact=True).fill("Twelfth night")
    click(page, "Save")
    expect(page.get_by_label("Show")).to_contain_text("2026-01-09 Twelfth night")
    click(page, "Delete")
    click(page, "Delete the night")
    says(page, "The night is deleted")
    assert [record.date for record in club.games().values()] == ["2026-01-16"]


def test_each_part_passes_an_accessibility_check(visit, club):
    club.begin(4, 1)
    club.score(1, 1, 9, 4)
    for part, drawn in ("results", "iframe"), ("players", "#players tr"), ("files", "#steps *"):
        page = visit(part)
        page.wait_for_selector(drawn)
        found = Axe().run(page, options={"iframes": False})
        assert not found.violations_count, found.generate_report()


def test_a_damaged_club_opens_so_that_its_backup_can_be_restored(club, start, browser, tmp_path):
    club.begin(4, 1)
    club.score(1, 1, 9, 4)
    (backup := tmp_path / "club.zip").write_bytes(club.client.get("/club/backup").data)
    club.path.write_bytes(club.path.read_bytes()[:-30])
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(start().address)
        expect(page.locator("#trouble")).to_contain_text("undo on the Files page")
        go_to(page, "Files")
        choose_file(page, "Restore a backup", backup)
        click(page, "Replace the club with the backup")
        says(page, "Restored 1 game and 1 night")
    assert len(club.games()) == 1
