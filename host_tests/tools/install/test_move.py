"""`flash` on a running Pico W. A folder stands for its drive, and a new image formats it."""

import itertools
import os
import shutil
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.commands import install as commands
from euchre_keeper.install import ports
from euchre_keeper.install.pico import Pico
from euchre_keeper.install.tree import compile_app
from euchre_keeper.transfer import stored
from euchre_keeper.transfer.device import FolderDevice
from host_tests import needs
from host_tests.tools.install.helpers import GAMES, MACHINES, RUNNING, image_for, refusal, uf2
from host_tests.twins import Twins

SAMPLES = needs.ROOT / "host_tests/samples"
OWN = {"blink.py": b"led = 1", "lib/é/big.bin": bytes(range(256)) * 40, "empty": b""}
# Cut at every nth write to flash. Set it to 1 after changing the order of a move.
STRIDE = 9
PRELUDE = """
class other:
    path, modules = sys.path, sys.modules
    class implementation:
        name, version, _machine, _mpy = "micropython", (1, 28, 0), {machine!r}, {mpy}
class machine:
    unique_id = lambda: {chip_id!r}
    bootloader = lambda: os.system("cp -r '{rom}' '{drive}'; kill -9 $PPID")
sys.modules.update(sys=other, machine=machine)
"""


