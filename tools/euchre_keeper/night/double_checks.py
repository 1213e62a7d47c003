"""What makes a typed score or a typed name worth a second look."""

from collections.abc import Iterator, Sequence

from euchre_keeper.books.player_names import near_pairs
from euchre_keeper.night.evening import Settings
from euchre_keeper.night.scores import Score
from euchre_keeper.plurals import counted

_LONER, _MARCH = 4, 2  # points
_UNWRITTEN_LONERS = 2  # Many clubs keep no count of them, and should not be asked at every table.


def about_score(score: Score, seats: Sequence[str], settings: Settings) -> Iterator[str]:
    hands, total, loners = settings.hands, sum(score.points), sum(score.loners)
    figures = "{} and {} make".format(*score.points)
    if total > _LONER * hands:
        yield f"{figures} {total}, more than {counted(hands, 'hand')} can give."
    elif total > _MARCH * hands + (_LONER - _MARCH) * (loners + _UNWRITTEN_LONERS):
        yield f"{figures} {total}, which is a lot for {counted(hands, 'hand')}."
    elif total < (1 if settings.minutes else hands + (_LONER - 1) * loners):
        among = f" with {counted(loners, 'loner')}" if loners else ""
        yield f"{figures} {total}, too few for {counted(hands, 'hand')}{among}."
    for side, points in enumerate(score.points):
        if points < _LONER * (swept := sum(score.loners[side::2])):
            pair = " and ".join(seats[side::2])
            yield f"{pair} have {points}, but {counted(swept, 'loner')} would give them more."


def about_replacing(pulled: Score) -> str:
    ours, theirs = pulled.points
    loners = counted(sum(pulled.loners), "loner")
    return f"The device has {ours} to {theirs}, with {loners}. This would count in its place."


def about_undrawn(pulled: Score) -> str:
    return (
        "A device without the draw has {} to {} for these partners today. "
        "That would be taken as this table's game, and count once with this score."
    ).format(*pulled.points)


def about_mending(typed: Score, round: int, table: int) -> str:
    """The next round's score is easily typed into a round that is finished."""
    ours, theirs = typed.points
    return f"Table {table} already has {ours} to {theirs} for round {round}. This would replace it."


def like_names(name: str, known: Sequence[str]) -> list[str]:
    return [other for _, other in near_pairs([name], known)]
