"""The serial port on a loopback socket, where mpremote can reach it."""

import select
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

from devtools.emulator.usb import Serial

# Each millisecond of emulated time waits this long for input, so an idle Pico does not race ahead.
WAIT_S = 0.001


@contextmanager
def serve(serial: Serial, run: Callable[[float], None]) -> Iterator[str]:
    done = Event()

    def wait_for(source: socket.socket) -> bool:
        while not done.is_set():
            run(1)
            if select.select([source], [], [], WAIT_S)[0]:
                return True
        return False

    def talk(client: socket.socket) -> None:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sent = len(serial.output)
        while not done.is_set():
            if select.select([client], [], [], WAIT_S)[0]:
                if not (data := client.recv(4096)):
                    return
                serial.send(data)
            run(1)
            client.sendall(serial.output[sent:])
            sent = len(serial.output)

    def accept(server: socket.socket) -> None:
        while wait_for(server):
            with server.accept()[0] as client, suppress(ConnectionError):
                talk(client)

    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as thread:
        serving = thread.submit(accept, server)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            serving.result()
