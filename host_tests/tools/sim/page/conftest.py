import pytest
from playwright.sync_api import expect

from host_tests.browsing import Server
from host_tests.browsing import browser as browser


@pytest.fixture
def start(tmp_path):
    started = []

    def start(port=0, folder="flash", browser=False, board=None):
        options = ([] if port is None else ["--port", port]) + ([] if browser else ["--no-browser"])
        options += ["--board", board] if board else []
        started.append(Server("sim", "--flash", tmp_path / folder, *options))
        return started[-1]

    yield start
    for simulator in started:
        simulator.kill()


@pytest.fixture
def simulator(start):
    return start()


@pytest.fixture
def visit(browser, simulator):
    pages, errors = [], []

    def visit(**options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(simulator.address)
        expect(page.get_by_role("switch")).to_be_checked()
        return page

    yield visit
    for page in pages:
        page.close()
    assert not errors


@pytest.fixture
def page(visit):
    return visit()
