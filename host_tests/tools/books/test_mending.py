import re
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from euchre import Game, make_rules
from euchre_keeper.books import collection, members, saving
from euchre_keeper.books.record import Record
from euchre_keeper.cli import main
from host_tests import needs

HEADER = "game,date,north,east,south,west,caller,result\n"
SHEET = HEADER + (
    "1,2025-03-04,Ann,Bo,Michael,Di,N,march\n"
    "2,2025-03-04,Ann,Bo,Michael,Ed Lee,E,made\n"
    "1,2025-03-11,Flo,Bo,Mike,Guest,E,march\n"
)


def run(*words, status=0):
    command, *rest = words
    done = CliRunner().invoke(
        main, [command, "--collection", "club", *rest], catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    return done


def refusal(*words):
    before = Path("club").read_bytes()
    message = run(*words, status=1).stderr
    assert Path("club").read_bytes() == before
    return message


def take(text, name="sheet.csv"):
    Path(name).write_text(text, "utf-8")
    return run("import", name)


def listed(*options):
    return [line.split(maxsplit=1) for line in run("games", *options).stdout.splitlines()[2:]]


def ids(*options):
    return [id for id, _ in listed(*options)]


def souths():
    return [record.game.state.players[2] for record in collection.read(Path("club")).values()]


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    take(SHEET)


def test_a_game_is_listed_with_its_day_label_and_score():
    id, rest = listed()[0]
    assert len(id) == 6
    assert " ".join(rest.split()) == "2025-03-04 1 Ann & Michael 2, Bo & Di 0 (unfinished)"


def test_games_are_found_by_day_and_by_player():
    take("caller,result\nN,made", "undated.csv")
    _, first, second, third = ids()
    assert ids("--date", "4 March 2025") == ids("--to", "2025-03-10") == [first, second]
    assert ids("--from", "2025-03-11") == [third]
    assert ids("--player", "ANN", "--player", "ed  lee") == [second]
    assert run("games", "--date", "2025-03-04", "--player", "Flo").stdout == ""


def test_a_removed_game_stays_out_of_later_imports_until_it_is_reinstated():
    first, second, third = ids()
    assert "Ed Lee" in run("remove", second).stdout
    take(SHEET)
    assert (ids(), ids("--removed")) == ([first, third], [second])
    assert "already removed" in refusal("remove", second)
    run("reinstate", second)
    assert (ids(), ids("--removed")) == ([first, second, third], [])


def test_one_wrong_id_removes_nothing():
    first = ids()[0]
    assert "No game has the id 'zzzzzz'" in refusal("remove", first, "zzzzzz")
    assert "No game has the id" in refusal("remove", first[0])


def test_ids_that_start_alike_are_shown_long_enough_to_tell_apart():
    with saving.changing(Path("club")) as games:
        games.clear()
        for id in ("abcdef0123", "abcdef0199", "abcdef01"):
            games[id] = Record(Game(id, make_rules({})))
    assert ids() == ["abcdef012", "abcdef019", "abcdef01"]
    assert "3 games have ids" in refusal("remove", "abcdef")
    run("remove", "abcdef01", "ABCDEF019")
    assert ids() == ["abcdef012"]


def test_a_merge_outlasts_importing_the_sheet_again():
    assert run("rename", "mike", "Michael").stdout == "Merged Mike into Michael in 1 game.\n"
    take(SHEET)
    run("import", "sheet.csv", "--replace")
    assert souths() == ["Michael"] * 3


def test_a_reinstated_game_follows_a_rename_that_was_made_while_it_was_out():
    first = ids()[0]
    run("remove", first)
    run("rename", "Michael", "Mick")
    run("reinstate", first)
    assert sorted(souths()) == ["Mick", "Mick", "Mike"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Ann", "Bo", "both play in game"),
        ("Micheal", "Mick", "Did you mean Michael?"),
        ("Ed", "Ted", "Did you mean Ed Lee?"),
        ("Guest", "Gus", "stands for anybody"),
        ("Ann", " ", "not blank"),
    ],
)
def test_a_doubtful_rename_changes_nothing(old, new, cause):
    assert cause in refusal("rename", old, new)


def test_undo_takes_back_the_last_change_and_redo_makes_it_again():
    before = Path("club").read_bytes()
    assert run("rename", "Michael", "Mick").stdout == "Renamed Michael to Mick in 2 games.\n"
    take(SHEET)  # This changes nothing, so it is not the last change.
    told = run("undo").stdout
    assert re.match(r"Undid renaming Michael to Mick \(.*\): changed 2 games.\n.* redo --", told)
    assert Path("club").read_bytes() == before
    run("redo")
    assert souths() == ["Mick", "Mick", "Mike"]


def test_a_mistyped_collection_is_not_created():
    done = CliRunner().invoke(main, ["remove", "abcdef", "--collection", "typo/club"])
    assert "no games in" in done.stderr
    assert not Path("typo").exists()


@pytest.mark.parametrize("slip", ["Micheal", "Michael'", "-Michael", "Michael;"])
def test_the_warning_about_a_slip_gives_the_command_that_merges_the_two(slip):
    needs.posix("its quoting")
    warning = take(f"{HEADER}1,2025-04-01,Al,Jo,{slip},Vi,N,made", "april.csv").stderr
    assert f"{slip} is a new name, and much like Michael" in warning
    _, *command = shlex.split(warning.splitlines()[-1])
    assert CliRunner().invoke(main, command).exit_code == 0
    assert souths() == ["Michael", "Michael", "Mike", "Michael"]


@pytest.mark.parametrize(
    ("slip", "typed"), [("Michael&", '"Michael&" Michael'), ("$Michael", "OLD NEW")]
)
def test_the_command_is_quoted_for_windows_there(monkeypatch, slip, typed):
    with monkeypatch.context() as patch:
        club = Path("club")
        patch.setattr(sys, "platform", "win32")
        command = members.rename_command(slip, "Michael", club)
    assert command.endswith(f"rename --collection club {typed}")


def test_within_one_sheet_the_rarer_spelling_is_the_slip_and_is_warned_of_once():
    rows = [
        f"{n},2025-04-01,Al,Jo,{name},Vi,N,made"
        for n, name in enumerate(["Sarha", "Sarah", "Sarah"])
    ]
    sheet = HEADER + "\n".join(rows)
    _, command = take(sheet, "april.csv").stderr.splitlines()
    assert command.endswith("Sarha Sarah")
    assert "much like" not in take(sheet, "april.csv").stderr


def test_two_who_share_a_table_are_not_taken_for_one():
    sheet = f"{HEADER}1,2025-04-01,Michael,Jo,Michaela,Vi,N,made"
    assert "much like" not in take(sheet, "april.csv").stderr
