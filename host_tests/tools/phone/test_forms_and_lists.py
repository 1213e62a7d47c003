"""Forms and long lists, as a newcomer meets them."""

import pytest
from playwright.sync_api import expect

from host_tests.tools.phone.screens import NAMES


def fields(tab):
    return tab.screen.locator("input").all()


@pytest.mark.parametrize(("size", "names"), [("1", NAMES[:2]), ("3", (*NAMES, "", ""))])
def test_typed_names_outlast_a_change_in_the_size_of_the_table(tab, size, names):
    for field, name in zip(fields(tab), NAMES, strict=True):
        field.fill(name)
    tab.set("Players a side", size)
    assert tuple(field.input_value() for field in fields(tab)) == names


def test_names_that_a_smaller_table_had_no_room_for_come_back(tab):
    for field, name in zip(fields(tab), NAMES, strict=True):
        field.fill(name)
    tab.set("Players a side", "1")
    tab.set("Players a side", "2")
    assert tuple(field.input_value() for field in fields(tab)) == NAMES
    tab.press("Play without names", "Menu", "Players")
    tab.set("Players a side", "3")
    assert [field.input_value() for field in fields(tab)] == [""] * 6


def test_sideways_each_name_is_typed_in_the_corner_where_its_key_will_be(tab):
    def reading_order(elements):
        boxes = [element.bounding_box() for element in elements]
        return sorted(range(4), key=lambda at: (boxes[at]["y"], boxes[at]["x"]))

    tab.page.set_viewport_size({"width": 844, "height": 390})
    typed = reading_order(fields(tab))
    tab.fill(*NAMES)
    assert typed == reading_order(map(tab.button, NAMES))


def test_adjust_score_opens_at_the_score_as_it_stands(tab):
    tab.fill(*NAMES)
    tab.press("Ann", "Ann", "Hearts", "March +2", "Menu", "Adjust score", "Ann & Cy")
    for near in "123":
        expect(tab.button(near)).to_be_in_viewport()
    tab.press("3")
    tab.scores(3, 0)
