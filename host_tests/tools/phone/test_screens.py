"""Every kind of screen can be read and touched, on a small phone and by a screen reader."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from host_tests.tools.phone.screens import WALKS

LOOKS = [(360, 640, "light"), (844, 390, "dark")]
FAULTS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const spills = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right,
      outer.top - inner.top, inner.bottom - outer.bottom) > 2;
  const named = (fault, elements) => elements.map((each) => `${fault}: ${each.textContent}`);
  return [
    ...named("small", all("button, input")
      .filter((e) => Math.min(box(e).width, box(e).height) < 48)),
    ...named("cut", all(".fitted > *, .points > *, .middle > *, .foot > *, .key, nav button")
      .filter((e) => spills(box(e), box(e.parentElement)))),
    ...named("wide", all(".scroller, .figures").filter((e) => e.scrollWidth > e.clientWidth)),
  ];
}"""


@pytest.mark.parametrize("walk", WALKS)
def test_no_target_is_small_no_word_is_cut_and_axe_finds_no_fault(tab, walk):
    axe, faults = Axe(), []
    for screen in walk(tab):
        for width, height, scheme in LOOKS:
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.emulate_media(color_scheme=scheme)
            found = tab.page.evaluate(FAULTS) + [
                f"{rule['id']}: {node['html']}"
                for rule in axe.run(tab.page).response["violations"]
                for node in rule["nodes"]
            ]
            faults += [f"{screen}, {width} by {height}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
