"""The players in a collection, and the new names that look like slips of the hand."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from euchre_keeper.books.location import command_for
from euchre_keeper.books.player_names import folded, near_pairs, printable
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError

_MOST_CHECKED = 1000  # new names, each of which is compared with every other name
_MOST_WARNINGS = 20
_OBEYED_ON_WINDOWS = set('"“”„$`%!')  # by cmd or PowerShell, even between double quotes


class Member(NamedTuple):
    name: str  # the first spelling
    games: set[str]


def of(record: Record) -> list[str]:
    """Who played in a game, with anyone for whom a substitute came in."""
    state = record.game.state
    earlier = [name for _, players in state.earlier_players for name in players]
    return [str(name) for name in (*state.players, *earlier) if name]


def by_key(games: Mapping[str, Record]) -> dict[str, Member]:
    """By folded name, in the order in which they first played."""
    played: dict[str, set[str]] = defaultdict(set)
    for id, record in games.items():
        for name in of(record):
            played[name].add(id)
    members: dict[str, Member] = {}
    for name, ids in played.items():
        members.setdefault(folded(name), Member(name, set())).games.update(ids)
    return members


def names(games: Mapping[str, Record]) -> dict[str, str]:
    """As `by_key`, for a small part of the work, where only the first spellings are wanted."""
    seatings: list[tuple[str, ...]] = []
    for record in games.values():
        state = record.game.state
        seatings.append(state.players)
        if state.earlier_players:
            seatings += [players for _, players in state.earlier_players]
    spellings = [name for name in dict.fromkeys(chain.from_iterable(seatings)) if name]
    return {folded(name): name for name in reversed(spellings)}


def known_as(name: str, games: Mapping[str, Record]) -> str:
    """The collection's spelling of a name that was typed, or else a UserError."""
    members = by_key(games)
    if folded(name) in members:
        return members[folded(name)].name
    names = [member.name for member in members.values()]
    likely = [other for _, other in near_pairs([name], names)]
    likely += [other for other in names if folded(name) in folded(other).split()]
    hint = f" Did you mean {' or '.join(likely[:5])}?" if likely else ""
    raise UserError(printable(f"No game has a player called {name}.{hint}"))


def slips(known: set[str], games: Mapping[str, Record]) -> list[tuple[str, str]]:
    """Each name whose key was not `known`, with another that it nearly is."""
    return list(islice(_slips(known, by_key(games)), _MOST_WARNINGS))


def _slips(known: set[str], members: dict[str, Member]) -> Iterator[tuple[str, str]]:
    """Each new name with a better established one, unless the two have been in one game."""
    best_first = sorted(members, key=lambda key: (key not in known, -len(members[key].games)))
    place = {key: place for place, key in enumerate(best_first)}
    new = [members[key].name for key in best_first if key not in known][-_MOST_CHECKED:]
    for name, other in near_pairs(new, [member.name for member in members.values()]):
        ours, theirs = folded(name), folded(other)
        if place[theirs] < place[ours] and members[ours].games.isdisjoint(members[theirs].games):
            yield name, other


def rename_command(old: str, new: str, path: Path) -> str:
    if sys.platform == "win32" and _OBEYED_ON_WINDOWS.intersection(old + new):
        old, new = "OLD", "NEW"
    end_of_options = ["--"] if old.startswith("-") or new.startswith("-") else []
    return printable(command_for(path, "rename", *end_of_options, old, new))
