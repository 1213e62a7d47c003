"""A round that was ended early, and a substitute, from the device to the report."""

import pytest

from euchre import Game, make_rules
from euchre.stats import tallies
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.league import leagues
from euchre_keeper.books.record import Record
from euchre_keeper.report.story import Numbering, Stories
from euchre_keeper.sheets.hands import csv_games, to_game, to_rows
from euchre_keeper.transfer import pull, stored
from keeper.storage import notation

BEGUN = Game("a", {"hands": 8}).arrange("players", 1, 2, 3, 4).add("dealer", "N")
ONE_HAND = BEGUN.add("call", "N").add("trump", "clubs").add("result", "made")
ENDED = ONE_HAND.add("end_round")
RELIEVED = ONE_HAND.add("substitute", 5, 2, 3, 4).add("points", 2, 0).add("end_round")


def pulled(game):
    records, game = Collection(), notation.read_game(notation.game_fields(game))
    names = dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed"], 1))
    pull.merge(records, stored.Stored({"a": game}, names=names), "device", "2026-01-01")
    return records["a"]


def counts(record):
    return {who: tally.counts() for who, tally in tallies(record.game).items()}


@pytest.mark.parametrize("game", [ENDED, RELIEVED, BEGUN.add("end_round")])
def test_an_export_reads_back_with_the_same_records(game):
    record = pulled(game)
    rows = to_rows.exported(record)
    whole = '"entries"' in rows[0].record
    again = csv_games._from_entries(rows) if whole else to_game.to_record(rows, make_rules())
    assert whole == (game is RELIEVED)
    assert again.game.state.winner == game.state.winner != ""
    assert counts(again) == counts(record)


def test_the_report_tells_of_both():
    record = pulled(RELIEVED)
    (league,) = leagues([Record(record.game)])
    *_, rare = Stories(league, Numbering()).of(record)
    assert rare["notes"] == ["Ed for Ann from hand 2", "ended early"]
    assert (league.players["Ann",].calls, league.players["Ed",].wins) == (1, 1)
