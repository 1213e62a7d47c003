"""The page in real Chromium, against the real command."""

from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

from euchre_keeper.cli import main
from euchre_keeper.sim.device import Device
from euchre_keeper.sim.fingers import Fingers
from euchre_keeper.sim.pictures import picture
from euchre_keeper.transfer.folder import Folder
from keeper.flow.controls import DOUBLE_TAP_MS, VICTORY_MS
from keeper.hardware.boards import BOARDS

KINDS = ["display-2.8", "oled"]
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
    address = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")


def eventually(page, check):
    """A picture is drawn a moment after the words that came with it."""
    for _ in range(300):
        if check():
            return
        page.wait_for_timeout(100)
    pytest.fail("it never happened")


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

    box = key(page, "East").bounding_box()
    finger = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", finger)
    shows(page, "shortcuts")


def switch_to(page, board):
    page.get_by_role("radio", name=board, exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-board", board)
    page.evaluate("document.activeElement.blur()")


@pytest.mark.parametrize("board", KINDS)
def test_the_keyboard_works_every_key(page, board):
    switch_to(page, board)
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
    shows(page, "shortcuts")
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
    expect(watcher.locator(".key.grounded")).to_have_count(1)
    leave(holder)
    expect(watcher.locator(".grounded")).to_have_count(0)


def test_the_power_switch_darkens_the_screen_and_loses_nothing(page):
    click(page, "North", "East", "Hearts")
    page.get_by_role("switch").click()
    says(page, "Switched off")
    eventually(page, lambda: pixels(page).getbbox() is None)
    expect(page.locator("#screen")).to_contain_text("Press Power")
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


def test_the_monitor_shows_the_panels_pixels_as_whole_squares(visit, tmp_path):
    page = visit(viewport={"width": 1000, "height": 700})
    device = Device("oled", Folder(tmp_path / "twin"))
    device.power_on()
    for name in ("TL", "TR", "BR"):
        Fingers(device).tap(name)
    switch_to(page, "oled")
    page.keyboard.type("qws")
    shows(page, "play")
    page.mouse.move(0, 0)
    twin = picture(device.panel).convert("L").point(bool)
    eventually(
        page, lambda: pixels(page).convert("L").resize(twin.size, Image.NEAREST).point(bool) == twin
    )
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
        says(page, "Trump: hearts")


def test_each_quarter_of_the_screen_is_its_key_right_up_to_the_middle(page):
    box = page.locator("canvas").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for across, down, dealer in [
        (-1, -1, "North"),
        (1, -1, "East"),
        (1, 1, "South"),
        (-1, 1, "West"),
    ]:
        page.mouse.click(x + 3 * across, y + 3 * down)
        says(page, f"{dealer} deals")
        key(page, "Undo").click()
        shows(page, "start")


def test_a_key_on_the_case_does_what_its_quarter_does(page):
    page.locator(".key", has_text="South").click()
    says(page, "South deals")


@pytest.fixture
def prepare(tmp_path):
    """Runs a command on the simulator's folder. Ask for it before the simulator has started."""

    def prepare(*arguments, script=""):
        result = CliRunner().invoke(main, [*arguments, "--flash", str(tmp_path / "flash")], script)
        assert result.exit_code == 0, result.output

    return prepare


def test_under_half_turn_the_help_names_the_keys_that_work(prepare, request):
    prepare("replay", "-", "--set", "half_turn=on", script="TL")
    page = request.getfixturevalue("page")
    expect(page.locator("[data-hold=UNDO]")).to_have_text("or hold bottom right S")
    expect(page.locator("[data-hold=MENU]")).to_have_text("or hold bottom left A")
    page.keyboard.down("s")
    shows(page, "start")
    page.keyboard.up("s")
    expect(page.locator(".grounded")).to_have_count(0)
    page.keyboard.press("m")
    says(page, "Menu · Redo")


@pytest.mark.parametrize("board", KINDS)
def test_in_any_window_the_screen_is_large_and_nothing_is_off_the_page(page, board):
    switch_to(page, board)
    page.keyboard.type("w")
    says(page, "East deals")
    page.locator(".name").evaluate_all("all => all.forEach(name => name.textContent = 'Margaret')")
    needed = page.locator("#fold :is(button, .key, .player, [data-hold], label, canvas)")
    outside = """all => all.filter(element => {
        const box = element.getBoundingClientRect();
        return !box.width || box.left < 0 || box.top < 0
            || box.right > innerWidth || box.bottom > innerHeight
            || document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
                .closest("header, main, #help") !== element.closest("header, main, #help");
    }).map(element => element.outerHTML)"""
    for width, height, least in [
        (320, 640, 300), (360, 800, 340), (844, 390, 350), (910, 700, 640), (1366, 768, 760)
    ]:  # fmt: skip
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        assert page.locator("canvas").bounding_box()["width"] >= least, (width, height)
        assert needed.evaluate_all(outside) == [], (width, height)


@pytest.mark.parametrize(("keys", "words"), [("qw", "Let go of every key"), ("qs", "not running")])
def test_switching_on_with_two_keys_held_does_what_a_pico_does(page, simulator, keys, words):
    page.keyboard.press("p")
    says(page, "Switched off")
    for letter in keys:
        page.keyboard.down(letter)
    page.keyboard.press("p")
    says(page, words)
    for letter in keys:
        page.keyboard.up(letter)
    page.keyboard.type("ump")
    says(page, "Switched off")
    page.keyboard.press("p")
    shows(page, "start")
    assert simulator.ctrl_c() == (0, "")


def test_the_screen_module_needs_no_socket_and_hints_when_it_is_dark(page):
    sent = page.evaluate("""async () => {
        const { Screen } = await import("/static/screen.js");
        const element = Object.assign(document.createElement("div"), { id: "alone" });
        const sent = [];
        document.body.append(element);
        new Screen(element, ({ key, down }) => sent.push([key, down]))
            .show({ size: [128, 64], brightness: 0, labels: { BR: "Alone" } });
        element.querySelector("[aria-label=Alone]").click();
        return sent;
    }""")
    assert sent == [["BR", True], ["BR", False]]
    expect(page.locator("#alone")).to_contain_text("Press any key")
    expect(page.locator("#screen")).to_have_text("")


def test_the_picked_board_comes_back_unless_another_is_asked_for(page, simulator, start):
    switch_to(page, "oled")
    for asked, board in [("display-2.0", "display-2.0"), (None, "oled")]:
        assert simulator.ctrl_c() == (0, "")
        simulator = start(simulator.port, board=asked)
        expect(page.locator("body")).to_have_attribute("data-board", board)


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
