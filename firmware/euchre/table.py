"""Seats and suits."""

# Clockwise. A table of two has the first two, and the sides always sit alternately.
ALL_SEATS = ("N", "E", "S", "W", "X", "Y")
SEATS = ALL_SEATS[:4]
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
PARTNER = {"N": "S", "E": "W", "S": "N", "W": "E"}

SUITS = ("spades", "hearts", "clubs", "diamonds")
# The left bower is the jack of this suit.
SAME_COLOUR = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


def left_of(seat: str, among: "tuple[str, ...]") -> str:
    """The next of these seats, clockwise."""
    seat = ALL_SEATS[(ALL_SEATS.index(seat) + 1) % len(ALL_SEATS)]
    return seat if seat in among else left_of(seat, among)
