"""A league's standings as its club chooses to rank them: in all, by night, and by best nights."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from euchre_keeper.books.league import League
from euchre_keeper.books.outcomes import (
    GameOutcome,
    Names,
    Tallies,
    Totals,
    Who,
    partnerships_in,
    players_in,
    total,
)
from euchre_keeper.books.ranking import USUAL, Choices, Rule, Standings, rank, usual_order
from euchre_keeper.books.record import Record


@dataclass
class Night:
    date: str  # with "(2)" after it for the date's second night
    outcomes: list[GameOutcome]
    choices: Choices

    @property
    def key(self) -> str:
        return self.outcomes[0].night_key

    @cached_property
    def is_open(self) -> bool:
        return any(outcome.record.is_night_open for outcome in self.outcomes)

    @cached_property
    def knock_out(self) -> list[GameOutcome]:
        """Its games, the final last. They count in neither the night's table nor the season's."""
        games = (outcome for outcome in self.outcomes if outcome.record.stage)
        return sorted(games, key=lambda outcome: -outcome.record.stage)

    @cached_property
    def ranked_games(self) -> list[GameOutcome]:
        return [outcome for outcome in self.outcomes if not outcome.record.stage]

    @cached_property
    def players(self) -> Tallies:
        return players_in(self.ranked_games)

    @cached_property
    def standings(self) -> Standings:
        """Of its pairs, if partners were fixed. `min_games` is not for a single night."""
        games = self.ranked_games
        rule = Rule(self.choices.by or usual_order(games), self.choices.ties)
        if not any(outcome.record.has_fixed_partners for outcome in games):
            return rank(self.players, rule, games)
        pairs = partnerships_in(games)
        paired = {(name,) for who in pairs for name in who}
        with_guests = {who: tally for who, tally in self.players.items() if who not in paired}
        return rank(pairs | with_guests, rule, games)

    @cached_property
    def winners(self) -> list[Who]:
        """Players or pairs. Nobody has won a night that is still being played."""
        if self.is_open:
            return []
        for final in self.knock_out[-1:]:
            if final.record.stage == 2 and final.won:
                return [max(final.won, key=len)]
        return self.standings.leaders

    def name_of(self, who: Who) -> str:
        """Such as "Ann", "Ann & Bo" or "The Bowers (Ann & Bo)"."""
        players, name = " & ".join(who), self._pair_names.get(frozenset(who))
        return f"{name} ({players})" if name else players

    @cached_property
    def _pair_names(self) -> dict[frozenset[str], str]:
        return {
            frozenset(players): name
            for game in self.outcomes
            if game.record.has_fixed_partners
            for players, name in zip(game.sides.values(), game.record.pair_names, strict=True)
            if name and players[1:]
        }


@dataclass
class Season:
    nights: list[Night]  # the earliest first
    best: int  # how many of them count
    standings: Standings  # on each player's best nights
    scores: dict[Who, dict[str, Totals]]  # for each player, the nights that they played, by date


def night_of(records: Iterable[Record], choices: Choices = USUAL) -> Night:
    """These games as one night, ranked as the report ranks it."""
    names = Names()
    return Night("", [GameOutcome(record, names) for record in records], choices)


def overall(league: League, choices: Choices) -> list[Standings]:
    """Games and rounds are ranked apart, unless one order was chosen for them all."""
    kinds = {choices.by: league.outcomes} if choices.by else league.kinds
    return [
        rank(
            league.players if len(kinds) == 1 else players_in(outcomes),
            Rule(by, choices.ties),
            outcomes,
            choices.min_games,
        )
        for by, outcomes in kinds.items()
    ]


def nights(league: League, choices: Choices) -> list[Night]:
    """Those in which somebody has a score, the earliest first."""
    found = (Night(date, games, choices) for date, games in league.nights.items())
    return [night for night in found if any(tally.has_score for tally in night.players.values())]


def seasons(played: list[Night], choices: Choices) -> list[Season]:
    """Wins cannot be added to points, so nights of games and nights of rounds have one each."""
    kinds = defaultdict(list)
    for night in played:
        kinds[night.standings.order].append(night)
    return [_season(alike, rule, choices) for rule, alike in kinds.items() if len(played) > 1]


def _season(played: list[Night], rule: Rule, choices: Choices) -> Season:
    # By default a player can miss one night in four at no cost.
    best = min(choices.best or len(played) - len(played) // 4, len(played))
    scores: dict[Who, dict[str, Totals]] = defaultdict(dict)
    for night in played:
        for who, tally in night.players.items():
            if tally.has_score:
                scores[who][night.date] = tally
    counting, too_few = {}, {}
    for who, own in scores.items():
        if sum(tally.games for tally in own.values()) < choices.min_games:
            too_few[who] = total(own.values())
        elif len(own) > best:
            counting[who] = total(sorted(own.values(), key=rule.merit)[-best:])
        else:
            counting[who] = total(own.values())
    games = [outcome for night in played for outcome in night.ranked_games]
    standings = rank(counting, rule, games)
    standings.too_few = too_few
    return Season(played, best, standings, scores)
