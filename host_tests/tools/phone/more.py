"""The buttons and questions of Files and help, worked as a player would."""

from playwright.sync_api import expect


def data(tab):
    return {name: contents for name, contents in tab.files().items() if name.startswith("data/")}


def told(tab):
    expect(tab.page.locator("#asking")).to_be_visible()
    return tab.page.text_content("#asked")


def answer(tab, label):
    tab.tap(tab.page.locator("#asking").get_by_role("button", name=label))


def press(tab, label):
    tab.open_more()
    tab.press(label)


def leave(tab):
    """Back to the game."""
    tab.press("Close")
    if tab.page.is_visible("#back"):
        tab.press("Back")


def save(tab, path):
    with tab.page.expect_download() as download:
        press(tab, "Save")
    download.value.save_as(path)
    assert download.value.suggested_filename in told(tab)
    answer(tab, "OK")
    leave(tab)
    return path


def restore(tab, path):
    """Returns what the page then says or asks."""
    with tab.page.expect_file_chooser() as chooser:
        press(tab, "Restore")
    chooser.value.set_files(path)
    return told(tab)
