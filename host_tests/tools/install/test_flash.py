"""`flash`, through the real mpremote to real MicroPython on littlefs."""

import itertools
import socket
from contextlib import suppress

import pytest
import serial
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.commands import install as commands
from euchre_keeper.errors import UserError
from euchre_keeper.install import flash as flashing
from euchre_keeper.install.pico import CHUNK, NO_ROOM, Pico, connect
from euchre_keeper.install.tree import compile_app, for_board
from host_tests.tools.install.helpers import DRIVER, GAMES, RUNNING, refusal, start

# Cut at every nth write to flash. Set both to 1 after changing the order of an install.
STRIDE = {False: 5, True: 2}
LEAVE_ONLY_SMALL_GAPS = """
gc.collect()
held = [None] * 200
try:
    for place in range(200):
        held[place] = bytearray(6000)
except MemoryError:
    for place in range(0, 200, 2):
        held[place] = None
"""
SAY_THE_BOARD = b"""
from keeper.hardware import boards
from keeper.storage.files import Files
boards.build = lambda name, clock: print(name, "is the board")
boards.installed(Files(""), None)
"""


@pytest.fixture
def flash(pico, index, firmware, monkeypatch):
    monkeypatch.setattr(commands, "compile_app", lambda: compile_app(firmware))

    def run(board="oled", url=index.url, typed=None):
        arguments = ["flash", "--port", pico.port, "--index", url]
        arguments += ["--board", board] if board else []
        return CliRunner().invoke(main, arguments, typed, catch_exceptions=False)

    return run


def change_the_app(firmware):
    (firmware / "euchre/__init__.py").write_text("TARGET = 11\n")
    return for_board(compile_app(firmware), "oled")


def test_a_blank_pico_gets_the_app_and_its_driver_and_starts(pico, flash, installed):
    start(pico, GAMES)
    result = flash()
    assert "Copying 9 of 9 files" in result.stdout
    assert "installed for the oled board" in result.stdout
    assert pico.files() == installed
    pico.wait_for(RUNNING)


@pytest.mark.parametrize("board", ["oled", "display-2.8"])
def test_the_real_firmware_fits_and_arrives_whole(pico, flash, index, monkeypatch, board):
    monkeypatch.setattr(commands, "compile_app", compile_app)
    pico.plug_in()
    result = flash(board)
    assert result.exit_code == 0, result.output
    driver = {DRIVER: index.driver} if board == "oled" else {}
    assert pico.files() == for_board(compile_app(), board) | driver


def test_a_list_of_files_needs_no_large_gap_in_the_picos_memory(pico):
    files = {f"data/archive/{number:04}": b"" for number in range(120)}
    start(pico, files)
    with connect(pico.port) as connected:
        connected.transport.exec(LEAVE_ONLY_SMALL_GAPS)
        assert connected.scan(["data"]).keys() >= files.keys()


def test_a_running_app_is_updated_offline_with_only_what_changed(
    pico, flash, installed, firmware, index
):
    start(pico, installed)
    pico.wait_for(RUNNING)
    tree = change_the_app(firmware)
    assert "Copying 3 of 9 files" in flash().stdout  # The module, the manifest and main.py.
    assert pico.files() == {**installed, **tree}
    assert index.requests == []
    pico.wait_for(b"playing to 11")


def test_an_up_to_date_pico_is_not_written_to(pico, flash, installed):
    start(pico, installed)
    before = pico.image.read_bytes()
    assert "already up to date" in flash().stdout
    assert pico.image.read_bytes() == before
    pico.wait_for(RUNNING)


def test_stale_app_files_go_and_the_users_files_stay(pico, flash, installed):
    theirs = {"notes.txt": b"mine", "lib/other.py": b"x = 1", "keeper_notes/a.py": b""}
    stale = {"keeper/app.py": b"hides app.mpy", "keeper/old/deep/x.mpy": b"M", "euchre/x.mpy": b""}
    start(pico, {**installed, **theirs, **stale})
    flash()
    assert pico.files() == {**installed, **theirs}
    pico.wait_for(RUNNING)


def test_a_foreign_main_is_kept_under_a_free_name(pico, flash, installed):
    start(pico, {**GAMES, "main.py": b"blink = 2", "main_old1.py": b"blink = 1"})
    assert "kept there as main_old2.py" in flash().stdout
    assert pico.files() == {**installed, "main_old1.py": b"blink = 1", "main_old2.py": b"blink = 2"}


def test_an_edited_main_is_kept(pico, flash, installed):
    edited = b"# mine\n" + installed["main.py"]
    start(pico, {**installed, "main.py": edited})
    flash()
    assert pico.files() == {**installed, "main_old1.py": edited}


def test_an_older_versions_main_is_just_replaced(pico, flash, installed, firmware):
    start(pico, installed)
    (firmware / "main.py").write_text("print('new')")
    flash()
    assert pico.files().keys() == installed.keys()
    assert pico.files()["main.py"] == b"print('new')"


@pytest.fixture
def several_boards(monkeypatch):
    monkeypatch.setattr(flashing, "BOARDS", {"oled": ("ssd1306",), "display-2.8": ()})


@pytest.mark.usefixtures("several_boards")
def test_with_no_terminal_a_new_picos_board_must_be_passed(pico, flash):
    start(pico, GAMES)
    assert "--board (oled, display-2.8)" in refusal(flash(board=None))
    assert pico.files() == GAMES


@pytest.mark.usefixtures("several_boards")
@pytest.mark.parametrize(("typed", "board"), [("plasma\noled\n", "oled"), ("\n", "display-2.8")])
def test_the_board_is_asked_for_once_and_remembered(pico, flash, computer, index, typed, board):
    computer.terminal = True
    pico.plug_in()
    assert "Which board" in flash(board=None, typed=typed).stdout
    assert bool(index.requests) == (board == "oled")
    again = flash(board=None).stdout
    assert "Which board" not in again
    assert f"for the {board} board" in again


