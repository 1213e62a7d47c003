import pytest

from host_tests.tools.transfer.helpers import Table, game, refusal


def test_with_no_names_the_players_are_listed(table):
    table.run("players", "Abe Lee", "--remove", "cy")
    assert table.run("players").stdout.splitlines() == ["Abe Lee", "Ann", "Bob", "Dee"]


def test_case_composition_and_apostrophes_do_not_make_a_second_player(table):
    table.run("players", "E\u0301mile O’Neil", "éMILE  o'neil", "ANN")
    table.run("players", "émile o‘neil")
    assert list(table.roster().values()) == ["Ann", "Bob", "Cy", "Dee", "Émile O'Neil"]


def test_a_renamed_or_returning_player_keeps_their_number(table):
    table.run("players", "--rename", "ann", "Zoë", "--remove", "Bob")
    assert "Added Bob, who had been removed" in table.run("players", "bob").output
    assert table.roster() == {1: "Zoë", 2: "Bob", 3: "Cy", 4: "Dee"}


def test_a_number_that_a_game_holds_is_not_given_out_again(tmp_path):
    table = Table(tmp_path).save(game("b", (1, 2, 3, 9), 0), archived=[game("a", (7, 2, 3, 4))])
    table.run("players", "Eve")
    assert table.roster() == {10: "Eve"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Eve", "Иван"], "'Иван' has 'И', 'в', 'а', 'н', which the screens cannot draw"),
        (["Eve", " "], "is empty"),
        (["Eve", "==="], "no letter or digit"),
        (["Eve", "x" * 41], "41 letters"),
        ([f"Player {n}" for n in range(61)], "65 players"),
        (["Eve", "--remove", "Nobody"], "no player called 'Nobody'"),
        (["--rename", "Ann", "BOB"], "belongs to another player"),
        (["--rename", "Ann", "安"], "cannot draw"),
        (["no-such-list.csv"], "no file called"),
    ],
)
def test_a_refusal_gives_its_cause_and_changes_nothing(table, arguments, cause):
    before = table.files()
    assert cause in refusal(table.run("players", *arguments))
    assert table.files() == before


def test_numbers_that_a_set_aside_roster_may_have_held_are_skipped(table):
    table.folder.rename("data/players", "data/players.damaged1")
    table.run("players", "Eve")
    assert table.roster() == {201: "Eve"}


def test_a_damaged_roster_is_not_overwritten(table):
    table.garble("data/players", b"Ann", b"Anx")
    before = table.files()
    assert "damaged" in refusal(table.run("players", "Eve"))
    assert table.files() == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\ufeffZoë Roy\r\n\r\n  Al Day \r\n"),
        ("a.txt", "Players:\nZoë Roy\nAl Day"),
        ("a.txt", "No\tName\n1\tZoë Roy\n2\tAl Day"),
        ("a.csv", 'Zoë Roy,\n,\n"Al Day",'),
        ("a.csv", 'Name,Note\r"Zoë Roy" ,"two\rlines"\rAl Day,'),
        ("a.csv", ";Zoë Roy\n;Al Day"),
        ("a.CSV", "\ufeffFall league, 2026;\n;\nPhone; PLAYER \n1;Zoë Roy\n;\n2;Al Day\n3;"),
        ("a.csv", "Players,\nName,Role\nZoë Roy,host\nAl Day,player"),
        ("a.csv", "Last Name,first_name\nRoy,Zoë\nDay,Al"),
        ("a.csv", "sep=;\nName;Surname\nZoë;Roy\nName;Surname\nAl;Day"),
    ],
)
def test_a_list_is_read_as_people_save_it(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    table = Table(tmp_path / "flash")
    table.run("players", tmp_path / name)
    assert list(table.roster().values()) == ["Zoë Roy", "Al Day"]


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("a.csv", b"Eve,Roy\nAl,Day", "line 1: there are several columns"),
        ("a.txt", b"Flo\nEve, Al, paid\nGus, Jo, paid", "line 2: there are several columns"),
        ("a.csv", b"Player,Name\n1,Eve", "under 'Player' or 'Name'"),
        ("a.csv", b"Name,Phone\nRoy, Eve,1", "line 2: more cells than the header"),
        ("a.csv", b'Name\n"Eve\nAl', "quote left open"),
        ("a.csv", b'Name,Note\nEve,"late\nAl,\nBo,', "line 2: this is not CSV"),
        ("a.csv", b"Name\n\n", "no names"),
        ("a.txt", b"Zo\0\x81", "is not text"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(table, tmp_path, name, contents, cause):
    (tmp_path / name).write_bytes(contents)
    before = table.files()
    assert cause in refusal(table.run("players", "--file", tmp_path / name))
    assert table.files() == before
