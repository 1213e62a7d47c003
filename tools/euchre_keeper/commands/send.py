"""`send`."""

import json
from datetime import date
from pathlib import Path

import click

from euchre_keeper.commands import options
from euchre_keeper.commands.transfer import FLASH_HELP, OLD_FILE, port_option
from euchre_keeper.draw import Round
from euchre_keeper.errors import UserError
from euchre_keeper.plurals import counted
from euchre_keeper.sheets import dates, spreadsheet
from euchre_keeper.transfer import enrolment, table_draw
from euchre_keeper.transfer.device import opened

_MOST_BYTES = 2**20


@click.command()
@click.argument("file", type=OLD_FILE)
@click.option("--table", type=click.IntRange(1), required=True, help="The device's table.")
@click.option(
    "--hands",
    type=click.IntRange(0, enrolment.MOST_HANDS),
    default=8,
    help="In a round, or 0 to play to the table's score. Default: 8.",
)
@click.option("--date", "day", type=dates.DAY, help="The day of the night. Default: the pull's.")
@click.option("--night", metavar="NAME", help="Tells two nights on one day apart.")
@port_option
@click.option("--flash", type=options.FOLDER, help=FLASH_HELP)
def send(
    file: Path,
    table: int,
    hands: int,
    day: str | None,
    night: str | None,
    port: str | None,
    flash: Path | None,
) -> None:
    """Give a device one table's part of a draw. FILE is what `draw --json` printed."""
    rounds = _read(file)
    seatings = table_draw.seatings_at(table, rounds)
    night = "-".join(filter(None, [day or date.today().isoformat(), night]))
    with opened(port, flash, writing=True) as device:
        sent = table_draw.send(
            device, night=night, date=day or "", table=table, hands=hands, seatings=seatings
        )
    for note in sent.notes():
        click.echo(note)
    length = counted(sum(map(bool, seatings)), "round")
    when = f" on {day}" if day else ""
    click.echo(f"The device is table {table} for {length}{when}. Next round seats each one.")
    if sent.played:
        click.echo(
            f"It has played {counted(len(sent.played), 'round')} of this night already, and "
            "carries on from there. To start again from round 1, name a new night with --night."
        )


def _read(file: Path) -> list[Round]:
    try:
        text = spreadsheet.text_of(file, _MOST_BYTES, "is too large to be a draw.")
    except UserError as error:
        raise UserError(f"{file} {error}") from error
    rounds: dict[int, Round] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            round = _round_in(line)
            if round is None:
                raise UserError(f"{file}, line {number}, is not a round from `draw --json`.")
            if rounds.setdefault(round.number, round) is not round:
                raise UserError(f"{file} has round {round.number} twice.")
    return list(rounds.values())


def _round_in(line: str) -> Round | None:
    try:
        round = Round.from_json(json.loads(line))
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    is_numbered = isinstance(round.number, int) and 0 < round.number <= enrolment.MOST_ROUNDS
    return round if is_numbered and all(isinstance(n, str) for n in round.players) else None
