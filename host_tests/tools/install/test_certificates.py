"""Downloads from a loopback site, whose certificate comes from a made-up authority."""

import ssl
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import truststore

from euchre_keeper.errors import UserError
from euchre_keeper.install import downloads
from euchre_keeper.install.library import install_package
from euchre_keeper.install.models import RP2040
from euchre_keeper.install.pico import connect
from host_tests.tools.install.helpers import image_for

trustme = pytest.importorskip("trustme", reason="Wine 8 cannot load it", exc_type=ImportError)
AUTHORITY = trustme.CA()


@pytest.fixture
def site(index, monkeypatch):
    (index.root / "pico.uf2").write_bytes(image_for("pico"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    AUTHORITY.issue_cert("127.0.0.1").configure_cert(context)
    handler = partial(SimpleHTTPRequestHandler, directory=index.root)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        url = f"https://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(downloads, "IMAGE_URL", f"{url}/pico.uf2")
        yield url
        server.shutdown()
        thread.join()


@pytest.fixture(params=["image", "driver"])
def download(request, site):
    if request.param == "image":
        return lambda: downloads.official_image(RP2040, "do without").is_file()
    pico = request.getfixturevalue("pico")
    pico.plug_in()

    def driver():
        with connect(pico.port) as connected:
            install_package(connected, "ssd1306", site)
        return any(name.endswith("/ssd1306.py") for name in pico.files())

    return driver


def test_a_certificate_that_only_the_system_trusts_is_accepted(download, monkeypatch):
    system_context = truststore.SSLContext

    def with_the_authority(protocol):
        context = system_context(protocol)
        context.load_verify_locations(cadata=AUTHORITY.cert_pem.bytes().decode())
        return context

    monkeypatch.setattr(truststore, "SSLContext", with_the_authority)
    assert download()


def test_an_untrusted_certificate_is_blamed_and_the_connection_is_not(download):
    with pytest.raises(UserError, match="does not trust the site's certificate") as refusal:
        download()
    assert "internet connection" not in str(refusal.value)
