"""`doctor`, through the real mpremote to real MicroPython on littlefs."""

import random
import re

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.commands import doctor as command
from euchre_keeper.install.tree import MANIFEST, compile_app
from host_tests.tools.install.helpers import CALLED, DRIVER, GAMES, MACHINES, RUNNING, start
from keeper.storage import crash_log
from keeper.storage.files import Files


@pytest.fixture
def doctor(pico, firmware, monkeypatch):
    """Examines a Pico that holds these files. Returns heading -> text."""
    monkeypatch.setattr(command, "compile_app", lambda: compile_app(firmware))

    def run(files):
        start(pico, files)
        before = pico.image.read_bytes()
        arguments = ["doctor", "--port", pico.port]
        # With colour on, click passes escape sequences through as it does to a terminal.
        result = CliRunner().invoke(main, arguments, catch_exceptions=False, color=True)
        assert result.exit_code == 0
        assert pico.image.read_bytes() == before
        assert result.stdout_bytes.decode().replace("\n", "").isprintable()
        return dict(re.findall(r"^(\S.*?)  +(.*(?:\n .*)*)", result.stdout, re.MULTILINE))

    return run


def pose_as(pico, machine):
    pico.prelude = (
        "class other:\n class implementation:\n  name = 'micropython'\n"
        f"  version = (1, 28, 0, '')\n  _machine = {machine!r}\nsys.modules['sys'] = other"
    )


def test_a_healthy_pico_is_reported_and_its_app_started_again(pico, doctor, installed):
    report = doctor(installed)
    assert report["Board"] == "oled"
    assert report["App"] == "0.9.0"
    assert report["Install"] == "whole and current"
    assert report["Damaged files"] == report["Last crash"] == "none"
    pico.wait_for(RUNNING)


@pytest.mark.parametrize(
    ("machine", "model"),
    [
        *zip(MACHINES.values(), ["Pico", "Pico W", "Pico 2", "Pico 2 W"], strict=True),
        ("Toaster", "not a Pico that this tool knows (Toaster)"),
    ],
)
def test_the_model_and_version_are_those_that_micropython_gives(pico, doctor, machine, model):
    pose_as(pico, machine)
    report = doctor({})
    assert (report["Model"], report["MicroPython"]) == (model, "1.28.0")


def test_a_pico_without_the_app_is_told_to_be_flashed(doctor):
    report = doctor({"main.py": b"blink = 1"})
    assert report["Install"].startswith("not installed: run `euchre-keeper flash`")
    assert (report["Board"], report["App"]) == ("not set", "none found")


def test_free_space_falls_by_the_size_of_a_file(doctor):
    assert doctor({})["Storage"] == "1400 KiB free of 1408"
    assert doctor({"photo": bytes(99 * 1024)})["Storage"] == "1300 KiB free of 1408"


def test_too_small_a_heap_is_told_with_what_to_do(pico, doctor):
    assert doctor({})["Memory"].endswith("is enough")
    pico.heap = "205k"
    assert re.search("too little.*\n.*Run `euchre-keeper flash`", doctor({})["Memory"])


def test_an_older_install_is_whole_but_not_current(doctor, installed, firmware):
    (firmware / "euchre/__init__.py").write_text("TARGET = 11\n")
    assert doctor(installed)["Install"].startswith("whole, but not the same")


@pytest.mark.parametrize(
    ("name", "contents", "fault"),
    [
        ("main.py", None, "main.py is missing"),
        (DRIVER, None, "ssd1306 is missing"),
        ("keeper/__init__.mpy", b"noise", "keeper/__init__.mpy has changed"),
        ("board.txt", b"\x1b[2J\xff", "board.txt has changed"),
        ("keeper/app.py", b"", "keeper/app.py does not belong"),
        (MANIFEST, b"{\xff", "manifest.json is missing or damaged"),
    ],
)
def test_what_spoils_an_install_is_named(doctor, installed, name, contents, fault):
    files = {**installed, name: contents}
    found = doctor({name: data for name, data in files.items() if data is not None})["Install"]
    assert found.startswith("not whole")
    assert found.endswith(fault)


def test_files_set_aside_as_damaged_are_listed(doctor):
    aside = ["data/game.damaged1", "data/settings.damaged2"]
    assert doctor({**GAMES, **dict.fromkeys(aside, b"?")})["Damaged files"].split() == aside


def test_the_crash_that_the_firmware_logs_is_shown(doctor, tmp_path):
    crash_log.record(Files(str(tmp_path)), ValueError("no such bower"))
    log = (tmp_path / crash_log.CRASH_FILE).read_bytes()
    assert doctor({crash_log.CRASH_FILE: log})["Last crash"] == "ValueError: no such bower"


def test_control_characters_in_a_crash_are_spelt_out(doctor):
    log = "crash 1\n\x1b]0;title\x07 \x9b2J \u202e é".encode()
    assert doctor({crash_log.CRASH_FILE: log})["Last crash"] == r"\x1b]0;title\x07 \x9b2J \u202e é"


@pytest.mark.parametrize(
    "log", [b"", b"crash 1\n", random.Random(1).randbytes(20_000)], ids=["empty", "cut", "noise"]
)
def test_a_garbled_crash_log_is_called_garbled(doctor, log):
    assert doctor({crash_log.CRASH_FILE: log})["Last crash"].startswith("data/crash.log is garbled")


@pytest.mark.parametrize(
    ("model", "kib", "warns"), [("pico2", 2048, True), ("pico2", 3072, False), ("pico", 1024, True)]
)
def test_storage_of_another_builds_size_is_noticed(pico, doctor, model, kib, warns):
    pose_as(pico, MACHINES[model])
    pico.blocks = kib // 4
    assert ("would erase the games" in doctor({})["Storage"]) == warns


NO_ROTATE = CALLED.replace(b"rotate", b"")


@pytest.mark.parametrize(
    ("files", "loaded", "whole"),
    [
        ({"lib/ssd1306.py": NO_ROTATE}, "lib/ssd1306.py", False),
        ({"lib/ssd1306.mpy": CALLED}, "lib/ssd1306.mpy", True),
        ({"lib/ssd1306.mpy": CALLED, "lib/ssd1306.py": NO_ROTATE}, "lib/ssd1306.py", False),
        ({"lib/ssd1306.py": CALLED, "ssd1306.mpy": NO_ROTATE}, "ssd1306.mpy", False),
        ({DRIVER: CALLED, "ssd1306.py": NO_ROTATE}, DRIVER, True),
    ],
)
def test_the_driver_that_the_app_would_load_is_the_one_judged(
    doctor, installed, files, loaded, whole
):
    del installed[DRIVER]
    report = doctor(installed | files)
    assert report["Driver"].startswith(f"{loaded},")
    assert report["Driver"].endswith("it has no rotate") != whole
    assert report["Install"].startswith("whole") == whole
