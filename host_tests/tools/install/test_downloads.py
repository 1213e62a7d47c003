import hashlib
import socket

import pytest
from click.testing import CliRunner

from euchre_keeper.errors import UserError
from euchre_keeper.install import downloads
from euchre_keeper.install.downloads import emulator_files
from host_tests.tools.install.helpers import image_for, refusal

IMAGE = "RPI_PICO-20260406-v1.28.0.uf2"
FILES = {IMAGE: image_for("pico"), "ssd1306.py": b"# a made-up driver"}


@pytest.fixture(autouse=True)
def published(computer, monkeypatch):
    monkeypatch.delenv("PICO_IMAGE", raising=False)
    monkeypatch.delenv("SSD1306_DRIVER", raising=False)
    monkeypatch.setattr(downloads, "DRIVER_SHA256", hashlib.sha256(FILES["ssd1306.py"]).hexdigest())
    for name, contents in FILES.items():
        (computer.site / name).write_bytes(contents)


def fetched():
    return {path.name: path.read_bytes() for path in emulator_files()}


def test_each_file_is_downloaded_only_once(index):
    assert fetched() == fetched() == FILES
    assert len(index.requests) == 2


def test_a_damaged_file_in_the_cache_is_downloaded_again():
    for path in emulator_files():
        path.write_bytes(path.read_bytes()[:-1])
    assert fetched() == FILES


def test_files_named_in_the_environment_are_used_with_no_download(computer, index, monkeypatch):
    monkeypatch.setenv("PICO_IMAGE", str(computer.site / IMAGE))
    monkeypatch.setenv("SSD1306_DRIVER", str(computer.site / "ssd1306.py"))
    assert emulator_files() == (computer.site / IMAGE, computer.site / "ssd1306.py")
    assert index.requests == []


def test_a_variable_that_names_no_file_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("PICO_IMAGE", str(tmp_path / "absent"))
    with pytest.raises(UserError, match="PICO_IMAGE is set to .*absent"):
        emulator_files()


@pytest.mark.parametrize("name", FILES)
def test_a_sign_in_page_is_not_cached(computer, name):
    (computer.site / name).write_text("<html>Welcome to the hotel</html>")
    with pytest.raises(UserError, match=f"not a whole {name}"):
        emulator_files()
    assert not (computer.cache / name).exists()


@pytest.mark.parametrize(("which", "name"), [("image", IMAGE), ("driver", "ssd1306.py")])
def test_the_command_prints_nothing_but_the_path(computer, which, name):
    assert CliRunner().invoke(downloads.main, [which]).stdout == f"{computer.cache / name}\n"


def test_with_no_network_the_variables_are_named(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(downloads, "IMAGE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/x")
        complaint = refusal(CliRunner().invoke(downloads.main, ["image"]))
    assert "PICO_IMAGE" in complaint
    assert "SSD1306_DRIVER" in complaint
