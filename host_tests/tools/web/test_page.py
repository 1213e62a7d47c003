"""The page in real Chromium, against the real command."""

from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from euchre_keeper.folder import Folder
from euchre_keeper.pictures import picture
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.fingers import Fingers
from euchre_keeper.sim.wiring import key_pins
from keeper.flow.controls import DOUBLE_TAP_MS, VICTORY_MS
from keeper.hardware.boards import BOARDS

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def key(page, label):
    return page.get_by_role("button", name=label)


def says(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def shows(page, screen):
    expect(page.locator("body")).to_have_attribute("data-screen", screen)


def outlast(page, guard_ms):
    """Between two edges the device's clock moves at least as far as the page's, under any load."""
    until = page.evaluate("performance.now()") + guard_ms + 50
    page.wait_for_function("until => performance.now() > until", arg=until)


def click(page, *labels):
    for label in labels:
        outlast(page, DOUBLE_TAP_MS)
        key(page, label).click()


def pixels(page):
    return Image.open(BytesIO(b64decode(page.locator("#screen").get_attribute("src")[22:])))


def test_a_game_to_ten_is_played_with_the_mouse(page):
    click(page, "North")
    for labels, score in [
        (("East", "Spades", "Made +1"), "N+S 0, E+W 1"),
        (("South", "Hearts", "Alone", "March +4"), "N+S 4, E+W 1"),
        (("West", "Clubs", "Euchred +2"), "N+S 6, E+W 1"),
        (("North", "Diamonds", "March +2"), "N+S 8, E+W 1"),
        (("South", "Clubs", "March +2"), "N+S 10, E+W 1"),
    ]:
        click(page, *labels)
        says(page, score)
    shows(page, "over")
    outlast(page, VICTORY_MS)
    click(page, "Rematch")
    says(page, "N+S 0, E+W 0")


def test_a_phone_fits_the_device_and_plays_by_touch(visit):
    page = visit(**PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for button in page.locator(".case button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    for label in ("North", "East", "Clubs", "Made"):
        key(page, label).tap()
    says(page, "N+S 0, E+W 1")

    box = key(page, "top right").bounding_box()
    finger = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", finger)
    shows(page, "menu")


def switch_to_oled(page):
    page.get_by_role("radio", name="oled", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-board", "oled")
    page.evaluate("document.activeElement.blur()")


def test_the_keyboard_works_every_key(page):
    switch_to_oled(page)
    page.keyboard.type("qwsa")
    says(page, "N+S 2, E+W 0")
    page.keyboard.press("u")
    says(page, "Trump: clubs")
    page.keyboard.press("m")
    shows(page, "menu")


@pytest.mark.parametrize("activator", ["Space", "Enter"])
def test_a_focused_key_is_pressed_once(page, activator):
    key(page, "West").press(activator)
    key(page, "East").press(activator)
    says(page, "East · called")
    shows(page, "trump")


def test_a_screen_readers_click_is_a_tap(page):
    key(page, "West").evaluate("button => button.click()")
    says(page, "West deals")


def test_holding_the_mouse_on_the_top_left_key_undoes(page):
    click(page, "North", "East")
    key(page, "Spades").hover()
    page.mouse.down()
    shows(page, "deal")
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(page.locator(".grounded")).to_have_count(0)
    shows(page, "deal")


def test_auto_repeat_does_not_break_a_hold(page):
    for _ in range(5):
        page.keyboard.down("w")
    shows(page, "menu")
    page.keyboard.up("w")
    key(page, "Back").click()
    shows(page, "start")


@pytest.mark.parametrize(
    "leave",
    [lambda page: page.evaluate("dispatchEvent(new Event('blur'))"), lambda page: page.close()],
    ids=["loses focus", "closes"],
)
def test_no_key_stays_down_when_its_tab(visit, leave):
    holder, watcher = visit(), visit()
    holder.keyboard.down("a")
    expect(watcher.locator(".grounded")).to_have_count(1)
    leave(holder)
    expect(watcher.locator(".grounded")).to_have_count(0)


def test_the_power_switch_darkens_the_screen_and_loses_nothing(page):
    click(page, "North", "East", "Hearts")
    page.get_by_role("switch").click()
    says(page, "Switched off")
    assert pixels(page).getbbox() is None
    page.keyboard.type("ap")
    says(page, "Trump: hearts")
    shows(page, "play")


def test_the_page_says_that_the_server_has_gone_and_resumes_with_it(page, simulator, start):
    click(page, "North", "East", "Hearts", "March")
    says(page, "E+W 2")
    assert simulator.ctrl_c() == (0, "")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    start(simulator.port)
    expect(page.locator("#trouble")).to_be_empty()
    click(page, "South", "Clubs", "Made")
    says(page, "N+S 1, E+W 2")


def test_the_monitor_shows_the_panels_pixels_as_whole_squares(page, tmp_path):
    device = Device("oled", Folder(tmp_path / "twin"))
    device.power_on()
    for name in ("TL", "TR", "BR"):
        Fingers(device).tap(name)
    switch_to_oled(page)
    page.keyboard.type("qws")
    shows(page, "play")
    page.locator("#screen").evaluate("image => image.decode()")
    seen = Image.open(BytesIO(page.locator("#screen").screenshot())).convert("L")
    scale = seen.width // 128
    lit = picture(device.panel).convert("L").resize((128 * scale, 64 * scale), Image.NEAREST)
    assert scale >= 4
    assert len(seen.getcolors()) == 2
    assert seen.point(bool).crop(seen.getbbox()) == lit.point(bool).crop(lit.getbbox())


def test_the_game_follows_the_picker_to_every_board(page):
    click(page, "North", "East", "Hearts")
    expect(page.get_by_role("radio")).to_have_count(len(BOARDS) if len(BOARDS) > 1 else 0)
    for board in list(BOARDS)[1:]:
        page.get_by_role("radio", name=board, exact=True).click()
        expect(page.locator("body")).to_have_attribute("data-board", board)
        expect(page.locator(".key:visible")).to_have_count(len(key_pins(board)))
        says(page, "Trump: hearts")


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()


def test_another_site_can_neither_connect_nor_frame(page, simulator):
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    connect = """address => new Promise(done => Object.assign(new WebSocket(address),
        {onopen: () => done("open"), onerror: () => done("refused")}))"""
    assert page.evaluate(connect, f"ws://127.0.0.1:{simulator.port}/device") == "refused"
    page.set_content(f'<iframe src="{simulator.address}"></iframe>')
    assert page.frames[1].url.startswith("chrome-error:")
