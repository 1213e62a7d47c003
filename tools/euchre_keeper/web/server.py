"""Serves the page on loopback, and to nothing but itself."""

import errno
import socket

from flask import Flask, Response, abort, request
from simple_websocket import Server
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from euchre_keeper.errors import UserError
from euchre_keeper.web import link
from euchre_keeper.web.runner import Runner

HOST = "127.0.0.1"
DEFAULT_PORT = 8024  # A Euchre deck has 24 cards.
LARGEST_MESSAGE = 500  # bytes; a key's is about 50
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class _HangUp(Response):
    """The end of a WebSocket. Werkzeug takes the error to mean that there is nothing to write."""

    def __call__(self, *_: object, **__: object) -> list[bytes]:
        raise ConnectionError


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True  # Or a picture may wait for the last one's delayed ACK.

    def log(self, type: str, message: str, *args: object) -> None:
        """Requests are not news. Flask logs the app's own errors."""


def create_app(runner: Runner) -> Flask:
    app = Flask(__name__)
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]  # against DNS rebinding

    @app.before_request
    def refuse_other_origins() -> None:
        if request.origin not in (None, f"http://{request.host}"):
            abort(403, "The simulator answers only its own page.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.route("/device", websocket=True)
    def device() -> Response:
        link.attend(Server.accept(request.environ, max_message_size=LARGEST_MESSAGE), runner)
        return _HangUp()

    return app


def listen(port: int | None) -> socket.socket:
    """Without a port: the usual one, or any if that is busy."""
    try:
        return socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        reason = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise UserError(f"port {port} {reason}: choose another, or leave out --port") from error


def create_server(listener: socket.socket, runner: Runner) -> BaseWSGIServer:
    return make_server(
        HOST,
        listener.getsockname()[1],
        app=create_app(runner),
        threaded=True,
        request_handler=_QuietHandler,
        fd=listener.fileno(),
    )
