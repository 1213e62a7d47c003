"""Whatever happens to the page or the browser, the game and the archive stay."""

import json
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect

from euchre_keeper.phone import folder, site
from host_tests import needs
from host_tests.needs import ROOT
from host_tests.tools.phone.conftest import FLAGS, PHONE
from host_tests.tools.phone.database import FILLING_UP, GET_SHELF, SHELF_1, put_shelf
from host_tests.tools.phone.tab import EAST_MARCHES, Tab, files_in

LEAGUE = ROOT / "host_tests/samples/version-1-league"


def archive_of(files):
    return {name: contents for name, contents in files.items() if "archive/" in name}


@pytest.fixture
def league(visit):
    """A tab with an archive, at the start of a new game."""
    tab = visit()
    tab.replace_files(archive_of(files_in(LEAGUE)))
    return tab


@pytest.mark.parametrize("secure", [True, False], ids=["secure", "plain HTTP"])
def test_a_reload_straight_after_any_press_keeps_it_and_its_undo(visit, secure):
    tab = visit(secure=secure)
    assert tab.page.evaluate("isSecureContext") == secure
    for key in ("TL", "TR", "BL", "TR"):
        tab.keys(key)
        before = tab.words.text_content()
        assert tab.reload().words.text_content() == before
    tab.scores(0, 2)
    tab.press("Undo")
    tab.scores(0, 0)


def test_replaced_files_are_all_that_there_is_after_a_reload(tab):
    tab.replace_files(files_in(LEAGUE) | {"data/stray": b"x"})
    tab.replace_files(files_in(LEAGUE))
    assert tab.reload().files() == files_in(LEAGUE)


def test_files_that_no_device_could_start_on_replace_nothing(tab):
    tab.keys("TL TR BL")
    before = tab.files()
    for names in (["../lib/keeper/app.py"], ["/data/game"], ["data/"], ["data", "data/game"]):
        with pytest.raises(Error, match="No file can be called"):
            tab.replace_files(dict.fromkeys(names, b"x"))
    for change in ("async (files) => files", "() => new Map([['data/game', 'text']])"):
        with pytest.raises(Error, match="must be a"):
            tab.run(f"await keeper.replaceFiles({change})")
    assert tab.files() == tab.reload().files() == before


def test_a_killed_browser_keeps_the_game_and_the_archive(chromium, host, tmp_path):
    def launch():
        browser = chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=needs.chromium(), args=FLAGS, **PHONE
        )
        return Tab(browser.new_page()).open(host.address + "euchre/")

    others = set(psutil.Process().children(recursive=True))
    tab = launch()
    tab.replace_files(archive_of(files_in(LEAGUE)))
    tab.keys(EAST_MARCHES + " BR")
    before = tab.saved().words.text_content()
    its_processes = set(psutil.Process().children(recursive=True)) - others
    with tab.page.context.expect_event("close"):
        for process in its_processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    tab = launch()
    expect(tab.words).to_have_text(before)
    assert archive_of(tab.files()) == archive_of(files_in(LEAGUE))
    tab.page.context.close()


@pytest.mark.parametrize("secure", [True, False], ids=["secure", "plain HTTP"])
def test_two_tabs_take_turns_at_one_game(visit, secure):
    tabs = [visit(secure=secure), visit(secure=secure)]
    for turn, key in enumerate(EAST_MARCHES.split()):
        pressed, other = tabs[turn % 2], tabs[1 - turn % 2]
        pressed.keys(key)
        other.says(pressed.saved().words.text_content())
    for tab in tabs:
        tab.scores(0, 2)
        expect(tab.trouble).to_be_empty()


def test_a_tab_that_missed_the_news_writes_over_nothing_and_says_so(phone, visit):
    phone.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    stale, fresh = visit().without_names(), visit()
    fresh.keys(EAST_MARCHES)
    stored = fresh.files()
    stale.keys("BR")
    expect(stale.trouble).to_contain_text("that press was not entered")
    stale.scores(0, 2)
    assert fresh.reload().files() == stored


def test_each_folder_of_a_host_has_its_own_games(built, host, visit):
    folder.write(built, host.folder / "euchre/table 2")
    first = visit()
    first.keys(EAST_MARCHES)
    first.saved().page.evaluate("navigator.serviceWorker.ready")
    visit("euchre/table 2/").without_names().says("Who deals first?")
    for same in ("euchre", "euchre/index.html", "euchre/?from=a-link#and-more"):
        visit(same).scores(0, 2)


def test_it_opens_and_keeps_score_with_no_network_after_one_visit(host, tab, visit):
    tab.keys("TL TR")
    expect(tab.page.locator("#offline")).to_have_text("This page works without a network.")
    tab.devtools("Network.clearBrowserCache")
    host.stop()
    tab.page.close()
    tab = visit()
    tab.keys("BL TR")
    tab.saved().reload().scores(0, 2)


