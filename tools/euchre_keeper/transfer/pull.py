"""Merges a device's games into the collection. It needs the device's files, and not the device.

An id alone does not settle which game is which. A backup carries the game that was under way to
every device that it is restored to, and each may finish it differently.
"""

import hashlib
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from euchre import Game
from euchre_keeper.books.collection import Collection, Source
from euchre_keeper.books.importing.comparing import players, tells_the_same
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.importing.sittings import key_of
from euchre_keeper.books.importing.wording import beside
from euchre_keeper.books.record import Record
from euchre_keeper.books.seatings import SEATINGS, reseated
from euchre_keeper.plurals import counted
from euchre_keeper.transfer.pulled_names import Names, numbers_of
from euchre_keeper.transfer.stored import Stored
from keeper.storage import notation

_PARTED = "~"  # in the id of a game that shares its id on the device with another


@dataclass
class Outcome:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    redated: int = 0
    first_new: str = ""  # the id of the first game that was added
    renamed: set[tuple[str, str]] = field(default_factory=set)  # old name and new
    nameless: set[str] = field(default_factory=set)  # what stands for a name the roster has lost
    disputed: list[str] = field(default_factory=list)  # changed both here and on the device
    parted: list[tuple[str, str]] = field(default_factory=list)  # a new game, and its other half
    replayed: list[Record] = field(default_factory=list)  # removed for a later try at their round


class _Version(Enum):
    """What a device's game is to a record that has its id, from the closest to the furthest."""

    SEEN = auto()
    LATER = auto()
    DIFFERENT = auto()  # corrected on a device or mended here, and nothing says which is right
    EARLIER = auto()
    ANOTHER_GAME = auto()


def merge(
    games: Collection, stored: Stored, device: str, today: str, take: Container[str] = ()
) -> Outcome:
    """`today` is for new games with no day. For those in `take`, the device wins over a mend."""
    return _Pull(games, stored, device, take).run(today)


def redate(games: Collection, stored: Stored, device: str, day: str, answers: Answers) -> int:
    """Moves the games of the device's last pull to `day`, if the user agrees. Returns how many.

    A game that a phone has dated keeps its day.
    """
    pulls = {
        id: (games.sources.get(id, Source()).first_pull, record.date)
        for id, record in games.items()
        if record.origin.get("device") == device and not record.is_in_whole_night
    }
    last = next(reversed(pulls.values()), ("", day))
    ids = [id for id in pulls if pulls[id] == last and last[1] != day and id not in stored.days]
    text = (
        f"The device has no new games. Is {day} the right date for the "
        f"{counted(len(ids), 'game')} of its last pull, now dated {last[1]}?"
    )
    if not (ids and answers.is_same(key_of(*last), text, "Change their date", "Keep their date")):
        return 0
    for id in ids:
        games[id] = replace(games[id], date=day)
    return len(ids)


def settle_undone(
    games: Collection, stored: Stored, device: str, outcome: Outcome, answers: Answers
) -> None:
    """Follows a merge. A game that is undone to its start and played again has a new id.

    So if the last game pulled has left the device, it was either played again or erased. If others
    of its pull have left too, it was erased. A draw's round is known by its table instead.
    """
    pulled = [id for id in games if device in games.sources.get(id, Source()).pulled]
    earlier = [id for id in pulled if games.sources[id].first_pull != outcome.first_new]
    if not (earlier and outcome.first_new in games):
        return
    old, new, source = games[earlier[-1]], games[outcome.first_new], games.sources[earlier[-1]]
    held = {game.id for game in stored.games()}
    of_its_pull = (id for id in earlier if games.sources[id].first_pull == source.first_pull)
    gone = [id for id in of_its_pull if id.partition(_PARTED)[0] not in held]
    could_be_undone = gone == [old.game.id] and device not in source.archived
    if not could_be_undone or old.night or players([old]) != players([new]):
        return
    text = "The last game that you pulled has left the device. Was it undone and played again?"
    text = "\n".join([text, *beside([new], [old])])
    if answers.is_same(key_of(old.game.id), text, "They are one game", "Both count"):
        new.date = games.remove(old.game.id).date
        outcome.added, outcome.updated = outcome.added - 1, outcome.updated + 1


