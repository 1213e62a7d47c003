"""One open copy of the phone page, worked as a player would."""

from playwright.sync_api import expect

PRELUDE = """
const script = document.querySelector('script[src$="/phone.js"]').src;
const { keeper } = await import(script);
"""
# North deals, and then North-South win 12-0 on three lone marches.
QUICK_GAME = "TL  TL TL BR TR  TL TL BR TR  TL TL BR TR"
EAST_MARCHES = "TL TR BL TR"
WITHOUT_NAMES = "Play without names"
PAST_A_DOUBLE_TAP_MS = 320
SHOWING = ".screen:not([hidden])"  # The others are laid out ahead.
_NEAR_PX = 48


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def as_lists(files):
    """In a form that can be handed to the page."""
    return [[name, list(contents)] for name, contents in files.items()]


class Tab:
    def __init__(self, page):
        self.page = page
        self.screen = page.locator(SHOWING)
        self.words = page.locator("#words")
        self.trouble = page.locator("#trouble")
        self._last = self._session = None

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_selector("body[data-screen]", state="attached")
        return self

    def without_names(self):
        """Past the first visit's form, if that is showing."""
        if self.button(WITHOUT_NAMES).count():
            self.press(WITHOUT_NAMES)
        return self

    def button(self, label):
        """By its accessible name, in the topmost dialog if one is open."""
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        return within.get_by_role("button", name=label, exact=True).first

    def key(self, corner):
        return self.screen.locator(f"[data-key={corner}]")

    def press(self, *labels):
        """Keys, rows of a menu, and any other buttons."""
        for label in labels:
            self.tap(self.button(label))

    def keys(self, names):
        """Corners, UNDO and MENU, as in a key script."""
        self.without_names()
        for name in names.split():
            self.tap(self.key(name) if len(name) == 2 else self.page.locator(f"#{name.lower()}"))

    def set(self, setting, choice):
        group = self.page.get_by_role("group", name=setting, exact=True)
        self.tap(group.get_by_role("button", name=choice, exact=True))

    def fill(self, *names):
        """Type into the form's fields in turn, and send it."""
        for field, name in zip(self.screen.locator("input").all(), names, strict=True):
            field.fill(name)
        self.page.keyboard.press("Enter")

    def open_more(self):
        if not self.page.is_visible("#more"):
            if not self.page.is_visible("#open-more"):
                self.press("Menu")
            self.tap(self.page.locator("#open-more"))

    def tap(self, button):
        """Where the page would take it for half of a double tap, it waits first."""
        button.scroll_into_view_if_needed()
        box, last = button.bounding_box(), self._last
        if last and all(
            abs(box[at] + box[size] / 2 - last[at] - last[size] / 2) <= last[size] / 2 + _NEAR_PX
            for at, size in (("x", "width"), ("y", "height"))
        ):
            self.page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
        self._last = box
        button.tap()

    def saved(self):
        self.run("await keeper.settled()")
        return self

    def devtools(self, command, **parameters):
        """Chromium's own protocol. What it overrides lasts as long as this tab."""
        self._session = self._session or self.page.context.new_cdp_session(self.page)
        return self._session.send(command, parameters)

    def says(self, words):
        expect(self.words).to_contain_text(words)

    def scores(self, *points):
        expect(self.screen.locator(".points")).to_have_text([str(each) for each in points])

    def run(self, body, argument=None):
        """JavaScript, which may use `keeper`, the address `script`, `argument` and `await`."""
        source = f"async (argument) => {{ {PRELUDE} {body} }}"
        return self.page.evaluate(source, argument)

    def files(self):
        found = self.run("return [...await keeper.readFiles()].map(([n, b]) => [n, [...b]])")
        return {name: bytes(contents) for name, contents in found}

    def replace_files(self, files):
        self.run(
            "await keeper.replaceFiles(() =>"
            " new Map(argument.map(([name, bytes]) => [name, new Uint8Array(bytes)])))",
            as_lists(files),
        )
