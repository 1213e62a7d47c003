from datetime import date

import pytest

from euchre import Game
from euchre_keeper.books import collection
from host_tests.tools.transfer.helpers import Table, run

NAMES = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo")


@pytest.mark.parametrize("size", [1, 3])
def test_a_game_is_pulled_with_its_names_and_its_paper_copy_counts_once(size, tmp_path, pull, club):
    names = NAMES[: 2 * size]
    game = Game("a", {"side_size": size}).arrange("players", *range(1, 2 * size + 1))
    game = game.add("dealer", "N")
    while not game.state.over:
        game = game.add("call", game.state.sides[0]).add("trump", "clubs").add("result", "march")
    table = Table(tmp_path / "flash", *NAMES).save(game)
    assert pull(table)[1]["a"].game.state.players == names
    assert "0 new games; 0 updated, 1 unchanged" in pull(table)[0]
    sheet = tmp_path / "paper.csv"
    sides = ",".join(" & ".join(names[first::2]) for first in (1, 0))
    sheet.write_text(f"Date,Us,Them,Score\n{date.today()},{sides},0-10\n")
    done = run("import", sheet, "--set", f"side_size={size}", "--collection", club)
    assert done.exit_code == 0, done.output
    (record,) = collection.read(club).values()
    assert len(record.game.state.hands) == 5
