import socket
from http.client import HTTPConnection
from pathlib import Path

import pytest
from click.testing import CliRunner
from simple_websocket import Client, ConnectionClosed

from euchre_keeper.cli import main
from euchre_keeper.sim.page import chosen_board, server
from host_tests import needs

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def get(simulator, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", simulator.port, timeout=30)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_only_the_pages_own_origin_is_answered(simulator):
    for origin in ("http://example.invalid", "http://127.0.0.1:1", "null"):
        assert get(simulator, Origin=origin).status == 403
        assert get(simulator, "/device", Origin=origin, **UPGRADE).status == 403
    assert get(simulator, "/device", Origin=simulator.address[:-1], **UPGRADE).status == 101


def test_a_foreign_host_header_is_refused(simulator):
    host = f"example.invalid:{simulator.port}"
    assert get(simulator, Host=host).status == 400
    assert get(simulator, "/device", Host=host, Origin=f"http://{host}", **UPGRADE).status == 400
    assert get(simulator, Host=f"localhost:{simulator.port}").status == 200


def test_a_bad_message_closes_its_own_socket_and_nothing_else(simulator):
    for message in ("{", '{"key": "XX", "down": true, "at": 0}', '{"board": "abacus"}'):
        client = Client.connect(f"ws://127.0.0.1:{simulator.port}/device")
        client.send(message)
        client.thread.join(30)
        with pytest.raises(ConnectionClosed) as closed:
            client.send("{}")
        assert closed.value.reason == 1008
    assert get(simulator).status == 200
    assert simulator.ctrl_c() == (0, "")


def test_a_second_simulator_on_one_folder_is_refused(start, simulator):
    status, errors = start().outcome()
    assert status == 1
    assert errors.startswith("Error: another simulator is using")
    assert get(simulator).status == 200


@pytest.mark.parametrize("command", [["replay", "-"], ["players", "Ada"]])
def test_no_command_writes_to_a_running_simulators_folder(simulator, tmp_path, command):
    arguments = [*command, "--flash", str(tmp_path / "flash")]
    refused = CliRunner().invoke(main, arguments, "TL")
    assert refused.exit_code == 1
    assert "simulator is using" in refused.output
    simulator.ctrl_c()
    assert CliRunner().invoke(main, arguments, "TL").exit_code == 0


@pytest.mark.parametrize(
    ("stored", "board"),
    [
        ((Path(__file__).parents[3] / "samples/simulator-1.json").read_bytes(), "oled"),
        (b'{"version": 2, "board": "oled"}', "display-2.8"),
        (b'{"version": 1, "board": "abacus"}', "display-2.8"),
        (b"\xff{", "display-2.8"),
    ],
)
def test_a_remembered_board_is_used_only_if_it_is_understood(tmp_path, stored, board):
    (tmp_path / ".simulator.json").write_bytes(stored)
    assert chosen_board.recall(tmp_path) == board


def test_a_busy_port_that_was_asked_for_is_an_error(start, simulator):
    status, errors = start(simulator.port, "other").outcome()
    assert status == 1
    assert errors.startswith(f"Error: port {simulator.port} is in use")


def test_a_busy_default_port_gives_way_to_a_free_one_on_loopback(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(server, "DEFAULT_PORT", busy.getsockname()[1])
        with server.listen(None) as listener:
            host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert port != server.DEFAULT_PORT


def test_the_browser_is_opened_at_the_printed_address(start, monkeypatch):
    needs.posix("a command that can stand in for the browser")
    monkeypatch.setenv("BROWSER", "echo opened %s")
    simulator = start(browser=True)
    assert f"opened {simulator.address}\n" in simulator.process.stdout
