"""Keeps each night's tables counted once, and its byes right, when other commands change games."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from euchre_keeper.books.collection import Collection
from euchre_keeper.books.importing import wording
from euchre_keeper.books.importing.merge import Outcome, Wishes
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.books.saving import OpenCollection
from euchre_keeper.night import on_paper
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.night_files import NightFiles
from euchre_keeper.night.scores import Scores, is_bye


def follow_renames(nights: list[Evening], games: Collection) -> None:
    """`rename`, and an `undo` of it, change the collection and not a night's file."""
    aliases = games.aliases_in_force()
    for night in nights:
        for name in night.players:
            new = aliases.get(folded(name), name)
            if new != name and night.spelling_of(new) in (None, name):
                night.respell(name, new)


@contextmanager
def counting_once(games: Collection, path: Path) -> Iterator[list[str]]:
    """Goes round a pull. The list then has the warnings of `settle_nights`."""
    nights = _nights(path)
    for scores in Scores.of_each(games, nights):
        scores.reopen_disputes()
    placed = {id for id, record in games.items() if record.night}
    warnings: list[str] = []
    yield warnings
    new = [record for id, record in games.items() if id not in placed]
    remedy = " To count the sheet's instead, import it again with --replace."
    warnings += [warning + remedy for warning in _over_paper(games, nights, new)]
    warnings += settle_nights(games, path)


def settle_sheet(
    games: Collection, path: Path, outcome: Outcome, wishes: Wishes
) -> tuple[on_paper.Taken, list[str]]:
    """Follows an import, and leaves `outcome` telling of tables where it told of their lines."""
    nights = _nights(path)
    follow_renames(nights, games)
    ids = (id for id in games if id in games.sources and games.sources[id].sheet)
    sheet = [games[id] for id in ids if games.sources[id].sheet == outcome.sheet]
    if wishes.new:
        for record in sheet:
            if record.round or any(record.date == each.settings.date for each in nights):
                record.origin = record.origin | {"apart": True}
    apart = {record.date for record in sheet if record.is_apart}
    lines = [record for record in sheet if record.date not in apart]
    taken = on_paper.take(games, nights, lines, wishes.replace)
    if gone := {record.game.id for record in taken.lines}:
        new = {record.game.id for record in outcome.added}
        outcome.already_there -= len(gone - new)
        outcome.already_there += taken.already_there + len(taken.replaced + taken.differing)
        outcome.added = [r for r in outcome.added if r.game.id not in gone] + taken.added
        outcome.corrects_nothing = False
    exported = [record for record in outcome.added if record.has_own_id]
    touched = {record.night for record in exported + outcome.removed}
    their_games = [record for record in games.values() if record.night in touched]
    warnings = _over_paper(games, nights, their_games) + settle_nights(games, path)
    repeats = {record.game.id for record in exported} - games.keys() - games.removed.keys()
    outcome.added = [record for record in outcome.added if record.game.id not in repeats]
    outcome.already_there += len(repeats)
    return taken, warnings


def _over_paper(games: Collection, nights: list[Evening], new: list[Record]) -> list[str]:
    return [
        f"{wording.two_scores(sitting)}. Only the device's score counts."
        for sitting in on_paper.give_way(games, nights, new)
    ]


def settle_nights(games: Collection, path: Path) -> list[str]:
    """Follows any change to the games. Returns warnings, such as of a table that is in dispute."""
    nights, warnings = _nights(path), []
    removed_byes = {id for id, record in games.removed.items() if is_bye(record)}
    follow_renames(nights, games)
    for scores in Scores.of_each(games, nights):
        scores.settle()
        date = scores.night.settings.date
        warnings += [
            f"table {table} has two different scores for round {round} of {date}. "
            "Only one counts. Run `night` to choose which."
            for round, table in scores.disputed()
        ]
    if removed_byes - games.removed.keys():
        warnings.append("a bye still scores by its night's rule. Run `night` to change the rule.")
    return warnings


def _nights(collection: Path) -> list[Evening]:
    nights, _ = NightFiles(OpenCollection(collection).path).nights()
    return nights
