"""A connected Pico and its files, through mpremote. Paths start at its root, with no slash."""

import ast
import base64
import errno
import io
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import resources
from typing import TYPE_CHECKING, Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError

from euchre_keeper.errors import UserError
from euchre_keeper.install.ports import PUT_MICROPYTHON_ON, find_port, open_port

if TYPE_CHECKING:  # See ports.py.
    from mpremote.transport_serial import SerialTransport

AGENT = resources.files("euchre_keeper.install") / "agent.py"
OLDEST_MICROPYTHON = (1, 25)
# Two littlefs blocks a round trip, against the 256 bytes of mpremote's own copy.
CHUNK = 8192
# One call may hash or remove the whole app, and an erase takes up to 0.4 s, so mpremote's 10 s is
# too short. A pulled cable is still noticed at once.
CALL_TIMEOUT_S = 120
PARTIAL_FILE = ".euchre-keeper.part"
_NO_SUCH_FILE = ".euchre-keeper.absent"
NO_ROOM = "The Pico's storage is full: move some of your own files off it, then try again."

# struct.error is how mpremote fails when a read times out in the middle of a command.
_LINK_ERRORS = (TransportError, OSError, struct.error)


class File(NamedTuple):
    size: int
    digest: str


class Space(NamedTuple):
    block_size: int
    blocks: int
    free_blocks: int


class Pico:
    def __init__(self, transport: "SerialTransport") -> None:
        self.transport = transport

    def identity(self) -> tuple[str, str]:
        """What MicroPython calls the machine, and its own version."""
        machine, version = self._call("identity")
        return machine, ".".join(map(str, version))

    def heap(self) -> int:
        """Its whole size in bytes, used or not."""
        return int(self._call("heap"))

    def enter_bootsel(self) -> None:
        """The port goes away, with no answer and no app to start again."""
        with suppress(*_LINK_ERRORS):
            self.transport.exec_raw_no_follow("enter_bootsel()")
        self.transport.in_raw_repl = False

    def mpy_format(self) -> int:
        """MicroPython's number for the compiled files that it can load."""
        return int(self._call("mpy_format"))

    def chip_id(self) -> bytes:
        return bytes(self._call("chip_id"))

    def app_version(self) -> str | None:
        version: str | None = self._call("app_version")
        return version

    def space(self) -> Space:
        return Space(*self._call("space"))

    def names(self, folder: str) -> list[str]:
        return list(self._call("names", folder))

    def scan(self, paths: Iterable[str]) -> dict[str, File | None]:
        """What there is at or under the paths. A folder is None."""
        found = self._call("scan", list(paths))
        return {path: File(*entry) if entry else None for path, entry in found.items()}

    def read(self, path: str) -> bytes:
        contents = b""
        while True:
            chunk = base64.b64decode(self._call("read", path, len(contents), CHUNK))
            contents += chunk
            if len(chunk) < CHUNK:
                return contents

    def write(
        self, path: str, contents: bytes, progress: Callable[[int], None] = lambda size: None
    ) -> None:
        """All or nothing: the file gets its name only once it is whole."""
        for start in range(0, len(contents) or 1, CHUNK):
            chunk = contents[start : start + CHUNK]
            mode = "ab" if start else "wb"
            move_to = path if start + CHUNK >= len(contents) else None
            self._call("write", PARTIAL_FILE, mode, base64.b64encode(chunk), move_to)
            progress(len(chunk))

    def make_folder(self, path: str) -> None:
        self._call("make_folder", path)

    def move(self, source: str, target: str) -> None:
        self._call("move", source, target)

    def remove(self, paths: Iterable[str]) -> None:
        """Removes files and whole folders, in the order given. Those not there are skipped."""
        self._call("remove", list(paths))

    def error_from(self, script: str) -> str | None:
        """Runs one of the Pico's files. Returns the last line of its traceback, if it fails."""
        command = f"exec(open({script!r}).read(), {{'__name__': '__main__'}})"
        with explained():
            _, error = self.transport.exec_raw(command, timeout=CALL_TIMEOUT_S)
        return str(error.decode(errors="replace").strip().splitlines()[-1]) if error else None

    def _call(self, function: str, *arguments: object) -> Any:
        # A list prints its item's repr piece by piece. A small heap may have no gap for all of it.
        command = f"print([{function}(*{arguments!r})])"
        with explained():
            output, error = self.transport.exec_raw(command, timeout=CALL_TIMEOUT_S)
            if error:
                raise TransportExecError(output, error.decode())
        return ast.literal_eval(output.decode())[0]


@contextmanager
def connect(port: str | None) -> Iterator[Pico]:
    """Stops what the Pico is running, and starts its main.py again afterwards, come what may."""
    port = port or find_port()
    transport = open_port(port)
    try:
        with explained():
            _take_over(transport, port)
            _check_version(transport)
            transport.exec(AGENT.read_bytes())
            transport.exec(f"finish_any_move({_NO_SUCH_FILE!r})")
        yield Pico(transport)
    finally:
        with suppress(*_LINK_ERRORS):
            _restart(transport)
        transport.serial.close()


@contextmanager
def explained() -> Iterator[None]:
    """Turns what mpremote raises into a sentence. Goes round every use of the transport."""
    try:
        yield
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        if cause == f"OSError: {errno.ENOSPC}" or "ENOSPC" in cause:
            raise UserError(NO_ROOM) from error
        raise UserError(f"The Pico reported {cause}: unplug it and try again.") from error
    except _LINK_ERRORS as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise UserError(NO_ROOM) from error
        raise UserError(
            "Lost contact with the Pico: plug it in again and repeat the command."
        ) from error


def _take_over(transport: "SerialTransport", port: str) -> None:
    try:
        with redirect_stdout(io.StringIO()):  # On failure mpremote prints the bytes it received.
            # The soft reset frees the app's memory and drops its interrupt handlers.
            transport.enter_raw_repl(soft_reset=True)
    except TransportError as error:
        raise UserError(
            f"MicroPython does not answer on {port}: unplug the Pico and try again, "
            f"or {PUT_MICROPYTHON_ON}."
        ) from error


def _check_version(transport: "SerialTransport") -> None:
    transport.exec("import sys")
    name, version = transport.eval("(sys.implementation.name, sys.implementation.version[:2])")
    if name != "micropython" or version < OLDEST_MICROPYTHON:
        raise UserError(
            "The Pico runs {} {}.{} and needs MicroPython {}.{} or later: {}.".format(
                name, *version, *OLDEST_MICROPYTHON, PUT_MICROPYTHON_ON
            )
        )


def _restart(transport: "SerialTransport") -> None:
    """A soft reset from the ordinary prompt runs main.py, and unlike a hard one keeps USB up."""
    if not transport.in_raw_repl:
        return
    transport.serial.write(b"\x03")  # Abandons a command that was cut short.
    transport.exit_raw_repl()
    transport.read_until(1, b">>> ")
    transport.serial.write(b"\x04")
    transport.read_until(1, b"soft reboot")
