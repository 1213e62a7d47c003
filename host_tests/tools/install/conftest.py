import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from types import SimpleNamespace

import pytest

from host_tests.fake_pico import pico  # noqa: F401

SMALL_FIRMWARE = {
    "main.py": "from keeper import app\napp.run()\n",
    "euchre/__init__.py": "TARGET = 10\n",
    "keeper/__init__.py": "",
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
def index(tmp_path, monkeypatch):
    """A mip package index on loopback, whose `ssd1306` is a made-up module."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    driver = b"#" * 600 + b"\nNAME = 'a made-up display'\n"
    short = hashlib.sha256(driver).hexdigest()[:8]
    listing = tmp_path / "index/package/6/ssd1306/latest.json"
    for path, contents in {
        listing: json.dumps({"hashes": [["ssd1306.py", short]]}).encode(),
        tmp_path / "index/file" / short[:2] / short: driver,
    }.items():
        path.parent.mkdir(parents=True)
        path.write_bytes(contents)
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "index")) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield SimpleNamespace(url=url, driver=driver, listing=listing, requests=requests)
        server.shutdown()
        thread.join()