class _Pull:
    def __init__(self, games: Collection, stored: Stored, device: str, take: Container[str]):
        self.games, self.stored, self.device, self.take = games, stored, device, take
        self.names = Names(games, stored, device)
        self.outcome = Outcome(renamed=self.names.renamed, nameless=self.names.nameless)
        self.namesakes: dict[str, list[Record]] = defaultdict(list)
        for id, record in (games | games.removed).items():
            self.namesakes[id.partition(_PARTED)[0]].append(record)

    def run(self, today: str) -> Outcome:
        before = dict(self.games)
        self.games.saved.pop(self.device, None)  # No backup is known to be later than this.
        held = {
            self._take_in(game, self.stored.days.get(id, today))
            for id, game in self.stored.played.items()
        }
        for id, old in before.items():
            if id not in self.games:  # Its round was played again.
                continue
            if self.games[id] is old and (id in held or old.origin.get("device") == self.device):
                self.games[id] = self.names.followed(old)
            if _contents(old.game) != _contents(self.games[id].game):
                self.outcome.updated += 1
            elif id in held:
                self.outcome.unchanged += 1
        return self.outcome

    def _take_in(self, game: Game, day: str) -> str:
        """Returns the id of its record."""
        digest = _digest(game)
        namesakes = self.namesakes[game.id]
        versions = [(self._version(game, digest, record), record) for record in namesakes]
        version, old = min(versions, key=lambda each: each[0].value, default=(None, None))
        if old is None or version is _Version.ANOTHER_GAME:
            id = f"{game.id}{_PARTED}{digest[:6]}" if old else game.id
            round = self.stored.rounds.get(game.id)
            blank = Record(game.with_id(id), (round and round.date) or day)
            self.games[id] = self._placed(game, self.names.record_of(game, blank))
            self._replace_earlier_tries(id)
            self.outcome.added += 1
            self.outcome.first_new = self.outcome.first_new or id
            self.games.sources[id] = Source(first_pull=self.outcome.first_new)
            self.outcome.parted += [(id, old.game.id)] if old else []
        elif (id := old.game.id) in self.games:
            self._update(game, old, version, day)
        source = self.games.sources.setdefault(id, Source())
        source.pulled[self.device] = digest
        if digest not in source.versions:
            source.versions.append(digest)
        if game.id in self.stored.archived and self.device not in source.archived:
            source.archived.append(self.device)
        return id

    def _update(self, game: Game, old: Record, version: _Version | None, day: str) -> None:
        id = old.game.id
        source = self.games.sources.setdefault(id, Source())
        old.date = old.date or ("" if source.pulled else day)
        if version in (_Version.SEEN, _Version.EARLIER) and id not in self.take:
            return
        new, followed = self.names.record_of(game, old), self.names.followed(old)
        is_own = source.mended or version is _Version.DIFFERENT
        if is_own and id not in self.take and not tells_the_same(followed, new):
            self.outcome.disputed.append(id)
        else:
            self.games[id], source.mended = self._placed(game, new), False
            if not old.night:
                self._replace_earlier_tries(id)

    def _placed(self, game: Game, record: Record) -> Record:
        """Only a finished game is its round's result. An abandoned one may be scored on paper."""
        round = self.stored.rounds.get(game.id)
        if round is None:
            return record
        place = {"night": round.night, "round": str(round.number), "table": str(round.table)}
        rest = {part: value for part, value in record.origin.items() if part not in place}
        return replace(record, origin=place | record.origin if game.state.winner else rest)

    def _replace_earlier_tries(self, id: str) -> None:
        """A round that the device played again counts once, as it was played last."""
        new = self.games[id]
        if not new.night:
            return
        parts = ("device", "night", "round", "table")
        for other, record in list(self.games.items()):
            if other != id and all(record.origin.get(part) == new.origin[part] for part in parts):
                self.outcome.replayed.append(self.games.remove(other))

    def _version(self, game: Game, digest: str, record: Record) -> _Version:
        source = self.games.sources.get(record.game.id, Source())
        last = source.pulled.get(self.device)
        if digest == last or (not last and digest in source.versions):
            return _Version.SEEN
        known = reseated(record.game, numbers_of(record))
        if _contents(known) == _contents(game):
            return _Version.SEEN
        if _leads_to(known, game):
            return _Version.LATER
        if last and self.device not in source.archived:
            return _Version.LATER
        if _leads_to(game, known):
            return _Version.EARLIER
        # A version 1 collection, or an export, does not say what the device last held.
        was_here = record.origin.get("device", self.device) == self.device
        if not source.pulled and was_here:
            return _Version.DIFFERENT if record.game.state.winner else _Version.LATER
        if not source.pulled and _calls(known) == _calls(game) and _seats(known) == _seats(game):
            return _Version.SEEN
        if known.state.winner and _parts_at_the_last_hand(known, game):
            return _Version.DIFFERENT
        return _Version.ANOTHER_GAME


def _leads_to(game: Game, later: Game) -> bool:
    """A game whose names were lost to the collection is known by its other entries."""

    def entries(each: Game) -> list[tuple[object, ...]]:
        return [entry for entry in each.opening + each.entries if entry[0] not in SEATINGS]

    ours, theirs = entries(game), entries(later)
    same_people = _seats(game) == _seats(later) or len(game.entries) < len(later.entries)
    return ours == theirs[: len(ours)] and same_people


def _parts_at_the_last_hand(one: Game, other: Game) -> bool:
    """As when a game's ending is undone on a second device, and entered again."""
    ours, theirs = _calls(one), _calls(other)
    last = min(len(one.state.hands), len(other.state.hands)) - 1
    if last < 1 or ours[:last] != theirs[:last] or _seats(one) != _seats(other):
        return False
    calls = {(each.state.hands[last].caller, each.state.hands[last].trump) for each in (one, other)}
    return len(ours) == len(theirs) or len(calls) == 1


def _calls(game: Game) -> list[object]:
    """Without their points, which depend on the rules."""
    return [
        (hand.caller or hand.points, hand.trump, hand.alone, hand.result, hand.bid, hand.tricks)
        for hand in game.state.hands
    ]


def _seats(game: Game) -> tuple[object, ...]:
    return tuple(player or "" for player in game.state.players)


def _contents(game: Game) -> object:
    return game.rules, game.opening, game.entries


def _digest(game: Game) -> str:
    return hashlib.sha256(" ".join(notation.game_fields(game)).encode()).hexdigest()[:12]
