"""One table's draw as the end of a link to the phone page. docs/storage.md describes it.

The phone page runs this too: keep to what MicroPython has. A link may come from anyone.
"""

import zlib
from base64 import urlsafe_b64encode
from binascii import a2b_base64, crc32

from euchre_keeper.errors import UserError
from euchre_keeper.transfer.backup_contents import is_a_day
from euchre_keeper.transfer.enrolment import TableDraw
from keeper import alphabet
from keeper.storage import draw, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MARK, _VERSION = "draw", "1"
_MOST_BYTES = 16 * 1024  # of the link's end, and of what that unpacks to
_MOST_TABLES = 999
_DAMAGED = "This link is damaged or cut short, so nothing has changed. Scan the code again."


def encode(table: TableDraw) -> str:
    """What follows the #. The names must be tidy."""
    players = table.players()
    lines = [n if table.drawable[n] == n else f"{n}\t{table.drawable[n]}" for n in players]
    record = draw.encode(table.numbered({name: at for at, name in enumerate(players, 1)}))
    text = record + "\n".join(lines).encode()
    deflated = zlib.compress(text, 9)[2:-4]  # less zlib's own header and checksum
    packed = urlsafe_b64encode(crc32(text).to_bytes(4, "big") + deflated).decode()
    return f"{_MARK}{_VERSION}={packed.rstrip('=')}"


def decode(fragment: str, inflate: "Callable[[bytes, int], bytes]") -> TableDraw:
    """`inflate` gives at most that many bytes, and raises ValueError if it cannot."""
    mark, _, letters = fragment.partition("=")
    if not (mark.startswith(_MARK) and mark[len(_MARK) :].isdigit()):
        raise UserError("That is not a link to a table's draw.")
    if mark != _MARK + _VERSION:
        raise UserError("This link needs a newer version of this page. Go online and reload it.")
    try:
        packed = _from_base64(letters.rstrip("="))
        text = inflate(packed[4:], _MOST_BYTES)
        _require(crc32(text).to_bytes(4, "big") == packed[:4])
        record, *lines = text.decode().split("\n")
        table = _named(draw.decode([record.encode()]), [line.split("\t") for line in lines])
    except (ValueError,) + records.DAMAGE:
        raise UserError(_DAMAGED)
    table.check(alphabet.lower)
    return table


def _from_base64(letters: str) -> bytes:
    """MicroPython has no urlsafe_b64decode, and its decoder raises a bare Exception."""
    _require(len(letters) <= _MOST_BYTES and len(letters) % 4 != 1 and "=" not in letters)
    plain = letters.replace("-", "+").replace("_", "/")
    return a2b_base64(plain.encode() + b"=" * (-len(plain) % 4))


def _named(found: draw.Draw, players: "list[list[str]]") -> TableDraw:
    """A player is a name and, if it differs, what the screens can draw of it."""
    for player in players:
        name, drawable = player[0], player[-1]
        _require(all(" " <= letter < "\x7f" or letter > "\xa0" for letter in name))
        _require(all(" " <= letter < "\x7f" or _is_latin(letter) for letter in drawable))
        _require(all(each == " ".join(each.split()) for each in player))
    _require(0 < found.table <= _MOST_TABLES)
    _require(all(number <= len(players) for seats in found.seatings for number in seats))
    _require(is_a_day(found.date))
    seatings = [[players[number - 1][0] for number in seats] for seats in found.seatings]
    drawable_by_name = {player[0]: player[-1] for player in players}
    return TableDraw(found.night, found.date, found.table, found.hands, seatings, drawable_by_name)


def _is_latin(letter: str) -> bool:
    return all("a" <= plain <= "z" for plain in alphabet.folded(letter))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
