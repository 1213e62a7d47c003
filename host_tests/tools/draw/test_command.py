import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.draw import Round
from host_tests.needs import ROOT
from host_tests.tools.draw.counting import Count, assert_everyone_has_a_place, people

FIVE = ["Ann", "Bo", "Cy", "José", "Mary Ann"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(main, ["draw", *map(str, arguments)])


def drawn(*arguments):
    result = run(*arguments, "--json", "--seed", 1)
    assert result.exit_code == 0, result.output
    return [Round.from_json(json.loads(line)) for line in result.stdout.splitlines()]


def test_json_is_a_line_for_each_round_and_the_fairness_is_kept_apart():
    result = run(*FIVE, "--json", "--rounds", 2)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(line) for line in lines] == [["round", "tables", "byes"]] * 2
    assert [line["round"] for line in lines] == [1, 2]
    assert sorted(lines[0]["tables"][0] + lines[0]["byes"]) == FIVE
    assert "Nobody has the same partner more than once" in result.stderr


def test_the_text_names_the_same_sides_as_the_json():
    text = run(*FIVE, "--seed", 1).stdout
    for each in drawn(*FIVE):
        [(north, east, south, west)], [bye] = each.tables, each.byes
        assert (
            f"Round {each.number}\n  Table 1: {north} and {south} against {east} and {west}\n"
            f"  Sitting out: {bye}\n"
        ) in text


def test_the_manuals_example_is_what_the_command_prints():
    manual = (ROOT / "docs/draw.md").read_text("utf-8")
    arguments, output = re.search(r"(?s)\$ euchre-keeper draw (.*?)\n(.*?)```", manual).groups()
    assert run(*arguments.split()).stdout == output


def test_players_are_numbered_when_there_are_no_names():
    rounds = drawn("--players", 30)
    assert len(rounds) == 8
    assert_everyone_has_a_place(rounds, people(30))


def test_a_draw_with_no_seed_says_how_to_get_it_again():
    first = run(*FIVE).stdout
    assert run(*FIVE, "--seed", re.search(r"--seed (\d+)", first)[1]).stdout == first


def test_a_seed_gives_the_same_draw_in_another_process():
    """Python orders a set of names differently in each one."""
    arguments = ["--players", "27", "--rounds", "4", "--seed", "5"]
    other = subprocess.check_output(
        [sys.executable, "-c", "from euchre_keeper.cli import main; main()", "draw", *arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        encoding="utf-8",
    )
    assert other == run(*arguments).stdout


def test_names_may_be_typed_as_a_sentence():
    assert drawn("Ann,", "Bo,", "Cy,", "José", "and", "Mary Ann") == drawn(*FIVE)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("names.txt", "\r\n\r\n".join(FIVE).encode("utf-8-sig")),
        ("names.txt", " \n".join(FIVE).encode("utf-16")),
        ("names.txt", "\n".join(["```", *FIVE, "```"]).encode()),
        ("names.txt", ",\n".join(FIVE).encode()),
        ("names.csv", "".join(f"yes;{name}\n" for name in ["Name", *FIVE]).encode("cp1252")),
    ],
    ids=["notepad", "utf-16", "pasted", "commas", "spreadsheet"],
)
def test_a_file_gives_the_same_draw_as_typing_its_names(folder, name, content):
    (folder / name).write_bytes(content)
    assert drawn("--file", name) == drawn(*FIVE)


@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Bo", "Cy", "Di", "Ed", "Sandy"],
        ["Ann", "&", "Bo", "Cy", "&", "Di", "Ed", "and", "Sandy"],
        ["Ann & Bo", "Cy/Di", "Ed and Sandy"],
    ],
)
def test_fixed_partners_are_given_in_order_or_in_pairs(names):
    partners = Count(drawn(*names, "--fixed-partners")).partners
    assert partners == {("Ann", "Bo"): 2, ("Cy", "Di"): 2, ("Ed", "Sandy"): 2}


def test_a_name_cannot_control_the_terminal():
    assert "Eve\N{REPLACEMENT CHARACTER}[2J" in run(*FIVE, "Eve\x1b[2J", "--rounds", 1).stdout


def test_the_pages_replace_no_other_file(folder):
    page = folder / "night.html"
    assert "5 tally cards" in run(*FIVE, "--out", page).stdout
    assert "José" in page.read_text("utf-8")
    page.write_text("<p>The club's home page", "utf-8")
    assert "--force" in run(*FIVE, "--out", page).stderr
    assert page.read_text("utf-8") == "<p>The club's home page"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Say who is playing"),
        (["12"], "--players and a number"),
        ([*FIVE, "--players", 8], "one of three ways"),
        (["Ann", "Bo", "Cy"], "4 to 128 players, not 3"),
        (["--players", 129], "4<=x<=128"),
        ([*FIVE, "--rounds", 0], "1<=x<=64"),
        ([*FIVE, "ann"], "ann is in the list twice"),
        ([*FIVE, "--fixed-partners"], "Mary Ann has nobody"),
        (["Ann & Bo", "Cy", "Di", "--fixed-partners"], "Cy is not two names"),
        (["Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal"], "give --fixed-partners"),
        ([*FIVE, "--set", "game=cutthroat"], "two against two"),
        (["--players", 8, "--round-robin", "--rounds", 2], "leave out --rounds"),
        (["--file", "missing.txt"], "does not exist"),
        ([*FIVE, "--out", "night.pdf"], "give --out night.html"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(folder, arguments, message):
    result = run("--out", "night.html", *arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert list(folder.iterdir()) == []


def test_a_round_robin_runs_past_the_usual_eight_rounds():
    assert len(drawn("--players", 22, "--round-robin")) == 11


def test_a_file_of_128_names_gives_128_cards_for_the_rules(folder):
    (folder / "names.txt").write_text("\n".join(people(128)), "utf-8")
    run("--file", "names.txt", "--rounds", 1, "--set", "target=11", "--out", "night.html")
    assert (folder / "night.html").read_text("utf-8").count("Play to 11.") == 128


def test_blank_cards_have_no_draw(folder):
    run("--players", 6, "--blank", "--set", "hands=12", "--out", "cards.html")
    page = (folder / "cards.html").read_text("utf-8")
    assert page.count("Name:") == page.count("12 hands a round.") == 6
    assert "North" not in page
