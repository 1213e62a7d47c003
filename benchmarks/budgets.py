"""The figures that the product must keep to. `make bench` fails when one is missed."""

from typing import NamedTuple


class Budget(NamedTuple):
    figure: str  # how the names of the figures that it covers begin
    limit: float
    board: str = ""  # all of them, if none is named
    is_floor: bool = False

    def is_missed_by(self, figure: str, board: str, value: str) -> bool:
        """A figure's value begins with its number. One that does not has failed outright."""
        if not figure.startswith(self.figure) or self.board not in ("", board):
            return False
        try:
            number = float(value.split()[0])
        except ValueError:
            return True
        return number < self.limit if self.is_floor else number > self.limit


BUDGETS = (
    Budget("release to last byte, worst press", 40, "oled"),
    Budget("release to last byte, worst press", 60, "display-2.8"),
    Budget("power on to the resumed game", 1000, "oled"),
    Budget("power on to the resumed game", 1100, "display-2.8"),
    Budget("least free heap on a Pico W", 12, is_floor=True),
    Budget("flash erases a hand", 0.6),
    Budget("free flash with 2,000 games", 0, is_floor=True),
    Budget("processor time to import and report 10,000 games", 10),
    Budget("memory to import and report 10,000 games", 300),
    Budget("size of the phone page", 1.5),
    Budget("touch to picture on the phone page, worst press", 100),
    Budget("cached start to the resumed game on the phone page", 2000),
)


def missed(rows: dict[str, dict[str, str]]) -> list[str]:
    """`rows` holds each figure's value on each board."""
    return [
        f"{figure} on {board} is {value}, against a budget of {budget.limit:g}"
        for figure, values in rows.items()
        for board, value in values.items()
        for budget in BUDGETS
        if budget.is_missed_by(figure, board, value)
    ]
