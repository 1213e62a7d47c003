"""Tally cards, put together into games where they are plainly one table's."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from euchre_keeper.sheets.results import checks
from euchre_keeper.sheets.results.checks import Checks
from euchre_keeper.sheets.results.result import Result

_AS_WRITTEN = "Each is counted as written, with no win or loss"


class Card(NamedTuple):
    """One player's points in one round."""

    line: int
    player: str  # "" for a guest
    points: int
    loners: int
    date: str
    game: str
    round: str
    table: str
    partner: str
    opponents: tuple[str, ...]
    is_bye: bool  # whether the player, the partner or an opponent is written as Bye
    shares_a_row: bool = False  # with the rest of its table, where each player has a column

    @property
    def people(self) -> frozenset[str]:
        """Everyone whom the card puts at its table, but for guests."""
        return frozenset(filter(None, (self.player, self.partner, *self.opponents)))

    @property
    def when(self) -> tuple[str, str, str]:
        return self.date, self.game, self.round


def results(cards: list[Card], check: Checks) -> list[Result]:
    _check_each_player_once(cards, check)
    _check_partners(cards, check)
    _check_those_named(cards, check)
    scored = {card.when for card in cards if card.points}
    sizes = Counter(card.when for card in cards)
    found: list[Result] = []
    for table in _tables(cards, len(check.chairs)):
        first = table[0]
        is_unplayed = first.when not in scored and sizes[first.when] > 1
        if is_unplayed or (
            len(table) == len(check.chairs) and not any(card.points for card in table)
        ):
            where = f" in round {first.round}" if first.round else ""
            check.warn(first.line, f"nobody scored{where}, so those points are left out")
            continue
        place = (*first.when, first.table)
        if seated := _seated(table, check):
            points = (seated[0].points, seated[1].points)
            with check.row(first.line):
                check.table_total(points)
            loners = tuple(
                (seat, card.loners) for seat, card in zip(check.chairs, seated, strict=True)
            )
            found.append(Result(tuple(card.player for card in seated), points, loners, *place))
        else:
            found += [
                Result.card(c.player, c.points, c.loners, check.rules, *place)
                for c in table
                if c.player
            ]
    return found


def _check_each_player_once(cards: list[Card], check: Checks) -> None:
    seen: dict[tuple[object, ...], Card] = {}
    for card in cards:
        if card.player and card.round:
            first = seen.setdefault((card.when, card.player), card)
            if first is not card:
                with check.row(card.line):
                    raise checks.twice_in_a_round(card.player, card.date, card.round, first.line)


def _check_partners(cards: list[Card], check: Checks) -> None:
    by_player = {(card.when, card.player): card for card in cards if card.player and card.round}
    for card in cards:
        other = by_player.get((card.when, card.partner))
        if other is None:
            continue
        if other.partner not in ("", card.player) and card.player:
            theirs = f"on line {other.line} {other.player}'s is {other.partner}"
            check.warn(card.line, f"{card.player}'s partner is {other.player}, but {theirs}")
        elif other.points != card.points and (card.line < other.line or not other.partner):
            check.warn(card.line, _disagreement(card, other))


def _check_those_named(cards: list[Card], check: Checks) -> None:
    """A slip in a partner's or an opponent's name would part a table's cards without a word."""
    by_player = {(card.when, card.player): card for card in cards}
    whole = []
    for card in cards:
        missing = sorted(name for name in card.people if (card.when, name) not in by_player)
        for name in missing:
            where = f" in round {card.round}" if card.round else ""
            check.warn(card.line, f"{name} has no card{where}")
        if not missing and card.round and len(card.people) == len(check.chairs):
            whole.append(card)
    first_named: dict[object, Card] = {}
    for card in whole:
        others = [first_named.setdefault((card.when, name), card) for name in sorted(card.people)]
        if other := next((other for other in others if other.people != card.people), None):
            name = min(card.people & other.people)
            check.warn(card.line, f"{name} is at a table with other players on line {other.line}")


def _disagreement(card: Card, other: Card) -> str:
    one, two = (each.player or "a guest" for each in (card, other))
    return (
        f"{one} has {card.points} in round {card.round}, but on line {other.line} {two} has "
        f"{other.points}. Partners' cards should agree. {_AS_WRITTEN}"
    )


def _tables(cards: list[Card], chairs: int) -> Iterator[list[Card]]:
    """Those with one table's number, or that name the same tableful. The rest are alone."""
    tables: dict[object, list[Card]] = defaultdict(list)
    for index, card in enumerate(cards):
        everyone = card.people if len(card.people) == chairs else None
        table = card.line if card.shares_a_row else card.round and (card.table or everyone)
        tables[(card.when, table) if table else index].append(card)
    return iter(tables.values())


def _seated(table: list[Card], check: Checks) -> list[Card]:
    """Clockwise from North, or nothing if it is not certain who were partners."""
    first, *others = table
    if len(table) > len(check.chairs):
        lines = ", ".join(str(card.line) for card in others)
        check.warn(
            first.line,
            f"table {first.table} has {len(table)} cards in round {first.round}, "
            f"with those on lines {lines}. {_AS_WRITTEN}",
        )
    if (
        len(table) != len(check.chairs)
        or any(card.is_bye for card in table)
        or len(check.variant.sides(check.rules)) != 2
    ):
        return []
    agreed = []
    for partners in combinations(others, len(table) // 2 - 1):
        ours = first, *partners
        theirs = [card for card in others if not any(card is each for each in partners)]
        if _may_be_a_side(ours) and _may_be_a_side(theirs):
            agreed.append(list(chain.from_iterable(zip(ours, theirs, strict=True))))
    if not agreed and not any(card.partner for card in table):
        _warn_unpaired(table, check)
    # Equal cards are a tie, but do not say who were partners.
    return agreed[0] if len(agreed) == 1 else []


def _may_be_a_side(cards: Sequence[Card]) -> bool:
    return all(
        card.points == cards[0].points
        and card.partner in ("", *(other.player for other in cards if other is not card))
        for card in cards
    )


def _warn_unpaired(table: list[Card], check: Checks) -> None:
    points = [card.points for card in table]
    odd = [card for card in table if points.count(card.points) == 1]
    if len(odd) == 2:
        check.warn(odd[0].line, _disagreement(*odd))
        return
    cards = ", ".join(f"{c.player or 'a guest'} {c.points} (line {c.line})" for c in table)
    check.warn(
        (odd or table)[0].line,
        f"one table's cards in round {table[0].round} are {cards}. "
        f"Partners' cards should agree. {_AS_WRITTEN}",
    )
