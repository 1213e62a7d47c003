"""The page in a player's hand."""

import re

from playwright.sync_api import expect

from host_tests import needs
from host_tests.tools.phone.conftest import FLAGS
from host_tests.tools.phone.screens import LONG_NAMES, NAMES
from host_tests.tools.phone.tab import PAST_A_DOUBLE_TAP_MS, QUICK_GAME, Tab

WATCHING_LOCKS = """
locks = [];
if (isSecureContext) navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};
"""


def heading(tab):
    return tab.page.get_by_role("heading", level=1)


def test_a_screen_reader_hears_the_keys_the_score_and_the_dealer(tab):
    def heard():
        return re.findall(r'button "(.*?)"', tab.page.locator("body").aria_snapshot())

    def activate(*labels):
        """As a screen reader may, with no pointer."""
        for label in labels:
            tab.button(label).evaluate("(key) => { key.focus(); key.click(); }")

    tab.fill(*NAMES)
    assert heard() == [*NAMES, "Undo", "Menu"]
    expect(tab.page.get_by_role("main")).to_be_focused()
    activate("Di", "Bo")
    assert heard()[:4] == ["Spades", "Hearts", "Clubs", "Diamonds"]
    expect(tab.button("Hearts")).to_be_focused()
    activate("Clubs")
    assert heard()[:4] == ["Made +1", "March +2", "Alone", "Euchred +2"]
    tab.says("Bo called · Trump: clubs")
    activate("Euchred +2")
    tab.says("Ann deals · Ann & Cy 2, Bo & Di 0")


def test_a_hand_is_corrected_by_a_touch_anywhere_on_its_row(tab):
    tab.keys("TL  TL TL TR  TR TL TL  MENU")
    tab.press("Summary")
    score = tab.page.get_by_role("cell", name="2-0").bounding_box()
    tab.page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    tab.page.touchscreen.tap(score["x"] + score["width"] - 15, score["y"] + 20)
    expect(heading(tab)).to_have_text("Hand 1")


def test_any_name_is_seated_whole_and_stays_text(tab):
    tab.fill("Zoe\u0308", *LONG_NAMES[1:4])
    tab.saved().reload()
    expect(tab.screen.locator("[data-key]")).to_have_text(["Zoë", *LONG_NAMES[1:4]])


def test_what_is_typed_outlasts_a_refusal_and_a_choice_under_the_form(tab):
    fields = tab.screen.locator("input")
    tab.fill("Ann", "Bo", "Ann", "Di")
    expect(tab.page.locator("#refusal")).to_contain_text("Ann has two seats")
    fields.nth(2).fill("Cy")
    tab.set("Game", "Bid Euchre")
    assert [field.input_value() for field in fields.all()] == list(NAMES)


def test_a_list_keeps_its_place_when_a_row_changes_and_when_it_is_returned_to(tab):
    def place():
        return tab.screen.locator(".scroller").evaluate("(list) => list.scrollTop")

    tab.page.set_viewport_size({"width": 360, "height": 400})
    tab.keys("TL MENU")
    tab.button("House rules").scroll_into_view_if_needed()
    in_the_menu = place()
    tab.press("House rules")
    choices = tab.page.get_by_role("group").last.get_by_role("button")
    choices.last.scroll_into_view_if_needed()
    in_the_rules = place()
    expect(choices.last).to_have_attribute("aria-pressed", "false")
    tab.tap(choices.last)
    expect(choices.last).to_have_attribute("aria-pressed", "true")
    assert place() == in_the_rules > 0
    tab.press("Back")
    assert place() == in_the_menu > 0


def test_the_browsers_back_closes_one_thing_at_a_time_and_then_leaves(tab):
    def back_to(title):
        tab.page.go_back()
        expect(heading(tab)).to_have_text(title)

    tab.keys("TL MENU")
    tab.press("Settings", "Erase past games")
    back_to("Settings")
    back_to("Menu")
    tab.open_more()
    back_to("Menu")
    expect(tab.page.locator("#more")).to_be_hidden()
    back_to("North deals")
    tab.press("Menu", "Settings", "To the game", "Menu")
    tab.saved().reload().page.wait_for_function("history.state.level === 0")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_a_result_is_shared_or_else_copied(phone, tab):
    phone.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.fill(*NAMES)
    tab.keys(QUICK_GAME)
    tab.press("Copy result")
    expect(tab.button("Copied")).to_be_visible()
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[1:] == ["Ann & Cy 12", "Bo & Di 0"]
    phone.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    tab.saved().reload().press("Share result")
    assert tab.page.evaluate("shared") == copied


def test_it_keeps_the_phone_awake_until_twenty_minutes_pass_with_no_play(phone, visit):
    def holds(*locks):
        assert tab.page.evaluate("locks.map((lock) => !lock.released)") == list(locks)

    phone.add_init_script(WATCHING_LOCKS)
    phone.clock.install()
    tab = visit()
    holds(True)
    tab.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    holds(False, True)
    phone.clock.fast_forward("21:00")
    holds(False, False)
    tab.without_names()
    holds(False, False, True)


def test_over_plain_http_it_says_what_is_lost(visit):
    tab = visit(secure=False)
    tab.open_more()
    expect(tab.page.get_by_role("dialog")).to_contain_text("needs a network to open")


def test_it_can_be_installed_and_asks_no_other_host_for_anything(chromium, host, tmp_path):
    browser = chromium.launch_persistent_context(  # Nothing can be installed from a private tab.
        tmp_path / "profile", executable_path=needs.chromium(), args=FLAGS
    )
    asked = []
    browser.on("request", lambda request: asked.append(request.url))
    tab = Tab(browser.new_page()).open(host.address + "euchre/")
    tab.page.evaluate("navigator.serviceWorker.ready")
    assert tab.devtools("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert tab.devtools("Page.getAppManifest")["manifest"]["startUrl"] == tab.page.url
    assert {url.startswith(tab.page.url) for url in asked} == {True}
    browser.close()
