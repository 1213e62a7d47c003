"""Dates as people write them, turned into ISO 8601. Whether 3/4/2025 is in March is not guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import click

from euchre_keeper.sheets.spreadsheet import RowError

if TYPE_CHECKING:
    from dateutil.parser import parser

_LONGEST = 100
_YEARS = range(1800, 2200)
_MONTH_FIRST, _DAY_FIRST = "month first", "day first"
# dateutil takes whatever a date lacks from a default, so two that differ show what was missing.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)
_YEAR_FIRST = re.compile(r"\D*\d{4}")
# Day, month and year as three numbers, none of which belongs to a time.
_IN_FIGURES = re.compile(r"(?<![\d:])(?P<first>\d\d?)(?P<mark>[-/., ]+)\d\d?[-/., ]+\d\d(?!:)")
# 250304, and 25-03-04, which is as likely to be a shortened 2025-03-04 as a day in 2004.
_YEAR_AT_EITHER_END = re.compile(r"(\d{6}|(1[3-9]|2\d|3[01])-(0\d|1[0-2])-([0-2]\d|3[01]))\b")
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_FORMAT_IT = "format that column as dates"


@cache
def _parser() -> "parser":
    # It is slow to import, and most commands are given no date.
    from dateutil.parser import parser, parserinfo

    class Words(parserinfo):
        """dateutil knows a weekday only in full or by three letters."""

        WEEKDAYS: list[Any] = [  # Its stubs allow only two spellings of each.
            tuple(day[:length] for length in range(2, len(day) + 1))
            for day in (
                "Monday",
                "Tuesday",
                "Wednesday",
                "Thursday",
                "Friday",
                "Saturday",
                "Sunday",
            )
        ]
        WEEKDAYS[2] += ("Weds",)
        JUMP = [*parserinfo.JUMP, "the", "night", "evening", "afternoon", "(", ")", "–", "—"]

    return parser(Words())


class DateError(ValueError):
    def __init__(self, cell: str, cause: str, cure: str = "write it as year-month-day") -> None:
        super().__init__(f"the date '{cell[:_LONGEST]}' {cause}: {cure}")


def read(cell: str) -> str:
    """One date, with no others to go by."""
    return _settled(cell, set())


def read_column(cells: Iterable[tuple[int, str]]) -> dict[str, str]:
    """Each cell's date, given each cell with its line. 3/14/2025 settles 3/4/2025.

    A blank cell gives "". One that cannot be read raises RowError for its first line.
    """
    lines: dict[str, int] = {}
    for line, cell in cells:
        if cell:
            lines.setdefault(cell, line)
    orders: set[str] = set()
    dates = {"": ""}
    try:
        for cell in lines:
            if len(readings := _readings(cell)) == 1:
                orders.update(readings)
        for cell in lines:
            dates[cell] = _settled(cell, orders)
    except DateError as error:
        raise RowError(lines[cell], error) from error
    return dates


def _settled(cell: str, orders: set[str]) -> str:
    """`orders` are those that the sheet's other dates can only be read in."""
    readings = _readings(cell)
    days = sorted(set(readings.values()))
    if len(days) == 1:
        return days[0]
    if len(orders) == 1:
        return readings[next(iter(orders))]
    if not orders and (figures := _IN_FIGURES.search(cell)) and "." in figures["mark"]:
        return readings[_DAY_FIRST]  # as in every country that writes 3.4.2025
    mixed = ", and the other dates go both ways" if orders else ""
    raise DateError(cell, f"could be {' or '.join(days)}{mixed}")


@lru_cache(4096)
def _readings(cell: str) -> dict[str, str]:
    """The date in each order that it can be read in. Where the order is no question, both."""
    if _YEAR_AT_EITHER_END.match(cell):
        raise DateError(cell, "does not show which part is the year", "write the year in full")
    figures = None if _YEAR_FIRST.match(cell) else _IN_FIGURES.search(cell)
    if not figures:
        return dict.fromkeys((_MONTH_FIRST, _DAY_FIRST), _parsed(cell, False).isoformat())
    # dateutil tries other orders when the one asked for fails, so check which it took.
    readings = {}
    if (day := _parsed(cell, day_first=False)).month == int(figures["first"]):
        readings[_MONTH_FIRST] = day.isoformat()
    if (day := _parsed(cell, day_first=True)).day == int(figures["first"]):
        readings[_DAY_FIRST] = day.isoformat()
    if not readings:
        raise DateError(cell, "is not a day in the calendar")
    return readings


def _parsed(cell: str, day_first: bool) -> date:
    with suppress(ValueError):
        return datetime.fromisoformat(cell).date()
    try:
        one, other = (
            _parser().parse(cell[:_LONGEST], default, dayfirst=day_first, ignoretz=True).date()
            for default in _DEFAULTS
        )
    except (ValueError, ArithmeticError) as error:
        if _SERIAL.fullmatch(cell):
            raise DateError(cell, "is a spreadsheet's count of days", _FORMAT_IT) from error
        raise DateError(cell, "is not a day in the calendar") from error
    parts = ("day", "month", "year")
    if missing := [part for part in parts if getattr(one, part) != getattr(other, part)]:
        raise DateError(cell, f"has no {' or '.join(missing)}")
    if one.year not in _YEARS:
        raise DateError(cell, f"would be in the year {one.year}")
    return one


class _Day(click.types.StringParamType):
    name = "day"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        text = str(value).strip()
        days_ago = {"today": 0, "yesterday": 1}.get(text.lower())
        if days_ago is not None:
            return (date.today() - timedelta(days_ago)).isoformat()
        try:
            return read(text)
        except DateError as error:
            self.fail(str(error), param, ctx)


DAY = _Day()  # For an option such as --from. Its value is in ISO 8601, as a record's date is.
