"""What a tally card has on it."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from euchre import games
from euchre_keeper.draw.rounds import Round

_SEATS = ("North", "East", "South", "West")
_HANDS_A_LINE = 12  # Each box is about 10 mm wide, which takes a written -12.


class Layout(NamedTuple):
    hands: list[range]  # the numbers of the hands' boxes, line by line
    columns: list[str]  # of a round's result. The last is for initials, and has no total.
    advice: str
    has_partner: bool

    @classmethod
    def of(cls, rules: dict[str, Any]) -> "Layout":
        """A game to a score has no set number of hands, so its card takes the result alone."""
        game, hands = games.load(rules["game"]), rules["hands"]
        has_partner = len(game.sides(rules)[0]) > 1
        result = ["Points"] if hands else ["Won", "Us", "Them"]
        advice = [
            f"{hands} hand{'s' * (hands > 1)} a round." if hands else f"Play to {rules['target']}.",
            "Put a minus before points below zero." if game.lowest_score < 0 else "",
            "An opponent initials each round.",
        ]
        return cls(
            _lines_of(hands),
            [*result, *["Loners"] * game.allows_loners(rules), "Initials"],
            " ".join(filter(None, advice)),
            has_partner,
        )


class Place(NamedTuple):
    table: int
    seat: str
    partner: str
    opponents: tuple[str, str]


# A round's number, and the player's place in it, or why they have none, or None to write it in.
Row = tuple[int, Place | str | None]


def rows_of(name: str, rounds: Sequence[Round]) -> list[Row]:
    return [(each.number, _place_of(name, each)) for each in rounds]


def _place_of(name: str, round: Round) -> Place | str:
    for number, table in enumerate(round.tables, 1):
        if name in table:
            seat = table.index(name)
            _, left, partner, right = table[seat:] + table[:seat]
            return Place(number, _SEATS[seat], partner, (left, right))
    return "You sit out" if name in round.byes else "Not playing"


def _lines_of(hands: int) -> list[range]:
    """As even as they can be: 16 hands are two lines of 8."""
    if not hands:
        return []
    across = ceil(hands / ceil(hands / _HANDS_A_LINE))
    return [range(1, hands + 1)[at : at + across] for at in range(0, hands, across)]
