"""No message that the Files page can show sends the organiser to a terminal."""

import ast
import re

from euchre_keeper.night.club import advice
from host_tests.needs import ROOT

PACKAGE = ROOT / "tools/euchre_keeper"
SOURCES = ["sheets/**/*.py", "books/importing/*.py", "night/*.py"]
ONLY_FOR_COMMANDS = {"old_export.py", "name_list.py"}
OF_A_TERMINAL = re.compile(r"[a-z:] --[a-z]|`[a-z]+\b.*`")


def sentences(node):
    """Every string but the docstrings, with a word for whatever is put in it."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "a" for part in node.values)
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from sentences(child)


def test_every_message_that_names_an_option_or_a_command_is_reworded():
    paths = [p for glob in SOURCES for p in PACKAGE.glob(glob) if p.name not in ONLY_FOR_COMMANDS]
    texts = [text for path in paths for text in sentences(ast.parse(path.read_text("utf-8")))]
    naming = list(filter(OF_A_TERMINAL.search, texts))
    assert naming
    assert [text for text in map(advice.reworded, naming) if OF_A_TERMINAL.search(text)] == []
