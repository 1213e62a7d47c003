import pytest

from euchre_keeper.books.player_names import folded, is_guest, near_pairs


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O’Neil", "o'neil"),
        ("O´Neil", "O'Neil"),
        ("Ann  Lee", " Ann\N{NO-BREAK SPACE}Lee "),
        ("Zoë", "ZOE\N{COMBINING DIAERESIS}"),
        ("Mary–Jo", "Mary-Jo\N{ZERO WIDTH SPACE}"),
    ],
)
def test_spellings_that_look_alike_are_one_player(one, other):
    assert folded(one) == folded(other)


def test_an_accent_makes_another_player():
    assert folded("René") != folded("Rene")


@pytest.mark.parametrize(
    "name", ["Guest", "GUEST 2", "guest#3", "Guest B", "(sub)", "Sub.", "-", "—", "?", "??", "N/A"]
)
def test_a_placeholder_is_a_guest(name):
    assert is_guest(name)


@pytest.mark.parametrize("name", ["", "Ann Guest", "Guest Smith", "Subha", "Suba", "Na", "X"])
def test_a_person_is_not_a_guest(name):
    assert not is_guest(name)


@pytest.mark.parametrize(
    ("new", "known"),
    [
        ("Micheal", "Michael"),
        ("Sara", "Sarah"),
        ("Zoe", "Zoë"),
        ("ONeil", "O'Neil"),
        ("Maryann", "Mary Ann"),
        ("Ann B.", "Ann B"),
        ("Jon Smith", "John Smith"),
    ],
)
def test_a_slip_of_the_hand_is_near(new, known):
    assert list(near_pairs([new], ["Bo", known, "Cy"])) == [(new, known)]


@pytest.mark.parametrize(
    ("new", "known"),
    [
        ("Ann", "Dan"),
        ("Don", "Dan"),
        ("Mary", "Mark"),
        ("Player 1", "Player 2"),
        ("Michael B", "Michael C"),
        ("Michael", "Michael C"),
        ("MICHAEL", "Michael"),
        ("Guest", "Guest A"),
    ],
)
def test_another_player_or_the_same_one_is_not_near(new, known):
    assert list(near_pairs([new], [known])) == []
