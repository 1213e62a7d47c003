"""What the commands that open a page share."""

import webbrowser
from collections.abc import Callable
from threading import Thread
from typing import Any

import click
from werkzeug.serving import BaseWSGIServer

from euchre_keeper.loopback import HOST

no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")


def port(usual: int) -> Callable[[Any], Any]:
    return click.option(
        "--port",
        type=click.IntRange(0, 65535),
        help=f"Default: {usual}, or a free one if that is busy.",
    )


def serve(web: BaseWSGIServer, note: str, no_browser: bool) -> None:
    address = f"http://{HOST}:{web.port}/"
    click.echo(f"Euchre Keeper is at {address}")
    click.echo(note)
    if not no_browser:  # With some browsers, open() does not return until they are closed.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    web.serve_forever()
