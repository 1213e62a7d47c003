"""Records docs/pictures/phone.png: `python -m host_tests.record_phone`."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.static_host import StaticHost
from euchre_keeper.phone import folder, site
from host_tests import needs
from host_tests.browsing import QUIET
from host_tests.tools.phone.screens import NAMES
from host_tests.tools.phone.tab import Tab

PICTURE = needs.ROOT / "docs/pictures/phone.png"
FIVE_TO_THREE = "TL  TL TL TR  TR TL TR  TL TL TR  TR TL TL  TL TL TL"
MARGIN = 24


def shoot(tab, width, height, scheme):
    tab.page.emulate_media(color_scheme=scheme)
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.wait_for_timeout(300)
    return Image.open(BytesIO(tab.page.screenshot()))


def record(scratch):
    folder.write(site.build(needs.webassembly()), scratch)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=QUIET)
        page = browser.new_page(has_touch=True, is_mobile=True)
        tab = Tab(page).open(StaticHost(scratch).address)
        tab.fill(*NAMES)
        tab.keys(FIVE_TO_THREE)
        upright = shoot(tab, 360, 640, "light")
        tab.keys("BR TR")
        sideways = shoot(tab, 700, 340, "dark")
    size = (upright.width + sideways.width + 3 * MARGIN, upright.height + 2 * MARGIN)
    both = Image.new("RGB", size, "#17694a")
    both.paste(upright, (MARGIN, MARGIN))
    both.paste(sideways, (upright.width + 2 * MARGIN, (both.height - sideways.height) // 2))
    both.save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch))
