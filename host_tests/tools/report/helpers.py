from playwright.sync_api import expect

NS_10_2 = "N alone march, E march, S alone march, W euchred"


def open_game(page, charts):
    page.locator(".games summary").first.click()
    expect(page.locator(".chart svg")).to_have_count(charts)


def rows(page, table):
    return [text.split() for text in page.locator(f"{table} tbody tr").all_inner_texts()]
