"""Exact comparisons of games, and which games of two lists stand for each other."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record

Side = tuple[tuple[str, ...], int]  # folded names, and their points
_ON_A_ROW = attrgetter(
    *("caller", "alone", "result", "bid", "tricks", "points"),
    *("benny", "lone_defender", "no_tricks", "offender"),
)


def is_card(record: Record) -> bool:
    return record.game.state.winner == "none"


def sides(record: Record) -> tuple[Side, ...]:
    """The same whichever chairs the players had. A tally card has one side."""
    state = record.game.state
    seated = zip(state.chairs, state.players, strict=True)
    names = {seat: folded(name) for seat, name in seated if name}
    found = [
        (tuple(sorted(names[seat] for seat in side if seat in names)), points)
        for side, points in zip(state.sides, state.score, strict=False)
    ]
    return tuple(found[:1] if is_card(record) else sorted(found, key=lambda side: side[0]))


def points(records: Iterable[Record]) -> dict[str, int]:
    return {name: won for record in records for names, won in sides(record) for name in names}


def players(records: Iterable[Record]) -> set[str]:
    """A game with no names has the player ""."""
    return {name for record in records for name in points([record]) or [""]}


def loners(records: Iterable[Record]) -> dict[str, int]:
    """Those that were written beside a final score, by player."""
    return {
        folded(state.players[state.chairs.index(seat)] or ""): count
        for state in (record.game.state for record in records)
        for seat, count in state.loners
        if len(seat) == 1
    }


def hands(record: Record) -> list[object]:
    dealt = record.origin.get("dealer_known", True)
    return [
        (_ON_A_ROW(hand), hand.trump.replace("unknown", ""), dealt and hand.dealer)
        for hand in record.game.state.hands
    ]


def tells_the_same(old: Record, new: Record) -> bool:
    """Whether a sheet would show no difference, though other keys may have been pressed."""

    def told(record: Record) -> object:
        state = record.game.state
        words = [folded(word or "") for word in (record.label, *state.players)]
        place = record.date, record.round, record.table
        return words, place, state.rules, state.score, dict(state.loners)

    is_entered_alike = (old.game.opening, old.game.entries) == (new.game.opening, new.game.entries)
    return told(old) == told(new) and (is_entered_alike or hands(old) == hands(new))


class Match(NamedTuple):
    """One game as two sources tell it. Either may do so with a tally card for each player."""

    new: list[Record]
    old: list[Record]

    @property
    def agrees(self) -> bool:
        """In the result. Loners that one of them leaves out are no disagreement."""
        ours, theirs = loners(self.new), loners(self.old)
        if ours and theirs and any(theirs.get(name) != ours[name] for name in ours):
            return False
        if is_card(self.new[0]) == is_card(self.old[0]):
            return sides(self.new[0]) == sides(self.old[0])
        cards, game = self if is_card(self.new[0]) else self[::-1]
        return points(cards).items() <= points(game).items()

    @property
    def has_one_play(self) -> bool:
        new, old = hands(self.new[0]), hands(self.old[0])
        return new == old or not (new and old)

    @property
    def is_one_score(self) -> bool:
        """Whether the new telling has the old one's sides, and one score for each of them."""
        if not is_card(self.new[0]):
            return is_card(self.old[0]) or len({people(sides(each[0])) for each in self}) == 1
        won = points(self.new)
        return all(len({won[n] for n in names if n in won}) == 1 for names, _ in sides(self.old[0]))


def people(result: tuple[Side, ...]) -> Hashable:
    return tuple(names for names, _ in result)


def _same_round(new: Record, old: Record) -> bool:
    return new.round == old.round or not (new.round and old.round)


def _same_place(new: Record, old: Record) -> bool:
    return _same_round(new, old) and (new.label == old.label or not (new.label and old.label))


def _share_a_player(new: Record, old: Record) -> bool:
    return bool(players([new]) & players([old]))


# What two tellings of a game have in common, from all of it down to what an edit leaves.
_Key = Callable[[Record, tuple[Side, ...]], Hashable]
_SIGNS: Sequence[tuple[_Key, Callable[[Record, Record], bool]]] = (
    (lambda game, result: (game.round, game.label, result), _same_round),
    (lambda game, result: game.round and (game.round, people(result)), _same_round),
    (lambda game, result: result, _same_round),
    (lambda game, result: people(result), _same_place),
    (lambda game, result: game.label and (game.round, game.label), _share_a_player),
    (lambda game, result: (game.round, *sorted(won for _, won in result)), _share_a_player),
)


def matched(news: Sequence[Record], olds: Sequence[Record]) -> list[Match]:
    """For two lists that tell of one sitting. Each record is in one match at most."""
    if not olds:
        return []
    matches = [Match(parts, [whole]) for whole, parts in _gathered(news, olds)]
    cards = [old for old in unmatched(olds, matches) if is_card(old)]
    return matches + [Match([w], parts) for w, parts in _gathered(cards, unmatched(news, matches))]


def unmatched(records: Iterable[Record], matches: Iterable[Match]) -> list[Record]:
    taken = {id(record) for match in matches for record in match.new + match.old}
    return [record for record in records if id(record) not in taken]


def _gathered(
    parts: Sequence[Record], wholes: Sequence[Record]
) -> Iterator[tuple[Record, list[Record]]]:
    """Gives each whole one game, or a card for each of its players."""
    found: dict[int, list[Record]] = defaultdict(list)
    left, has_cards = [(part, sides(part)) for part in parts], any(map(is_card, parts))
    results = [sides(whole) for whole in wholes] if parts else []
    for key, allows in _SIGNS:
        index: dict[Hashable, deque[int]] = defaultdict(deque)
        for at, result in enumerate(results if left else []):
            cards = [(((n,), won),) for names, won in result for n in names if has_cards]
            for each in {key(wholes[at], told) for told in (result, *cards)} - {""}:
                index[each].append(at)
        waiting, left = left, []
        for part, result in waiting:
            queue = index[key(part, result)]
            for at in queue:
                if _has_room(found[at], part) and allows(part, wholes[at]):
                    found[at].append(part)
                    queue.remove(at)
                    break
            else:
                left.append((part, result))
    return ((wholes[at], found[at]) for at in sorted(found) if found[at])


def _has_room(taken: list[Record], part: Record) -> bool:
    return all(
        is_card(part) and is_card(each) and not _share_a_player(part, each) for each in taken
    )
