"""Lends a device to a table, and takes its games."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.install.ports import pico_ports
from euchre_keeper.night.counting import counting_once
from euchre_keeper.night.desk import Desk
from euchre_keeper.night.evening import Evening, Loan
from euchre_keeper.night.form import Form
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.settings import whole
from euchre_keeper.night.tables import Place
from euchre_keeper.plurals import counted
from euchre_keeper.transfer import stored, table_draw
from euchre_keeper.transfer.device import Device, opened
from euchre_keeper.transfer.folder import InUseError
from euchre_keeper.transfer.pull import merge, settle_undone


def send(desk: Desk, form: Form) -> str:
    """The desk is free while the cable is in use, so that others can go on typing scores."""
    with desk.reading() as books:
        night = books.night(form.text("night"))
        scored = Scores(books.games, night).tables()
    if not night.settings.takes_devices:
        raise UserError(
            "A device takes a draw only for rounds of hands, under Euchre's usual rules."
        )
    table = whole(form.number("table"), "The table", 1, most_tables(night))
    settings, folder = night.settings, folder_in(form)
    with opened_to_write(folder) as device:
        id = device.id()
        seatings = left_to_play(night, table, scored, id)
        loan = Loan(id, str(folder or ""), settings.hands, seatings)
        for at, other in night.loans.items():
            if form.flag("again") and other.device == loan.device and at != table:
                raise UserError(f"That is table {at}'s device. Plug in table {table}'s.")
        sent = table_draw.send(
            device,
            night=night.id,
            date=settings.date,
            table=table,
            hands=settings.hands,
            seatings=seatings,
        )
    with desk.changing(f"sending the draw to table {table}") as books:
        night = books.night(night.id)
        others = {at: other for at, other in night.loans.items() if other.device != loan.device}
        night.loans = others | {table: loan}
    return " ".join([f"The device has the draw for table {table}.", *sent.notes()])


def pull(desk: Desk, form: Form) -> str:
    """Raises QuestionError until the form has the answers."""
    folder = folder_in(form)
    if folder and not folder.is_dir():
        raise UserError(f"There is no folder called {folder}.")
    with opened(None, folder) as device:
        id, found = device.id(), stored.read(device.read())
    same, other = (form.texts(part, 0) if form.has(part) else [] for part in ("same", "other"))
    answers = Answers(frozenset(same), frozenset(other))
    with desk.changing("a pull") as books:
        night = books.night(form.text("night"))
        known = books.games.keys() | books.games.removed.keys()
        with counting_once(books.games, desk.path, answers):
            outcome = merge(books.games, found, id, night.settings.date)
            settle_undone(books.games, found, id, outcome, answers)
        disputed = Scores(books.games, night).disputed()
        new = [books.games[key] for key in (found.played.keys() - known) & books.games.keys()]
    told = [f"Pulled {counted(outcome.added, 'new game')}, and updated {outcome.updated}."]
    if not found.games():
        told = [f"{folder or 'That device'} has no games yet."]
    if elsewhere := [record for record in new if record.night not in ("", night.id)]:
        told.append(
            f"The device played {counted(len(elsewhere), 'round')} from another night's draw. "
            "That counts there, not here: see Other nights."
        )
    if undrawn := [record for record in new if not record.night]:
        told.append(
            f"It played {counted(len(undrawn), 'game')} outside the draw, "
            "which the standings here leave out."
        )
    if disputed:
        told.append("A table has two different scores: choose the one that counts.")
    if found.in_progress and found.in_progress.entries:
        told.append("The round in progress can be pulled once it is over.")
    if found.damaged_lines or found.roster_damaged or outcome.disputed:
        told.append("Not everything could be taken. Pull it from Files to see why.")
    return " ".join(told)


def left_to_play(
    night: Evening, table: int, scored: Mapping[Place, list[Record]], device: str = ""
) -> list[list[str]]:
    """Idle in the rounds that were scored without `device`, so that it does not begin with them."""
    seatings = night.seatings(table)
    left = []
    for number, seats in enumerate(seatings, 1):
        games = scored.get((str(number), str(table)), [])
        left.append([] if any(game.origin.get("device") != device for game in games) else seats)
    return left if any(left) else seatings


def most_tables(night: Evening) -> int:
    return max(len(each.tables) for each in night.rounds)


def is_behind(night: Evening, table: int, scored: int) -> bool:
    """Whether the table's device would get wrong any of the rounds after `scored`."""
    loan = night.loans[table]
    had, has = (
        {number: seats for number, seats in enumerate(seatings, 1) if seats and number > scored}
        for seatings in (loan.seatings, night.seatings(table))
    )
    return bool(has) and (had != has or loan.hands != night.settings.hands)


@contextmanager
def opened_to_write(folder: Path | None) -> Iterator[Device]:
    try:
        with opened(None, folder, writing=True) as device:
            yield device
    except InUseError as error:
        raise UserError(
            "That simulator is running. Stop it with Ctrl-C in its terminal, send the draw, "
            "and start it again."
        ) from error


def folder_in(form: Form) -> Path | None:
    """None for USB."""
    typed = form.text("folder").strip().strip('"')  # Windows copies a path with quotes round it.
    if not typed.isprintable():
        raise UserError("That is not the name of a folder.")
    if not typed and len(pico_ports()) > 1:
        raise UserError("Several Picos are plugged in. Plug in one at a time.")
    return Path(typed).expanduser().resolve() if typed else None
