"""Seats and suits."""

# Clockwise. A table of two has the first two, and the sides always sit alternately.
ALL_SEATS = ("N", "E", "S", "W", "X", "Y")
SEATS = ALL_SEATS[:4]
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
PARTNER = {"N": "S", "E": "W", "S": "N", "W": "E"}

SUITS = ("spades", "hearts", "clubs", "diamonds")
# The left bower is the jack of this suit.
SAME_COLOUR = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


def seat_name(seat: str, chairs: int) -> str:
    """For a seat with nobody named in it. Only a table of four goes by the compass. At any other
    a side is called after its keys."""
    if chairs == 4:
        return SEAT_NAMES[seat]
    place, side = divmod(ALL_SEATS.index(seat), 2)
    return ("Left", "Right")[side] + (f" {place + 1}" if chairs > 2 else "")


def left_of(seat: str, among: "tuple[str, ...]") -> str:
    """The next of these seats, clockwise."""
    seat = ALL_SEATS[(ALL_SEATS.index(seat) + 1) % len(ALL_SEATS)]
    return seat if seat in among else left_of(seat, among)
