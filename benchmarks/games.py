"""Made-up games with a real club's mix of results, and a device's storage that holds them."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from euchre import Game
from euchre.table import SEATS, SUITS
from euchre_keeper.transfer.folder import Folder
from keeper import names, preferences
from keeper.storage.roster import Roster
from keeper.storage.store import Store

# (alone, result): its share of 857 hands at the East Van Euchre Club, in percent
MIX = {
    (False, "made"): 53,
    (True, "made"): 13,
    (False, "march"): 11,
    (True, "march"): 8,
    (False, "euchred"): 14,
}
FIRST_NAMES = "Ada Bartholomew Christophe Dmitri Élise Farid Greta Łucja"
LAST_NAMES = "Abel Berg Cole Dunn Eng Frey Gill Hart"
NAMES = [f"{first} {last}" for first in FIRST_NAMES.split() for last in LAST_NAMES.split()]


def play(game: Game, chance: random.Random) -> Game:
    while not game.state.over:
        ((alone, result),) = chance.choices(list(MIX), list(MIX.values()))
        game = game.add("call", chance.choice(SEATS)).add("trump", chance.choice(SUITS))
        game = (game.add("alone") if alone else game).add("result", result)
    return game


def games(count: int) -> Iterator[Game]:
    chance = random.Random(1)
    for _ in range(count):
        game = Game(chance.randbytes(6).hex()).arrange("players", *chance.sample(range(1, 65), 4))
        game = game.arrange("series", 2, 1, 1, 1, 1).arrange("dealer", chance.choice(SEATS))
        yield play(game, chance)


@contextmanager
def folder_of(files: dict[str, bytes]) -> Iterator[Folder]:
    """A device's storage that holds these, for as long as the block lasts."""
    with tempfile.TemporaryDirectory() as path:
        folder = Folder(Path(path))
        for name, contents in files.items():
            folder.write(name, contents)
        yield folder


def storage(archived: int, in_progress: bool = True) -> dict[str, bytes]:
    """That many past games among 64 players, and a long one that is about to be won."""
    current = max(games(20), key=lambda game: len(game.entries)).undo()
    current = current if in_progress else current.new_game("next")
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Folder(Path(folder)))
        for game in games(archived):
            store.retire(game)
        store.save(current, None, preferences.defaults(), names.add(Roster(), NAMES))
        for _ in store.count(current):  # Nobody has begun a new evening, so it holds every game.
            pass
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
