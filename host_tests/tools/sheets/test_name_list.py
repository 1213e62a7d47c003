import pytest

from euchre_keeper.errors import UserError
from euchre_keeper.sheets import name_list

NAMES = ["Ann", "Bo Lee", "Cy"]


@pytest.fixture(params=["pasted", "names.txt", "names.csv"])
def read(request, tmp_path):
    def read(text, warn=None):
        if request.param == "pasted":
            return name_list.pasted(text, warn)
        (tmp_path / request.param).write_text(text, "utf-8")
        return name_list.read(tmp_path / request.param, warn=warn)

    return read


@pytest.mark.parametrize(
    "mark",
    [
        "{}. ",
        "{}.",
        "{}) ",
        "({}) ",
        "{} - ",
        "{} ",
        "#{} ",
        "{}\t",
        "- ",
        "-",
        "* ",
        "• ",
        "- [x] ",
    ],
)
@pytest.mark.parametrize("title", ["", "The Red Lion\n", "Name\n"])
def test_numbers_and_bullets_are_no_part_of_a_name(read, mark, title):
    if "\t" in mark and title == "Name\n":
        title = "No\tName\n"
    lines = [mark.format(number) + name for number, name in enumerate(NAMES, 9)]
    assert read(title + "\n".join(lines)) == NAMES


@pytest.mark.parametrize(
    "title",
    ["Tuesday Euchre", "Spring 2025", "Coming:", "Club roster\n-----", "The Red Lion\n", "# Us"],
)
def test_a_title_is_left_out_and_named(read, title):
    told = []
    assert read("\n".join([title, *NAMES]), told.append) == NAMES
    assert title.splitlines()[0] in told[0]


@pytest.mark.parametrize("total", ["Total", "TOTAL: 3", "Total players 3", "3 players", "Total,3"])
def test_a_total_is_not_a_player(read, total):
    assert read("\n".join([*NAMES, total])) == NAMES


@pytest.mark.parametrize("total", ["Total,3,", ",Total,15", "Total,,15"])
def test_a_total_under_any_column_is_not_a_player(read, total):
    assert read(f"No,Name,Paid\n1,Ann,5\n2,Bo Lee,5\n3,Cy,5\n{total}") == NAMES


def test_a_sign_up_sheets_empty_places_are_nobody(read):
    assert read("1. Ann\n2. Bo Lee\n3. Cy\n4.\n5.") == NAMES


@pytest.mark.parametrize(
    "name", ["Tuesday Weld", "4 Aces", "Count Basie", "J. R.", "Mary-Jo", "May"]
)
def test_a_name_that_is_a_little_like_a_title_or_a_mark_stays(read, name):
    assert read("\n".join([name, "", *NAMES])) == [name, *NAMES]


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Bo Lee\nCy",
        "Ann\nBo Lee, Cy",
        "Ann, Bo Lee and Cy",
        "Ann, Bo Lee, and Cy",
        "Coming:\nAnn, Bo Lee, Cy",
        "1. Ann, Bo Lee\n2. Cy",
        "1. Ann, 2. Bo Lee, 3. Cy",
        "Ann,\nBo Lee,\nCy",
        "1,Ann\n2,Bo Lee\n3,Cy",
    ],
)
def test_commas_part_names(read, text):
    assert read(text) == NAMES


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("Ann, Bo", ["Ann", "Bo"], "Read as two players: 'Ann, Bo'."),
        ("Lee, Ann\nOrr, Bo\nCy", ["Lee, Ann", "Orr, Bo", "Cy"], "one player each"),
    ],
)
def test_a_comma_that_could_be_read_either_way_is_pointed_out(read, text, names, note):
    told = []
    assert read(text, told.append) == names
    assert note in told[0]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('"Lee, Ann"\nBo\nCy', ["Lee, Ann", "Bo", "Cy"]),
        ('Name\n"Lee, Ann"\nBo', ["Lee, Ann", "Bo"]),
        ("Bo Orr, Jr.\nAnn", ["Bo Orr, Jr.", "Ann"]),
        ("Ann Lee, Bo Orr\nCy Day, Di Fox", ["Ann Lee", "Bo Orr", "Cy Day", "Di Fox"]),
    ],
)
def test_a_comma_with_one_reading_needs_no_remark(read, text, names):
    told = []
    assert (read(text, told.append), told) == (names, [])


@pytest.mark.parametrize("text", ["Ann, 5\nBo, 3", "Lee, Ann, paid\nOrr, Bo, owes"])
def test_columns_are_not_taken_for_players(read, text):
    with pytest.raises(UserError, match="several columns"):
        read(text)


def test_a_name_that_is_too_long_is_named_and_the_rest_are_taken(read):
    told, text = [], f"Ann\n{'Wilhelmina ' * 6}\nBo Lee\nCy"
    assert read(text, told.append) == NAMES
    assert "longer than 60 letters: 'Wilhelmina" in told[0]
    with pytest.raises(UserError, match="Wilhelmina"):
        read(text)
