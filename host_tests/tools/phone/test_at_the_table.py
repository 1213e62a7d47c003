"""The page in a player's hand."""

import re

import pytest
from playwright.sync_api import expect

from euchre_keeper.transfer.folder import Folder
from host_tests import needs
from host_tests.tools.phone.conftest import FLAGS
from host_tests.tools.phone.tab import Tab
from keeper.storage.store import Store

SIZES = [(320, 480), (320, 568), (390, 844), (480, 320), (568, 260), (844, 390), (820, 1180)]
FINGER = 44  # CSS pixels
A_MINUTE_PASSES = "phone._skip(60_000)"
WATCHING_LOCKS = """
locks = [];
if (isSecureContext) navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};
"""


def names_on(tab, tmp_path):
    folder = Folder(tmp_path / "copy")
    for name, contents in tab.files().items():
        folder.write(name, contents)
    store = Store(folder)
    store.load("new")
    return [name for _, _, name in store.roster.players()]


def only_the_score(tab):
    """These screens have the most buttons."""
    tab.run("keeper.python.runPython(argument)", "phone._app.change_settings({'entry': 'points'})")
    tab.keys("TL")


def touch(tab, kind, *points):
    fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    tab.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)


@pytest.mark.parametrize("has_holds", [False, True])
def test_at_every_size_the_picture_and_the_keys_fill_the_phone(tab, has_holds):
    if has_holds:
        only_the_score(tab)
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        room, picture = (tab.page.locator(each).bounding_box() for each in ("main", "canvas"))
        assert picture["width"] / picture["height"] == pytest.approx(4 / 3, abs=0.01)
        assert 0.95 <= max(picture[side] / room[side] for side in ("width", "height")) <= 1.001
        assert room["width"] * room["height"] >= 0.7 * width * height
        buttons = tab.page.get_by_role("button").all()
        assert len(buttons) == 7 + 2 * has_holds
        for button in buttons:
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= FINGER
            assert 0 <= box["x"] <= width - box["width"] + 0.5
            assert 0 <= box["y"] <= height - box["height"] + 0.5
            assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")
        for key, right, down in (("TL", -1, -1), ("TR", 1, -1), ("BL", -1, 1), ("BR", 1, 1)):
            for box, reach in ((picture, 0.02), (picture, 0.48), (room, 0.48)):
                x = box["x"] + box["width"] * (0.5 + right * reach)
                y = box["y"] + box["height"] * (0.5 + down * reach)
                assert tab.page.evaluate(f"document.elementFromPoint({x}, {y}).dataset.key") == key


def test_a_screen_reader_hears_the_keys_the_score_and_the_dealer(tab):
    def heard():
        return re.findall(r'button "(.*)"', tab.page.locator("body").aria_snapshot())

    def activate(label):
        """As a screen reader may, with no pointer."""
        tab.page.get_by_role("button", name=label, exact=True).evaluate("(key) => key.click()")

    status = tab.page.get_by_role("status")
    assert heard() == ["North", "East", "West", "South", "Undo", "Menu", "More"]
    activate("West")
    expect(status).to_contain_text("West deals")
    activate("East")
    assert heard()[:4] == ["Spades", "Hearts", "Diamonds", "Clubs"]
    activate("Clubs")
    assert heard()[:4] == ["Made +1", "March +2", "Euchred +2", "Alone"]
    expect(status).to_contain_text("Trump: clubs · N+S 0, E+W 0 · West dealt")
    activate("Euchred +2")
    expect(status).to_contain_text(re.compile("North deals.*N\\+S 2, E\\+W 0"))


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=["upright", "sideways"])
def test_four_points_need_no_hold_and_their_buttons_do_not_move_undo(tab, size):
    tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    undo = tab.page.get_by_role("button", name="Undo")
    place = undo.bounding_box()
    only_the_score(tab)
    assert undo.bounding_box() == place
    tab.press("E+W +4")
    tab.says("N+S 0, E+W 4")


def test_no_touch_zooms_selects_or_scrolls(tab):
    moved = "[visualViewport.scale, visualViewport.pageTop, scrollY, String(getSelection())]"
    for x, y in ((90, 60), (180, 300), (60, 610)):
        tab.devtools("Input.synthesizeTapGesture", x=x, y=y, tapCount=2, gestureSourceType="touch")
        tab.devtools(
            "Input.synthesizeTapGesture", x=x, y=y, duration=700, gestureSourceType="touch"
        )
        touch(tab, "touchStart", (x - 10, y), (x + 10, y))
        for step in range(1, 9):
            touch(tab, "touchMove", (x - 10 - 4 * step, y - 5 * step), (x + 10 + 15 * step, y))
        touch(tab, "touchEnd")
        tab.page.mouse.click(x, y, click_count=3)
        assert tab.page.evaluate(moved) == [1, 0, 0, ""]


