"""The phone page's size, and its speed in Chromium with the processor slowed four times."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.chip import GAME, Figures
from benchmarks.games import storage
from benchmarks.static_host import StaticHost
from euchre_keeper.errors import UserError
from euchre_keeper.phone import folder, runtime, site

_SLOWDOWN = 4
_STARTS, _GAMES = 5, 3
_ARCHIVED, _PLAYED_AMONG = 2000, 50  # past games, for the starts and for the touches
_BETWEEN_TOUCHES_MS = 400  # Any sooner would be a double tap.
_HANDS_OFF_MS = 1500  # To watch a page, Playwright runs a script in it that would slow its start.
# After a game, by the names of the buttons.
_AFTER = (
    "Summary, Back, Tonight, Back, Rematch, Undo, Undo, "
    "Menu, House rules, Back, Players, Back, Records, Past games, Back, Back, Back"
)

# `shownAt` is when the browser has finished the first frame that follows a new view.
_STOPWATCH = """
new MutationObserver((changes) => {
  const isDrawn = changes.some(({ target }) => target.id === "words");
  if (!isDrawn || !document.body.dataset.screen) return;
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (window.shownAt ??= performance.now());
    port2.postMessage("");
  });
}).observe(document, { childList: true, subtree: true });
addEventListener("pointerdown", (event) => (window.touchedAt = event.timeStamp), true);
addEventListener("pointerup", () => (window.shownAt = undefined), true);
"""
_STORE = """async (files) => {
  const { keeper } = await import(document.querySelector('script[src$="/phone.js"]').src);
  const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt());
  await keeper.replaceFiles(() => new Map(files.map(([name, text]) => [name, bytes(text)])));
  await navigator.serviceWorker.ready;
}"""


def phone() -> Figures:
    given = os.environ.get("MICROPYTHON_WASM")
    files = site.build(runtime.find(Path(given) if given else None))
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not chromium:
        raise UserError("The phone's benchmark needs Chromium: put it on PATH or set CHROMIUM.")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder.write(files, Path(scratch, "site"))
        host = StaticHost(Path(scratch, "site"))
        browser = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=chromium,
            viewport={"width": 390, "height": 844},
            device_scale_factor=3,
            has_touch=True,
            is_mobile=True,
        )
        browser.add_init_script(_STOPWATCH)
        page = browser.new_page()
        page.goto(host.address)
        _shown_at(page)
        _store(page, storage(_ARCHIVED))
        host.stop()  # From here on the page can come only from its cache.
        browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        starts = [_start(page, host.address) for _ in range(_STARTS)]
        games = [_play(page) for _ in range(_GAMES)]
        browser.close()
    for times in (starts, *games):
        print("phone", [round(ms) for ms in times], file=sys.stderr)
    return figures(sum(map(len, files.values())), starts, [ms for game in games for ms in game])


def figures(size: int, starts: list[float], touches: list[float]) -> Figures:
    touch = "touch to picture on the phone page"
    return {
        "size of the phone page": f"{size / 1e6:.2f} MB",
        f"{touch}, median": f"{median(touches):.0f} ms",
        f"{touch}, 95th percentile": f"{quantiles(touches, n=20, method='inclusive')[-1]:.0f} ms",
        f"{touch}, slowest": f"{max(touches):.0f} ms",
        "cached start to the resumed game on the phone page, worst": f"{max(starts):.0f} ms",
    }


def _store(page: Page, files: dict[str, bytes]) -> None:
    page.evaluate(_STORE, [[name, contents.decode("latin-1")] for name, contents in files.items()])


def _shown_at(page: Page) -> float:
    return float(page.wait_for_function("window.shownAt", polling=200).json_value())


def _start(page: Page, address: str) -> float:
    page.goto(address)
    page.wait_for_timeout(_HANDS_OFF_MS)
    shown_at = _shown_at(page)
    assert page.get_attribute("body", "data-screen") == "play", "the game was not resumed"
    return shown_at


def _play(page: Page) -> list[float]:
    """Each finger is lifted at once, so no work hides in the time for which it is down."""
    _store(page, storage(_PLAYED_AMONG, in_progress=False))
    page.reload()  # So that each game loads Undo and the menus afresh.
    _shown_at(page)
    corners = GAME.partition("pause")[0].split()
    buttons = [page.locator(f"[data-key={corner}]:visible") for corner in corners]
    buttons += [page.get_by_role("button", name=name, exact=True) for name in _AFTER.split(", ")]
    times = []
    for button in buttons:
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        assert box
        page.wait_for_timeout(_BETWEEN_TOUCHES_MS / 2)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(_BETWEEN_TOUCHES_MS / 2)
        times.append(_shown_at(page) - page.evaluate("window.touchedAt"))
    return times
