"""`doctor`."""

import click

from euchre_keeper.install.checkup import examine
from euchre_keeper.install.pico import connect
from euchre_keeper.install.tree import compile_app


@click.command()
@click.option("--port", metavar="PORT", help="Serial port. Default: the one Pico plugged in.")
def doctor(port: str | None) -> None:
    """Report a Pico's model, versions, memory, free space and last crash. Changes nothing."""
    app = compile_app()
    with connect(port) as pico:
        findings = examine(pico, app)
    width = max(map(len, findings)) + 2
    for heading, lines in findings.items():
        for number, line in enumerate(lines):
            click.echo(f"{'' if number else heading:{width}}{_printable(line)}")


def _printable(text: str) -> str:
    """Spells out control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
