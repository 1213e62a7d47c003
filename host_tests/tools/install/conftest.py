import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from types import SimpleNamespace

import pytest

from euchre_keeper.install import bootsel, downloads, questions
from euchre_keeper.install.tree import compile_app, for_board
from host_tests.tools.install.helpers import CALLED, DRIVER, GAMES

SMALL_FIRMWARE = {
    "main.py": (
        "import sys\nsys.path.insert(0, '/lib/euchre-keeper')\nfrom keeper import app\napp.run()\n"
    ),
    "euchre/__init__.py": "TARGET = 10\n",
    "keeper/__init__.py": "VERSION = '0.9.0'\n",
    "keeper/app.py": (
        "import time, euchre, ssd1306\n"
        "def run():\n"
        "    print('playing to', euchre.TARGET, 'on', ssd1306.NAME)\n"
        "    while True:\n"
        "        time.sleep_ms(10)\n"
    ),
    "keeper/render/__init__.py": "",
    "keeper/render/fast.py": "@micropython.viper\ndef one() -> int:\n    return 1\n",
    "keeper/render/big.font": "0123456789" * 1000,
    "keeper/render/notes.txt": "not for the Pico",
}


@pytest.fixture
def firmware(tmp_path):
    """A made-up app in the shape of the real one. It needs no pins, so the unix build runs it."""
    for name, text in SMALL_FIRMWARE.items():
        path = tmp_path / "firmware" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "firmware"


@pytest.fixture
def index(tmp_path_factory, monkeypatch):
    """A mip package index on loopback, whose `ssd1306` is a made-up module."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    root = tmp_path_factory.mktemp("site")
    driver = b"#" * 600 + CALLED + b"\nNAME = 'a made-up display'\n"
    short = hashlib.sha256(driver).hexdigest()[:8]
    listing = root / "package/6/ssd1306/latest.json"
    for path, contents in {
        listing: json.dumps({"hashes": [["ssd1306.py", short]]}).encode(),
        root / "file" / short[:2] / short: driver,
    }.items():
        path.parent.mkdir(parents=True)
        path.write_bytes(contents)
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield SimpleNamespace(url=url, driver=driver, listing=listing, requests=requests, root=root)
        server.shutdown()
        thread.join()


@pytest.fixture
def installed(firmware, index):
    """The files of a Pico that has been flashed and played on."""
    return {**for_board(compile_app(firmware), "oled"), DRIVER: index.driver, **GAMES}


@pytest.fixture(autouse=True)
def computer(index, port_listing, tmp_path, monkeypatch):
    """Stands in for the drives, ports, cache and web sites, so that no test meets real ones."""
    computer = SimpleNamespace(
        mounts=[],
        ports=[],
        terminal=False,
        cache=tmp_path / "cache" / downloads.RELEASE,
        site=index.root,
    )
    monkeypatch.setattr(
        bootsel.psutil,
        "disk_partitions",
        lambda all=False: [
            SimpleNamespace(device="/dev/sda1", mountpoint=str(path)) for path in computer.mounts
        ],
    )
    monkeypatch.setattr(
        port_listing,
        "comports",
        lambda: [SimpleNamespace(device=port, vid=0x2E8A, pid=5) for port in computer.ports],
    )
    monkeypatch.setattr(questions, "at_terminal", lambda: computer.terminal)
    monkeypatch.setattr("euchre_keeper.download_cache.folder", lambda: computer.cache.parent)
    for name in ("IMAGE_URL", "DRIVER_URL"):
        file = getattr(downloads, name).rpartition("/")[2]
        monkeypatch.setattr(downloads, name, f"{index.url}/{file}")
    return computer
