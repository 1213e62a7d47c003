"""Seats and suits."""

SEATS = ("N", "E", "S", "W")  # clockwise
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
PARTNER = {"N": "S", "E": "W", "S": "N", "W": "E"}

SUITS = ("spades", "hearts", "clubs", "diamonds")
# The left bower is the jack of this suit.
SAME_COLOUR = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


def left_of(seat: str, skipping: "tuple[str, ...]" = ()) -> str:
    """The next seat clockwise that is not skipped."""
    seat = SEATS[(SEATS.index(seat) + 1) % 4]
    return left_of(seat, skipping) if seat in skipping else seat
