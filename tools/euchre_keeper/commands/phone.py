"""`phone`: the keeper as a page of static files."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import click

from euchre_keeper import loopback, qr, terminal
from euchre_keeper.commands import options
from euchre_keeper.errors import UserError
from euchre_keeper.phone import folder, home_network, runtime, site

_ADVICE = """\
Scan the code with a phone on the same Wi-Fi. Ctrl-C stops the program.

This is plain HTTP, so the page opens only while this program runs, cannot keep
the phone awake, and has no Share button. The phone keeps its games under this
address: save them to a file before the address changes. For offline use and
staying awake, put the page on an HTTPS host with --out."""


@click.command()
@click.option(
    "--out", type=options.FOLDER, help="Write the page to this folder, and serve nothing."
)
@click.option(
    "--host",
    metavar="ADDRESS",
    type=IPv4Address,
    help="Which of this computer's addresses to serve on. Default: its address at home.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"Default: {home_network.DEFAULT_PORT}."
)
@click.option(
    "--runtime",
    "runtime_folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="MICROPYTHON_WASM",
    help="A folder with micropython.mjs and micropython.wasm. Default: fetch them with npm.",
)
def phone(
    out: Path | None, host: IPv4Address | None, port: int | None, runtime_folder: Path | None
) -> None:
    """Serve the keeper to phones, or write it for a web host."""
    if out and (host or port is not None):
        raise click.UsageError("--out serves nothing, so it goes without --host and --port.")
    files = site.build(runtime.find(runtime_folder))
    if out:
        folder.write(files, out)
        megabytes = sum(map(len, files.values())) / 1e6
        click.echo(f"Wrote the phone page to {out} ({megabytes:.1f} MB). Put it on any web host.")
    else:
        _serve(files, host, home_network.DEFAULT_PORT if port is None else port)


def _serve(files: site.Site, host: IPv4Address | None, port: int) -> None:
    if host and host.is_unspecified:
        raise UserError(f"No phone can open {host}. Give one address, or leave out --host.")
    addresses = [str(host)] if host else home_network.addresses()
    if not addresses:
        raise UserError(
            "This computer is not on a home network. Join the phone's Wi-Fi, "
            "or give this computer's address with --host."
        )
    chosen, *others = addresses
    with suppress(KeyboardInterrupt), _listen(chosen, port) as listener:
        web = loopback.server_for(home_network.create_app(files), listener)
        address = f"http://{chosen}:{web.port}/"
        click.echo(f"Euchre Keeper is at {address}")
        click.echo(qr.for_terminal(address), file=terminal.for_drawing())
        click.echo(_ADVICE)
        if others:
            click.echo(f"If the phone cannot open it, try --host {' or --host '.join(others)}.")
        web.serve_forever()


def _listen(host: str, port: int) -> socket.socket:
    """Never on another port by itself: a browser would show that one none of its games."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise UserError(f"{host} is not one of this computer's addresses.") from error
        raise UserError(
            f"Port {port} is in use, or is not open to you. Stop whatever has it, or give --port. "
            "A phone keeps separate games for each address and port."
        ) from error
