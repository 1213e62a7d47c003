"""The page works out each touch before it comes. That changes nothing but how soon it is shown."""

import random

import pytest
from playwright.sync_api import expect

from host_tests.tools.phone.hand_held import HandHeld
from host_tests.tools.phone.screens import NAMES
from host_tests.tools.phone.tab import SHOWING, files_in

AHEAD = ".screen[hidden]"


@pytest.mark.parametrize("seed", range(4))
def test_a_phone_that_had_no_time_to_work_ahead_shows_and_stores_the_same(
    seed, tmp_path, monkeypatch
):
    def next_id(last):
        return f"{int(last or '0', 16) + 1:012x}"

    monkeypatch.setattr("euchre_keeper.phone.board.phone._new_id", next_id)
    chance = random.Random(seed)
    rested, hurried = phones = [
        HandHeld(tmp_path / str(works_ahead), works_ahead=works_ahead)
        for works_ahead in (True, False)
    ]
    for phone in phones:
        phone.submit(*NAMES)
    seen = set()
    for touch in range(480):
        ids, roll = [id for _, id in rested.buttons()], chance.random()
        id = chance.choice(ids or [None])
        for phone in phones:
            phone.today = f"2027-01-0{1 + touch // 60}"
            if id is None or (roll < 0.3 and phone.view["depth"]):
                phone.act("back")
            elif roll < 0.12:
                phone.touch("Menu" if roll < 0.06 else "Undo")
            else:
                phone.press(id)
        assert rested.view | {"stamp": 0} == hurried.view | {"stamp": 0}
        assert files_in(rested.folder) == files_in(hurried.folder)
        seen.add(rested.view["screen"])
    assert {"deal", "over", "menu", "ask"} <= seen


def test_a_touch_uncovers_a_screen_that_nobody_could_see_hear_or_reach(tab):
    tab.fill(*NAMES)
    tab.press("Ann")
    heard = tab.page.locator("body").aria_snapshot()
    expect(tab.page.locator(AHEAD)).to_have_count(6)  # four callers, Undo and Menu
    assert tab.page.locator("body").aria_snapshot() == heard
    assert "Hearts" not in tab.page.inner_text("body")
    reached = []
    for _ in range(6):
        tab.page.keyboard.press("Tab")
        reached.append(tab.page.evaluate("document.activeElement.innerText.split('\\n')[0]"))
    assert set(reached) >= {"Undo", "Menu"}
    assert not set(reached) & {"Spades", "Hearts", "Clubs", "Diamonds"}
    ids = tab.page.eval_on_selector_all("[id]", "(all) => all.map(({ id }) => id)")
    assert len(ids) == len(set(ids))
    tab.page.eval_on_selector_all(AHEAD, "(all) => all.forEach((each) => (each.wasAhead = true))")
    tab.press("Bo")
    tab.says("Bo called")
    assert tab.page.eval_on_selector(SHOWING, "(screen) => screen.wasAhead")


def test_a_screen_that_was_laid_out_upright_fits_a_phone_that_has_been_turned(tab):
    tab.keys("TL")
    expect(tab.page.locator(AHEAD)).to_have_count(6)
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.keys("TR")
    box = tab.key("BR").bounding_box()
    assert (box["x"] + box["width"], box["y"] + box["height"]) == pytest.approx((836, 382), abs=1)
