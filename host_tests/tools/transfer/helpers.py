from click.testing import CliRunner

from euchre import Game
from euchre_keeper.cli import main
from euchre_keeper.transfer.folder import Folder
from keeper import names, preferences
from keeper.storage import roster
from keeper.storage.store import Store


def run(*arguments, typed=None):
    return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)


def refusal(result):
    assert result.exit_code != 0
    return result.stderr


def game(id, players=(1, 2, 3, 4), marches=5):
    """North marches again and again: five times wins."""
    played = Game(id).arrange("players", *players).add("dealer", "N")
    for _ in range(marches):
        played = played.add("call", "N").add("trump", "hearts").add("result", "march")
    return played


class Table:
    """A simulator's folder, filled by the firmware's own writers."""

    def __init__(self, path, *players):
        self.path = path
        self.folder = Folder(path)
        self.store = Store(self.folder)
        if players:
            self.folder.write("data/players", roster.encode(names.add(roster.Roster(), players)))

    def save(self, on_screen, previous=None, archived=()):
        for old in archived:
            self.store.retire(old)
        self.store.save(on_screen, previous, preferences.defaults())
        return self

    def files(self):
        found = [path for path in (self.path / "data").rglob("*") if path.is_file()]
        return {path.relative_to(self.path).as_posix(): path.read_bytes() for path in found}

    def garble(self, name, old, new):
        contents = self.folder.read(name)
        assert old in contents
        (self.path / name).write_bytes(contents.replace(old, new, 1))

    def run(self, *arguments, typed=None):
        return run(*arguments, "--flash", self.path, typed=typed)

    def roster(self):
        players, damaged = roster.decode(self.folder.lines("data/players"))
        assert not damaged
        return {number: name for number, _, name in players.players()}
