import pytest

from euchre_keeper.install import questions
from host_tests.tools.books.importing.keeper import Keeper


@pytest.fixture
def club(tmp_path, port_listing, monkeypatch):
    monkeypatch.setattr(questions, "at_terminal", lambda: False)
    return Keeper(tmp_path / "club.jsonl")
