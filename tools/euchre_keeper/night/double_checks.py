"""What makes a typed score or a typed name worth a second look."""

from collections.abc import Iterator, Sequence

from euchre_keeper.books.player_names import near_pairs
from euchre_keeper.night.settings import Settings
from euchre_keeper.night.tables import Score, sides_of
from euchre_keeper.plurals import counted

_LONER, _MARCH = 4, 2  # points
_UNWRITTEN_LONERS = 2  # Many clubs keep no count of them, and should not be asked at every table.


def about_score(score: Score, seats: Sequence[str], settings: Settings) -> Iterator[str]:
    if not settings.hands:
        yield from _about_game(score, settings)
    elif _scores_as_usual(settings):
        yield from _about_round(score, settings)
    for points, side in zip(score.points, sides_of(len(seats)), strict=True):
        swept = sum(score.loners[seat] for seat in side)
        if swept and points < _LONER * swept and not settings.least_points:
            pair = " and ".join(seats[seat] for seat in side)
            yield f"{pair} have {points}, but {counted(swept, 'loner')} would give them more."


def about_card(points: int, loners: int, settings: Settings) -> Iterator[str]:
    if loners and points < _LONER * loners and not settings.least_points:
        yield f"The card has {points}, but {counted(loners, 'loner')} would give it more."


def _scores_as_usual(settings: Settings) -> bool:
    """Whether each hand gives one side 1, 2 or 4."""
    others = {"side_size", "lone_march", "super_euchre"}
    return settings.variant.has_points_keys and others.isdisjoint(settings.house)


def _about_game(score: Score, settings: Settings) -> Iterator[str]:
    rules = settings.rules
    target, (*_, second, best) = rules["target"], sorted(score.points)
    is_past = second >= target or best >= target + _LONER
    if best == second:
        yield f"{score} has no winner."
    elif best < target and not (settings.minutes or rules.get("losing_score")):
        yield f"Nobody has reached {target} in {score}."
    elif is_past and _scores_as_usual(settings) and rules["win_by_two"] == "off":
        yield f"{score} is more than a game to {target} can give."


def _about_round(score: Score, settings: Settings) -> Iterator[str]:
    hands, total, loners = settings.hands, sum(score.points), sum(score.loners)
    figures = "{} and {} make".format(*score.points)
    if total > _LONER * hands:
        yield f"{figures} {total}, more than {counted(hands, 'hand')} can give."
    elif total > _MARCH * hands + (_LONER - _MARCH) * (loners + _UNWRITTEN_LONERS):
        yield f"{figures} {total}, which is a lot for {counted(hands, 'hand')}."
    elif total < (1 if settings.minutes else hands + (_LONER - 1) * loners):
        among = f" with {counted(loners, 'loner')}" if loners else ""
        yield f"{figures} {total}, too few for {counted(hands, 'hand')}{among}."


def about_replacing(pulled: Score) -> str:
    loners = counted(sum(pulled.loners), "loner")
    return f"The device has {pulled}, with {loners}. This would count in its place."


def about_undrawn(pulled: Score) -> str:
    return (
        f"A device without the draw has {pulled} for these partners today. "
        "That would be taken as this table's game, and count once with this score."
    )


def about_mending(typed: Score, round: int, table: int) -> str:
    """The next round's score is easily typed into a round that is finished."""
    return f"Table {table} already has {typed} for round {round}. This would replace it."


def like_names(name: str, known: Sequence[str]) -> list[str]:
    return [other for _, other in near_pairs([name], known)]
