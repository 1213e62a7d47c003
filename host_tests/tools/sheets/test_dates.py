from datetime import date

import click
import pytest

from euchre_keeper.sheets import dates
from euchre_keeper.sheets.spreadsheet import RowError


def column(*cells):
    days = dates.read_column(enumerate(cells, 2))
    return [days[cell] for cell in cells]


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-03-04", "2025-3-4", "2025/3/4", "2025.03.04", "20250304", "2025-03-04 19:30:00"),
        *("2025-03-04T23:30:00-05:00", "4th March 2025", "March 4th, 2025", "Tue, 4 Mar 2025"),
        *("4-Mar-25", "04-MAR-2025", "4.3.2025", "04.03.25", "4th of March 2025"),
        *("Tues 4 March 2025", "TUES. 4 Mar 2025", "Tu 4 March 2025", "4 March 2025 (Tues)"),
        *("Tuesday night, the 4th of March 2025", "Tues – 2025-03-04"),
    ],
)
def test_a_date_with_one_meaning_is_read(cell):
    assert dates.read(cell) == "2025-03-04"


@pytest.mark.parametrize(
    ("other", "meaning"),
    [
        ("3/14/2025", "2025-03-04"),
        ("3/14/2025 0:00", "2025-03-04"),
        ("Fri 3/14/25 7:30 PM", "2025-03-04"),
        ("14/3/2025", "2025-04-03"),
    ],
)
def test_a_date_further_down_settles_one_that_reads_two_ways(other, meaning):
    assert column("3/4/2025", "", other) == [meaning, "", "2025-03-14"]


@pytest.mark.parametrize(("weekday", "day"), [("Weds", 5), ("Thur", 6), ("Thurs,", 6), ("Su", 9)])
def test_a_weekday_may_be_shortened_in_any_way(weekday, day):
    assert dates.read(f"{weekday} {day} March 2025") == f"2025-03-0{day}"


def test_dotted_dates_put_the_month_first_only_where_the_sheet_shows_it():
    assert column("3.4.2025", "3.14.2025") == ["2025-03-04", "2025-03-14"]


@pytest.mark.parametrize("other", ["5/5/2025", "2025-03-14", "Mar 4 25 19:30", "5/6/2025"])
def test_a_date_that_shows_no_order_settles_nothing(other):
    with pytest.raises(RowError, match="line 2: .* could be 2025-03-04 or 2025-04-03"):
        column("3/4/2025", other)


def test_dates_that_go_both_ways_settle_nothing():
    with pytest.raises(RowError, match="line 4: .* the other dates go both ways"):
        column("3/14/2025", "14/3/2025", "3/4/2025")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("March 2025", "has no day"),
        ("14 March", "has no year"),
        ("3/14", "has no year"),
        ("Tuesday", "has no"),
        ("19:30", "has no day or month or year"),
        ("2/30/2025", "not a day in the calendar"),
        ("32/01/25", "not a day in the calendar"),
        ("2025-14-03", "not a day in the calendar"),
        ("spring", "not a day in the calendar"),
        ("45730", "count of days: format that column as dates"),
        ("9" * 5000, "not a day in the calendar"),
        ("25-03-04", "which part is the year: write the year in full"),
        ("250304", "which part is the year"),
        ("4/3 2025", "could be 2025-03-04 or 2025-04-03"),
        ("3/14/202", "in the year 202"),
    ],
    ids=lambda text: text[:20],
)
def test_a_partial_or_impossible_date_is_refused_with_its_cause(cell, cause):
    with pytest.raises(dates.DateError, match=cause):
        dates.read(cell)


def test_an_option_takes_any_clear_date_and_today():
    assert dates.DAY("14 March 2025") == "2025-03-14"
    assert dates.DAY("Today") == date.today().isoformat()
    with pytest.raises(click.BadParameter, match="could be"):
        dates.DAY("3/4/2025")
