"""Counts a round once when it is on paper, and was also typed at the desk or kept on a device."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.record import Record
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import DAYS_OUT, is_pulled
from euchre_keeper.night.sittings import Night, Sitting, figures, nights_in


@dataclass
class Taken:
    """What became of the lines of a sheet that told of a night's rounds."""

    lines: list[Record] = field(default_factory=list)  # all of them
    added: list[Record] = field(default_factory=list)  # a game for each table that had none
    already_there: int = 0
    replaced: list[Sitting] = field(default_factory=list)
    differing: list[Sitting] = field(default_factory=list)  # and left as they were
    unplaced: list[Record] = field(default_factory=list)


def take(games: Collection, evenings: list[Evening], sheet: list[Record], replace: bool) -> Taken:
    """`sheet` has just been put in the collection. Its lines give way to a night's own games."""
    taken, by_date = Taken(), defaultdict(list)
    for record in sheet:
        by_date[record.date].append(record)
    nights = nights_in(games, evenings, {record.game.id for record in sheet})
    for date, paper in by_date.items():
        rivals = [night for night in nights if date in ("", night.date) or _is_near(night, paper)]
        likeness = [_likeness(night, paper) for night in rivals]
        if not rivals or not any(max(likeness)):
            continue
        night = rivals[likeness.index(max(likeness))]
        strays = night.seat(paper)
        if night.scores:  # Beside the night, they would be a second one with a winner of its own.
            taken.unplaced += strays
            _take_out(games, strays, taken)
        for sitting in night.sittings:
            if sitting.paper:
                _take_sitting(games, night, sitting, replace, taken)
    return taken


def give_way(games: Collection, evenings: list[Evening], new: Iterable[Record]) -> list[Sitting]:
    """Takes out the scores that a device's `new` games repeat. Returns those that disagreed.

    This is for nights that `night` did not run here. It settles its own.
    """
    ours, pulled = {each.id for each in evenings}, defaultdict(list)
    for record in new:
        if record.night and record.night not in ours and is_pulled(record):
            seats = [name or "" for name in record.game.state.players]
            sitting = Sitting(record.round, record.table, seats, record)
            pulled[record.night, record.date].append(sitting)
    differing = []
    for (id, date), sittings in pulled.items():
        Night(date, sittings).seat(
            record
            for record in games.values()
            if (record.date, record.night) in ((date, ""), (date, id))
            and record.round
            and "device" not in record.origin
            and not (record.is_apart or (record.night and is_pulled(record)))
        )
        for sitting in sittings:
            agrees = sitting.agrees
            for record in sitting.paper:
                (games.pop if agrees else games.remove)(record.game.id)
            differing += [] if agrees else [sitting]
    return differing


def _is_near(night: Night, paper: list[Record]) -> bool:
    """Whether numbered rounds could be this night's, with one of the two dates a little out."""
    if not (night.scores and paper[0].round):
        return False
    ours, theirs = map(datetime.date.fromisoformat, (night.date, paper[0].date))
    return abs(ours - theirs).days <= DAYS_OUT


def _likeness(night: Night, paper: list[Record]) -> tuple[int, int]:
    """The lines that agree with the night and those that fit it, or none for another night's."""
    night.seat(paper)
    tables = [each for each in night.sittings if each.paper and each.table]
    agreeing = sum(len(each.paper) for each in tables if each.agrees)
    fitting = sum(len(each.paper) for each in tables if each.is_plausible)
    if not paper[0].date:
        is_this_night = agreeing > 2 and 2 * agreeing > len(paper)
    elif paper[0].date != night.date:
        whole = [each for each in tables if each.agrees and each.score]
        is_this_night = len(whole) > 2 and 2 * agreeing > len(paper)
    elif night.scores:
        byes = sum(len(each.paper) for each in night.sittings if not each.table)
        is_this_night = 2 * fitting > len(paper) - byes
    else:  # Only the tables that had a device are known.
        is_this_night = bool(tables)
        fitting = len(tables)
    return (agreeing, fitting) if is_this_night else (0, 0)


def _take_sitting(
    games: Collection, night: Night, sitting: Sitting, replace: bool, taken: Taken
) -> None:
    score, game = sitting.score, sitting.game
    if sitting.agrees:
        taken.already_there += 1
    elif night.scores and not sitting.table:
        pass  # A bye scores by the night's rule.
    elif night.scores and score and (replace or not game):
        entered = night.scores.enter_from_paper(
            int(sitting.round), int(sitting.table), sitting.seats, score, sitting.paper[0]
        )
        if game:
            taken.replaced.append(sitting)
        else:
            taken.added.append(entered)
    elif not game:
        taken.unplaced += sitting.paper
    elif replace and not night.scores and figures(sitting.paper).keys() == figures([game]).keys():
        games.remove(game.game.id)
        for record in sitting.paper:
            record.origin = {"night": game.night} | record.origin
        taken.replaced.append(sitting)
        taken.lines += sitting.paper
        return
    else:
        taken.differing.append(sitting)
    _take_out(games, sitting.paper, taken)


def _take_out(games: Collection, lines: list[Record], taken: Taken) -> None:
    taken.lines += lines
    for record in lines:
        del games[record.game.id]
        games.sources.pop(record.game.id, None)
