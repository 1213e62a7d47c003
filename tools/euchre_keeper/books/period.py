"""The games from one day to another."""

from collections.abc import Collection
from dataclasses import dataclass

import click

from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError


@dataclass(frozen=True)
class Period:
    """Both days are in it. They are in ISO 8601, and None leaves that end open."""

    first: str | None = None
    last: str | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise UserError(f"--from {self.first} is later than --to {self.last}.")

    def __str__(self) -> str:
        """Such as "from 2025-03-04", or "" for all time."""
        if self.first and self.last:
            one_day = self.first == self.last
            return f"on {self.first}" if one_day else f"from {self.first} to {self.last}"
        if self.first:
            return f"from {self.first}"
        return f"up to {self.last}" if self.last else ""

    def choose(self, records: Collection[Record]) -> list[Record]:
        """Raises UserError if there are games, and none of them is in the period."""
        if not (records and (self.first or self.last)):
            return list(records)
        days = [record.date[:10] for record in records]
        chosen = [record for record, day in zip(records, days, strict=True) if self.has(day)]
        if not any(days):
            raise UserError(
                "No game has a date, so --from and --to find none. "
                "To date a scoresheet's games, use `import --date DAY --replace`."
            )
        if not chosen:
            whole = Period(min(filter(None, days)), max(days))
            raise UserError(f"There are no games {self}. The collection has games {whole}.")
        if undated := days.count(""):
            click.echo(f"Games with no date are left out: {undated:,} of {len(days):,}.", err=True)
        return chosen

    def has(self, day: str) -> bool:
        return bool(day) and (self.first or day) <= day <= (self.last or day)
