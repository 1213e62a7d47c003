"""The part of a collection that a report tells of: all of it, a season, some days or one night."""

from functools import cache

from euchre_keeper.books import season
from euchre_keeper.books.club import Club
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.league import League, leagues
from euchre_keeper.books.outcomes import night_key
from euchre_keeper.books.period import Period
from euchre_keeper.books.ranking import Choices
from euchre_keeper.errors import UserError


class Extract:
    def __init__(
        self,
        games: Collection,
        season: str = "",
        night: str = "",
        period: Period | None = None,
        choices: Choices | None = None,
    ) -> None:
        """`season` is a name and `night` a `Night.key`. Raises UserError if there is no such one.

        The ends of `period` override the season's, and `choices` override the club's.
        """
        self.club: Club = games.club
        self.choices = choices or games.club.choices()
        self.period = period or Period()
        self.subject = ""  # the name of the season or the night
        self.is_one_night = bool(night)
        records = list(games.values())
        if night:
            records = [record for record in records if night_key(record) == night]
            if not records:
                raise UserError("That night has no games.")
            day = records[0].date[:10]
            self.period, self.subject = Period(day, day), self.club.night_names.get(night, "")
        elif season:
            named = self.club.season(season)
            self.subject = named.name
            self.period = Period(self.period.first or named.first, self.period.last or named.last)
            records = [record for record in records if self.period.has(record.date[:10])]
        else:
            records = self.period.choose(records)
        self.leagues = leagues(records)
        self.nights_of = cache(self._nights_of)

    @property
    def title(self) -> str:
        """Such as "Elm Street Euchre: Spring". It is blank if neither has a name."""
        return ": ".join(filter(None, (self.club.name, self.subject)))

    @property
    def games(self) -> int:
        return sum(len(league.records) for league in self.leagues)

    def nights(self) -> list[season.Night]:
        """Of every league, the earliest first."""
        found = (night for league in self.leagues for night in self.nights_of(league))
        return sorted(found, key=lambda night: night.date)

    def label(self, night: season.Night) -> str:
        """Such as "2026-03-05" or "2026-03-05 Spring Open"."""
        return f"{night.date} {self.club.night_names.get(night.key, '')}".rstrip()

    def winners(self, night: season.Night) -> list[str]:
        return list(map(night.name_of, night.winners))

    def verdict(self, night: season.Night) -> str:
        """Such as "Won by Ann"."""
        if not night.winners:
            return "Not finished"
        return f"{'Shared' if night.winners[1:] else 'Won'} by {', '.join(self.winners(night))}"

    def _nights_of(self, league: League) -> list[season.Night]:
        return season.nights(league, self.choices)
