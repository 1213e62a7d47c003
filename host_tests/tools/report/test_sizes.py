from playwright.sync_api import expect

SIX = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo")


def test_the_page_has_a_league_for_each_size(club, visit):
    club.play("NSX alone march, Y made, X alone march, N march", SIX, {"side_size": 3})
    club.play("N march, E made", ("Ann", ""), {"side_size": 1})
    club.play("N made")
    page = visit()
    titles = page.locator("header nav a").all_inner_texts()
    assert titles == ["Euchre, three a side", "Euchre, one against one", "Euchre"]
    expect(page.locator("#euchre-3-partnerships")).to_contain_text("Ann & Cy & Ed")
    expect(page.locator("#euchre-1-games")).to_contain_text("Right")
    page.locator("#euchre-3-games summary").click()
    hands = page.locator("#euchre-3-games .hands")
    expect(hands).to_contain_text("1. Ann & Cy & Ed: march, alone")
    expect(hands).to_contain_text("2. Flo: made")
    page.locator("#euchre-3-rivals select").select_option(label="Ann")
    expect(page.locator("#euchre-3-rivals .company")).to_contain_text("Ed")


def test_a_loner_known_by_its_side_counts_for_everyone_on_it(club):
    club.play("NSX alone march, Y alone made", SIX, {"side_size": 3})
    loners = {each["name"]: each["loners"] for each in club.stats()["players"]}
    assert loners == {"Ann": 1, "Cy": 1, "Ed": 1, "Bob": 0, "Dee": 0, "Flo": 1}
