import json

import pytest
from click.testing import CliRunner

from euchre_keeper.books import collection, saving
from euchre_keeper.cli import main


class Desk:
    """A folder with a sheet and a collection in it."""

    def __init__(self, folder):
        self.folder = folder
        self.collection = folder / "collection.jsonl"

    def run(self, *words):
        return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)

    def sheet(self, text, name="sheet.csv"):
        path = self.folder / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def score(self, text, *options):
        done = self.run("score", self.sheet(text), "--json", *options)
        assert done.exit_code == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def take(self, text, *options, name="sheet.csv"):
        return self.run("import", self.sheet(text, name), "--collection", self.collection, *options)

    def refusal(self, text, *options, name="sheet.csv"):
        done = self.take(text, *options, name=name)
        assert done.exit_code != 0
        assert not self.collection.exists()
        return done.stderr

    def export(self, name="out.csv"):
        done = self.run("export", "--out", self.folder / name, "--collection", self.collection)
        assert done.exit_code == 0, done.stderr
        return (self.folder / name).read_bytes()

    def records(self):
        return list(collection.read(self.collection).values())

    def keep(self, records):
        with saving.changing(self.collection) as games:
            games.update({record.game.id: record for record in records})


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