def test_an_unknown_board_on_the_pico_is_not_guessed_at(pico, flash, installed):
    start(pico, {**installed, "board.txt": b"plasma"})
    assert "--board" in refusal(flash(board=None))
    flash(board="oled")
    assert pico.files() == installed


@pytest.mark.parametrize("update", [False, True], ids=["first install", "update"])
def test_a_power_cut_loses_no_game_starts_no_half_app_and_is_mended(
    pico, flash, installed, firmware, update
):
    before = {**installed, "keeper/old.mpy": b"M"} if update else {**GAMES, "main.py": b"mine = 1"}
    after = {**installed, **change_the_app(firmware)}
    if not update:
        after["main_old1.py"] = before["main.py"]

    def app(files):
        return {name: data for name, data in files.items() if not name.startswith((".", "lib/"))}

    for write in itertools.count(1, STRIDE[update]):
        start(pico, before, cut_at_write=write)
        result = flash()
        if result.exit_code == 0:
            break
        assert "Lost contact" in refusal(result)
        left = pico.files()
        assert GAMES.items() <= left.items()
        assert "main.py" not in left or app(left) in (app(before), app(after))
        pico.plug_in()
        assert flash().exit_code == 0
        assert pico.files() == after
    assert write > 8


def test_a_power_cut_while_a_file_is_moved_into_its_folder_hides_no_other(pico):
    """littlefs loses sight of the name after the moved one, until it next changes something."""
    for write in itertools.count(1):
        start(pico, {"board.txt": b"oled", **GAMES}, cut_at_write=write)
        with suppress(UserError), connect(pico.port) as connected:
            connected.write("data/players", b"Ada")
            break
        pico.plug_in()
        with connect(pico.port) as connected:
            assert connected.scan(["board.txt", "data"]).keys() >= {"board.txt", *GAMES}
    assert write > 3


def test_the_app_still_knows_its_board_after_such_a_cut(pico):
    tree = for_board(compile_app(), "display-2.8") | {"main.py": SAY_THE_BOARD} | GAMES
    for write in itertools.count(1):
        start(pico, tree, cut_at_write=write)
        with suppress(UserError), connect(pico.port) as connected:
            connected.write("data/players", b"Ada")
            break
        pico.plug_in()
        pico.wait_for(b"is the board")
        assert b"display-2.8 is the board" in pico.output
    assert write > 3


def test_ctrl_c_on_the_host_is_mended_without_unplugging(pico, flash, installed, monkeypatch):
    def interrupt(self, command):
        """Stops in the middle of sending the font."""
        if len(command) > CHUNK:
            self.serial.read(2)
            self.serial.write(command[:50])
            raise KeyboardInterrupt
        return send(self, command)

    from mpremote.transport_serial import SerialTransport

    send = SerialTransport.raw_paste_write
    start(pico, GAMES)
    with monkeypatch.context() as patch:
        patch.setattr(SerialTransport, "raw_paste_write", interrupt)
        assert flash().exit_code == 1
    assert "main.py" not in pico.files()
    flash()
    assert pico.files() == installed


def test_a_file_damaged_on_the_way_keeps_the_app_from_starting(pico, flash, monkeypatch):
    write = Pico.write
    monkeypatch.setattr(
        Pico, "write", lambda self, path, data, bar: write(self, path, data.replace(b"789", b""))
    )
    pico.plug_in()
    assert "was damaged" in refusal(flash())
    assert "main.py" not in pico.files()


def test_with_no_network_the_pico_is_left_as_it_was(pico, flash):
    theirs = {**GAMES, "main.py": b"print('blinking')"}
    start(pico, theirs)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = flash(url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert "internet connection" in refusal(result)
    assert pico.files() == theirs
    pico.wait_for(b"blinking")


def test_a_sign_in_page_counts_as_no_network(pico, flash, index):
    index.listing.write_text("<html>Welcome to the hotel</html>")
    pico.plug_in()
    assert "internet connection" in refusal(flash())


def test_too_little_room_is_found_before_anything_changes(pico, flash):
    crowded = {**GAMES, "photo": bytes(4088 * (pico.blocks - 16))}
    start(pico, crowded)
    assert "KiB more free storage" in refusal(flash())
    assert pico.files() == crowded


def test_running_out_of_room_midway_is_explained(pico, flash, index, monkeypatch):
    monkeypatch.setattr(flashing, "check_room", lambda *_: None)
    start(pico, {DRIVER: index.driver, "photo": bytes(4088 * (pico.blocks - 13))})
    assert NO_ROOM in refusal(flash())


def test_micropython_before_1_25_is_refused(pico, flash):
    pico.prelude = (
        "class old:\n class implementation:\n  name = 'micropython'\n  version = (1, 24, 1)\n"
        "sys.modules['sys'] = old"
    )
    pico.plug_in()
    assert "1.24 and needs MicroPython 1.25 or later" in refusal(flash())
    assert pico.files() == {}


def test_a_port_that_another_program_holds_is_called_busy(pico, flash):
    pico.plug_in()
    with serial.Serial(pico.port, exclusive=True):
        assert "is busy: close the program" in refusal(flash())


@pytest.mark.parametrize("size", [0, 1, CHUNK, 2 * CHUNK + 1])
def test_a_file_is_read_back_as_it_was_written(pico, size):
    contents = bytes(n % 256 for n in range(size))
    pico.plug_in()
    with connect(pico.port) as connected:
        connected.write("data/new/file", contents)
        assert connected.read("data/new/file") == contents
