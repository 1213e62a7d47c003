"""One touch enters one thing, and only on a labelled button."""

import time

import pytest
from playwright.sync_api import expect

from host_tests.tools.phone.tab import PAST_A_DOUBLE_TAP_MS


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(tab, spot, *moments, last="touchEnd"):
    """Down and up in turn. Each event states its time, in seconds, so no delay can alter it."""
    now = time.time() + 0.4
    for count, moment in enumerate(moments):
        kind, points = (last, []) if count % 2 else ("touchStart", [{"x": spot[0], "y": spot[1]}])
        tab.devtools(
            "Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=now + moment
        )
    tab.page.wait_for_timeout(1000 * max(0.1, now + moments[-1] - time.time()))


def double_tap(tab, element):
    touch(tab, middle_of(element), 0, 0.05, 0.2, 0.25)


@pytest.fixture
def scoring(tab):
    tab.without_names().press("Menu", "Score only")
    tab.keys("TL")
    return tab


def test_a_double_tap_scores_once_and_undoes_once(scoring):
    double_tap(scoring, scoring.screen.locator(".extras button").last)
    scoring.scores(0, 4)
    scoring.keys("TL")
    double_tap(scoring, scoring.button("Undo"))
    scoring.scores(0, 4)


def test_quick_touches_of_different_keys_all_count(scoring):
    for spot in [middle_of(scoring.key(key)) for key in ("BR", "TL")]:
        scoring.page.touchscreen.tap(*spot)
    scoring.scores(1, 2)


@pytest.mark.parametrize("sends_a_click", [True, False])
def test_a_slow_press_enters_once(scoring, sends_a_click):
    if not sends_a_click:
        scoring.page.evaluate(
            "addEventListener('touchend', (event) => event.preventDefault(), { passive: false })"
        )
    touch(scoring, middle_of(scoring.key("BL")), 0, 1.2)
    scoring.scores(2, 0)


def test_the_middle_and_a_gesture_of_the_phones_own_enter_nothing(scoring):
    for shown in scoring.screen.locator("h1, .points").all():
        shown.tap()
    touch(scoring, middle_of(scoring.key("TL")), 0, 0.6, last="touchCancel")
    scoring.keys("TR")
    scoring.scores(0, 1)


def slide(tab, start, end):
    steps = [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]
    for kind, spots in steps:
        points = [{"x": x, "y": y} for x, y in spots]
        tab.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)
    tab.page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)


def test_a_finger_that_slides_presses_its_key_only_if_it_stays_on_it(scoring):
    x, y = middle_of(scoring.key("BL"))
    slide(scoring, (x, y), middle_of(scoring.key("BR")))
    slide(scoring, (x, y), (x + 30, y))
    scoring.scores(2, 0)


def test_a_finger_that_scrolls_a_menu_chooses_nothing(scoring):
    scoring.press("Menu")
    x, y = middle_of(scoring.button("House rules"))
    slide(scoring, (x, y + 20), (x, y - 20))
    expect(scoring.page.get_by_role("heading", level=1)).to_have_text("Menu")


def test_a_double_tap_does_not_reach_the_next_screen_or_under_a_dialog(tab):
    tab.keys("TL")
    double_tap(tab, tab.button("East"))
    expect(tab.button("Hearts")).to_be_visible()
    tab.open_more()
    double_tap(tab, tab.button("Close"))
    expect(tab.page.locator("#more")).to_be_hidden()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Menu")
