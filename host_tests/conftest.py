import sys
from functools import cache
from types import SimpleNamespace

import pytest
import serial.tools

from host_tests.fake_pico import pico  # noqa: F401
from host_tests.rig import Rig


@pytest.fixture
def port_listing(monkeypatch):
    """An empty one in place of pyserial's, which would find real ports, and which Wine 8 lacks."""
    listing = SimpleNamespace(comports=list, grep=lambda name: [])
    monkeypatch.setitem(sys.modules, "serial.tools.list_ports", listing)
    monkeypatch.setattr(serial.tools, "list_ports", listing, raising=False)
    return listing


@pytest.fixture
def rig(tmp_path):
    """Makes a device on this test's own folder: rig(board, **settings)."""
    return lambda *board, **settings: Rig(tmp_path / "flash", *board, **settings)


@pytest.fixture(autouse=True)
def backups(tmp_path_factory, monkeypatch):
    """Returns where `flash` keeps its backups in this test, which is never the user's folder."""
    folder = cache(lambda: tmp_path_factory.mktemp("kept backups"))
    monkeypatch.setattr("euchre_keeper.transfer.safekeeping._backups_folder", folder)
    return folder
