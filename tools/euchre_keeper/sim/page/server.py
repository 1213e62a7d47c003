"""The simulator's page, and the WebSocket that joins it to the device."""

import socket

from flask import Flask, Response, request
from simple_websocket import Server
from werkzeug.serving import BaseWSGIServer

from euchre_keeper import loopback
from euchre_keeper.sim.page import link
from euchre_keeper.sim.page.runner import Runner

DEFAULT_PORT = 8024  # A Euchre deck has 24 cards.
LARGEST_MESSAGE = 500  # bytes; a key's is about 50


class _HangUp(Response):
    """The end of a WebSocket. Werkzeug takes the error to mean that there is nothing to write."""

    def __call__(self, *_: object, **__: object) -> list[bytes]:
        raise ConnectionError


def create_app(runner: Runner) -> Flask:
    app = loopback.closed_app(__name__, "The simulator")

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.route("/device", websocket=True)
    def device() -> Response:
        link.attend(Server.accept(request.environ, max_message_size=LARGEST_MESSAGE), runner)
        return _HangUp()

    return app


def listen(port: int | None) -> socket.socket:
    return loopback.listen(port, DEFAULT_PORT)


def create_server(listener: socket.socket, runner: Runner) -> BaseWSGIServer:
    return loopback.server_for(create_app(runner), listener)
