"""The manual against the product."""

import re
from copy import copy

import click
import pytest

from euchre import games
from euchre.rules import every_setting
from euchre_keeper.cli import main
from host_tests.needs import ROOT
from keeper.flow import words
from keeper.hardware.boards import BOARDS
from keeper.preferences import HINTS, PREFERENCES

PAGES = [ROOT / "README.md", ROOT / "hardware.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(*names):
    return "".join((ROOT / name).read_text("utf-8") for name in names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("names", "pages"),
    [
        (every_setting() | PREFERENCES, ["docs/house-rules.md", "docs/games.md"]),
        (BOARDS, ["hardware.md"]),
        (main.list_commands(click.Context(main)), ["docs/commands.md"]),
    ],
    ids=["settings", "boards", "commands"],
)
def test_everything_that_can_be_typed_is_documented(names, pages):
    text = text_of(*pages)
    assert [name for name in names if not re.search(rf"`(euchre-keeper )?{name}\b", text)] == []


def test_every_option_of_every_command_is_documented():
    text, context = text_of(*PAGES), click.Context(main)
    commands = [main.get_command(context, name) for name in main.list_commands(context)]
    flags = {flag for command in commands for option in command.params for flag in option.opts}
    assert [flag for flag in flags if flag[0] == "-" and not re.search(rf"{flag}\b", text)] == []


def test_every_file_that_a_device_keeps_is_on_the_storage_page():
    sources = [*ROOT.glob("firmware/keeper/storage/*.py"), *ROOT.glob("tools/**/*.py")]
    kept = set(re.findall(r'^\w+ = "(data/[^"]+)"', text_of(*sources), re.MULTILINE))
    assert "data/game" in kept
    assert [name for name in kept if f"| `{name}" not in text_of("docs/storage.md")] == []


def test_every_rule_and_setting_is_listed_by_its_label_in_the_menu():
    text = text_of("docs/house-rules.md", "docs/games.md")
    listed = set(re.findall(r"^\| ([^|]+) \| `(\w+)` \|", text, re.MULTILINE))
    names = (every_setting() | PREFERENCES).keys() - {"game"}  # Game is an item of the main menu.
    names -= {name for _, name in HINTS}  # The device counts these down by itself.
    owners = {name: variant for variant in games.every() for name in variant.own_settings}
    assert listed == {(words.title(name, owners.get(name)), name) for name in names}


def test_the_architecture_page_lists_the_folders_that_there_are():
    listed, path = set(), []
    for indent, name in re.findall(r"^( *)(\w+)/", text_of("docs/architecture.md"), re.MULTILINE):
        path[len(indent) // 2 :] = [name]
        listed.add("/".join(path))
    sources = [
        *ROOT.glob("firmware/**/*.py"),
        *ROOT.glob("tools/**/*.py"),
        *ROOT.glob("devtools/**/*.py"),
        *ROOT.glob("firmware/**/*.font"),
    ]
    found = {source.parent.relative_to(ROOT).as_posix() for source in sources}
    assert listed - {"tools", "host_tests", "benchmarks", "docs"} == found


@pytest.mark.parametrize("index", [0, 1])
def test_the_examples_in_the_cores_page_run(index, monkeypatch):
    for table in ("GAMES", "TITLES", "registered"):
        monkeypatch.setattr(games, table, copy(getattr(games, table)))
    example = re.findall(r"```python\n(.*?)```", text_of("docs/core.md"), re.DOTALL)[index]
    names = {}
    exec(example, names)
    assert names["game"].state.score == (0, 4)
