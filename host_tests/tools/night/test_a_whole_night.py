"""13 players and 4 rounds in Chromium, with a device at table 1, a leaver and a mended score."""

from collections import Counter
from itertools import product

from playwright.sync_api import expect

from host_tests.tools.night.hands_on import click, on_round, press, question, row
from host_tests.tools.night.organiser import DAY, NAMES, play_round

MENDED = 22, 2


def set_up(desk):
    for name in NAMES[:12]:
        desk.get_by_label(name, exact=True).press("Space")
    desk.get_by_label("Add a player").fill("Max")
    press(desk, "Enter")
    expect(desk.locator(".summary")).to_contain_text("13 players: 3 tables, and 1 sitting out")
    desk.get_by_label("Date").fill(DAY)
    desk.locator("[name=rounds]").fill("4")
    click(desk, "Make the draw")
    with desk.expect_popup() as printing:
        desk.get_by_role("link", name="Print the cards").click()
    expect(printing.value.locator("body")).to_contain_text("Max")
    printing.value.close()


def lend(desk, flash):
    click(desk, "Send the draw to a device")
    desk.get_by_label("The device is").select_option("folder")
    desk.locator("[name=folder]").fill(str(flash))
    click(desk, "Send")
    expect(desk.locator("#told")).to_contain_text("The device has the draw for table 1.")


def leave(desk, name, round):
    click(desk, "Someone leaves")
    desk.get_by_role("dialog").get_by_label("Who").select_option(name)
    desk.get_by_role("dialog").get_by_label("From").select_option(str(round))
    click(desk, "Redraw")
    expect(desk.locator("#notices")).to_contain_text("send it again")
    click(desk, "Send table 1 again")
    expect(desk.locator("#notices")).to_be_hidden()


def type_in(desk, table, points):
    row(desk, table).locator(".points").first.focus()
    press(desk, "{} Enter {} Enter".format(*points))


def totals(rounds, scores):
    """As the players would add up their cards, with their own average for a bye."""
    points, played = Counter(), Counter()
    for (round, table), score in scores.items():
        for seat, name in enumerate(rounds[round - 1]["tables"][table - 1]["seats"]):
            points[name] += score[seat % 2]
            played[name] += 1
    byes = Counter(name for round in rounds for name in round["byes"])
    return {n: points[n] + byes[n] * int(points[n] / played[n] + 0.5) for n in points}


def leaders(rounds, scores):
    added = totals(rounds, scores)
    return {name for name in added if added[name] == max(added.values())}


def a_mend_that_changes_the_winner(rounds, scores):
    for place in product(range(1, 5), (2, 3)):
        winners = leaders(rounds, scores | {place: MENDED})
        if len(winners) == 1 and not winners & leaders(rounds, scores):
            return place, winners.pop()
    raise AssertionError("No mend would change the winner.")


def test_a_night_runs_from_the_first_tick_to_the_seasons_report(club, visit, browser, tmp_path):
    club.begin(12, 1, date="2026-02-27")
    club.score_round(1, 7, 6)
    desk, board, flash, scores = visit(), visit("board", 1920, 1080), tmp_path / "flash", {}
    set_up(desk)
    expect(board.locator("#title")).to_have_text("Seats for round 1 of 4")
    lend(desk, flash)

    for round in range(1, 5):
        if round == 3:
            leave(desk, "Di", round)
        on_round(desk, round)
        hands = ["N made"] * 5 + ["E march"] * 3
        assert play_round(flash, ",".join(hands)) == club.table(round, 1)["seats"]
        scores |= {(round, 1): (5, 6), (round, 2): (3 + round, 6), (round, 3): (5, 12 - round)}
        click(desk, "Pull table 1")
        expect(row(desk, 1)).to_contain_text("Device, 8 hands")
        for table in (2, 3):
            type_in(desk, table, scores[round, table])
    expect(board.locator("#title")).to_have_text("Prizes")
    assert {"name": "Di", "rounds": [1, 2]} in club.night["players"]

    rounds = club.night["rounds"]
    (round, table), winner = a_mend_that_changes_the_winner(rounds, scores)
    click(desk, f"Round {round}")
    type_in(desk, table, MENDED)
    expect(question(desk)).to_contain_text("a lot for 8 hands")
    click(desk, "Yes, that is right")
    added = totals(rounds, scores | {(round, table): MENDED})
    high_score = board.locator(".prize").first
    expect(high_score).to_have_text(f"High score · {added[winner]} points{winner}")
    assert {line["name"]: line["points"] for line in club.reported()[-1]["standings"]} == added

    club.run("report", "--out", tmp_path / "report.html")
    report = browser.new_page()
    report.goto((tmp_path / "report.html").as_uri())
    summary = report.locator(".nights summary").first
    expect(summary).to_have_text(f"{DAY} · 13 players · Won by {winner}")
    season = report.locator("[id$=-season] .screen-only tbody tr").filter(has_text=winner)
    expect(season).to_contain_text(str(added[winner]))
    report.close()
