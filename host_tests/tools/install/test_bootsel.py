"""`flash` on a Pico in BOOTSEL mode. A folder stands for its drive."""

import errno
import os
import shutil
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.commands import install as commands
from euchre_keeper.install import bootsel, ports
from euchre_keeper.install.tree import compile_app
from host_tests import needs
from host_tests.tools.install.helpers import GAMES, RUNNING, image_for, refusal

RP2040 = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
RP2350 = "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n"
OFFICIAL = {
    "pico": (RP2040, "RPI_PICO-20260406-v1.28.0.uf2"),
    "pico2": (RP2350, "RPI_PICO2-20260406-v1.28.0.uf2"),
}


@pytest.fixture
def mount(computer, tmp_path):
    def mount(info, name="RPI-RP2"):
        drive = tmp_path / name
        drive.mkdir()
        (drive / "INFO_UF2.TXT").write_text(info)
        computer.mounts.append(drive)
        return drive

    return mount


@pytest.fixture
def taken(pico, computer, monkeypatch):
    """The images that reached a drive. Like the boot ROM, it then vanishes under the writer."""
    images = []

    def restart(descriptor):
        if not any(any(drive.glob("*.uf2")) for drive in computer.mounts):
            return  # A download is being saved, and the drive has no image yet.
        (file,) = (file for drive in computer.mounts for file in drive.glob("*.uf2"))
        images.append(file.read_bytes())
        shutil.rmtree(file.parent)
        pico.plug_in()
        computer.ports.append(pico.port)
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", restart)
    pico.load(GAMES)
    return images


@pytest.fixture
def flash(computer, index, firmware, monkeypatch):
    monkeypatch.setattr(commands, "compile_app", lambda: compile_app(firmware))
    for model, (_, name) in OFFICIAL.items():
        (computer.site / name).write_bytes(image_for(model))

    def run(*options, typed=None):
        arguments = ["flash", "--board", "oled", "--index", index.url, *map(str, options)]
        return CliRunner().invoke(main, arguments, typed, catch_exceptions=False)

    return run


@pytest.mark.parametrize("model", OFFICIAL)
def test_a_pico_in_bootsel_mode_gets_the_plain_image_and_then_the_app(
    pico, mount, taken, flash, installed, model
):
    mount(OFFICIAL[model][0])
    assert flash("--yes").exit_code == 0
    assert taken == [image_for(model)]
    assert pico.files() == installed
    pico.wait_for(RUNNING)


def test_other_drives_and_other_picos_are_left_alone(computer, mount, taken, flash, tmp_path):
    computer.mounts.append(tmp_path / "empty card reader")
    computer.ports.append(str(tmp_path / "another Pico"))
    feather = mount("Model: Feather M4\nBoard-ID: SAMD51J19A-Feather-v0\n", "FEATHERBOOT")
    mount(RP2040)
    assert flash("--yes").exit_code == 0
    assert os.listdir(feather) == ["INFO_UF2.TXT"]


@pytest.mark.parametrize(("typed", "agreed"), [("y\n", True), ("n\n", False), ("\n", False)])
def test_the_risk_is_told_and_only_a_yes_puts_the_image_on(
    computer, mount, taken, flash, typed, agreed
):
    computer.terminal = True
    mount(RP2350)
    before, _, _ = flash(typed=typed).stdout.partition("[y/N]")
    assert "can erase everything" in before
    assert "without BOOTSEL" in before
    assert taken == [image_for("pico2")] * agreed


def test_a_given_image_needs_no_download_and_the_command_can_be_repeated(
    computer, mount, taken, flash
):
    mount(RP2040)
    options = "--yes", "--image", computer.site / OFFICIAL["pico"][1]
    assert flash(*options).exit_code == 0
    again = flash(*options).stdout
    assert "keeps its MicroPython" in again
    assert "up to date" in again
    assert taken == [image_for("pico")]
    assert not computer.cache.exists()


def test_nothing_is_copied_without_agreement_and_a_fit_image(computer, mount, flash, tmp_path):
    drive = mount(RP2040)
    plain, wireless = computer.site / OFFICIAL["pico"][1], tmp_path / "w.uf2"
    wireless.write_bytes(image_for("pico-w"))
    assert "--yes" in refusal(flash("--image", plain))
    assert "too little memory" in refusal(flash("--yes", "--image", wireless))
    plain.unlink()
    assert "give the file with --image" in refusal(flash("--yes"))
    assert os.listdir(drive) == ["INFO_UF2.TXT"]


def test_of_two_drives_only_the_one_named_is_written_to(mount, taken, flash):
    first, second = mount(RP2040, "first"), mount(RP2040, "second")
    assert "pick one with --drive" in refusal(flash("--yes"))
    assert flash("--yes", "--drive", second).exit_code == 0
    assert os.listdir(first) == ["INFO_UF2.TXT"]


def test_naming_a_port_leaves_a_drive_alone(pico, mount, flash):
    drive = mount(RP2040)
    pico.plug_in()
    assert flash("--port", pico.port).exit_code == 0
    assert "--drive or --port" in refusal(flash("--port", pico.port, "--drive", drive))
    assert os.listdir(drive) == ["INFO_UF2.TXT"]


def test_an_ordinary_folder_is_not_taken_for_the_drive(flash, tmp_path):
    assert "not a Pico in BOOTSEL mode" in refusal(flash("--drive", tmp_path))


def test_a_drive_that_cannot_be_written_to_is_named(mount, flash):
    needs.posix("symbolic links for ordinary users")
    drive = mount(RP2040)
    (drive / "firmware.uf2").symlink_to(drive / "no/where")  # File modes would not stop root.
    assert f"Could not write to {drive}" in refusal(flash("--yes"))


def test_a_pico_that_does_not_come_back_is_given_up_on(mount, flash, monkeypatch):
    monkeypatch.setattr(ports, "RESTART_TIMEOUT_S", 0)
    drive = mount(RP2040)
    assert "did not take the image" in refusal(flash("--yes"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: (drive / "INFO_UF2.TXT").unlink())
    assert "no serial port appeared" in refusal(flash("--yes"))


def test_a_new_port_is_waited_for_until_it_opens(pico, computer, tmp_path, monkeypatch):
    pico.plug_in()
    port = tmp_path / "ttyACM0"
    steps = [lambda: computer.ports.append(str(port)), lambda: port.symlink_to(pico.port)]
    monkeypatch.setattr(ports.time, "sleep", lambda seconds: steps.pop(0)())
    assert ports.wait_for_new_port([]) == str(port)
    assert steps == []


def test_a_drive_that_macos_gives_no_device_file_is_found(mount, monkeypatch):
    drive, share = mount(RP2040), mount(RP2040, "a network share")
    unusual = [
        SimpleNamespace(device="msdos://disk4s1/RPI-RP2", mountpoint=str(drive)),
        SimpleNamespace(device="//ann@server/share", mountpoint=str(share)),
    ]
    monkeypatch.setattr(bootsel.psutil, "disk_partitions", lambda all=False: unusual if all else [])
    assert bootsel.find_drive().path == drive
