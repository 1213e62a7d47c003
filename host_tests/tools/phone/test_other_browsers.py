"""A game in Firefox and in WebKit, as Debian builds them. Playwright can drive only its own."""

import os
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from host_tests import needs
from host_tests.browsing import PATIENCE_S
from host_tests.tools.phone.screens import NAMES
from host_tests.tools.phone.tab import PAST_A_DOUBLE_TAP_MS, QUICK_GAME, SHOWING

STORED_FILES = """
const [done] = arguments;
indexedDB.open("euchre-keeper:/euchre/").onsuccess = ({ target: { result: database } }) => {
  const names = database.transaction("files").objectStore("files").getAllKeys();
  names.onsuccess = () => done(names.result);
};
"""


@pytest.fixture
def firefox():
    program, driver = needs.firefox()
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@pytest.fixture
def webkit():
    driver, xvfb = needs.webkit()
    with subprocess.Popen([xvfb, "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": ":" + screen.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


class Player:
    def __init__(self, browser):
        self.browser = browser
        # While a page loads, WebKit's driver fails with errors of no particular kind.
        self.wait = WebDriverWait(browser, PATIENCE_S, 0.1, [WebDriverException])

    def text_of(self, selector):
        script = "return document.querySelector(arguments[0]).textContent"
        return self.browser.execute_script(script, selector)

    def waits_for(self, words, selector="#words"):
        self.wait.until(lambda _: words in self.text_of(selector), f"{selector} lacks {words!r}")

    def keys(self, names):
        for name in names.split():
            time.sleep(PAST_A_DOUBLE_TAP_MS / 1000)
            selector = f"{SHOWING} [data-key={name}]" if len(name) == 2 else f"#{name.lower()}"
            self.browser.find_element("css selector", selector).click()

    def files(self):
        return self.browser.execute_async_script(STORED_FILES)


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_game_is_played_archived_and_found_again_with_no_network(engine, request, host):
    browser = request.getfixturevalue(engine)
    player = Player(browser)
    browser.get(host.address + "euchre/")
    player.waits_for("Players")
    fields = browser.find_elements("css selector", f"{SHOWING} input")
    for field, name in zip(fields, NAMES, strict=True):
        field.send_keys(name, webdriver.Keys.ENTER)
    player.waits_for("Who deals first?")
    player.keys(QUICK_GAME)
    player.waits_for("Ann & Cy 12, Bo & Di 0")
    player.keys("TL  TL TR TR  TR BL TL  UNDO  MENU")
    player.waits_for("Menu")
    browser.execute_script("history.back()")
    player.waits_for("Trump: diamonds")
    player.waits_for("works without a network", "#offline")
    host.stop()
    browser.execute_script("document.querySelector('#words').textContent = ''")
    browser.get(host.address + "euchre/")  # Its refresh is a forced one, which needs the network.
    player.waits_for("Trump: diamonds · Ann & Cy 2, Bo & Di 0")
    assert {"data/players", "data/archive/000000"} <= set(player.files())
    assert browser.find_element("css selector", f"{SHOWING} .points b").size["height"] > 60
    assert player.text_of("#trouble") == ""
