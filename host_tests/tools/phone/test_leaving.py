"""A page that is left before its database has taken a press still keeps that press."""

import json

import pytest
from playwright.sync_api import expect

from host_tests.needs import ROOT
from host_tests.tools.phone.database import FILLING_UP, GET_SHELF, SHELF_1, put_shelf
from host_tests.tools.phone.tab import EAST_MARCHES

LEFTOVERS_1 = ROOT / "host_tests/samples/phone-leftovers-1.json"
KEY = "euchre-keeper:/euchre/ leftovers-1"
NEVER_IDLE = "requestIdleCallback = () => {}; 0"


def test_a_tab_that_is_closed_before_it_has_saved_loses_no_press(tab, visit):
    tab.keys("TL TR")
    before = tab.saved().page.evaluate(GET_SHELF)
    tab.page.evaluate(NEVER_IDLE)
    tab.keys("BL TR")
    assert tab.page.evaluate(GET_SHELF) == before
    tab.page.close()
    tab = visit()
    tab.scores(0, 2)
    tab.saved().page.evaluate("localStorage.clear()")
    tab.reload().scores(0, 2)


def test_presses_that_the_database_refused_are_there_after_a_reload(phone, visit):
    phone.add_init_script(FILLING_UP)
    tab = visit()
    tab.keys("TL TR")
    tab.saved().page.evaluate("isFull = true")
    tab.keys("BL TR")
    expect(tab.trouble).to_contain_text("Not being saved!")
    tab.reload().scores(0, 2)
    expect(tab.saved().trouble).to_be_empty()


def test_they_are_not_written_over_what_another_tab_has_saved_since(visit):
    left, other = visit().without_names(), visit()
    left.page.evaluate(NEVER_IDLE)
    left.keys("BR")
    left.page.close()
    other.keys(EAST_MARCHES)
    other.saved().reload().scores(0, 2)


@pytest.mark.parametrize(("kept", "points"), [(slice(None), (1, 2)), (slice(40), (0, 2))])
def test_version_1_opens_unless_it_is_cut_short(phone, host, visit, kept, points):
    page = put_shelf(phone, host, json.loads(SHELF_1.read_bytes()))
    page.evaluate("(item) => localStorage.setItem(...item)", [KEY, LEFTOVERS_1.read_text()[kept]])
    visit().scores(*points)


def test_version_1_is_what_is_written(phone, host, visit):
    page = put_shelf(phone, host, json.loads(SHELF_1.read_bytes()))
    tab = visit()
    tab.page.evaluate(NEVER_IDLE)
    tab.press("Made +1")
    tab.page.goto(host.address)
    written = json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))
    sample = json.loads(LEFTOVERS_1.read_bytes())
    assert written["stamps"] == sample["stamps"]
    assert sample["files"][0] in written["files"]
