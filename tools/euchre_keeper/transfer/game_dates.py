"""The file in which a phone notes the day, as YYYY-MM-DD, on which each game was played.

Each line is a record of kind Y with a game's id and its day. Lines are added at the end, and a
game's last one counts. The phone page runs this too: keep to what MicroPython has.
"""

from keeper.storage import records

DATES_FILE = "data/dates"


def encode(days: "dict[str, str]") -> bytes:
    return b"".join(records.pack("Y", [game, day]) for game, day in days.items())


def decode(contents: bytes) -> "dict[str, str]":
    """By game id. A game whose line is damaged has no day."""
    days = {}
    for line in contents.splitlines():
        try:
            kind, fields = records.unpack(line)
        except records.BadTextError:
            continue
        if kind == "Y" and len(fields) == 2:
            days[fields[0]] = fields[1]
    return days


def day_of(contents: bytes, game: str) -> str:
    """One game's day, or "", without decoding the thousands of other lines."""
    found = contents.rfind(f" {game} ".encode())
    if found < 0:
        return ""
    start, end = contents.rfind(b"\n", 0, found) + 1, contents.find(b"\n", found)
    return decode(contents[start : end if end >= 0 else None]).get(game, "")
