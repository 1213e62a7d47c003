"""Links and QR codes that give each table's phone its draw."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from euchre_keeper import qr
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.night.devices import left_to_play, most_tables
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.tables import Place
from euchre_keeper.transfer import table_draw


def page_address(typed: str) -> str:
    """Of the phone page, as the organiser gave it, less anything after a #."""
    address = typed.strip().partition("#")[0]
    try:
        parts = urlsplit(address)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or " " in address or not address.isprintable():
        raise UserError("Give the phone page's whole address, starting with https:// or http://.")
    return address


def codes(night: Evening, page: str, scored: Mapping[Place, list[Record]]) -> dict[int, qr.Code]:
    """By table. There are none without the page's address."""
    tables = range(1, most_tables(night) + 1) if page and night.settings.takes_devices else ()
    return {
        table: _code(night, page, table, left_to_play(night, table, scored)) for table in tables
    }


def _code(night: Evening, page: str, table: int, seatings: list[list[str]]) -> qr.Code:
    """A table that no phone can hold must not stop the others' codes, or the cards."""
    date, hands = night.settings.date, night.settings.hands
    try:
        link = table_draw.link(
            page, night=night.id, date=date, table=table, hands=hands, seatings=seatings
        )
    except UserError as error:
        return qr.Code("", refusal=str(error))
    return qr.for_page(link)
