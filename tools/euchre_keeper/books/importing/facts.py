"""What a game can be known by, when any one thing about it may have been edited."""

from dataclasses import dataclass
from functools import cached_property

from euchre import Game
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.sheets.hands.to_rows import to_rows

Play = tuple[object, ...]
_STEM = 3  # Ann and Ann Lee begin alike, and so do Micheal and Michael.


@dataclass(eq=False, repr=False)
class Facts:
    record: Record
    date: str
    place: tuple[str, str, str]  # label, round and table
    players: tuple[str, ...]  # folded, by seat
    play: Play
    before: "Facts | None" = None  # in the sheet, or for a lone card among its player's
    after: "Facts | None" = None

    @property
    def id(self) -> str:
        return self.record.game.id

    @property
    def has_hands(self) -> bool:
        return not self.record.game.state.is_final_only

    @property
    def is_card(self) -> bool:
        return self.record.game.state.winner == "none"

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(name[:_STEM] for name in self.players if name)

    def in_common(self, other: "Facts") -> float:
        """The share of the players that may be the same people. Unnamed players may be anyone."""
        fewer = min(len(self.stems), len(other.stems))
        return len(self.stems & other.stems) / fewer if fewer else 1


def linked(games: list[Facts]) -> list[Facts]:
    """One sheet's games, each given its neighbours.

    Partners' cards are alike, so a card's neighbours are the same player's other cards.
    """
    last: dict[object, Facts] = {}
    for game in games:
        sequence = game.players if game.is_card else None
        if before := last.get(sequence):
            game.before, before.after = before, game
        last[sequence] = game
    return games


def facts_of(record: Record) -> Facts:
    place = folded(record.label), folded(record.round), folded(record.table)
    players = tuple(folded(name or "") for name in record.game.state.players)
    return Facts(record, record.date, place, players, play_of(record.game))


def play_of(game: Game) -> Play:
    """A final score, or else the hands. Their points are left out, since rules change those."""
    state = game.state
    if state.is_final_only:
        return state.score
    return tuple(
        f"{hand.caller or hand.points} {hand.trump.replace('unknown', '')} {hand.alone} "
        f"{hand.result} {hand.bid} {hand.tricks}"
        for hand in state.hands
    )


def shared_hands(ours: Play, theirs: Play) -> int:
    """How many agree, counting from either end, so that a hand may have been put in or left out."""
    forwards = [one == other for one, other in zip(ours, theirs, strict=False)]
    backwards = [one == other for one, other in zip(ours[::-1], theirs[::-1], strict=False)]
    at_the_ends = sum([*agree, False].index(False) for agree in (forwards, backwards))
    return min(len(forwards), max(at_the_ends, sum(forwards), sum(backwards)))


def tells_the_same(old: Record, new: Record) -> bool:
    """Whether a keeper would see no difference, though other keys may have been pressed."""
    if (old.date, old.round, old.table) != (new.date, new.round, new.table):
        return False
    return _entered(old) == _entered(new) or _rows(old) == _rows(new)


def _entered(record: Record) -> object:
    game, dealer_known = record.game, record.origin.get("dealer_known")
    return record.label, game.rules, game.opening, game.entries, dealer_known


def _rows(record: Record) -> list[list[str]]:
    rows = [row._replace(game=record.label, id="", origin="") for row in to_rows(record)]
    return [[folded(str(cell)) for cell in row] for row in rows]
