"""Serves a page on loopback, and to nothing but itself."""

import errno
import socket

from flask import Flask, Response, abort, request
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from euchre_keeper.errors import UserError

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True  # Or a picture may wait for the last one's delayed ACK.

    def log(self, type: str, message: str, *args: object) -> None:
        """Requests are not news. Flask logs the app's own errors."""


def closed_app(module: str, title: str) -> Flask:
    """An app that refuses other origins, with the `static` folder that lies beside `module`."""
    app = Flask(module)
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]  # against DNS rebinding

    @app.before_request
    def refuse_other_origins() -> None:
        if request.origin not in (None, f"http://{request.host}"):
            abort(403, f"{title} answers only its own page.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return app


def listen(port: int | None, usual: int) -> socket.socket:
    """Without a port: the usual one, or any if that is busy."""
    try:
        return socket.create_server((HOST, usual if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, usual)
        reason = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
        raise UserError(f"port {port} {reason}: choose another, or leave out --port") from error


def server_for(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    host, port = listener.getsockname()
    return make_server(
        host,
        port,
        app=app,
        threaded=True,
        request_handler=_QuietHandler,
        fd=listener.fileno(),
    )
