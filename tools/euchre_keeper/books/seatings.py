"""Who sits in a game, and the same game with other people in their seats."""

from collections.abc import Mapping
from typing import Any

from euchre import Game

SEATINGS = ("players", "substitute")  # the kinds of entry that hold a player for each seat


def seatings(game: Game) -> list[tuple[Any, ...]]:
    """Every seating of the game, one that was later corrected too."""
    return [entry[1:] for entry in game.opening + game.entries if entry[0] in SEATINGS]


def players_in(game: Game) -> list[Any]:
    """Each name or roster number in those seatings, once."""
    return list(dict.fromkeys(seat for seating in seatings(game) for seat in seating if seat))


def reseated(game: Game, players: Mapping[Any, str | int]) -> Game:
    """The game with each player replaced as the mapping says, and "" for an empty seat.

    Raises EuchreError if that gives one player two seats.
    """
    opening, entries = (
        tuple(
            (entry[0], *(players.get(seat, seat) or "" for seat in entry[1:]))
            if entry[0] in SEATINGS
            else entry
            for entry in part
        )
        for part in (game.opening, game.entries)
    )
    if (opening, entries) == (game.opening, game.entries):
        return game
    return Game(game.id, game.rules, opening, entries)
