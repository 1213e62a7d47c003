"""A sitting is what one source gives for one date. This decides when two of them are one."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing import comparing, wording
from euchre_keeper.books.importing.comparing import is_card, matched, points, sides, unmatched
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.record import WHOLE_NIGHT, Record

DEVICES, EXPORTS = "a device", "an export or an early import"
_REPEATS_THAT_ASK = 3


def key_of(*words: object) -> str:
    return hashlib.sha256(ascii(words).encode()).hexdigest()[:8]


@dataclass(eq=False)
class Sitting:
    source: str  # a sheet's key, a night's id, DEVICES or EXPORTS
    name: str
    date: str
    games: list[Record]

    @property
    def key(self) -> str:
        return key_of(self.source, self.date)

    @property
    def is_drawn(self) -> bool:
        return all(game.night == self.source for game in self.games)

    @property
    def is_whole_night(self) -> bool:
        return self.source.startswith(WHOLE_NIGHT)

    @cached_property
    def players(self) -> set[str]:
        return comparing.players(self.games)

    @cached_property
    def has_cards(self) -> bool:
        return any(is_card(game) and not game.night for game in self.games)

    @cached_property
    def results(self) -> set[Hashable]:
        """Each with how often those sides have met so far, since scores soon recur by chance."""
        met: Counter[Hashable] = Counter()
        found: set[Hashable] = set()
        for result in (sides(game) for game in self.games if any(game.game.state.score)):
            met[people := comparing.people(result)] += 1
            found.add((met[people], result))
        return found

    @cached_property
    def cards(self) -> set[Hashable]:
        played = (game for game in self.games if not (game.night and is_card(game)))  # not byes
        return {(game.round, card) for game in played for card in points([game]).items() if card[1]}

    def __str__(self) -> str:
        return f"the results from {self.name} ({self.date or 'no date'})"


def sittings_of(records: Iterable[Record], games: Collection) -> list[Sitting]:
    sheets = {line.id: sheet for sheet in games.sheets[::-1] for line in sheet.lines}
    found = defaultdict(list)
    for record in records:
        if record.night:
            source, name = record.night, "the drawn night"
        elif record.is_from_a_device:
            source, name = DEVICES, DEVICES
        elif sheet := sheets.get(record.game.id):
            source, name = sheet.key, sheet.name
        else:
            source, name = EXPORTS, EXPORTS
        found[source, name, record.date].append(record)
    return [Sitting(*address, its_games) for address, its_games in found.items()]


def clashes(new: Sitting, old: Sitting) -> bool:
    """Whether they could be one sitting, which must then be settled."""
    if new.date and new.date == old.date:
        return not new.players.isdisjoint(old.players)
    if new.date == old.date:
        rows = [
            {(g.label, g.round, sides(g), *comparing.hands(g)) for g in each.games}
            for each in (new, old)
        ]
        if rows[0] & rows[1] or (old.source == EXPORTS and new.players & old.players):
            return True
    if new.has_cards or old.has_cards:  # Cards do not show the games, so all must repeat.
        fewer, more = sorted([new.cards, old.cards], key=len)
        return len(fewer) >= _REPEATS_THAT_ASK and fewer <= more
    fewer, more = sorted([new.results, old.results], key=len)
    is_a_draw = (new.is_drawn or old.is_drawn) and new.games[0].round and old.games[0].round
    return len(fewer & more) >= _REPEATS_THAT_ASK or bool(is_a_draw and fewer and fewer <= more)


def is_a_copy(new: Sitting, old: Sitting) -> bool:
    matches = matched(new.games, old.games) if new.date == old.date else []
    matches = [match for match in matches if match.agrees and match.has_one_play]
    if old.source == EXPORTS and all(game.game.state.hands for game in new.games):
        return not unmatched(new.games, matches)  # Version 1 did not note where a sheet ends.
    return not unmatched(new.games + old.games, matches)


def is_at_its_tables(paper: Sitting, drawn: Sitting) -> bool:
    """Whether the date, rounds and players give the paper's games the addresses of a draw."""
    if not (drawn.is_drawn and paper.date == drawn.date and all(g.round for g in paper.games)):
        return False
    matches = [
        match for match in matched(paper.games, drawn.games) if match.agrees or match.is_one_score
    ]
    strays = unmatched(paper.games, matches)
    if drawn.is_whole_night:
        return not strays
    seated = {(game.round, name) for game in drawn.games for name in points([game])}
    return bool(matches) and not any((g.round, n) in seated for g in strays for n in points([g]))


def pair_key(one: Sitting, other: Sitting) -> str:
    return " ".join(sorted([one.key, other.key]))


def are_one(new: Sitting, old: Sitting, games: Collection, answers: Answers) -> bool:
    """As the user says now or said before. Raises QuestionError if they never have."""
    pair = pair_key(new, old)
    if pair not in games.answers or old.key in answers.same_as or answers.new or not new.date:
        text = f"Are {new} the same games as {old}?"
        games.answers[pair] = answers.is_same(
            old.key, "\n".join([text, *wording.beside(new.games, old.games)])
        )
    return games.answers[pair]