def next_version(monkeypatch):
    """One whose firmware has new words."""
    firmware = site._firmware()
    reworded = {n: each.replace(b"Who called?", b"Who made it?") for n, each in firmware.items()}
    monkeypatch.setattr(site, "_firmware", lambda: reworded)
    return site.build(needs.webassembly())


def look_for_an_update(tab):
    """Returns what became of it."""
    return tab.run("""
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return worker.state;""")


def test_a_new_version_takes_over_the_game_and_the_archive(league, host, monkeypatch):
    league.keys(EAST_MARCHES)
    league.page.evaluate("navigator.serviceWorker.ready")
    folder.write(next_version(monkeypatch), host.folder / "euchre")
    assert look_for_an_update(league) == "activated"
    league.says("Who called?")  # Nothing changes in the middle of a visit.
    league.keys("TL BR TR")
    game = league.files()["data/game"]
    host.stop()
    league.reload().says("Who made it?")
    assert league.files()["data/game"] == game
    assert archive_of(league.files()) == archive_of(files_in(LEAGUE))


def test_half_of_a_new_version_leaves_the_old_one_working(tab, host, monkeypatch):
    tab.keys(EAST_MARCHES)
    tab.page.evaluate("navigator.serviceWorker.ready")
    uploaded = {n: each for n, each in next_version(monkeypatch).items() if ".wasm" not in n}
    folder.write(uploaded, host.folder / "euchre")
    assert look_for_an_update(tab) == "redundant"
    tab.reload().says("Who called?")
    tab.scores(0, 2)


def test_presses_that_cannot_be_saved_are_warned_of_and_saved_when_there_is_room(phone, visit):
    phone.add_init_script(FILLING_UP)
    tab = visit()
    tab.keys("TL TR")
    stored = tab.saved().page.evaluate(GET_SHELF)
    tab.page.evaluate("isFull = true")
    tab.keys("BL TR")
    expect(tab.trouble).to_contain_text("Not being saved!")
    tab.scores(0, 2)
    with pytest.raises(Error, match="nothing has changed"):
        tab.replace_files(files_in(LEAGUE))
    assert tab.page.evaluate(GET_SHELF) == stored
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    asked.value.dismiss()
    tab.page.evaluate("isFull = false")
    expect(tab.trouble).to_be_empty()
    tab.reload().scores(0, 2)


def test_a_browser_with_storage_switched_off_still_keeps_score_and_says_so(phone, visit):
    phone.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    tab = visit()
    expect(tab.trouble).to_contain_text("Not being saved!")
    tab.keys(EAST_MARCHES)
    tab.scores(0, 2)
    expect(tab.saved().trouble).to_contain_text("Not being saved!")


def test_storage_that_is_emptied_under_the_page_is_filled_again_at_the_next_press(league, host):
    league.keys("TL TR BL")
    origin = host.address.rstrip("/")
    league.saved().devtools("Storage.clearDataForOrigin", origin=origin, storageTypes="indexeddb")
    league.keys("TR")
    league.saved().reload().scores(0, 2)
    assert archive_of(league.files()) == archive_of(files_in(LEAGUE))


@pytest.mark.parametrize(("answer", "said"), [("true", "has agreed"), ("false", "not promised")])
def test_it_asks_once_that_its_storage_be_kept_and_tells_the_answer(tab, answer, said):
    tab.page.evaluate(f"navigator.storage.persist = async () => (asked++, {answer}); asked = 0")
    tab.keys("TL TR")
    assert tab.page.evaluate("asked") == 1
    tab.open_more()
    expect(tab.page.get_by_role("dialog")).to_contain_text(said)


def test_a_broken_runtime_says_so_and_a_reload_carries_on(tab):
    tab.keys(EAST_MARCHES)
    tab.saved().run("keeper.python.runPython('phone.flash = None')")
    expect(tab.trouble).to_contain_text("Reload the page")
    tab.reload().scores(0, 2)


def test_version_1_of_the_stored_form_opens_whole_and_is_what_is_written(phone, host, visit):
    sample = json.loads(SHELF_1.read_bytes())
    put_shelf(phone, host, sample)
    tab = visit()
    tab.says("Trump: diamonds")
    tab.scores(0, 2)
    assert tab.files() == {name: text.encode() for name, text in sample["stores"]["files"].items()}
    tab.keys("TL")
    written = tab.saved().page.evaluate(GET_SHELF)
    files = {name: contents.decode() for name, contents in tab.files().items()}
    marks = {"stamp": written["stores"]["marks"]["stamp"]}
    assert written == sample | {"stores": {"files": files, "marks": marks}}


def test_a_later_stored_form_is_left_as_it_is(phone, host):
    later = json.loads(SHELF_1.read_bytes()) | {"version": 2}
    page = put_shelf(phone, host, later)
    page.goto(host.address + "euchre/")
    expect(page.locator("#trouble")).to_contain_text("saved by a newer version")
    assert page.evaluate(GET_SHELF) == later
