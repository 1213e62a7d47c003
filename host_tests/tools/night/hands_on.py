"""An organiser's hands on the page."""

from playwright.sync_api import expect


def press(page, keys):
    """Such as "7 Enter 12 Enter", with no mouse."""
    for key in keys.split():
        page.keyboard.type(key) if key.isdecimal() else page.keyboard.press(key)


def click(page, label):
    page.bring_to_front()  # A click waits for two frames, and a tab behind draws one a second.
    page.get_by_role("button", name=label, exact=True).click()


def row(page, table):
    return page.get_by_role("group", name=f"Table {table}", exact=True)


def question(page):
    return page.get_by_role("alertdialog")


def on_round(page, number):
    expect(page.locator("#round-title")).to_contain_text(f"Round {number} of")
