"""Changes to who is here and to the number of rounds. Rounds that have begun are not redrawn."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby

from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.draw import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, Round, draw
from euchre_keeper.errors import UserError
from euchre_keeper.night.evening import Evening, with_names
from euchre_keeper.night.settings import DRAWN, TABLES, whole


def begin(night: Evening, names: list[str], rounds: int) -> None:
    whole(rounds, "The rounds", 1, MOST_ROUNDS)
    each_once(names)
    if night.fixed and len(night.settings.seats) != 4:
        raise UserError("Fixed partners need a game that two pairs play.")
    if night.fixed and len(names) % 2:
        raise UserError(f"Fixed partners need an even number of players: {names[-1]} has nobody.")
    night.listed, night.pairs = bool(names), _in_twos(names) if night.fixed else []
    if night.settings.seating == DRAWN:
        night.rounds = draw(names, rounds, night.seed, fixed_partners=night.fixed)
    else:
        night.rounds = [_laid(night, number, names) for number in range(1, rounds + 1)]


def each_once(names: Sequence[str]) -> None:
    counts = Counter(map(folded, names))
    if twice := [name for name in names if counts[folded(name)] > 1]:
        raise UserError(
            f"{twice[-1]} is in the list twice. If they are two people, add an initial."
        )


def arrive(night: Evening, names: list[str], first: int) -> None:
    """They play from round `first` to the end. They may have been here before."""
    coming = _coming(night, first)
    for name in names:
        if all(name in here for here in coming):
            raise UserError(
                f"{name} is already in the draw from round {first} on. "
                "If they are two people, add an initial."
            )
        night.respelt.pop(name, None)
    _redraw(night, first, [here + [name for name in names if name not in here] for here in coming])
    night.left = {name: was for name, was in night.left.items() if name not in names}


def leave(night: Evening, names: list[str], first: int) -> None:
    """Round `first` is the first that they miss."""
    coming = _coming(night, first)
    for name in names:
        if not any(name in here for here in coming):
            raise UserError(f"{name} is not in the draw from round {first} on.")
    night.left |= dict.fromkeys(names, night.rounds[:])
    night.away = {round: [n for n in away if n not in names] for round, away in night.away.items()}
    _redraw(night, first, [[name for name in here if name not in names] for here in coming])


def come_back(night: Evening, name: str, scored: int) -> None:
    """They play the unscored rounds that they were to play, in the old seats if those still fit."""
    if not (rounds := missed(night, name, scored)):
        raise UserError(f"{name} has not left, or the rounds that they missed have been played.")
    arrive(night, [name], rounds[0])


def missed(night: Evening, name: str, scored: int) -> list[int]:
    """The rounds after `scored` that they are out of because they left."""
    both = list(zip(night.left.get(name, []), night.rounds, strict=False))[scored:]
    return [now.number for was, now in both if name in was.players and name not in now.players]


def stand_in(night: Evening, number: int, name: str, other: str) -> None:
    """For one round, `other` has the seat of `name`, who has their seat or else a bye.

    With no `other`, a guest has it, and `name` is away for that round, with no bye.
    """
    round = night.round(number)
    if name in round.byes or name not in round.players or name == other:
        raise UserError(f"Choose someone with a seat in round {number}, and someone else for it.")
    other = other or next(f"Guest {n}" for n in count(1) if f"Guest {n}" not in round.players)
    away = [each for each in night.away.get(number, []) if each != other]
    is_new, changed = other not in round.players, with_names(round, {name: other, other: name})
    if is_new and is_guest(other):
        away.append(name)
    elif is_new:
        changed = changed._replace(byes=(*changed.byes, name))
    night.rounds[number - 1] = changed._replace(
        byes=tuple(each for each in changed.byes if each != name or not is_guest(name))
    )
    night.away[number] = away
    night.respelt.pop(other, None)


def seat(night: Evening, number: int, table: int, seats: Sequence[str]) -> None:
    """Who sat at a table of a night with no draw, or nobody. A newcomer stays from then on."""
    each_once(seats)
    round = night.round(number)
    for at, others in enumerate(round.tables, 1):
        if at != table and (twice := [name for name in seats if name in others]):
            raise UserError(
                f"{twice[0]} is at table {at} in round {number}. "
                "If they are two people, add an initial."
            )
    had = round.tables[table - 1] if table <= len(round.tables) else ()
    elsewhere = {
        name for each in night.rounds for at in each.tables if at is not had for name in at
    }
    slips = {name for name in had if name not in (*elsewhere, *seats) and not night.listed}
    new = [name for name in seats if name not in round.players]
    staying = [name for name in new if not is_guest(name) and name not in night.left]
    rounds = []
    for each in night.rounds:
        here, tables = [name for name in each.players if name not in slips], list(each.tables)
        if each.number == number:
            tables[table - 1 : table] = [tuple(seats)]
            here = [name for name in here + new if name not in had or not is_guest(name)]
        elif each.number > number:
            here += [name for name in staying if name not in here]
        rounds.append(_laid(night, each.number, here, tables))
    night.rounds = rounds
    for name in seats:
        night.respelt.pop(name, None)
    if night.fixed and seats:
        known = [set(pair) for pair in night.pairs]
        night.pairs += [list(seats[side::2]) for side in (0, 1) if {*seats[side::2]} not in known]


def set_rounds(night: Evening, rounds: int, scored: int) -> None:
    """Adds rounds to the end or drops them from it, so that the printed cards stay right."""
    whole(rounds, "The rounds", 1, MOST_ROUNDS)
    if rounds < scored:
        raise UserError(f"Round {scored} has scores. To drop it, clear them first.")
    drawn = len(night.rounds)
    if rounds > drawn:
        here = here_at_the_end(night)
        named = [name for name in here if not is_guest(name)]
        _redraw(
            night, drawn + 1, [named if len(named) >= FEWEST_PLAYERS else here] * (rounds - drawn)
        )
    del night.rounds[rounds:]


def here_at_the_end(night: Evening) -> list[str]:
    last = night.rounds[-1]
    return list(dict.fromkeys(last.players + night.away.get(last.number, [])))


def _coming(night: Evening, first: int) -> list[list[str]]:
    return [each.players for each in night.rounds[night.round(first).number - 1 :]]


def _redraw(night: Evening, first: int, attendance: Sequence[list[str]]) -> None:
    """`attendance` is who is here in each round. Those with the same people are drawn together."""
    rounds = night.rounds[: first - 1]
    for was in night.left.values():  # The cards that were printed before someone left hold again.
        fits = [set(each.players) for each in was[first - 1 :]] == list(map(set, attendance))
        if fits and night.settings.seating == DRAWN and was[: first - 1] == rounds:
            night.rounds = was[:]
            return
    for here, alike in groupby(sorted(names, key=folded) for names in attendance):
        rounds += _drawn(night, here, len(list(alike)), rounds)
    night.rounds = rounds


def _drawn(night: Evening, here: list[str], rounds: int, played: list[Round]) -> list[Round]:
    playing = _paired(night, here) if night.fixed else here
    if night.settings.seating != DRAWN:
        return [_laid(night, len(played) + number, here) for number in range(1, rounds + 1)]
    if len(here) < FEWEST_PLAYERS:
        raise UserError(
            f"That leaves {len(here)} players for round {len(played) + 1}, which is too few. "
            "Let a guest take the seat, or drop the last rounds in Settings."
        )
    alone = tuple(name for name in here if name not in playing)
    drawn = draw(playing, rounds, night.seed, played, fixed_partners=night.fixed)
    return [each._replace(byes=each.byes + alone) for each in drawn]


def _paired(night: Evening, here: list[str]) -> list[str]:
    """Those without their partner play with each other, and the odd one out waits."""
    paired = [name for pair in night.entrants_among(here) for name in pair]
    new_pairs = _in_twos([name for name in here if name not in paired])
    night.pairs += new_pairs
    return paired + [name for pair in new_pairs for name in pair]


def _laid(
    night: Evening, number: int, here: Sequence[str], tables: Sequence[tuple[str, ...]] = ()
) -> Round:
    """A round with no draw: the tables that are known, and empty ones for the other players."""
    if len(here) > MOST_PLAYERS:
        raise UserError(f"A night is for up to {MOST_PLAYERS} players, not {len(here)}.")
    known = max((at for at, seats in enumerate(tables, 1) if seats), default=0)
    wanted = max(1, len(here) // len(night.settings.seats)) * (night.settings.seating == TABLES)
    seated = {name for seats in tables for name in seats}
    others = tuple(name for name in here if name not in seated)
    return Round(number, (*tables[:known], *[()] * (wanted - known)), others)


def _in_twos(names: list[str]) -> list[list[str]]:
    return [list(pair) for pair in zip(names[::2], names[1::2], strict=False)]
