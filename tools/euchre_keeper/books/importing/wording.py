"""Tells the keeper what an import did, what it would not do, and the way to go on."""

from collections.abc import Iterable, Iterator, Sized
from pathlib import Path

from euchre_keeper.books.importing.earlier import Earlier, Match, Verdict
from euchre_keeper.books.importing.facts import play_of
from euchre_keeper.books.importing.merge import Outcome
from euchre_keeper.books.location import command_for
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.night.on_paper import Taken
from euchre_keeper.night.sittings import Sitting
from euchre_keeper.plurals import counted

_MOST_LISTED = 10


def results(outcome: Outcome, replace: bool) -> Iterator[str]:
    unfinished = sum(not record.game.state.winner for record in outcome.added)
    note = f" ({unfinished} unfinished)" if unfinished else ""
    yield f"Imported {_games(outcome.added)}{note}; {outcome.already_there} already there."
    if replace and outcome.changed:
        yield f"Replaced {_games(outcome.changed)} with the sheet's version."
        yield from _listed(_difference(*pair) for pair in outcome.changed)
    if replace and outcome.lost:
        yield f"Took out {_games(outcome.lost)} that the sheet no longer has."
        yield from _listed(map(_described, outcome.lost))
    if replace and outcome.removed:
        yield f"Put back {_games(outcome.removed)} that you had removed, and the sheet still has."
        yield from _listed(map(_described, outcome.removed))


def warnings(outcome: Outcome, replace: bool, collection: Path) -> Iterator[str]:
    undo = command_for(collection, "undo")
    for old, new in outcome.aliases.items():
        yield f"{old} is counted as {new}, because of an earlier `rename`."
    for match in outcome.lookalikes:
        yield (
            f"These results are those of {_sheet(match.earlier)}, but were taken for another "
            f"night. If only the date was wrong, run `{undo}`, and import with --replace."
        )
    if replace:
        for key, count in outcome.spared.items():
            yield (
                f"This looks like a part of an earlier sheet, so {counted(count, 'other game')} "
                f"of that sheet stayed. To take those out, add --same-as {key}."
            )
        if outcome.not_exported:
            yield (
                f"The collection keeps {_games(outcome.not_exported)} that this export lacks, "
                "since an export may be only a part of it. To take one out, run "
                f"`{command_for(collection, 'remove', 'ID')}`."
            )
            yield from _listed(f"{r.game.id}: {_described(r)}" for r in outcome.not_exported)
        if outcome.corrects_nothing:
            yield (
                "This is like no earlier sheet, so nothing was replaced. If it does correct one, "
                f"run `{undo}`, and `remove` that sheet's games first."
            )
        return
    if outcome.removed:
        yield f"Left out {_games(outcome.removed)} that you had removed."
    differences = [
        *(_difference(*pair) for pair in outcome.changed),
        *(f"{_described(record)}: no longer in the sheet" for record in outcome.lost),
        *(f"{_described(record)}: not in the collection" for record in outcome.held_back),
    ]
    if differences:
        yield f"The sheet differs in {_games(differences)}. To take its version, add --replace."
        yield from _listed(differences)
        if outcome.is_by_content:
            yield "If it is another night after all, add --new."


def of_rounds(taken: Taken) -> Iterator[str]:
    """What `--replace` did to a night's tables."""
    if taken.replaced:
        yield f"Replaced {_games(taken.replaced)} with the sheet's version."
        yield from _listed(map(two_scores, taken.replaced))


def warnings_of_rounds(taken: Taken, replace: bool) -> Iterator[str]:
    if taken.differing:
        remedy = (
            "Its cards do not give one score for each side."
            if replace
            else "To take its version, add --replace."
        )
        yield f"The sheet differs in {_games(taken.differing)}, each counted once. {remedy}"
        yield from _listed(map(two_scores, taken.differing))
    if taken.unplaced:
        yield (
            f"Left out {counted(len(taken.unplaced), 'result')} that did not fit the night's draw. "
            "Check the names, the round and partners' points, or type the score in `night`."
        )
        yield from _listed(map(_described, taken.unplaced))
    if taken.differing or taken.unplaced:
        yield "If it is another night after all, add --new."


def two_scores(sitting: Sitting) -> str:
    written = ", ".join(map(_with_names, sitting.paper))
    had = _described(sitting.game) if sitting.game else f"round {sitting.round}"
    loners = ", and the loners differ" if sitting.has_the_same_points else ""
    return f"{had}: the sheet has {written}{loners}"


def _with_names(record: Record) -> str:
    return f"({', '.join(filter(None, record.game.state.players))}) {_score(record)}"


def unclear(matches: list[Match]) -> Iterator[str]:
    def answer(*verdicts: Verdict) -> str:
        return " ".join(f"--same-as {m.earlier.key}" for m in matches if m.verdict in verdicts)

    sure = answer(Verdict.SAME)
    doubts = [match for match in matches if match.verdict is Verdict.UNCLEAR][:_MOST_LISTED]
    yield "Cannot tell whether this is a corrected sheet or another night. Nothing was changed."
    for match in doubts:
        flags = f"--replace {sure} --same-as {match.earlier.key}".split()
        yield f"If it corrects {_sheet(match.earlier)}, add {' '.join(flags)}"
        pairs = [(was.record, now.record) for was, now in match.pairs.items()]
        yield from _listed(_difference(*pair) for pair in pairs if any(_changes(*pair)))
    yield f"If these are other games, add {sure or '--new'}"


def _sheet(sheet: Earlier) -> str:
    dates = sorted({game.date for game in sheet.games if game.date})
    when = f" of {' to '.join(dict.fromkeys([dates[0], dates[-1]]))}" if dates else ""
    return f"{sheet.file or 'an earlier sheet'} ({_games(sheet.games)}{when})"


def _difference(old: Record, new: Record) -> str:
    return f"{_described(old)}: {'; '.join(_changes(old, new)) or 'its details differ'}"


def _changes(old: Record, new: Record) -> Iterator[str]:
    was, now = old.game.state, new.game.state
    if was.score != now.score:
        yield f"the score is now {_score(new)}"
    if was.hands and (hands := play_of(old.game)) != (new_hands := play_of(new.game)):
        agree = [one == other for one, other in zip(hands, new_hands, strict=False)]
        yield f"hand {[*agree, False].index(False) + 1} differs"
    for name, new_name in zip(was.players, now.players, strict=True):
        if folded(name or "") != folded(new_name or ""):
            yield f"{name or 'an empty seat'} is now {new_name or 'blank'}"
    for part in ("date", "label", "round", "table"):
        if getattr(old, part) != getattr(new, part):
            yield f"the {part} is now {getattr(new, part) or 'blank'}"
    if was.loners != now.loners:
        yield "the loners differ"
    if was.rules != now.rules:
        yield "the rules differ"


def _described(record: Record) -> str:
    place = {"game": record.label, "round": record.round, "table": record.table}
    parts = [record.date, *(f"{name} {value}" for name, value in place.items() if value)]
    names = ", ".join(filter(None, record.game.state.players))
    return " ".join(filter(None, [*parts, names and f"({names})", _score(record)]))


def _score(record: Record) -> str:
    state = record.game.state
    return "-".join(map(str, state.score[:1] if state.winner == "none" else state.score))


def _games(games: Sized) -> str:
    return counted(len(games), "game")


def _listed(lines: Iterable[str]) -> Iterator[str]:
    for count, line in enumerate(lines):
        if count == _MOST_LISTED:
            yield "  and more"
            return
        yield f"  {line}"
