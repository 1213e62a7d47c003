"""A damaged file is called damaged, and a bug in the code is not."""

import json
from pathlib import Path

import pytest

from euchre_keeper.books import collection, known_hands
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import files
from euchre_keeper.transfer import backup, backup_contents

SAMPLES = Path(__file__).parent.parent / "samples"
GAME = {"id": "a", "date": "", "label": "", "origin": {}, "rules": {}, "opening": [], "entries": []}
ODD_VALUES = [None, 7, 1.5, "x", [], [[]], {}, {"a": 1}]


def read_line(tmp_path, line):
    path = tmp_path / "collection.jsonl"
    path.write_text(f"{json.dumps(collection.HEADER)}\n{line}\n")
    return collection.read(path)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "Expecting"),
        pytest.param("[" * 100_000, "recursion", id="nested"),
        ("[]", "must be an object"),
        ('{"id": "a"}', "'date' is missing"),
        (json.dumps(GAME | {"rules": [1]}), "'rules' cannot be"),
        (json.dumps(GAME | {"origin": None}), "'origin' cannot be"),
        (json.dumps(GAME | {"entries": [[]]}), "starts with its kind"),
        (json.dumps(GAME | {"entries": [[7]]}), "starts with its kind"),
        (json.dumps(GAME | {"opening": [["players", [], "", "", ""]]}), "words and whole numbers"),
        (json.dumps(GAME | {"entries": [["dealer", "Q"]]}), "dealer"),
    ],
)
def test_a_damaged_line_of_the_collection_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(UserError, match=f"line 2, is damaged: .*{cause}"):
        read_line(tmp_path, line)


def with_one_part_changed(value):
    yield from ODD_VALUES
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: odd} for odd in with_one_part_changed(part))
    elif isinstance(value, list):
        for n, part in enumerate(value):
            yield from ([*value[:n], odd, *value[n + 1 :]] for odd in with_one_part_changed(part))


def test_a_game_with_any_part_changed_is_read_or_refused_but_never_crashes():
    refused = 0
    for line in (SAMPLES / "collection-1.jsonl").read_text("utf-8").splitlines()[1:]:
        game = json.loads(line)
        game["entries"] = game["entries"][:12]
        for changed in with_one_part_changed(game):
            try:
                Record.from_json(changed)
            except (collection.ShapeError, collection.EuchreError):
                refused += 1
    assert refused > 1000


@pytest.mark.parametrize("bug", [TypeError, KeyError, IndexError, ValueError, AttributeError])
@pytest.mark.parametrize(
    ("module", "function", "read"),
    [
        (known_hands, "Game", lambda: collection.read(SAMPLES / "collection-1.jsonl")),
        (known_hands, "Game", lambda: files.read(SAMPLES / "export-1.json", {}, print)),
        (backup_contents, "_check", lambda: backup.read(SAMPLES / "backup-1.zip")),
    ],
    ids=["collection", "export", "backup"],
)
def test_a_bug_is_not_blamed_on_a_sound_file(monkeypatch, bug, module, function, read):
    def broken(*arguments):
        raise bug("a bug")

    monkeypatch.setattr(module, function, broken)
    with pytest.raises(bug, match="a bug"):
        read()
