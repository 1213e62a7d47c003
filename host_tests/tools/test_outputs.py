import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.install import questions

SAMPLES = Path(__file__).parent.parent / "samples"
COMMANDS = {
    "backup": "backup --flash flash --out",
    "export": "export --collection games --out",
    "report": "report --collection games --out",
}
OTHER_FILES = [
    "backup-1.zip",
    "export-1.csv",
    "export-1.json",
    "collection-1.jsonl",
    "simulator-1.json",
    "scoresheet",
    "web page",
]
SHEET = "date,north,east,south,west,ns_score,ew_score,round\n{},Ann,Bo,Cy,Di,10,4,{}\n"


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


def contents(name):
    return {
        "scoresheet": b"caller,result\nN,made",
        "web page": b"<!doctype html><title>Our club</title>",
    }.get(name) or (SAMPLES / name).read_bytes()


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "collection-1.jsonl", "games")
    run("players Ann --flash flash")


def add_game(day, round=""):
    Path(f"{day}.csv").write_text(SHEET.format(day, round), "utf-8")
    assert run(f"import {day}.csv --collection club").exit_code == 0


def refusal(line):
    """The last word is the file, which must be left as it was."""
    out = Path(line.split()[-1])
    before, done = out.read_bytes(), run(line)
    assert (done.exit_code, "--force" in done.stderr, out.read_bytes()) == (1, True, before)
    return done.stderr


@pytest.mark.parametrize("name", OTHER_FILES)
@pytest.mark.parametrize("command", [*COMMANDS.values(), "draw --players 4 --out"])
def test_a_file_that_holds_something_else_is_left_alone(command, name):
    add_game("2026-01-08")
    Path("out").write_bytes(contents(name))
    refusal(f"{command.replace('games', 'club')} out")


@pytest.mark.parametrize("out", ["a.csv", "a.json"])
def test_an_export_is_replaced_by_a_fuller_one_and_not_by_a_shorter(out):
    for day, round in ("2026-01-15", ""), ("2026-01-22", ""), ("2026-01-08", "1"):
        add_game(day, round)
        assert run(f"export --collection club --out {out}").exit_code == 0
    assert " has 2 " in refusal(f"export --collection club --from 2026-01-20 --out {out}")


@pytest.mark.parametrize(
    ("out", "old", "new"),
    [
        ("a.csv", b",10,4", b",10,5"),
        ("a.csv", b"\r\n", b",a note\r\n"),
        ("a.csv", b"Ann", b"Ann\xe9"),
        ("a.json", b"Ann", b"Anne"),
        ("a.json", b'"games"', b'"note": "mine", "games"'),
    ],
)
def test_an_edited_export_is_left_alone(out, old, new):
    add_game("2026-01-08")
    run(f"export --collection club --out {out}")
    Path(out).write_bytes(Path(out).read_bytes().replace(old, new))
    refusal(f"export --collection club --out {out}")


def test_a_report_is_brought_up_to_date_unless_it_was_edited():
    for day in "2026-01-08", "2026-01-15":
        add_game(day)
        assert run("report --collection club --out page").exit_code == 0
    Path("page").write_bytes(Path("page").read_bytes().replace(b"</html>", b"Well done!</html>"))
    assert "edited" in refusal("report --collection club --out page")


def test_a_draw_is_replaced_only_by_itself():
    assert [run("draw --players 8 --seed 1 --out page").exit_code for _ in range(2)] == [0, 0]
    refusal("draw --players 9 --seed 1 --out page")


def test_a_backup_is_replaced_only_by_one_that_has_all_of_it():
    shutil.copytree(SAMPLES / "version-1", "full")
    assert run("backup --flash full club.zip").exit_code == 0
    assert "3 games and settings" in refusal("backup --flash flash club.zip")
    run("restore club.zip --flash flash --force")
    run("players Zed --flash flash")
    assert run("backup --flash flash club.zip").exit_code == 0
    assert "1 name " in refusal("backup --flash full club.zip")


def test_a_backup_of_a_game_in_progress_gives_way_to_the_same_game_played_further():
    for _ in range(4):
        Path("keys").write_text("TL TL TL", "utf-8")
        assert run("replay keys --flash flash").exit_code == 0
        done = run("backup --flash flash club.zip")
        assert done.exit_code == 0
    assert "1 game" in done.stdout
    shutil.rmtree("flash/data")
    run("players Ann --flash flash")
    assert "1 game " in refusal("backup --flash flash club.zip")


@pytest.mark.parametrize(("answer", "is_kept"), [("y", False), ("n", True), ("", True)])
def test_at_a_terminal_it_asks(monkeypatch, answer, is_kept):
    monkeypatch.setattr(questions, "at_terminal", lambda: True)
    Path("out").write_bytes(b"notes")
    done = CliRunner().invoke(main, f"{COMMANDS['export']} out", input=answer + "\n")
    assert "Overwrite it?" in done.stderr
    assert (Path("out").read_bytes() == b"notes") == is_kept


def test_a_shot_replaces_a_picture_and_nothing_else():
    Path("keys").write_text("shot a.png\nshot a.png\nshot games", "utf-8")
    assert "games is not a picture" in run("replay keys").stderr
    assert Path("games").read_bytes() == contents("collection-1.jsonl")


@pytest.mark.parametrize("command", COMMANDS.values())
def test_force_replaces_any_file_and_a_command_then_knows_its_own(command):
    Path("out").write_bytes(b"notes")
    assert run(f"{command} out --force").exit_code == 0
    assert Path("out").read_bytes() != b"notes"
    assert run(f"{command} out").exit_code == 0


@pytest.mark.parametrize("command", ["export", "report"])
def test_not_even_force_overwrites_the_collection_that_is_being_read(command):
    assert "the collection itself" in run(f"{COMMANDS[command]} ./games --force").stderr
    assert Path("games").read_bytes() == contents("collection-1.jsonl")


def test_a_mistyped_collection_leaves_a_good_report():
    run("report --collection games --out page")
    good = Path("page").read_bytes()
    done = run("report --collection gmaes --out page")
    assert (done.exit_code, "no games in gmaes" in done.stderr) == (1, True)
    assert Path("page").read_bytes() == good
    assert run("report --collection gmaes --out page --force").exit_code == 0
    assert Path("page").read_bytes() != good


@pytest.mark.parametrize(
    ("command", "name", "better"), [("export", "a.xlsx", "a.csv"), ("report", "a.pdf", "a.html")]
)
def test_a_name_that_promises_another_format_gets_a_warning(command, name, better):
    assert f"name it {better}" in run(f"{COMMANDS[command]} {name}").stderr
    assert run(f"{COMMANDS[command]} {better}").stderr == ""
