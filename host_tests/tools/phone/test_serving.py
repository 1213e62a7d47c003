"""`phone` without --out. Every server here is on loopback."""

import socket
from types import SimpleNamespace

import click
import pytest
import zxingcpp
from PIL import Image

from euchre_keeper.phone import home_network
from host_tests import needs
from host_tests.browsing import Server
from host_tests.tools.phone.tab import Tab
from host_tests.tools.transfer.helpers import refusal, run


def scanned(lines):
    """Each letter is two modules, one above the other, and its blocks are the light ones."""
    rows = [[c in lit for c in click.unstyle(line)] for line in lines for lit in ("█▀", "█▄")]
    image = Image.new("L", (len(rows[0]), len(rows)))
    image.putdata([255 * light for row in rows for light in row])
    large = image.resize((6 * image.width, 6 * image.height), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(large).text


@pytest.fixture
def server(built):
    server = Server("phone", "--host", "127.0.0.1", "--port", 0)
    yield server
    server.kill()


def test_the_terminals_code_opens_a_page_that_plays(server, phone):
    lines = [line.rstrip("\n") for line in iter(server.process.stdout.readline, "\n")]
    assert scanned([line for line in lines if "█" in line or "▀" in line]) == server.address
    assert "plain HTTP" in server.process.stdout.readline()
    tab = Tab(phone.new_page()).open(server.address)
    tab.keys("TL TR BL TR")
    tab.scores(0, 2)
    assert server.ctrl_c() == (0, "")


def test_only_the_pages_files_are_served_and_only_for_reading(built):
    client = home_network.create_app(built).test_client()
    assert {name: client.get(name).data for name in built} == built
    for path in ("/../pyproject.toml", "/static/phone.js", "/site.py", "/app-x/", "/%2e%2e/"):
        assert client.get(path).status_code == 404
    assert client.post("/").status_code == client.put("/index.html").status_code == 405


def test_a_busy_port_is_not_swapped_for_one_that_would_hide_the_games(built):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert "is in use" in refusal(run("phone", "--host", "127.0.0.1", "--port", port))


def test_the_home_address_comes_before_those_of_containers_and_none_is_public(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "192.168.200.1",
        "eth0": "192.168.0.9",
        "eth1": "203.0.113.5",
        "eth2": "169.254.3.3",
        "wlan0": "10.0.0.23",
    }
    listed = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    status = {name: SimpleNamespace(isup=name != "eth0") for name in adapters}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: listed)
    monkeypatch.setattr("psutil.net_if_stats", lambda: status)
    assert home_network.addresses() == ["10.0.0.23", "192.168.200.1", "172.17.0.1"]


def test_it_serves_on_the_likeliest_address_alone_or_says_that_there_is_none(monkeypatch):
    needs.webassembly()
    served = []
    monkeypatch.setattr(
        "werkzeug.serving.BaseWSGIServer.serve_forever",
        lambda web: served.append(web.socket.getsockname()[0]) or web.server_close(),
    )
    monkeypatch.setattr(home_network, "addresses", lambda: ["127.0.0.1", "127.0.0.2"])
    assert "try --host 127.0.0.2" in run("phone", "--port", 0).output
    assert served == ["127.0.0.1"]
    monkeypatch.setattr(home_network, "addresses", list)
    assert "not on a home network" in refusal(run("phone"))
