"""A change is one step: whole or absent after a kill, and undone whole."""

import itertools
import os
import random
import shutil
import sys

import pytest

from euchre_keeper.books import collection, saving
from host_tests import needs
from host_tests.tools.night.organiser import DAY, Organiser, play_round
from host_tests.tools.transfer.helpers import run

SAMPLES = needs.ROOT / "host_tests/samples"
SHEET = "date,north,east,south,west,ns_score,ew_score\n2026-01-08,Ann,Bo,Cy,Di,10,4\n"


@pytest.fixture
def club(tmp_path):
    club = Organiser(tmp_path / "club/club.jsonl")
    (tmp_path / "week1.csv").write_text(SHEET, "utf-8")
    club.run("import", tmp_path / "week1.csv")
    return club


def stored(club):
    files = [club.path, *club.path.parent.glob("*.nights/*.json")]
    return {file.name: file.read_bytes() for file in files}


def steps(club):
    return [step.what for step in saving.steps(club.path)]


def refusal(club, command):
    result = run(command, "--collection", club.path)
    assert result.exit_code == 1
    return result.stderr


def mend_a_name(club):
    club.do("respell", name="Ann", new="Anne", everywhere=True)


def killed(change, club, calls):
    """Whether a process that makes the change died, with no tidying, at that touch of the disk."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 9)
        return status == 9
    made = itertools.count()

    def die_in_time(event, details):
        is_write = event in ("os.rename", "os.remove", "os.mkdir")
        if is_write and next(made) == calls:
            os._exit(9)

    try:
        club.restart()  # A lock cannot be carried over a fork.
        sys.addaudithook(die_in_time)
        change(club)
        os._exit(0)
    finally:
        os._exit(1)


CHANGES = {
    "a score": lambda club: club.score(2, 2, 1, 2),
    "a mend": lambda club: club.score(1, 1, 1, 2),
    "a leaver": lambda club: club.do("leave", names=["Ann"], round=3),
    "a name": mend_a_name,
    "a stand-in": lambda club: club.do("stand-in", round=1, name=club.table(1, 1)["seats"][0]),
    "a pull": lambda club: club.do("pull", folder=str(club.path.parent.with_name("flash"))),
    "a rename": lambda club: club.run("rename", "Ann", "Anne"),
    "an undo": lambda club: club.run("undo"),
}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_killed_at_each_write_a_change_is_whole_or_absent(club, tmp_path, change):
    needs.posix("fork")
    club.begin(9, 3, hands=2)
    club.do("send", table=2, folder=str(tmp_path / "flash"))
    play_round(tmp_path / "flash", "N march, E made")
    club.score_round(1, 2, 1)
    club.score(2, 1, 3, 0)
    club.settings(bye="fixed", bye_points=9)

    def outcome(club):
        games = club.path.read_bytes()  # as `stats` finds it, before anything has been put right
        return games, club.night, stored(club), steps(club)

    before, outcomes = outcome(club), []
    for calls in itertools.count():
        shutil.copytree(club.path.parent, tmp_path / str(calls))
        copy = Organiser(tmp_path / f"{calls}/club.jsonl")
        was_killed = killed(change, copy, calls)
        outcomes.append(outcome(copy))
        if outcomes[-1] == before:
            change(copy)
        assert not list(copy.path.parent.rglob(".euchre-keeper*"))
        if not was_killed:
            break
    after = outcomes[-1]
    assert outcomes[0] == before != after
    assert all(each in (before, after) for each in outcomes)


def test_a_mended_name_stays_undone_while_the_page_is_open(club):
    club.begin(5, 2)
    club.score(1, 1, 7, 7)
    before = club.night, stored(club)
    mend_a_name(club)
    after = club.night, stored(club)
    assert f"Undid mending a name on the night of {DAY}" in club.run("undo").stdout
    assert (club.night, stored(club)) == before
    club.run("redo")
    assert (club.night, stored(club)) == after


def test_a_rename_is_undone_whole_though_the_clock_has_saved_the_night_since(club):
    club.begin(4, 2, minutes=10)
    before = club.night
    club.run("rename", "Ann", "Anne")
    club.do("clock", press="start")
    club.run("undo")
    assert club.night == before


def test_a_night_of_typing_leaves_an_import_in_reach_and_a_mend_is_a_step_of_its_own(club):
    club.begin(12, 8)
    for table, round in itertools.product(range(1, 4), range(1, 9)):
        club.score(round, table, 9, 4)
    club.score(1, 1, 4, 9)
    assert [line.split("  ")[1] for line in club.run("undo", "--list").stdout.splitlines()] == [
        f"mending a score on the night of {DAY}",
        f"typing scores on the night of {DAY}",
        f"setting up the night of {DAY}",
        "the import of week1.csv",
    ]
    for games in (25, 1, 1, 0):
        club.run("undo")
        assert len(club.games()) == games
    assert club.night is None
    assert "no change to undo" in refusal(club, "undo")


def test_twenty_steps_are_kept_and_no_more_copies_than_they_need(club):
    for old, new in itertools.pairwise(["Ann", *(f"Ann {number}" for number in range(25))]):
        club.run("rename", old, new)
    assert len(list(club.path.parent.glob("*.history/*.gz"))) == 20
    for _ in range(20):
        club.run("undo")
    assert [record.game.state.players[0] for record in club.games().values()] == ["Ann 4"]
    assert "no change to undo" in refusal(club, "undo")


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_walk_through_what_was_stored(club, seed):
    chance = random.Random(seed)
    club.begin(5, 2)
    club.score(1, 1, 0, 0)
    past, future = [stored(club)], []
    for turn in range(1, 19):
        name, move = chance.choice(club.table(1, 1)["seats"]), chance.randrange(6)
        if move < 2 and len(past) > 1:
            club.run("undo")
            future.append(past.pop())
        elif move == 2 and future:
            club.run("redo")
            past.append(future.pop())
        else:
            if move == 3:
                club.score(1, 1, turn, 0)
            elif move == 4:
                club.run("rename", name, f"Player {turn}")
            else:
                club.do("respell", name=name, new=f"Player {turn}", everywhere=turn % 2 == 0)
            past, future = [*past, stored(club)], []
            assert "no change to redo" in refusal(club, "redo")
        assert club.agrees_with_the_report()
        assert stored(club) == past[-1]


def test_the_undo_file_of_an_older_release_is_the_oldest_step(tmp_path):
    club = Organiser(shutil.copy(SAMPLES / "collection-2.jsonl", tmp_path / "club.jsonl"))
    shutil.copy(SAMPLES / "collection-1.jsonl", tmp_path / "club.jsonl.undo")
    club.run("remove", next(iter(club.games())))
    for sample in ("collection-2.jsonl", "collection-1.jsonl"):
        club.run("undo")
        assert club.path.read_bytes() == (SAMPLES / sample).read_bytes()
    assert "no change to undo" in refusal(club, "undo")


def test_undo_does_not_put_a_damaged_copy_over_a_sound_collection(club):
    club.path.with_name("club.jsonl.undo").write_bytes(b"Ann, Bo")
    before = stored(club)
    assert "damaged copy" in refusal(club, "undo")
    assert stored(club) == before


def test_the_kept_sample_of_version_1_can_be_redone_and_undone(tmp_path):
    shutil.copytree(SAMPLES / "history-1", tmp_path / "kept")
    club = Organiser(tmp_path / "kept/club.jsonl")
    club.run("redo")
    assert club.totals()["Anne"] == 9
    club.run("undo")
    assert club.totals()["Ann"] == 9
    club.run("undo")
    club.run("undo")
    assert (club.night, collection.read(club.path)) == (None, {})


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"version": 1', '"version": 2', "from a newer Euchre Keeper"),
        ('"done"', "", "is damaged. Delete"),
        ('"": ', '".txt": ', "is damaged. Delete"),
    ],
)
def test_a_history_that_cannot_be_read_is_named_and_changes_nothing(club, old, new, fault):
    index, before = club.path.with_name("club.jsonl.history") / "index.json", stored(club)
    index.write_text(index.read_text("utf-8").replace(old, new), "utf-8")
    assert fault in refusal(club, "undo")
    assert stored(club) == before
