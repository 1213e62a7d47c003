"""What is played on a night, and how it is scored."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from euchre import EuchreError, games
from euchre.games.variant import Variant
from euchre.rules import SHARED, make_rules, setting_of
from euchre.state import MAX_ADJUSTMENT
from euchre_keeper.errors import UserError
from keeper.flow import words

DRAWN, TABLES, CARDS = "drawn", "tables", "cards"
_MOST_HANDS = int(SHARED["hands"][1][-1])
_MOST_MINUTES = 180
_NOT_HOUSE_RULES = ("game", "hands", "entry", "empty_seat")  # The night or a device sets these.


@dataclass(frozen=True)
class Settings:
    date: str  # of every game, however long after midnight it ends
    hands: int = 8  # in a round, or 0 for games to a score
    bye: str = "average"  # or "fixed", or "nothing"
    bye_points: int = 0  # if it is fixed
    minutes: int = 0  # on the clock for each round, if rounds are timed
    seating: str = DRAWN  # or else the names come with each table's score, or on each card
    game: str = games.GAMES[0]
    house: dict[str, str | int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        try:
            if date.fromisoformat(self.date).isoformat() != self.date:
                raise ValueError(self.date)
        except ValueError as error:
            raise UserError("Give the night a date, such as 2026-03-14.") from error
        if self.bye not in ("average", "fixed", "nothing"):
            raise UserError("A bye scores the average, a fixed number or nothing.")
        if self.seating not in (DRAWN, TABLES, CARDS):
            raise UserError("A night has a draw, or is typed from its tables or its cards.")
        whole(self.hands, "The hands in a round", 0, _MOST_HANDS)
        whole(self.minutes, "The minutes in a round", 0, _MOST_MINUTES)
        if others := self.house.keys() & _NOT_HOUSE_RULES:
            raise UserError(f"A night has no house rule called {min(others)}.")
        try:
            rules, usual = self.rules, make_rules({"game": self.game})
        except EuchreError as error:
            raise UserError(f"Those rules cannot be played: {error}.") from error
        house = {name: rules[name] for name in self.house if rules[name] != usual[name]}
        object.__setattr__(self, "house", house)
        whole(self.bye_points, "A bye's points", 0, self.most_points)
        if self.seating == DRAWN and len(self.seats) != 4:
            raise UserError(
                f"This game seats {len(self.seats)} at a table, and a draw seats 4. "
                "Choose to seat yourselves."
            )

    @property
    def rules(self) -> dict[str, Any]:
        return make_rules(self.house | {"game": self.game, "hands": self.hands})

    @property
    def variant(self) -> Variant:
        return games.load(self.game)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.variant.seats(self.rules)

    @property
    def least_points(self) -> int:
        return -MAX_ADJUSTMENT if self.variant.lowest_score < 0 else 0

    @property
    def most_points(self) -> int:
        """For a side at a table. Without bids, 24 loners make 96."""
        is_short = self.hands and not self.least_points and not self.house
        return 99 if is_short and self.seating != CARDS else MAX_ADJUSTMENT

    @property
    def takes_devices(self) -> bool:
        """A draw gives a device or a phone names and a number of hands, but no game or rules."""
        is_usual = self.game == games.GAMES[0] and not self.house
        return self.seating == DRAWN and self.hands > 0 and is_usual

    @property
    def bye_rule(self) -> str:
        points = {
            "average": "the player's own average, to the nearest point",
            "fixed": str(self.bye_points),
            "nothing": "nothing",
        }[self.bye]
        return f"A bye scores {points}." + ("" if self.hands else " It is not a win or a loss.")


@cache
def on_offer() -> list[dict[str, Any]]:
    """Every game and its house rules, in the words of the device's menu."""
    return [
        {
            "id": variant.name,
            "title": variant.title,
            "settings": [
                _offer(variant, name) for name in variant.settings if name not in _NOT_HOUSE_RULES
            ],
        }
        for variant in games.every()
    ]


def _offer(variant: Variant, name: str) -> dict[str, Any]:
    usual, values = setting_of(variant, name)
    return {
        "name": name,
        "title": words.title(name, variant),
        "usual": variant.defaults.get(name, usual),
        "choices": [
            {"value": value, "title": words.setting(name, value, variant)}
            for value in variant.allowed.get(name, values)
        ],
    }


def whole(number: object, what: str, least: int, most: int) -> int:
    if type(number) is not int or not least <= number <= most:
        raise UserError(f"{what} must be a whole number from {least} to {most}.")
    return number
