"""What phones' browsers allow and refuse, with a stand-in for each rule in a desktop's Chromium."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from euchre_keeper.books import collection
from euchre_keeper.transfer import backup, stored
from host_tests.needs import ROOT
from host_tests.tools.phone import more
from host_tests.tools.phone.conftest import PHONE
from host_tests.tools.phone.tab import QUICK_GAME, Tab
from host_tests.tools.transfer.helpers import run

SAMPLES = ROOT / "host_tests/samples"
DRAW = "#" + (SAMPLES / "draw-link-1.txt").read_text().strip().partition("#")[2]
# Sharing takes listed kinds of file, by name and type. It and the clipboard need a touch.
RULES = """
const needsATouch = (isMet) => {
  if (!isMet) throw new DOMException("", "NotAllowedError");
};
const isListed = ({ name, type }) => name.endsWith(".txt") && type === "text/plain";
navigator.canShare = ({ files = [] }) => files.every(isListed);
navigator.share = async ({ files: [file] }) => {
  needsATouch(isListed(file) && (!window.isSlow || window.event?.type === "click"));
  window.shared = { name: file.name, text: await file.text() };
};
navigator.clipboard.writeText = async (text) => {
  needsATouch(window.event?.type === "click");
  window.copied = text;
};
navigator.clipboard.readText = async () => {
  needsATouch(window.event?.type === "click" && window.copied);
  return window.copied;
};
"""
ANDROID = RULES
SAFARI = RULES + "navigator.standalone = false;"
INSTALLED = RULES + "navigator.standalone = true; HTMLAnchorElement.prototype.click = () => {};"
CAMERA = """
navigator.mediaDevices.getUserMedia = async () => {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d").fillRect(0, 0, 9, 9);
  return (window.camera = canvas.captureStream());
};
window.BarcodeDetector = class {
  detect = async () => (window.inView ? [{ rawValue: window.inView }] : []);
};
"""


@pytest.fixture
def open_on(browser, host):
    """Each is a browser with storage of its own."""
    contexts = []

    def open_on(rules, end="", now=None, **options):
        contexts.append(browser.new_context(**PHONE, **options))
        contexts[-1].add_init_script(f"{{ {rules} }}")
        if now:
            contexts[-1].clock.set_system_time(now)
        return Tab(contexts[-1].new_page()).open(f"{host.address}euchre/{end}")

    yield open_on
    for context in contexts:
        context.close()


def shared(tab, folder):
    file = tab.page.wait_for_function("window.shared").json_value()
    (folder / file["name"]).write_text(file["text"], newline="\r\n")  # as mail may leave it
    return folder / file["name"]


def imported(file):
    club = file.with_suffix(".jsonl")
    result = run("import", file, "--collection", club)
    assert result.exit_code == 0, result.output
    return list(collection.read(club).values())


def play_again(tab):
    tab.press("New game")
    tab.keys(QUICK_GAME.partition(" ")[2])
    tab.page.wait_for_selector("body[data-screen=over]")


@pytest.mark.parametrize(
    ("rules", "button"), [(ANDROID, "Share"), (INSTALLED, "Save")], ids=["android", "iphone"]
)
def test_the_games_leave_the_phone_and_open_on_another(open_on, tmp_path, rules, button):
    tab, other = open_on(rules), open_on("")
    tab.keys(QUICK_GAME)
    more.press(tab, button)
    file = shared(tab, tmp_path)
    assert len(imported(file)) == 1
    assert more.restore(other, file.rename(tmp_path / "ATT00001")).startswith("Restored 1 game")
    assert more.data(other) == backup.read(tmp_path / "ATT00001")


def test_a_file_that_took_too_long_to_make_is_shared_at_the_next_touch(open_on, tmp_path):
    tab = open_on(INSTALLED + "window.isSlow = true;")
    tab.keys(QUICK_GAME)
    more.press(tab, "Save")
    more.answer(tab, "Go on")
    assert len(imported(shared(tab, tmp_path))) == 1


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Honolulu", "2026-03-05"), ("Pacific/Kiritimati", "2026-03-06")]
)
def test_a_game_keeps_the_phones_own_day_and_its_whole_names(open_on, tmp_path, zone, day):
    names = ("李明", "Ольга", "محمد", "Nguyễn Thị Minh Khai Featherstonehaugh")
    played = datetime(2026, 3, 6, 5, tzinfo=UTC)
    tab = open_on(ANDROID, now=played, timezone_id=zone)
    tab.fill(*names)
    tab.keys(QUICK_GAME)
    tab.page.clock.set_system_time(played + timedelta(days=10))
    more.press(tab, "Share")
    file = shared(tab, tmp_path)
    (record,) = imported(file)
    assert (record.date, record.game.state.players) == (day, names)
    assert backup.read_whole(file).day == day.replace("-03-0", "-03-1")


def test_a_draw_goes_from_safari_to_the_installed_copy_by_the_clipboard(open_on):
    safari, installed = open_on(SAFARI, DRAW), open_on(INSTALLED)
    more.answer(safari, "Copy the link")
    expect(safari.page.locator("#asked")).to_contain_text("Paste the link")
    assert "data/draw" not in safari.files()

    more.press(installed, "Paste the link")
    assert "would not paste" in more.told(installed)
    more.answer(installed, "OK")
    installed.run("window.copied = argument", safari.run("return window.copied"))
    more.press(installed, "Paste the link")
    more.answer(installed, "Take the draw")
    expect(installed.page.locator("#more")).to_be_hidden()
    assert "李明" in stored.read(installed.files()).names.values()


def test_a_code_is_scanned_in_the_page_and_the_camera_is_let_go(open_on):
    tab = open_on(CAMERA)
    more.press(tab, "Scan a code")
    expect(tab.page.locator("#scanning")).to_be_visible()
    tab.press("Cancel")
    tab.page.wait_for_function("!camera.active")
    tab.run("window.inView = argument", "https://example.org/" + DRAW)
    more.press(tab, "Scan a code")
    more.answer(tab, "Take the draw")
    expect(tab.page.locator("#more")).to_be_hidden()
    assert "data/draw" in tab.files()
    assert not tab.run("return camera.active")


def test_games_that_may_be_erased_bring_one_offer_a_week_at_the_end_of_a_game(open_on):
    today = datetime(2026, 3, 6, tzinfo=UTC)
    tab = open_on(SAFARI, now=today)
    offer = tab.page.locator("#offer")
    tab.keys(QUICK_GAME[:-2])
    expect(offer).to_be_hidden()
    tab.keys("TR")
    with tab.page.expect_download() as download:
        tab.tap(offer.get_by_role("button", name="Save"))
    assert len(stored.read(backup.read(download.value.path())).played) == 1
    more.answer(tab, "OK")
    play_again(tab.reload())
    expect(offer).to_be_hidden()
    tab.page.clock.set_system_time(today + timedelta(days=7))
    play_again(tab)
    expect(offer).to_be_visible()
    tab.keys("UNDO")
    expect(offer).to_be_hidden()


def test_the_offer_moves_no_button_and_outlasts_a_look_at_the_summary(open_on):
    def places():
        return [tab.button(label).bounding_box() for label in ("Rematch", "Tonight", "Menu")]

    tab = open_on(ANDROID)
    tab.keys(QUICK_GAME)
    tab.press("Summary", "Back")
    expect(tab.page.locator("#offer")).to_be_visible()
    with_the_offer = places()
    tab.press("Not now")
    expect(tab.page.locator("#offer")).to_be_hidden()
    assert places() == with_the_offer


def test_the_offer_installs_the_page_where_the_browser_can(open_on):
    tab = open_on(ANDROID)
    tab.run("""
        const prompt = () => (window.prompted = true);
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));""")
    tab.keys(QUICK_GAME)
    tab.press("Install")
    assert tab.run("return window.prompted")
    expect(tab.page.locator("#offer")).to_be_hidden()


@pytest.mark.parametrize(
    "rules",
    [INSTALLED, "navigator.storage.persisted = async () => true;"],
    ids=["installed", "kept"],
)
def test_games_that_are_safe_bring_no_offer(open_on, rules):
    tab = open_on(rules)
    tab.keys(QUICK_GAME)
    tab.saved().page.wait_for_selector("body[data-screen=over]")
    expect(tab.page.locator("#offer")).to_be_hidden()
