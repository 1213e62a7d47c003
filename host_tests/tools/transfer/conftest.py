import pytest

from euchre_keeper.books import collection
from euchre_keeper.install import questions
from host_tests.tools.transfer.helpers import Table, run


@pytest.fixture(autouse=True)
def computer(port_listing, monkeypatch):
    """No real port is looked for, and nobody is at the keyboard."""
    monkeypatch.setattr(questions, "at_terminal", lambda: False)


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "table", "Ann", "Bob", "Cy", "Dee")


@pytest.fixture
def club(tmp_path):
    return tmp_path / "club.jsonl"


@pytest.fixture
def pull(club):
    """Pulls from a table, and returns what was said and the collection."""

    def pull(table):
        result = run("pull", "--flash", table.path, "--collection", club)
        assert result.exit_code == 0, result.output
        return result.output, collection.read(club)

    return pull