def test_a_touch_that_the_phone_takes_for_a_gesture_of_its_own_enters_nothing(tab):
    touch(tab, "touchStart", (90, 60))
    touch(tab, "touchCancel")
    tab.keys("TR")
    tab.says("East deals")


def test_with_the_half_turn_a_key_is_where_its_label_is(tab):
    tab.press("Menu")
    tab.choose("Settings", "Half turn")
    expect(tab.page.locator("[data-key=BL]")).to_have_accessible_name("Select")
    tab.press("Back", "Back", "North")
    tab.says("North deals")


def test_names_are_typed_on_the_phones_keyboard_and_stay_text(tab, tmp_path):
    tab.press("Menu")
    tab.choose("Players")
    for typed in ("Zoe\u0308 O’Neil ", "<b>Wu</b> & quams", "李娜 🂡"):
        tab.choose("Add a name")
        expect(tab.page.get_by_role("textbox", name="Name")).to_be_focused()
        tab.page.keyboard.type(typed + "\n")
        expect(tab.page.get_by_role("dialog")).to_be_hidden()
    assert names_on(tab.reload(), tmp_path) == ["Zoë O'Neil", "<b>Wu</b> & quams", "李娜 🂡"]


def test_a_name_that_is_refused_stays_to_be_mended_and_cancel_adds_none(tab, tmp_path):
    tab.press("Menu")
    tab.choose("Players", "Add a name")
    tab.add_name("A" * 41)
    expect(tab.page.locator("#refusal")).to_have_text("At most 40 letters")
    expect(tab.page.get_by_role("textbox")).to_have_value("A" * 41)
    tab.add_name("Ada")
    for leave in (lambda: tab.press("Cancel"), lambda: tab.page.keyboard.press("Escape")):
        tab.choose("Add a name")
        tab.page.get_by_role("textbox").fill("Bob")
        leave()
        expect(tab.page.get_by_role("dialog")).to_be_hidden()
    assert names_on(tab, tmp_path) == ["Ada"]


def test_it_keeps_the_phone_awake_until_its_own_screen_goes_dark(phone, visit):
    def holds(locks):
        held = "locks.map((lock) => !lock.released).join()"
        tab.page.wait_for_function(f"{held} === {locks}.join()", polling=50)

    phone.add_init_script(WATCHING_LOCKS)
    tab = visit()
    holds("[true]")
    tab.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    holds("[false, true]")
    for _ in range(21):
        tab.run("keeper.python.runPython(argument); keeper.act('tick', 0)", A_MINUTE_PASSES)
    holds("[false, false]")
    tab.keys("TL")
    holds("[false, false, true]")
    tab.says("Who deals first?")


def test_over_plain_http_it_says_what_is_lost(visit):
    tab = visit(secure=False)
    tab.press("More")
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


def test_a_warning_moves_no_button_and_takes_little_from_the_picture(tab):
    def boxes(size):
        tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        tab.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        return [tab.page.locator(each).bounding_box() for each in ("canvas", "[data-key=UNDO]")]

    before = {size: boxes(size) for size in [*SIZES, (568, 320)]}
    tab.run("IDBDatabase.prototype.transaction = () => { throw new Error('full'); };")
    tab.keys("TL")
    expect(tab.trouble).to_contain_text("Not being saved")
    for (width, height), (whole, undo) in before.items():
        picture, undo_now = boxes((width, height))
        assert undo_now == undo
        has_no_room = height < width < 2 * height
        assert picture["width"] >= (0.85 if has_no_room else 0.99) * whole["width"]
        assert tab.trouble.evaluate("(bar) => bar.scrollHeight <= bar.clientHeight")


def test_a_double_tap_that_closes_a_sheet_does_not_press_the_key_beneath(tab):
    tab.keys("TL TL TL")  # The key beneath Close now scores a march.
    tab.press("More")
    close = tab.page.get_by_role("button", name="Close").bounding_box()
    # The page's animations stand still, so the second tap is soon enough on any machine.
    tab.devtools("Animation.setPlaybackRate", playbackRate=0)
    for _ in range(2):
        tab.page.touchscreen.tap(close["x"] + 10, close["y"] + 10)
    expect(tab.page.locator("#more")).to_be_hidden()
    tab.says("N+S 0, E+W 0")
    tab.devtools("Animation.setPlaybackRate", playbackRate=1)
    tab.keys("TR")
    tab.says("N+S 2, E+W 0")