class Bench:
    """A Pico W on the computer's cable, with a boot ROM."""

    def __init__(self, pico, computer, index, folder):
        self.pico, self.computer, self.index = pico, computer, index
        self.rom, self.drive = folder / "rom", folder / "RPI-RP2"
        self.rom.mkdir()
        (self.rom / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
        computer.mounts.append(self.drive)
        self.official = computer.site / "RPI_PICO-20260406-v1.28.0.uf2"
        self.official.write_bytes(image_for("pico"))
        self.chip_id, self.mpy = b"one", 6
        self.cut_at_write = 0  # Counted from the new image's first start.
        self.takes_images = True

    def start(self, model, files, machine=None, **options):
        pico = self.pico
        pico.unplug()
        shutil.rmtree(self.drive, ignore_errors=True)
        pico.heap, pico.blocks = ("460k", 352) if model == "pico" else ("205k", 212)
        pico.prelude = PRELUDE.format(machine=machine or MACHINES[model], **vars(self))
        pico.load(files)
        self.plug_in(**options)

    def plug_in(self, **options):
        shutil.rmtree(self.drive, ignore_errors=True)
        self.pico.plug_in(**options)

    def ports(self):
        return [] if self.drive.exists() else [self.pico.port]

    def take_image(self, descriptor):
        file = self.drive / "firmware.uf2"
        if file.exists() and self.takes_images:
            model = "pico" if file.read_bytes() == image_for("pico") else "pico-w"
            self.start(model, {}, cut_at_write=self.cut_at_write)

    def flash(self, *options, typed=None):
        arguments = ["flash", "--index", self.index.url, *map(str, options)]
        return CliRunner().invoke(main, arguments, typed, catch_exceptions=False)


@pytest.fixture
def bench(pico, computer, index, firmware, tmp_path, monkeypatch):
    bench = Bench(pico, computer, index, tmp_path)
    monkeypatch.setattr(commands, "compile_app", lambda: compile_app(firmware))
    monkeypatch.setattr(ports, "pico_ports", bench.ports)
    monkeypatch.setattr(ports, "RESTART_TIMEOUT_S", 2)
    monkeypatch.setattr(ports, "POLL_S", 0.01)
    monkeypatch.setattr(os, "fsync", bench.take_image)
    return bench


@pytest.fixture
def files(bench, installed):
    """What a running Pico W holds."""
    bench.start("pico-w", installed | OWN)
    return installed | OWN


def is_moved(pico, files):
    return pico.blocks == 352 and pico.files() == files


def test_a_pico_w_is_moved_with_everything_once_the_user_agrees(pico, bench, files, computer):
    computer.terminal = True
    told, _, done = bench.flash(typed="y\n").stdout.partition("[y/N]")
    assert "erases the Pico" in told
    assert [line.strip() for line in told.splitlines() if line[0] == " "] == sorted(OWN)
    assert "installed for the oled board" in done
    assert is_moved(pico, files)
    pico.wait_for(RUNNING)
    assert "already up to date" in bench.flash().stdout


def test_a_small_heap_is_enough_to_list_hundreds_of_files(pico, bench):
    bench.start("pico-w", {f"logs/{number}": b"x" for number in range(400)})
    result = bench.flash("--board", "oled")
    assert "--yes" in refusal(result)
    assert result.stdout.count("logs/") == 400


def test_a_users_own_main_and_empty_folders_are_carried(pico, bench, installed):
    bench.start("pico-w", {"main.py": b"import os; os.mkdir('logs')", **GAMES})
    pico.wait_for(b">>> ")
    assert "  main.py" in bench.flash("--yes", "--board", "oled").stdout
    assert is_moved(pico, installed | {"main_old1.py": b"import os; os.mkdir('logs')"})
    assert "logs" in pico.folders()


@pytest.mark.parametrize(
    ("boot", "name"), [(b"print('hello')", "boot.py"), (b"import network", "boot_old1.py")]
)
def test_a_boot_script_is_set_aside_only_if_it_would_stop_the_app(
    pico, bench, installed, boot, name
):
    bench.start("pico-w", installed | {"boot.py": boot})
    assert ("boot.py fails" in bench.flash("--yes").stdout) == (name != "boot.py")
    assert is_moved(pico, installed | {name: boot})


@pytest.mark.parametrize("typed", [None, "n\n", "\n"], ids=["no terminal", "no", "enter"])
def test_a_refusal_changes_nothing_and_the_old_app_runs(pico, bench, files, computer, typed):
    computer.terminal = bool(typed)
    before = pico.image.read_bytes()
    complaint = refusal(bench.flash(typed=typed))
    assert ("--yes" in complaint) == (not typed)
    assert pico.image.read_bytes() == before
    pico.wait_for(RUNNING)


def test_what_would_stop_the_move_is_found_before_it_begins(
    pico, bench, files, backups, tmp_path, monkeypatch
):
    before = pico.image.read_bytes()
    (tmp_path / "w.uf2").write_bytes(image_for("pico-w"))
    assert "too little memory" in refusal(bench.flash("--yes", "--image", tmp_path / "w.uf2"))
    bench.official.rename(tmp_path / "plain.uf2")
    assert "Could not download" in refusal(bench.flash("--yes"))
    options = "--yes", "--image", tmp_path / "plain.uf2"
    with monkeypatch.context() as patch:
        read = Pico.read
        patch.setattr(Pico, "read", lambda *call: read(*call).replace(b"led = ", b"lad = "))
        assert "garbled" in refusal(bench.flash(*options))
    shutil.rmtree(backups())
    backups().write_text("a file in the folder's place")
    assert bench.flash(*options).exit_code == 1
    assert pico.image.read_bytes() == before
    pico.wait_for(RUNNING)


def test_files_that_the_plain_image_has_no_room_for_stop_the_move(pico, bench):
    bench.start("pico-w", {})
    pico.unplug()
    pico.blocks = 1024
    pico.load({"film": bytes(1400 * 1024)})
    pico.plug_in()
    assert "more free storage" in refusal(bench.flash("--yes", "--board", "oled"))
    assert list(pico.files()) == ["film"]


def test_a_board_with_another_chip_is_left_alone(pico, bench):
    bench.start("pico-w", GAMES, machine="Toaster with ESP32")
    assert "not a Pico" in refusal(bench.flash("--yes", "--board", "oled"))
    assert pico.files() == GAMES


def test_another_small_image_keeps_the_files_for_the_next_move(pico, bench, files, tmp_path):
    (tmp_path / "fat.uf2").write_bytes(uf2(b"MicroPython; Some Board", 0xE48BFF56))
    assert "without --image" in refusal(bench.flash("--yes", "--image", tmp_path / "fat.uf2"))
    assert bench.flash("--yes").exit_code == 0
    assert is_moved(pico, files)


def test_a_drive_that_is_mounted_late_is_finished_with(pico, bench, files, computer):
    computer.mounts.clear()
    assert "mount the drive" in refusal(bench.flash("--yes"))
    computer.mounts.append(bench.drive)
    assert bench.flash("--yes").exit_code == 0
    assert is_moved(pico, files)


def test_games_played_after_an_image_that_never_arrived_are_moved_too(pico, bench, files):
    bench.takes_images = False
    assert "did not take the image" in refusal(bench.flash("--yes"))
    later = files | {"data/game": b"0-1", "data/archive/0002": b"10-3"}
    bench.start("pico-w", later)
    bench.takes_images = True
    assert bench.flash("--yes").exit_code == 0
    assert is_moved(pico, later)


def test_a_power_cut_on_the_new_image_is_mended_and_starts_no_half_app(pico, bench, files):
    for write in itertools.count(1, STRIDE):
        bench.start("pico-w", files)
        bench.cut_at_write = write
        result = bench.flash("--yes")
        if result.exit_code == 0:
            break
        assert "Lost contact" in refusal(result)
        assert "main.py" not in pico.files() or pico.files() == files
        bench.plug_in()
        again = bench.flash()
        assert again.exit_code == 0, again.output
        assert "has been used" not in again.output
        assert is_moved(pico, files)
    assert write > 40


def test_a_file_damaged_on_the_way_back_is_sent_again(pico, bench, files, monkeypatch):
    with monkeypatch.context() as patch:
        write = Pico.write
        patch.setattr(
            Pico, "write", lambda self, path, data, bar: write(self, path, data.replace(b"-", b"+"))
        )
        assert "was damaged" in refusal(bench.flash("--yes"))
    assert "main.py" not in pico.files()
    assert bench.flash().exit_code == 0
    assert is_moved(pico, files)


@pytest.fixture
def cut_off(bench, files):
    """The Pico has been formatted, and nothing is back yet."""
    bench.cut_at_write = 1
    assert "Lost contact" in refusal(bench.flash("--yes"))
    bench.plug_in()


@pytest.mark.usefixtures("cut_off")
def test_another_pico_does_not_get_the_saved_files(pico, bench, files):
    bench.chip_id = b"two"
    bench.start("pico", {})
    assert bench.flash("--board", "oled").exit_code == 0
    assert not pico.files().keys() & (GAMES | OWN).keys()
    bench.chip_id = b"one"
    bench.start("pico", {})
    bench.flash()
    assert is_moved(pico, files)


@pytest.mark.usefixtures("cut_off")
def test_what_was_done_on_the_pico_meanwhile_is_not_overwritten(pico, bench, files, backups):
    newer = {"data/game": b"1-0", "blink.py": b"led = 2"}
    bench.start("pico", newer)
    assert "keeps its own blink.py, data" in bench.flash().stdout
    assert pico.files() == {name: files[name] for name in files.keys() - GAMES.keys()} | newer
    (kept,) = backups().glob("*/moved/*.zip")
    with ZipFile(kept) as archive:
        assert {name: archive.read(name) for name in GAMES} == GAMES


@pytest.mark.usefixtures("cut_off")
def test_a_damaged_copy_is_named_and_no_app_is_installed_without_its_games(pico, bench, backups):
    (saved,) = backups().glob("*/moving.zip")
    saved.write_bytes(saved.read_bytes()[:-40])
    assert str(saved) in refusal(bench.flash("--board", "oled"))
    assert "main.py" not in pico.files()


@pytest.mark.usefixtures("cut_off")
def test_a_move_that_version_1_of_the_file_began_is_finished(pico, bench, backups):
    (saved,) = backups().glob("*/moving.zip")
    shutil.copy(SAMPLES / "move-1.zip", saved)
    assert bench.flash().exit_code == 0
    assert (GAMES | OWN).items() <= pico.files().items()


@pytest.mark.pico
def test_the_chip_resumes_the_game_that_was_moved(pico, bench, rig, tmp_path, monkeypatch):
    image = needs.pico_image()
    monkeypatch.setattr(commands, "compile_app", compile_app)
    shutil.copytree(SAMPLES / "version-1-league", tmp_path / "flash")
    (tmp_path / "flash/data/crash.log").unlink()
    players = rig("display-2.8").see("wait 1", "players")
    data = FolderDevice(tmp_path / "flash").read()
    assert players
    bench.mpy = 0x1306  # An RP2040's
    bench.start("pico-w", data | OWN)
    assert bench.flash("--yes", "--board", "display-2.8").exit_code == 0

    both = Twins(image, "display-2.8", pico.files(), tmp_path / "twin")
    both.agree_after(3000)
    assert both.rig.see("wait 1", "players") == players
    before, after = stored.read(data), stored.read(FolderDevice(tmp_path / "twin").read())
    assert after.names == before.names != {}
    assert [game.entries for game in after.games()] == [game.entries for game in before.games()]
    assert OWN.items() <= both.pico.files().items()
