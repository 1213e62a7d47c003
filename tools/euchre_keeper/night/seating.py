"""Changes to who is here and to the number of rounds. Rounds that have begun are not redrawn."""

from collections.abc import Sequence
from itertools import count, groupby

from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.draw import FEWEST_PLAYERS, MOST_ROUNDS, Round, draw
from euchre_keeper.errors import UserError
from euchre_keeper.night.evening import Evening, whole, with_names


def begin(night: Evening, names: list[str], rounds: int, fixed_partners: bool) -> None:
    whole(rounds, "The rounds", 1, MOST_ROUNDS)
    night.rounds = draw(names, rounds, night.seed, fixed_partners=fixed_partners)
    if fixed_partners:
        night.pairs = _in_twos(names)


def arrive(night: Evening, names: list[str], first: int) -> None:
    """They play from round `first` to the end. They may have been here before."""
    coming = _coming(night, first)
    for name in names:
        if all(name in here for here in coming):
            raise UserError(f"{name} is already in the draw from round {first} on.")
        night.respelt.pop(name, None)
    _redraw(night, first, [here + [name for name in names if name not in here] for here in coming])


def leave(night: Evening, names: list[str], first: int) -> None:
    """Round `first` is the first that they miss."""
    coming = _coming(night, first)
    for name in names:
        if not any(name in here for here in coming):
            raise UserError(f"{name} is not in the draw from round {first} on.")
    _redraw(night, first, [[name for name in here if name not in names] for here in coming])


def stand_in(night: Evening, number: int, name: str, other: str) -> None:
    """For one round, `other` has the seat of `name`. With no `other`, a guest has it.

    Someone from another table changes places. Otherwise `name` is out of the round, with no bye.
    """
    round = night.round(number)
    if name in round.byes or name not in round.players or name == other:
        raise UserError(f"Choose someone with a seat in round {number}, and someone else for it.")
    other = other or next(f"Guest {n}" for n in count(1) if f"Guest {n}" not in round.players)
    round = round._replace(byes=tuple(each for each in round.byes if each != other))
    night.rounds[number - 1] = with_names(round, {name: other, other: name})
    night.respelt.pop(other, None)


def set_rounds(night: Evening, rounds: int, scored: int) -> None:
    """Adds rounds to the end or drops them from it, so that the printed cards stay right."""
    whole(rounds, "The rounds", 1, MOST_ROUNDS)
    if rounds < scored:
        raise UserError(f"Round {scored} has scores. To drop it, clear them first.")
    drawn = len(night.rounds)
    if rounds > drawn:
        here = night.rounds[-1].players
        named = [name for name in here if not is_guest(name)]
        _redraw(
            night, drawn + 1, [named if len(named) >= FEWEST_PLAYERS else here] * (rounds - drawn)
        )
    del night.rounds[rounds:]


def _coming(night: Evening, first: int) -> list[list[str]]:
    return [each.players for each in night.rounds[night.round(first).number - 1 :]]


def _redraw(night: Evening, first: int, attendance: Sequence[list[str]]) -> None:
    """`attendance` is who is here in each round. Those with the same people are drawn together."""
    rounds = night.rounds[: first - 1]
    for here, alike in groupby(sorted(names, key=folded) for names in attendance):
        if len(here) < FEWEST_PLAYERS:
            raise UserError(
                f"That leaves {len(here)} players for round {len(rounds) + 1}, which is too few. "
                "Let a guest take the seat, or drop the last rounds in Settings."
            )
        rounds += _drawn(night, here, len(list(alike)), rounds)
    night.rounds = rounds


def _drawn(night: Evening, here: list[str], rounds: int, played: list[Round]) -> list[Round]:
    if not night.pairs:
        return draw(here, rounds, night.seed, played)
    paired: list[str] = []
    for pair in night.pairs:
        if all(name in here and name not in paired for name in pair):
            paired += pair
    # Those without their partner play with each other, and the odd one out has byes.
    new_pairs = _in_twos([name for name in here if name not in paired])
    night.pairs += new_pairs
    paired += [name for pair in new_pairs for name in pair]
    alone = tuple(name for name in here if name not in paired)
    drawn = draw(paired, rounds, night.seed, played, fixed_partners=True)
    return [each._replace(byes=each.byes + alone) for each in drawn]


def _in_twos(names: list[str]) -> list[list[str]]:
    return [list(pair) for pair in zip(names[::2], names[1::2], strict=False)]
