"""Made-up games with a real club's mix of results, and a device's storage that holds them."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from euchre import Game
from euchre.table import SEATS, SUITS
from euchre_keeper.folder import Folder
from keeper import preferences
from keeper.storage.store import Store

# (alone, result): its share of 857 hands at the East Van Euchre Club, in percent
MIX = {
    (False, "made"): 53,
    (True, "made"): 13,
    (False, "march"): 11,
    (True, "march"): 8,
    (False, "euchred"): 14,
}


def play(game: Game, chance: random.Random) -> Game:
    while not game.state.over:
        ((alone, result),) = chance.choices(list(MIX), list(MIX.values()))
        game = game.add("call", chance.choice(SEATS)).add("trump", chance.choice(SUITS))
        game = (game.add("alone") if alone else game).add("result", result)
    return game


def games(count: int) -> Iterator[Game]:
    chance = random.Random(1)
    for _ in range(count):
        game = Game(chance.randbytes(8).hex()).add("dealer", chance.choice(SEATS))
        yield play(game, chance)


def storage(archived: int) -> dict[str, bytes]:
    """That many past games, and a long one with its last hand about to be scored."""
    current = max(games(20), key=lambda game: len(game.entries)).undo()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Folder(Path(folder)))
        for game in games(archived):
            store.retire(game)
        store.save(current, None, preferences.defaults())
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
