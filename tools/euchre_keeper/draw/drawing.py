"""Draws the rounds to come."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from euchre_keeper.books.player_names import folded, printable
from euchre_keeper.draw import designs, places, search
from euchre_keeper.draw.chance import shuffled
from euchre_keeper.draw.fairness import Fairness, meetings
from euchre_keeper.draw.rounds import Round, Side
from euchre_keeper.errors import UserError

FEWEST_PLAYERS, MOST_PLAYERS = 4, 128
MOST_ROUNDS = 64
_LONGEST_NAME = 100


def usual_rounds(players: int, fixed_partners: bool) -> int:
    """How many rounds to offer."""
    return min(8, rounds_to_meet(players // 2 if fixed_partners else players))


def rounds_to_meet(sides: int) -> int:
    """How long a round robin of so many pairs takes."""
    return sides if sides % 2 else sides - 1


def round_robin(pairs: Sequence[Side], seed: int = 0) -> list[Round]:
    """Every pair meets every other once. With an odd number of pairs, each sits out once."""
    names = [name for pair in pairs for name in pair]
    return draw(names, rounds_to_meet(len(pairs)), seed, fixed_partners=True)


def draw(
    names: Sequence[str],
    rounds: int,
    seed: int,
    played: Sequence[Round] = (),
    *,
    fixed_partners: bool = False,
) -> list[Round]:
    """The next `rounds` rounds for `names`, numbered on from those `played`.

    `played` may hold people who have left, and lack people who have arrived. With `fixed_partners`,
    the first name plays with the second all night, the third with the fourth, and so on.
    """
    check(names, rounds, len(played), fixed_partners)
    if not rounds:
        return []
    chance = Random(seed)
    if fixed_partners:
        sides = shuffled(sorted(zip(names[::2], names[1::2], strict=True)), chance)
        design = designs.round_robin(sides, len(played) + rounds)
        searched = search.fixed_partners(sides, rounds, played, chance)
    else:
        players = shuffled(sorted(names), chance)
        design = designs.changing_partners(players, len(played) + rounds)
        searched = search.changing_partners(players, rounds, played, chance)
    designed = [design[len(played) :]] if design and _begins_with(design, played) else []
    fairest = _fairest(chain(designed, searched), played)
    return [
        each._replace(byes=tuple(sorted(each.byes, key=names.index)))
        for each in places.spread(fairest, played)
    ]


def _begins_with(design: list[Round], played: Sequence[Round]) -> bool:
    """A design is only fair as a whole, so it cannot take over from other rounds."""
    return all(
        meetings([one]) == meetings([other]) and {*one.byes} == {*other.byes}
        for one, other in zip(design, played, strict=False)
    )


def _fairest(draws: Iterable[list[Round]], played: Sequence[Round]) -> list[Round]:
    """Partners matter before opponents, and the pairs who meet most before the others."""
    tried = []
    for drawn in draws:
        night = [*played, *drawn]
        if _is_even(Fairness.of(night)):
            return drawn
        tried.append(([sorted(met.values(), reverse=True) for met in meetings(night)], drawn))
    return min(tried)[1]


def _is_even(fairness: Fairness) -> bool:
    """Whether no two people meet again while two others are behind, which cannot be bettered."""
    return fairness.most_opposed - fairness.fewest_opposed <= 1 and (
        fairness.fixed_partners or fairness.most_partnered - fairness.fewest_partnered <= 1
    )


def check(names: Sequence[str], rounds: int, played: int, fixed_partners: bool) -> None:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise UserError(
            f"A draw is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}."
        )
    seen = set()
    for name in names:
        if not folded(name):
            raise UserError("One of the names is blank.")
        if len(name) > _LONGEST_NAME:
            raise UserError(
                f"A name has at most {_LONGEST_NAME} letters: shorten {printable(name[:30])}…"
            )
        if folded(name) in seen:
            raise UserError(
                f"{printable(name)} is in the list twice. If they are two people, add an initial."
            )
        seen.add(folded(name))
    if fixed_partners and len(names) % 2:
        raise UserError(
            f"Fixed partners need an even number of players: {printable(names[-1])} has nobody."
        )
    if rounds < 0 or not 1 <= played + rounds <= MOST_ROUNDS:
        raise UserError(f"A night has 1 to {MOST_ROUNDS} rounds, not {played + rounds}.")
